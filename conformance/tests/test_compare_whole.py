"""`compare` says "no difference" only when nothing is gone: no file, export, zone or digit."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import exports
from exports import FORMAT_OF, IDS, v2_document, v2_memory, write, zipped
from memconform.registry import format_named
from memconform.tools.compare.compare import compare
from memref.io.errors import InputError
from support import write_memory

TIDES = "day,high\nMonday,09:10\n"


def changes(folder, format=None):
    """The rule and the file name of each difference between `before` and `after`."""
    result = compare(folder / "before", folder / "after", format and format_named(format))
    found = [(one.requirement.rpartition("/")[2], Path(one.path).name) for one in result.findings]
    assert (result.exit_status == 0) == all(rule.endswith("added") for rule, _ in found)
    return sorted(found)


def copied(folder):
    return Path(shutil.copytree(folder / "before", folder / "after"))


@pytest.mark.parametrize("make", FORMAT_OF)
def test_the_loss_of_any_one_file_is_a_difference(make, tmp_path):
    make(tmp_path / "before" / "data")
    write(tmp_path / "before" / "data" / "tides.csv", TIDES)
    after = copied(tmp_path)
    assert changes(tmp_path) == []
    for file in [file for file in after.rglob("*") if file.is_file()]:
        content = file.read_bytes()
        file.unlink()
        assert any(rule.endswith("lost") for rule, _ in changes(tmp_path, FORMAT_OF[make])), file
        file.write_bytes(content)


@pytest.mark.parametrize(
    ("name", "before", "after", "rule"),
    [
        ("tides.csv", TIDES, TIDES.replace("09", "10"), "file-changed"),
        ("tides.csv", TIDES, "\ufeff" + TIDES.replace("\n", "\r\n"), None),
        ("log.md", "- Monday\n", "- Monday\n- Tuesday\n", "file-added"),
        ("log.md", "- Monday\n- Tuesday\n", "- Monday\n", "file-changed"),
        ("chart.png", b"\0\r\n", b"\0\n", "file-changed"),
        ("settings.yaml", "a: 1\nb: 2\n", "{b: 2, a: 1}", None),
        ("settings.yaml", "a: 1\nb: 2\n", "a: 1\n", "file-changed"),
        (".DS_Store", b"\0\1", b"\0\2", None),
    ],
)
def test_a_file_that_gives_no_record(name, before, after, rule, tmp_path):
    for side, content in (("before", before), ("after", after)):
        write_memory(tmp_path / side / "ferry.md", id=IDS[0])
        write(tmp_path / side / name, content)
    assert changes(tmp_path) == ([(rule, Path(name).name)] if rule else [])


def test_a_zip_of_a_folder_equals_the_folder(tmp_path):
    exports.marked_bundle(tmp_path / "before")
    write(tmp_path / "before" / "tides.csv", TIDES)
    archive = zipped(copied(tmp_path), wrapped=True)
    assert compare(tmp_path / "before", archive).findings == []


def in_v2(folder, time):
    write(folder / "a.json", v2_document(v2_memory(0, created_at=time)))


def in_mif_1(folder, time):
    write_memory(folder / "a.md", id=IDS[0], created=time)


def in_mif_0_1(folder, time):
    write_memory(folder / "a.memory.md", id=IDS[0], created=time)


def in_canonical(folder, time):
    write(folder / "a.json", {"schema_version": "1", "id": "a", "body": "x", "created_at": time})


def in_ombre(folder, time):
    write(folder / "dynamic" / "a.md", f"---\nbucket_id: a\ncreated: '{time}'\n---\nNine.\n")


def in_lmd(folder, time):
    write(folder / "a.lmd", f"[[Ferry]]\n\n@@note id=n1 on=Ferry at={time}\nLate.\n@@\n")


@pytest.mark.parametrize("make", [in_v2, in_mif_1, in_mif_0_1, in_canonical, in_ombre, in_lmd])
@pytest.mark.parametrize(
    ("before", "after", "differs"),
    [
        ("2025-01-01T10:00:00Z", "2025-01-01T11:00:00.000+01:00", False),
        ("2025-01-01T10:00:00Z", "2025-01-01T10:00:00", True),
        ("2025-01-01T00:00:00", "2025-01-01", True),
        ("2025-01-01T10:00:00.123456789Z", "2025-01-01T10:00:00.123456Z", True),
    ],
    ids=["same instant", "zone", "time of day", "digits"],
)
def test_a_time_keeps_all_that_it_says(make, before, after, differs, tmp_path):
    make(tmp_path / "before", before)
    make(tmp_path / "after", after)
    found = compare(tmp_path / "before", tmp_path / "after").findings
    assert bool(found) == differs
    assert all(before in one.found and after in one.found for one in found)


def test_one_export_s_record_does_not_stand_in_for_another_s(tmp_path):
    for name in ("ann", "ben"):
        exports.typed_bundle(tmp_path / "before" / name)
    (copied(tmp_path) / "ann" / "semantic" / "a.md").unlink()
    (finding,) = compare(tmp_path / "before", tmp_path / "after").findings
    assert Path(finding.path) == tmp_path / "before" / "ann" / "semantic" / "a.md"


@pytest.mark.parametrize(("format", "rule"), [(None, "record-lost"), ("mif-1", "file-lost")])
def test_an_export_of_another_format_inside_a_bundle(format, rule, tmp_path):
    exports.marked_bundle(tmp_path / "before")
    exports.ombre_store(tmp_path / "before" / "ombre")
    (copied(tmp_path) / "ombre" / "dynamic" / "land" / "b.md").unlink()
    assert changes(tmp_path, format) == [(rule, "b.md")]


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="needs POSIX")
@pytest.mark.parametrize("side", ["before", "after"])
def test_an_unreadable_folder_is_named(side, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_memory(Path("before/private/ferry.md"))
    copied(Path())
    assert changes(Path()) == []
    with exports.locked(Path(side, "private")), pytest.raises(InputError, match=f"{side}.private"):
        changes(Path())


@pytest.mark.parametrize("table", ["lmd_source", "commits"])
def test_a_pack_that_keeps_only_its_derived_rows_has_lost_something(table, tmp_path):
    exports.pack(tmp_path / "before")
    with closing(sqlite3.connect(copied(tmp_path) / "sea.laplaspack")) as database, database:
        database.execute(f"DELETE FROM {table}")
    assert ("field-lost", "sea.laplaspack") in changes(tmp_path)
