"""`compare` misses no part of a MIF export."""

import json

import pytest

from exports import write
from in_process import memconform
from memconform.tools.compare.compare import compare
from memref.formats.mif import projection, storage
from support import with_result

MEMORY = {
    "id": "3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a5b",
    "type": "semantic",
    "created": "2026-03-01T09:30:00Z",
    "content": "Nine.",
}


def container(beside_payload=(), **header):
    entry = {"kind": "memory", "payload": projection.to_jsonld(MEMORY), **dict(beside_payload)}
    envelope = {"@type": "MemoryCorpus", "containerProfileVersion": "1.0", "records": [entry]}
    return json.dumps(envelope | header)


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.corpus.json", container(title="Harbour"), container()),
        ("a.corpus.json", container({"origin": "logbook"}), container()),
        (
            "a.jsonld",
            storage.dump(MEMORY | {"tags": ["sea"]}, "jsonld"),
            storage.dump(MEMORY, "jsonld"),
        ),
        (".mif/config.yaml", "conformance_level: 1\nname: Harbour\n", "conformance_level: 1\n"),
        ("index.md", "# Harbour\n\nStart here.\n", "# Harbour\n"),
    ],
    ids=["header", "entry", "projection", "settings", "index"],
)
def test_a_loss_outside_the_memories_is_a_difference(name, before, after, tmp_path):
    is_container = name.endswith(".corpus.json")
    sides = []
    for side, text in (("before", before), ("after", after)):
        file = tmp_path / side / name
        file.parent.mkdir(parents=True)
        file.write_text(text)
        if not is_container:
            (tmp_path / side / "a.md").write_text(storage.dump(MEMORY, "markdown"))
        sides.append(file if is_container else tmp_path / side)
    assert with_result(tmp_path, "compare", *sides).status == 1


NOTE = "---\nid: a1\ntype: semantic\ncreated: 2026-03-01T09:30:00Z\n{}---\nNine.\n"
PLAIN = NOTE.format("")
CITING = NOTE.format("citations:\n- {type: website, title: Tides, url: https://sea.example}\n")
LEGACY = {"@type": "Memory", "@id": "urn:mif:a1", "memoryType": "semantic", "content": "Nine."}


def naming(id, **more):
    return LEGACY | {"entities": [{"entity": {"@id": id}, "name": "Anna", **more}]}


def status(folder, name, before, after):
    sides = write(folder / "before" / name, before), write(folder / "after" / name, after)
    return compare(*sides).exit_status


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.md", NOTE.format("content: Ten.\n"), PLAIN),
        ("a.memory.md", PLAIN + "\n## Relationships\n\n- Married to Anna\n", PLAIN),
        (
            "a.memory.md",
            PLAIN + "\n## Relationships\n\n- uses [[Ferry]] since 2020\n",
            PLAIN + "\n## Relationships\n\n- uses [[Ferry]]\n",
        ),
        ("a.memory.md", CITING + "\n## Citations\n\n- [Map](https://map.example)\n", CITING),
        ("a.memory.json", naming("urn:mif:entity:17"), naming("urn:mif:entity:18")),
        ("a.memory.json", naming("urn:mif:entity:17", age=40), naming("urn:mif:entity:17")),
        ("a.memory.json", LEGACY | {"@type": ["Memory", "sea:Crossing"]}, LEGACY),
    ],
)
def test_a_loss_that_a_memory_s_meaning_leaves_out_is_a_difference(name, before, after, tmp_path):
    assert status(tmp_path, name, before, after) == 1


def test_a_list_that_only_repeats_the_citations_may_go(tmp_path):
    before = CITING + "\n## Citations\n\n- [Tides](https://sea.example)\n  - **Type**: website\n"
    assert status(tmp_path, "a.memory.md", before, CITING) == 0


def test_a_key_beside_the_id_of_a_target_is_compared(tmp_path):
    for name, more in (("before", {"name": "Ferry"}), ("after", {})):
        target = {"@id": "urn:mif:ferry", **more}
        memory = {
            "@context": "https://mif-spec.dev/schema/context.jsonld",
            "@type": "Memory",
            "@id": "urn:mif:3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a5b",
            "memoryType": "semantic",
            "content": "Nine.",
            "created": "2026-03-01T09:30:00Z",
            "relationships": [{"relationshipType": "RelatesTo", "target": target}],
        }
        (tmp_path / f"{name}.memory.json").write_text(json.dumps(memory))
    before, after = tmp_path / "before.memory.json", tmp_path / "after.memory.json"
    assert memconform("compare", before, before).status == 0
    assert memconform("compare", before, after).status == 1
