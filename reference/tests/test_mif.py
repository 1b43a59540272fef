"""The 0.1 converter, the migrator and `memref mif`."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memref.formats.mif import storage
from memref.formats.mif.legacy import note, wikilinks
from memref.frontends.mif.migration.bundle import migrate
from memref.io import front_matter
from memref.io.errors import InputError, OutputError
from memref.rules.mif.validator import Mif1Validator
from support import command

CORE = {"id": "ferry", "type": "semantic", "created": "2026-03-01T09:30:00Z"}

words = st.text("abAé -_#|[]`:%/^", min_size=1, max_size=6)
edges = st.fixed_dictionaries(
    {
        "type": st.sampled_from(
            ["RelatesTo", "Created", "Supports", "farm:BreedsWith", "farm:breeds-with"]
        ),
        "target": words.map("urn:mif:".__add__),
    },
    optional={"strength": st.floats(0, 1), "metadata": st.fixed_dictionaries({"why": words})},
)
entities = st.fixed_dictionaries(
    {
        "@type": st.just("EntityReference"),
        "entity": st.fixed_dictionaries({"@id": words.map("urn:mif:entity:".__add__)}),
    },
    optional={"name": words, "role": words, "entityType": st.sampled_from(["Person", "car-ferry"])},
)
memories = st.fixed_dictionaries(
    {
        "content": st.sampled_from(
            [
                "Nine.",
                "    code",
                "```\nnever closed",
                "<!-- open",
                "A\n\n## Relationships\n\nNone.",
            ]
        )
    },
    optional={
        "relationships": st.lists(edges, min_size=1, max_size=3, unique_by=repr),
        "entities": st.lists(entities, min_size=1, max_size=3, unique_by=repr),
        "extensions": st.just({"acme": {"valid_from": 1}}),
    },
).map(CORE.__or__)


def save(memory, path, form):
    path.write_text(storage.dump(memory, form, "0.1"), "utf-8")


def in_any_order(memory):
    spelled = {key: json.dumps(value, sort_keys=True) for key, value in memory.items()}
    lists = (key for key in ("relationships", "entities") if key in memory)
    return spelled | {
        key: sorted(json.dumps(item, sort_keys=True) for item in memory[key]) for key in lists
    }


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(memories)
def test_a_trip_through_markdown_loses_nothing(memory):
    written = front_matter.parse(storage.dump(memory, "markdown", "0.1"))
    came_back = note.read(written.front.data, front_matter.trim_blank_lines(written.body))
    assert in_any_order(came_back) == in_any_order(memory)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(memories)
def test_every_migration_is_valid_and_keeps_its_edges(tmp_path_factory, memory):
    folder = tmp_path_factory.mktemp("migration")
    save(memory, folder / "a.memory.json", "jsonld")
    migrate(folder / "a.memory.json", folder / "out", "mif-0.1")
    assert [
        one
        for one in Mif1Validator(folder / "out", "1.4").run().findings
        if one.severity == "error"
    ] == []
    assert len(storage.load(folder / "out" / "a.md").get("relationships", [])) == len(
        memory.get("relationships", [])
    )


def test_the_body_decides_which_edges_there_are():
    front, body = note.write(
        CORE
        | {
            "content": "A",
            "relationships": [{"type": "Uses", "target": "urn:mif:b", "strength": 1}],
        }
    )
    assert note.read(front, body.replace("[[b]]", "[[c]]"))["relationships"] == [
        {"type": "Uses", "target": "urn:mif:c"}
    ]


def test_the_announcements_front_matter_is_read_as_meant():
    front = {
        "entities": [{"name": "Radar", "type": "technology", "role": "subject"}],
        "relationships": [
            {"type": "Supersedes", "target": "[[old-times]]", "context": "An hour later"}
        ],
    }
    memory = note.read(front, "Nine.")
    assert memory["entities"][0]["entity"] == {"@id": "urn:mif:entity:technology:radar"}
    edge = {
        "type": "Supersedes",
        "target": "urn:mif:old-times",
        "metadata": {"context": "An hour later"},
    }
    assert memory["relationships"] == [edge]


def test_block_ids():
    body = "# Head\nOne\ntwo ^a\n\n> Quote\n\n^b\n\n`x ^c`\n\n2^d"
    assert [(block.id, block.text) for block in wikilinks.blocks(body)] == [
        ("a", "One\ntwo"),
        ("b", "Quote"),
    ]


def test_what_does_not_fit_is_kept_and_named(tmp_path):
    memory = CORE | {
        "content": "A",
        "provenance": {"sourceType": "conversation"},
        "temporal": {"ttl": "Permanent"},
    }
    save(memory, tmp_path / "a.memory.md", "markdown")
    ran = command("memref", "mif", "migrate", tmp_path / "a.memory.md", tmp_path / "out")
    assert (ran.status, "`provenance.sourceType` has no place" in ran.stderr) == (0, True)
    unplaced = storage.load(tmp_path / "out" / "a.md")["extensions"]["unplaced"]
    assert unplaced == {"/provenance/sourceType": "conversation", "/temporal/ttl": "Permanent"}


@pytest.mark.parametrize(
    ("export", "cause"),
    [
        ([{"id": "b"}], "export.json, /0: .* has no `memory` text"),
        ([{"id": "a", "memory": "A", "created_at": "soon"}], "has a `created_at` that is no time"),
        (["A"], "/0: .* is not an object"),
        ({"results": []}, "holds no memory of mem0"),
    ],
)
def test_a_faulty_export_is_refused_and_nothing_is_written(export, cause, tmp_path):
    (tmp_path / "export.json").write_text(json.dumps(export))
    with pytest.raises(InputError, match=cause):
        migrate(tmp_path / "export.json", tmp_path / "out", "mem0")
    assert not (tmp_path / "out").exists()


def test_a_repeated_key_in_an_export_is_a_loss(tmp_path):
    (tmp_path / "export.json").write_text('{"memory": "A", "memory": "B"}')
    with pytest.raises(InputError, match=r"/memory: .* is given twice"):
        migrate(tmp_path / "export.json", tmp_path / "out", "mem0", fail_on_loss=True)


def test_a_migration_overwrites_nothing(tmp_path):
    save(CORE | {"content": "A"}, tmp_path / "a.memory.md", "markdown")
    with pytest.raises(OutputError, match="not an empty folder"):
        migrate(tmp_path, tmp_path, "mif-0.1")


def test_convert_stays_within_the_version(tmp_path):
    save(CORE | {"content": "See [[fares]]."}, tmp_path / "a.memory.md", "markdown")
    document = json.loads(command("memref", "mif", "convert", tmp_path / "a.memory.md").stdout)
    assert (document["@type"], document["relationships"][0]["target"]) == (
        "Memory",
        {"@id": "urn:mif:fares"},
    )
    assert command("memref", "mif", "validate", tmp_path).status == 0
    ran = command("memref", "mif", "convert", tmp_path / "a.memory.md", tmp_path / "a.md")
    assert (ran.status, "memref mif migrate" in ran.stderr) == (1, True)
