"""`check` says what a store's own export looks like."""

import pytest

from in_process import memconform
from memconform.checking.check import check

FACT = '"uuid": "a1", "name": "WORKS_AT", "fact": "Kendra works at Acme", "valid_at": null'
EXPORTS = {
    "Zep": '{"edges": [{' + FACT + ', "source_node_uuid": "b1"}], "nodes": []}',
    "Graphiti": '{"facts": [{' + FACT + "}]}",
    "LangGraph": '[{"namespace": ["memories"], "key": "k1", "value": {"content": "Tea"}}]',
    "mem0": '{"results": [{"id": "a1", "memory": "Likes tea", "metadata": null}]}',
    "MCP memory": (
        '{"type":"entity","name":"John","entityType":"person","observations":["Speaks Spanish"]}\n'
        '{"type":"relation","from":"John","to":"Acme","relationType":"works_at"}\n'
    ),
}
GRAPH = """{
  "@context": "https://mif-spec.dev/context/v1.0.0",
  "@graph": [{"@id": "urn:mif:2cf54892-2977-4add-987a-1527337eaa22", "type": "semantic",
              "content": "Nine.", "created": "2026-03-01T09:30:00Z"}]
}"""


@pytest.mark.parametrize("product", EXPORTS)
def test_a_products_export_is_named(product, tmp_path):
    file = tmp_path / "dump.json"
    file.write_text(EXPORTS[product], "utf-8")
    ran = memconform("check", file)
    assert ran.status == 2
    assert product in (ran.stdout + ran.stderr).partition("it looks like")[2]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.json", '{"tide": 1}', "JSON of another kind"),
        ("a.json", '{"tide":\n[1, 2', "cut short, at line 2"),
        ("a.json", '{"tide": 1,}', "a trailing comma"),
        ("a.jsonl", '{"tide": 1}\n{"tide": 2}\n', "JSON Lines of another kind"),
        ("a.md", "---\ntide: 1\n", "no `---` closes its front matter"),
        ("a.md", "[Tides](b.md)\n", "plain text or Markdown"),
        ("a.json", '{"latest": "https://mif-spec.dev/schema/context.jsonld"}', "of another kind"),
    ],
)
def test_an_unknown_file_is_told_from_a_broken_one(name, content, words, tmp_path):
    (tmp_path / name).write_text(content, "utf-8")
    result = check([tmp_path / name])
    assert (result.exit_status, result.exports) == (2, [])
    assert words in result.problems[0].message


def test_a_graph_of_memories_gets_one_error_that_names_it(tmp_path):
    file = tmp_path / "mif-export.json"
    file.write_text(GRAPH, "utf-8")
    (finding,) = check([file]).findings
    assert (finding.severity, finding.line) == ("error", 3)
    assert "dna memory export --bundle" in finding.message
