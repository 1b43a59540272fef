"""`compare` misses no part of a MIF export."""

import json

import pytest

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
