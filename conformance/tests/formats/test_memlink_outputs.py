"""`check` judges what a writer of memlink made, and only names a product's own dump."""

import base64
import hashlib
import json

import pytest

from memconform.checking.check import check
from memconform.checking.fixing import fixed_files
from memref.formats.memlink import conversion
from memref.frontends.memlink.plugins import ALL_PLUGINS, CANONICAL
from memref.io.output import Writer
from support import command

WRITERS = [name for name, plugin in ALL_PLUGINS.items() if plugin.render]
BARE = {"schema_version": "1", "id": "a"}
TEXT = BARE | {"body": "Text"}
LIKE_MIF = {
    "id": "6f1c2c1e-7a4d-4e5f-9b6a-0c1d2e3f4a01",
    "kind": "semantic",
    "created_at": "2026-03-01T09:30:00Z",
}
STORES = {
    "empty": [],
    "bare": [BARE],
    "archived": [TEXT | {"status": "archived"}],
    "permanent": [TEXT | {"kind": "permanent", "id": "202603010930"}],
    "emotion": [TEXT | {"kind": "emotion"}],
    "own-kind": [TEXT | {"kind": "recipe"}],
    "readme": [TEXT | {"id": "README"}],
    "odd-ids": [TEXT | {"id": id} for id in ("a", "a", "A", "", "MEMORY")],
    "like-mif": [TEXT | LIKE_MIF],
}


def written(records, plugin, store, revision=None):
    source = store.parent.parent / "source.json"
    source.write_text(json.dumps(records))
    writer = ALL_PLUGINS[plugin].in_revision(revision)
    draft = conversion.draft(CANONICAL.read(source).memories, writer)
    Writer(inputs=[]).write_folder(store, draft.files)
    return store


def verdicts(*paths):
    result = check(paths)
    assert result.problems == []
    return [(export.format, export.valid) for export in result.exports]


@pytest.mark.parametrize("revision", [None, "2.0"])
@pytest.mark.parametrize("plugin", WRITERS)
def test_check_recognises_what_a_writer_wrote_and_finds_it_valid(plugin, revision, tmp_path):
    for name, records in STORES.items():
        store = written(records, plugin, tmp_path / "out" / name, revision)
        assert verdicts(store) == [("memlink", True)], name
    assert verdicts(tmp_path / "out") == [("memlink", True)] * len(STORES)


@pytest.mark.parametrize(
    ("plugin", "file"),
    [("generic", "notes/a.md"), ("mem0", "memories.json"), ("zep", "facts.json")],
)
def test_a_written_file_that_was_cut_is_invalid(plugin, file, tmp_path):
    store = written([TEXT], plugin, tmp_path / "out" / "store")
    assert verdicts(store / file) == [("memlink", True)]
    (store / file).write_bytes((store / file).read_bytes()[:20])
    assert verdicts(store) == verdicts(store / file) == [("memlink", False)]


@pytest.mark.parametrize(
    ("name", "key", "record"),
    [
        ("memories.json", "results", {"id": "a", "memory": "Text"}),
        ("facts.json", "facts", {"uuid": "a", "fact": "Text"}),
    ],
)
def test_only_memlinks_own_key_makes_a_dump_its_own(name, key, record, tmp_path):
    file = tmp_path / name
    file.write_text(json.dumps({key: [record]}))
    for path in (file, tmp_path):
        result = check([path])
        assert (result.exports, bool(result.problems)) == ([], True)

    file.write_text(json.dumps({key: [record | {"metadata": {"_memlink_name": "Text"}}]}))
    assert verdicts(file) == verdicts(tmp_path) == [("memlink", True)]


def test_a_receipt_is_not_taken_for_a_record(tmp_path):
    store = written([TEXT], "openclaw-daily", tmp_path / "out" / "store", "2.0")
    fields = {"schema_version": {"original": "1"}, "body": {"original": "Text"}}
    receipt = {"records": [{"id": "a", "fields": fields}]}
    (store / ".memlink" / "receipt.json").write_text(json.dumps(receipt))
    assert verdicts(store) == [("memlink", True)]


def test_a_framed_note_counts_its_records_and_shows_any_cut_inside_one(tmp_path):
    records = [TEXT, TEXT | {"id": "b"}]
    store = written(records, "openclaw-daily", tmp_path / "out" / "store", "2.0")
    note = (store / "memory" / "undated.md").rename(tmp_path / "copy.md")
    text = note.read_text()
    note.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    [export] = check([note]).exports
    assert (export.valid, export.records, export.revision) == (True, 2, "2.0.0")

    for end in range(text.rindex("<!--") + 1, len(text.rstrip("\n")), 20):
        note.write_text(text[:end])
        assert verdicts(note) == [("memlink", False)], end


def test_compare_takes_the_records_in_the_archive_and_not_the_file(tmp_path):
    out = tmp_path / "out"
    record = TEXT | {"name": "Ferry", "valence": 0.25}
    whole = written([record], "zep", out / "whole", "2.0")
    also_whole = written([record], "mem0", out / "also-whole", "2.0")
    lossy = written([record], "zep", out / "lossy")
    assert command("memconform", "compare", whole, also_whole).status == 0
    ran = command("memconform", "compare", whole, lossy)
    assert (ran.status, "valence" in ran.stdout) == (1, True)


def test_no_fix_makes_the_archive_stale(tmp_path):
    record = TEXT | {"extensions": {"updated": "2026-03-01 09:30:00 UTC"}}
    assert fixed_files([written([record], "generic", tmp_path / "out" / "plain")])
    assert not fixed_files([written([record], "generic", tmp_path / "out" / "archived", "2.0")])


def errors(path, revision=None):
    result = check([path], revision=revision)
    assert result.problems == []
    return [finding.requirement for finding in result.findings if finding.severity == "error"]


@pytest.mark.parametrize("header", ["", "# MemLink notes v2\n", "# MemLink notes v1"])
def test_a_framed_note_with_a_spoilt_header_is_no_plain_note(header, tmp_path):
    store = written([TEXT], "openclaw-daily", tmp_path / "out" / "store", "2.0")
    note = store / "memory" / "undated.md"
    note.write_text(note.read_text().replace("# MemLink notes v1\n\n", header))
    assert errors(store) == ["memlink/frames/are-whole"]


def test_a_frame_may_not_repeat_a_key(tmp_path):
    frame = (
        '{"version": "1", "prefix_length": 6, "payload_length": 6, "body_is_null": true, '
        '"memory": {"schema_version": "1", "id": "b", "id": "a"}}'
    )
    digits = base64.urlsafe_b64encode(frame.encode()).decode()
    note = tmp_path / "MEMORY.md"
    note.write_text(f"# MemLink notes v1\n\n<!-- memlink-record-v1:{digits} -->\n## a\n\n")
    assert errors(note) == ["memlink/frames/are-whole"]


def test_two_entries_may_not_stand_for_one_record(tmp_path):
    store = written([TEXT], "mem0", tmp_path / "out" / "store", "2.0")
    file = store / ".memlink" / "archive.json"
    archive = json.loads(file.read_text())
    file.write_text(json.dumps(archive | {"records": archive["records"] * 2}))
    assert errors(store) == ["memlink/archive/names-its-records"]


def test_a_file_that_a_migration_renamed_is_part_of_the_store(tmp_path):
    store = written([TEXT], "mem0", tmp_path / "out" / "store", "2.0")
    (store / "memories-memlink-0123456789abcdef.json").write_text('{"results": [{"id": "b"}]}')
    assert errors(store) == ["memlink/export/has-its-shape"]


def test_in_version_2_two_sources_may_share_an_id(tmp_path):
    file = tmp_path / "memories.json"
    sources = [{"format": format, "path": "a.json"} for format in ("mem0", "zep")]
    file.write_text(json.dumps([TEXT | {"source": source} for source in sources]))
    assert errors(file, "2.0") == []
    assert errors(file) == ["memlink/dataset/ids-are-unique"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("memories.json", '{"results": [{"id": "1234567890e1", "memory": ""}]}'),
        ("facts.json", '{"facts": [{"uuid": "1234567890e1", "fact": ""}]}'),
        ("memory/a.md", "---\n_memlink_canonical: {schema_version: '1', id: 1234567890e1}\n---\n"),
    ],
)
def test_an_archived_record_may_have_no_text_and_an_id_like_a_number(name, text, tmp_path):
    entry = {
        "target_id": "1234567890e1",
        "path": name,
        "sha256": hashlib.sha256(text.encode()).hexdigest(),
        "native_body": None if name.endswith(".md") else "",
        "native_scope": {"scope": "unknown"},
        "memory": BARE,
    }
    archive = json.dumps({"schema": "memlink-archive", "version": "1", "records": [entry]})
    for file, content in {name: text, ".memlink/archive.json": archive}.items():
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(content)
    result = check([tmp_path])
    assert (result.findings, result.exports[0].records) == ([], 1)
