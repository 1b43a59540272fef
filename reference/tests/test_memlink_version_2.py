"""The readers of memlink 2, on upstream's own cases and on stores that someone has changed."""

import json
import os
from pathlib import Path

import pytest

from memref.formats.memlink import conversion
from memref.formats.memlink.equivalence import compare
from memref.formats.memlink.plugins import PLUGINS
from memref.formats.memlink.record import scope, value
from memref.io.output import Writer
from support import CORPUS

# The folder python/memlink/resources/conformance of memlink 2.0 (docs/formats/memlink.md).
UPSTREAM = Path(os.environ.get("MEMLINK_CASES", CORPUS / "memlink" / "conformance"))
FERRY = {"schema_version": "1", "id": "a", "body": "At nine.", "valence": 0.25}
TIDES = {"schema_version": "1", "id": "b", "body": "High at noon."}


def fits(record, expected):
    """Bodies are compared without the space around them, and times as instants."""
    for field, item in expected.items():
        if field == "scope":
            is_same = item == (scope(record) or {"scope": "unknown"})
        elif field == "extensions":
            is_same = item == value(record, field)
        else:
            is_same = compare(field, item, value(record, field)) == "same"
        if not is_same:
            return False
    return True


@pytest.mark.skipif(not (UPSTREAM / "suite.json").is_file(), reason="needs memlink's own cases")
def test_upstreams_reader_cases():
    cases = json.loads((UPSTREAM / "suite.json").read_bytes())["cases"]
    assert len(cases) == 14
    for case in cases:
        reading = PLUGINS[case["adapter"]].in_revision("2.0").read(UPSTREAM / case["path"])
        unreadable = [left for left in reading.left_behind if left.kind == "unreadable"]
        assert len(unreadable) == case.get("invalid", 0), case["id"]
        assert len(reading.memories) == len(case["expected"]), case["id"]
        for expected in case["expected"]:
            assert any(fits(record, expected) for record in reading.memories), case["id"]


def written(plugin, store):
    draft = conversion.draft([FERRY, TIDES], PLUGINS[plugin].in_revision("2.0"))
    Writer(inputs=[]).write_folder(store, draft.files)
    return draft


def places(reading):
    return [(left.file, left.where, left.kind) for left in reading.left_behind]


def test_what_only_the_archive_holds_is_a_loss_that_a_reader_undoes(tmp_path):
    draft = written("mem0", tmp_path / "store")
    reading = PLUGINS["mem0"].read(tmp_path / "store")
    assert [str(loss) for loss in draft.losses] == ["a: valence is lost"]
    assert (reading.memories, reading.all_warnings()) == ([FERRY, TIDES], [])


def test_only_the_entry_of_a_changed_file_is_left_behind(tmp_path):
    written("generic", tmp_path / "store")
    (tmp_path / "store" / "notes" / "b.md").unlink()
    reading = PLUGINS["generic"].read(tmp_path / "store")
    assert reading.memories == [FERRY]
    assert places(reading) == [(".memlink/archive.json", "/records/1", "skipped")]


def test_text_added_to_a_framed_note_is_named_and_costs_no_record(tmp_path):
    written("openclaw-daily", tmp_path / "store")
    note = tmp_path / "store" / "memory" / "undated.md"
    note.write_text(note.read_text() + "- Booked the ferry.\n")
    reading = PLUGINS["openclaw"].read(note)
    assert [record["body"] for record in reading.memories] == ["At nine.", "High at noon."]
    assert places(reading) == [("undated.md", "line 12", "unreadable")]


def test_a_structured_note_with_a_whole_record(tmp_path):
    (tmp_path / "memory").mkdir()
    (tmp_path / "memory" / "a.md").write_text(
        "---\nname: Ferry\nreviewer: Ada\n_memlink_body_length: 3\n"
        "_memlink_canonical: {schema_version: '1', id: trips/a, name: Ferry, pinned: true}\n"
        "---\n\nAt nine.\n"
    )
    reading = PLUGINS["openclaw"].read(tmp_path)
    [record] = reading.memories
    assert (record["id"], record["pinned"], record["body"]) == ("trips/a", True, "At nine.")
    assert places(reading) == [("memory/a.md", "/reviewer", "skipped")]


def test_a_stream_summary_has_its_date_in_its_own_zone(tmp_path):
    (tmp_path / "day.md").write_text(
        "---\nschema: memlink-stream-summary-v1\ndate: 2026-03-01\ntimezone: Asia/Tokyo\n"
        "total_events: 0\npeak_hour: 0\n---\nQuiet.\n"
    )
    [record] = PLUGINS["stream-summary"].read(tmp_path).memories
    assert record["created_at"] == "2026-02-28T15:00:00Z"
    assert record["summary"] == "0 events, peak at 0:00"
