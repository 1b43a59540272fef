"""`memconform spec examples`."""

import json

import pytest

from support import command, with_result

MEMORY = {
    "@context": "https://mif-spec.dev/schema/context.jsonld",
    "@type": "Concept",
    "@id": "urn:mif:3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a5b",
    "conceptType": "semantic",
    "created": "2026-03-01T09:30:00Z",
    "content": "A ferry leaves at nine.",
}
FRONT = (
    "---\nid: 3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a5b\ntype: semantic\ncreated: 2026-03-01T09:30:00Z\n"
)


def fenced(language, text):
    return f"```{language}\n{text}\n```\n"


def examine(folder, format, *blocks, schema=None, newline="\n", more=()):
    text = "# A spec, é\n\n" + "\n".join(blocks)
    (folder / "SPEC.md").write_text(text, "utf-8", newline=newline)
    (folder / "schema.json").write_text(json.dumps(schema))
    flags = ["--schema", "schema.json"] if schema else []
    ran = with_result(
        folder, "spec", "examples", "--format", format, "SPEC.md", *flags, *more, cwd=folder
    )
    findings = (ran.result or {}).get("findings", [])
    ran.faulty = [
        text.split("\n")[one["line"] - 1].strip() for one in findings if one["severity"] == "error"
    ]
    return ran


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_errors_are_at_the_lines_of_the_spec(newline, tmp_path):
    ran = examine(
        tmp_path,
        "mif-1",
        fenced("json", json.dumps(MEMORY, indent=2)),
        fenced("json", json.dumps(MEMORY | {"conceptType": "vague"}, indent=2)),
        fenced("markdown", f"{FRONT}tags: ferry\n---\n\nNine."),
        "- In a list:\n\n  ```yaml\n  provenance:\n    confidence: 7\n  ```\n",
        fenced("json", '"embedding": {\n  "model": "small",\n  "dimensions": -3\n}'),
        newline=newline,
    )
    assert ran.faulty == [
        '"conceptType": "vague",',
        "tags: ferry",
        "confidence: 7",
        '"dimensions": -3',
    ]
    assert (ran.status, ran.result["headline"]) == (1, "4 of 5 examples failed")


def test_a_named_schema_takes_the_place_of_the_suites_rules(tmp_path):
    blocks = (
        fenced("yaml", "tags: ferry"),
        fenced("yaml", "temporal:\n  ttl: P1D\n  access_count: 5"),
    )
    schema = {"properties": {"temporal": {"properties": {"accessCount": {"maximum": 4}}}}}
    assert examine(tmp_path, "mif-0.1", *blocks, schema=schema).faulty == ["access_count: 5"]


def test_the_shorthand_of_specs_is_no_error(tmp_path):
    whole = json.dumps(MEMORY, indent=2)[:-2]
    ran = examine(
        tmp_path,
        "mif-1",
        fenced("json", f'{whole},\n  "tags": ["a", ...], // more\n  "temporal": {{...}}\n}}'),
        fenced("python", f'# Theirs\n{{"id": 1, "memory": None,}}\n# Ours\n{whole}}}'),
        fenced("json", f"{whole},\n  ...\n}}"),
        fenced("yaml", "---\nid: uuid\ntype: semantic|episodic\n---"),
        fenced("yaml", 'author: A. Author\n\nauthor: "Another"'),
        fenced("bash", "ls"),
    )
    kinds = [
        "document",
        "unclassified",
        "document",
        "skeleton",
        "skeleton",
        "fragment",
        "fragment",
        "unclassified",
    ]
    assert (ran.status, [one["kind"] for one in ran.result["examples"]]) == (0, kinds)
    assert "Not classified" in ran.stdout


def test_a_placeholder_only_warns_unless_strict(tmp_path):
    block = fenced("yaml", "modified: <timestamp>")
    assert [examine(tmp_path, "mif-1", block, more=more).status for more in ([], ["--strict"])] == [
        0,
        1,
    ]


def test_an_example_that_cannot_be_read_fails(tmp_path):
    blocks = (
        fenced("json", '{\n  "title": "A"\n  "tags": []\n}'),
        fenced("yaml", "title: A\ntags: a: b"),
    )
    assert examine(tmp_path, "mif-1", *blocks).faulty == ['"tags": []', "tags: a: b"]


@pytest.mark.parametrize(
    ("format", "language", "good", "bad"),
    [
        ("mif-v2", "json", '{"mif_version": "2.0", "memories": []}', '{"mif_version": "2.0"}'),
        (
            "mif-v2",
            "json",
            '{"name": "Ferry", "confidence": 1}',
            '{"name": "Ferry", "confidence": 2}',
        ),
        ("mif-v2", "json", '{"pii_detected": true}', '{"pii_detected": "yes"}'),
        ("memlink", "yaml", "status: active", "status: gone"),
        (
            "memlink",
            "json",
            '[{"schema_version": "1", "id": "a"}]',
            '[{"schema_version": "1", "id": 1}]',
        ),
        ("laplaspack", "", "[[Ferry]]\n>>supports: [[Elsewhere]]", "[[Ferry]]\n>>id: 7"),
        ("remember", "markdown", "## Routing\nTo the inbox.", "## Routting\nTo the inbox."),
    ],
)
def test_each_format_tells_a_good_example_from_a_bad_one(format, language, good, bad, tmp_path):
    ran = examine(tmp_path, format, fenced(language, good), fenced(language, bad))
    first, second = ran.result["examples"]
    assert first["outcome"] == "pass"
    assert {one["line"] for one in ran.result["findings"]} <= {second["line"], second["line"] + 1}
    assert second["outcome"] != "pass"


def test_a_text_without_examples_is_no_success(tmp_path):
    assert examine(tmp_path, "mif-1", fenced("bash", "ls")).status == 2


def test_a_format_without_a_schema_refuses_one(tmp_path):
    ran = examine(tmp_path, "laplaspack", fenced("lmd", "[[A]]"), schema={"type": "object"})
    assert (ran.status, "leave out --schema" in ran.stderr) == (2, True)


def test_the_result_file_makes_every_report(tmp_path):
    ran = examine(tmp_path, "mif-1", fenced("yaml", "tags: a-private-word"), more=["--no-excerpts"])
    (tmp_path / "result.json").write_text(json.dumps(ran.result))
    flags = [
        word
        for name in ("html", "junit", "sarif", "markdown")
        for word in (f"--{name}", tmp_path / f"out.{name}")
    ]
    assert command("memconform", "report", tmp_path / "result.json", *flags).status == 1
    for path in flags[1::2]:
        assert "SPEC.md" in path.read_text("utf-8")
        assert "a-private-word" not in path.read_text("utf-8")


def test_no_report_replaces_a_schema_that_a_reference_names(tmp_path):
    (tmp_path / "part.json").write_text('{"type": "object"}')
    block = fenced("json", json.dumps(MEMORY))
    schema = {"$ref": "part.json"}
    ran = examine(tmp_path, "mif-1", block, schema=schema, more=["--html", "part.json"])
    assert (ran.status, (tmp_path / "part.json").read_text()) == (2, '{"type": "object"}')
