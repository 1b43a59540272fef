"""The reference for memlink: its plugins, its measured losses and its commands."""

import json
from datetime import UTC

import frontmatter
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from memref.formats.memlink import conversion
from memref.formats.memlink.equivalence import likeness
from memref.formats.memlink.plugins import PLUGINS
from support import command

QUICK = settings(max_examples=40, deadline=None, derandomize=True, database=None)
FERRY = {"schema_version": "1", "id": "ferry", "name": "Ferry", "body": "At nine."}

texts = st.text(max_size=12) | st.sampled_from(
    ["---", "no", "007", "../up", "a, b", "CON", "-->", "## Heading"]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | texts, lambda inner: st.lists(inner, max_size=2)
)
records = st.fixed_dictionaries(
    {"schema_version": st.just("1"), "id": texts, "name": texts.filter(bool)},
    optional={
        **dict.fromkeys(("summary", "body", "importance_label"), texts),
        **dict.fromkeys(("tags", "domains"), st.lists(texts, max_size=3)),
        **dict.fromkeys(("valence", "arousal", "importance_score"), st.floats(0, 1)),
        "kind": st.sampled_from(["dynamic", "permanent", "emotion", "recipe"]),
        "status": st.sampled_from(["active", "archived"]),
        "created_at": st.datetimes(timezones=st.just(UTC)).map(lambda moment: moment.isoformat()),
        "pinned": st.booleans(),
        "extensions": st.dictionaries(
            texts | st.sampled_from(["id", "name", "metadata", "tags"]), values, max_size=3
        ),
    },
)


def memlink(*args):
    return command("memref", "memlink", *args)


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "memories.json"
    path.write_text(json.dumps([FERRY | {"kind": "emotion", "valence": 0, "tags": ["boats"]}]))
    return path


@pytest.mark.parametrize("plugin", ["openclaw", "openclaw-daily"])
@QUICK
@given(st.lists(records, max_size=3, unique_by=lambda record: record["id"]))
@example([{"schema_version": "1", "id": "a", "name": "A", "extensions": {"id": 7, "tags": [1]}}])
def test_openclaw_loses_nothing(plugin, memories):
    draft = conversion.draft(memories, PLUGINS[plugin])
    assert (draft.losses, len(draft.came_back)) == ([], len(memories))


@pytest.mark.parametrize("plugin", ["ombre", "generic"])
@QUICK
@given(st.lists(records.filter(lambda record: record["id"]), max_size=3))
def test_each_record_gets_a_file_that_an_ordinary_reader_takes(plugin, memories):
    files = PLUGINS[plugin].render(memories)
    assert len({name.casefold() for name in files}) == len(memories)
    assert [frontmatter.parse(text)[0]["id"] for text in files.values()] == [
        record["id"] for record in memories
    ]


@pytest.mark.parametrize(
    ("field", "before", "after", "expected"),
    [
        ("valence", 0, None, "different"),
        ("importance_score", 8, 8.0, "same"),
        ("importance_score", None, 5, "same"),
        ("pinned", True, 1, "different"),
        ("body", "a\r\nb ", "a\nb", "same"),
        ("body", "a\n\nb", "a\nb", "different"),
        ("body", "e\u0301", "\u00e9", "near"),
        ("name", None, "At ni...", "same"),
        ("name", None, "2026-03-01", "different"),
        ("tags", ["a", "B"], ["B", "a"], "same"),
        ("tags", ["B"], ["b"], "different"),
        ("domains", ["a", "b"], ["b", "a"], "near"),
        ("created_at", "2026-03-01T17:30:00+08:00", "2026-03-01T09:30:00Z", "same"),
        ("created_at", "2026-03-01T09:30:00.5Z", "2026-03-01T09:30:00Z", "near"),
        ("extensions", {"a": {"b": 1}}, {"a": {"b": 1}, "c": 2}, "same"),
        ("extensions", {"a": None}, {}, "different"),
    ],
)
def test_equivalence(field, before, after, expected):
    assert likeness(field, FERRY | {field: before}, FERRY | {field: after}) == expected


def test_convert_reports_what_it_measured(source, tmp_path):
    ran = memlink("convert", source, tmp_path / "out", "--to", "zep")
    assert {impact["feature"] for impact in json.loads(ran.stdout)["impacts"]} == {
        "kind",
        "valence",
        "tags",
    }
    assert (
        json.loads(memlink("inspect", tmp_path / "out", "--from", "zep").stdout)[0]["name"]
        == "Ferry"
    )


def test_fail_on_loss_writes_nothing(source, tmp_path):
    ran = memlink("convert", source, tmp_path / "out", "--to", "zep", "--fail-on-loss")
    assert (ran.status, (tmp_path / "out").exists()) == (5, False)


def test_round_trip_validation_names_the_loss(source):
    assert memlink("validate", source, "--level", "roundtrip").status == 0
    ran = memlink("validate", source, "--level", "roundtrip", "--via", "mem0")
    assert ran.status == 1
    assert "valence is lost on the way through mem0 (ML401)" in ran.stdout


def test_a_plugin_that_only_reads_is_listed_and_refused(source, tmp_path):
    assert json.loads(memlink("formats").stdout)["chatgpt"]["writes"] is False
    assert memlink("convert", source, tmp_path / "out", "--to", "chatgpt").status == 2
