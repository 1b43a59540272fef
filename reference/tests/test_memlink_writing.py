"""`memref memlink convert` destroys nothing of a user's, and leaves no deleted memory behind."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from memref.frontends.memlink.cli import app
from memref.frontends.memlink.plugins import ALL_PLUGINS
from memref.io.errors import OutputError

WRITERS = [name for name, plugin in ALL_PLUGINS.items() if plugin.render]
FERRY = {"schema_version": "1", "id": "a1", "name": "Ferry", "body": "Ferry at nine"}
DOOR = {"schema_version": "1", "id": "a2", "name": "Door", "body": "The door code is 4471"}
USERS_FILES = {
    "SOUL.md": "Be kind.\n",
    ".git/HEAD": "ref: refs/heads/main\n",
    "notes/shopping.md": "---\ntitle: Shopping\n---\nRope\n",
    "dynamic/README.md": "My buckets\n",
    "memory/map.txt": "North quay\n",
}


def convert(*args):
    return CliRunner().invoke(app, ["convert", *map(str, args)], catch_exceptions=False)


def saved(path, *records):
    path.write_text(json.dumps(records))
    return path


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


@pytest.mark.parametrize("kind", ["dynamic", "permanent", "emotion"])
@pytest.mark.parametrize("plugin", WRITERS)
def test_overwrite_removes_a_deleted_memory_and_names_its_file(plugin, kind, tmp_path):
    out = tmp_path / "out"
    door = DOOR | {"kind": kind, "created_at": "2026-03-01T09:30:00Z"}
    convert(saved(tmp_path / "monday.json", FERRY, door), out, "--to", plugin)
    for name, text in USERS_FILES.items():
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_text(text)
    before = contents(out)

    ran = convert(saved(tmp_path / "tuesday.json", FERRY), out, "--to", plugin, "--overwrite")

    after = contents(out)
    assert ran.exit_code == 0
    assert "4471" in str(before)
    assert "4471" not in str(after)
    assert USERS_FILES.items() <= after.items()
    assert set(json.loads(ran.stdout)["removed"]) == before.keys() - after.keys()


def test_a_dry_run_names_what_would_be_removed(tmp_path):
    out = tmp_path / "out"
    convert(saved(tmp_path / "monday.json", FERRY, DOOR), out, "--to", "ombre")
    before = contents(out)
    source = saved(tmp_path / "tuesday.json", FERRY)
    ran = convert(source, out, "--to", "ombre", "--overwrite", "--dry-run")
    assert json.loads(ran.stdout)["removed"] == ["dynamic/a2.md"]
    assert contents(out) == before


def test_a_folder_that_is_not_empty_needs_overwrite(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "MEMORY.md").write_text("Gets seasick.")
    with pytest.raises(OutputError, match="--overwrite"):
        convert(saved(tmp_path / "in.json", FERRY), tmp_path / "out", "--to", "openclaw")
    assert contents(tmp_path / "out") == {"MEMORY.md": "Gets seasick."}


@pytest.mark.parametrize("plugin", WRITERS)
def test_a_conversion_never_replaces_its_source(plugin, tmp_path):
    store = tmp_path / "store"
    convert(saved(tmp_path / "in.json", FERRY), store, "--to", plugin)
    before = contents(store)
    with pytest.raises(OutputError, match="is an input"):
        convert(store, store, "--from", plugin, "--to", plugin, "--overwrite")
    assert contents(store) == before


@pytest.mark.parametrize("plugin", [name for name in WRITERS if name != "ombre"])
@pytest.mark.parametrize("inner", [".", "dynamic"])
def test_a_conversion_adds_no_file_to_its_source(plugin, inner, tmp_path):
    store = tmp_path / "store"
    convert(saved(tmp_path / "in.json", FERRY), store, "--to", "ombre")
    before = contents(store)
    with pytest.raises(OutputError, match="is an input"):
        convert(store, store / inner, "--to", plugin, "--overwrite")
    assert contents(store) == before


def test_overwrite_removes_the_archive_of_the_earlier_store(tmp_path):
    out = tmp_path / "out"
    convert(saved(tmp_path / "monday.json", DOOR), out, "--to", "ombre", "--revision", "2.0")
    assert "4471" in contents(out)[".memlink/archive.json"]
    convert(saved(tmp_path / "tuesday.json", FERRY), out, "--to", "ombre", "--overwrite")
    assert list(contents(out)) == ["dynamic/a1.md"]


def test_a_source_inside_the_target_is_not_removed_as_stale(tmp_path):
    store = tmp_path / "store"
    convert(saved(tmp_path / "in.json", FERRY), store, "--to", "ombre")
    bucket = (store / "dynamic" / "a1.md").rename(store / "dynamic" / "ferry.md")
    with pytest.raises(OutputError, match="is an input"):
        convert(bucket, store, "--to", "ombre", "--overwrite")
    assert list(contents(store)) == ["dynamic/ferry.md"]


@pytest.mark.parametrize("folder", ["dynamic", "feel"])
def test_nothing_is_written_or_removed_through_a_link(folder, tmp_path):
    elsewhere = tmp_path / "elsewhere"
    convert(saved(tmp_path / "door.json", DOOR), elsewhere, "--to", "ombre")
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / folder).symlink_to(elsewhere / "dynamic")
    source = saved(tmp_path / "in.json", FERRY)
    with pytest.raises(OutputError, match="outside the target"):
        convert(source, tmp_path / "out", "--to", "ombre", "--overwrite")
    assert list(contents(elsewhere)) == ["dynamic/a2.md"]


@pytest.mark.parametrize("has_a_store", [False, True])
def test_a_conversion_that_is_stopped_changes_nothing(has_a_store, tmp_path, monkeypatch):
    out = tmp_path / "out"
    if has_a_store:
        convert(saved(tmp_path / "old.json", FERRY | {"id": "old"}), out, "--to", "ombre")
    source = saved(tmp_path / "in.json", FERRY, DOOR)
    before = contents(tmp_path)
    write_bytes = Path.write_bytes

    def stopped_at_the_second_bucket(path, data):
        if path.name == "a2.md" and path.is_relative_to(tmp_path):
            raise KeyboardInterrupt
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", stopped_at_the_second_bucket)
    assert convert(source, out, "--to", "ombre", "--overwrite").exit_code == 130
    assert contents(tmp_path) == before
    assert out.exists() == has_a_store
