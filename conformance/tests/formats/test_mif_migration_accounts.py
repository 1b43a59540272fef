"""Every source of `memref mif migrate` accounts for all of its input, and gives a valid bundle.

Unique markers are planted all over a generated input. Each must be in the bundle, or in a part of
the input that the migration names as left behind.
"""

import json
import random
import re

import pytest

from memconform.checking.check import check
from memref.formats.mif import storage
from memref.frontends.mif import cli
from memref.frontends.mif.migration.bundle import SOURCES, migrate
from memref.io import front_matter, pointer
from memref.io.errors import InputError

TIME = "2025-04-02T08:15:00Z"
LINES = [
    "Plain {}. Another {}.",
    "# {} {}",
    "1. {} {}",
    "- uses [[{}]] ({})",
    '- "is near" [[{}|{}]]',
    "See [[note0#{}|{}]], ![[note1]] and @[[Radar|Technology]].",
    "```\n# {} [[{}]]\n```",
    "```\nnever closed {} {}",
    "## Relationships\n\n- part-of [[{}]]\n- {}",
    "## Citations\n\n- [{}](https://harbour.example/{})",
    "## Citations\n\n- {} {}",
    "<!-- {} {}",
    "{} ^{}",
]


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.count = 0

    def marker(self):
        self.count += 1
        return f"zq{self.count}x"

    def text(self):
        lines = self.random.choices(LINES, k=self.random.randint(1, 4))
        return "\n\n".join(line.format(self.marker(), self.marker()) for line in lines)

    def value(self):
        marker = self.marker()
        return self.random.choice([marker, [marker, None], {"deep": [{"er": marker}]}])

    def with_others(self, fields, *known_keys):
        """The fields, an unknown key, and odd values under some keys that mean something."""
        for key in [f"key{self.count}", *self.random.sample(known_keys, len(known_keys) // 2)]:
            fields[key] = self.value()
        return fields

    def records(self, text_key, *known_keys):
        records = []
        for _ in range(self.random.randint(1, 3)):
            fields = {"id": self.marker(), text_key: self.text(), "created_at": TIME}
            records.append(self.with_others(fields, "updated_at", "metadata", *known_keys))
        return records

    def mem0(self):
        page = {"results": self.records("memory", "categories", "user_id")}
        return {"a.json": self.with_others(page, "relations", "count2")}

    def zep(self):
        facts = self.records("fact", "valid_at", "temporal", "episodes", "source_node_uuid")
        edge = {"target": self.marker(), "relation": self.marker()}
        facts[0]["entity_edges"] = [self.with_others(edge), self.value()]
        graph = {"edges": facts, "nodes": self.records("summary", "name", "labels")}
        return {"a.json": self.with_others(graph), "b.json": self.records("content", "role")}

    def letta(self):
        agent = {"messages": self.records("content"), "memory_blocks": self.records("value")}
        blocks = self.records("value", "label", "description", "tags")
        file = {"agents": [self.with_others(agent)], "blocks": blocks}
        return {"a.af": self.with_others(file, "tools", "files"), "b.json": self.records("text")}

    def subcog(self):
        return {"a.json": self.records("content", "namespace", "tags", "domain")}

    def basic_memory(self):
        files = {}
        for number in range(3):
            keys = ("title", "type", "tags", "permalink", "modified", "aliases", "id", "content")
            front = self.with_others({"created": TIME}, *keys)
            files[f"note{number}.md"] = front_matter.dump(front, self.text())
        files["empty.md"] = front_matter.dump({"title": self.marker()}, "")
        files["comment.md"] = f"---\n# {self.marker()}\n---\n{self.text()}"
        return files

    def mif_0_1(self):
        files = {}
        keys = ("title", "tags", "temporal", "citations", "entities", "relationships", "extensions")
        for number in range(3):
            core = {"id": self.marker(), "type": "semantic", "created": TIME}
            front = self.with_others(dict(core), *keys)
            files[f"note{number}.memory.md"] = front_matter.dump(front, self.text())
        for name, id in (("note2", core["id"]), ("lone", self.marker())):
            memory = self.with_others({**core, "id": id, "content": self.text()}, *keys)
            edge = {"type": self.marker(), "target": f"urn:mif:{self.marker()}"}
            memory["relationships"] = [self.with_others(edge, "metadata", "strength")]
            files[f"{name}.memory.json"] = storage.dump(memory, "jsonld", "0.1")
        return files

    def odd_files(self):
        return {name: self.marker() for name in ("data.csv", "sub/NOTES", ".trash/old.md")}


def text_at(source, left):
    """The part of the input that was named as left behind."""
    path = source / left.file
    if path.is_dir():
        return " ".join(file.read_text() for file in path.iterdir())
    text = path.read_text()
    if left.where.startswith("line "):
        return text.split("\n")[int(left.where.removeprefix("line ")) - 1]
    if not left.where:
        return text
    data = front_matter.parse(text).front.data if path.suffix == ".md" else json.loads(text)
    return json.dumps(pointer.dig(data, pointer.split(left.where), None))


def markers_in(text):
    return set(re.findall(r"zq\d+x", text.lower()))


def assert_check_finds_valid(path, format):
    (export,) = check([path]).exports
    assert (export.format, export.valid) == (format, True)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("kind", SOURCES)
def test_each_marker_is_in_the_bundle_or_in_the_report(kind, seed, tmp_path):
    generator = Generator(seed)
    files = getattr(generator, re.sub(r"\W", "_", kind))() | generator.odd_files()
    for name, content in files.items():
        file = tmp_path / "in" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else json.dumps(content))

    migration = migrate(tmp_path / "in", tmp_path / "out", kind)

    written = markers_in(" ".join(file.read_text() for file in tmp_path.glob("out/**/*.md")))
    named = set()
    for left in migration.left_behind:
        part = markers_in(text_at(tmp_path / "in", left))
        assert part, f"{left} holds nothing of the user's"
        named |= part
    assert markers_in(json.dumps(files)) - written - named == set()
    assert_check_finds_valid(tmp_path / "out", "mif-1")


@pytest.mark.parametrize(
    ("format", "names"),
    [
        ("mif-1", ["a.md", "b.jsonld", "c.md", "d.json"]),
        ("mif-0.1", ["a.memory.md", "b.memory.json", "c.memory.md", "d.jsonld"]),
    ],
)
def test_check_recognises_what_convert_writes(format, names, tmp_path):
    source = tmp_path / names[0]
    source.write_text(f"---\nid: ferry\ntype: semantic\ncreated: {TIME}\n---\nNine.\n")
    for name in names[1:]:
        cli.convert(source, tmp_path / name)
        source = tmp_path / name
        assert_check_finds_valid(source, format)


def test_check_recognises_an_exported_ontology(tmp_path):
    source = tmp_path / "harbour.ontology.yaml"
    source.write_text("ontology: {id: harbour, version: 1.0.0}\n")
    with pytest.raises(InputError, match="would be taken for a memory"):
        cli.convert(source, tmp_path / "harbour.jsonld")
    cli.convert(source, tmp_path / "harbour.ontology.jsonld")
    assert_check_finds_valid(tmp_path / "harbour.ontology.jsonld", "mif-1")
