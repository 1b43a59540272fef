"""`memref mif` destroys nothing, and leaves nothing half written."""

import json
from pathlib import Path

import pytest
import typer

from memref.formats.mif import storage
from memref.frontends.mif import cli
from memref.frontends.mif.migration.bundle import migrate
from memref.io.errors import InputError, OutputError

FERRY = {
    "id": "3f2b8c1e-7a4d-4e5f-9b6a-0c1d2e3f4a5b",
    "type": "semantic",
    "created": "2026-02-03T09:30:00Z",
    "content": "The ferry leaves at nine.",
}


@pytest.fixture
def source(tmp_path):
    (tmp_path / "ferry.jsonld").write_text(storage.dump(FERRY, "jsonld"))
    return tmp_path / "ferry.jsonld"


def mem0_export(folder, *ids):
    records = [{"id": id, "memory": f"Memory {id}", "created_at": FERRY["created"]} for id in ids]
    (folder / "export.json").write_text(json.dumps(records))
    return folder / "export.json"


def names_in(folder):
    return sorted(file.name for file in folder.rglob("*") if file.is_file())


def test_convert_replaces_an_edited_note_only_when_told_to(source):
    note = source.with_suffix(".md")
    note.write_text(storage.dump(FERRY, "markdown") + "In winter it leaves at ten.\n")
    note.chmod(0o600)
    with pytest.raises(OutputError, match="--overwrite"):
        cli.convert(source, note)
    assert "In winter" in note.read_text()
    cli.convert(source, note, overwrite=True)
    assert storage.load(note) == FERRY
    assert note.stat().st_mode & 0o777 == 0o600


def test_convert_never_replaces_its_source(source, tmp_path):
    ontology = tmp_path / "harbour.ontology.yaml"
    ontology.write_text("ontology: {id: harbour, version: 1.0.0}\n")
    for file in (source, ontology):
        before = file.read_bytes()
        with pytest.raises(OutputError, match="is an input"):
            cli.convert(file, file, overwrite=True)
        assert file.read_bytes() == before


def test_convert_refuses_two_different_destinations(source, tmp_path):
    with pytest.raises(typer.BadParameter, match="either DESTINATION or --output"):
        cli.convert(source, tmp_path / "one.md", output=tmp_path / "other.md")
    assert names_in(tmp_path) == [source.name]


def test_markdown_is_not_written_under_a_json_name(source, tmp_path):
    with pytest.raises(InputError, match="would be taken for JSON-LD"):
        cli.convert(source, tmp_path / "note.json", to=cli.Form.MARKDOWN)


def test_a_migration_that_is_stopped_leaves_nothing(tmp_path, monkeypatch):
    export = mem0_export(tmp_path, "a", "b", "c")
    write_bytes = Path.write_bytes

    def stop_at_the_last(path, content):
        if path.name == "c.md":
            raise KeyboardInterrupt
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", stop_at_the_last)
    with pytest.raises(KeyboardInterrupt):
        migrate(export, tmp_path / "out", "mem0")
    assert list(tmp_path.iterdir()) == [export]


def test_a_second_migration_needs_overwrite_and_removes_deleted_memories(tmp_path):
    bundle = tmp_path / "out"
    migrate(mem0_export(tmp_path, "a", "b"), bundle, "mem0")
    (bundle / "index.md").write_text("# My memories\n")
    export = mem0_export(tmp_path, "a")
    with pytest.raises(OutputError, match="not an empty folder"):
        migrate(export, bundle, "mem0")
    assert names_in(bundle) == ["a.md", "b.md", "index.md"]
    migrate(export, bundle, "mem0", overwrite=True)
    assert names_in(bundle) == ["a.md", "index.md"]


def test_a_migration_never_replaces_its_source(tmp_path):
    (tmp_path / "trip.md").write_text("Leave at nine.\n")
    with pytest.raises(OutputError, match="is an input"):
        migrate(tmp_path, tmp_path, "basic-memory", overwrite=True)
    assert (tmp_path / "trip.md").read_text() == "Leave at nine.\n"
