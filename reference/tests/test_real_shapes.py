"""Every reader of a product takes its exports alike, in the shapes in which people have them."""

import json
import zipfile

import pytest
from typer.testing import CliRunner

from memref.formats.memlink.detection import plugin_for
from memref.formats.memlink.plugins import PLUGINS
from memref.formats.mif import storage
from memref.formats.mif_v2.registry import Registry
from memref.frontends.laplaspack.cli import app as laplaspack
from memref.frontends.memlink.cli import app as memlink
from memref.frontends.mif.cli import app as mif
from memref.frontends.mif.migration.bundle import migrate
from memref.frontends.okf.cli import app as okf

TIME = "2025-04-02T08:15:00Z"
TEA = {"id": "tea", "memory": "Tea", "created_at": TIME}
CASH = {"id": "cash", "memory": "Cash", "created_at": TIME}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return path


def through_memlink(product, file):
    reading = PLUGINS[product].read(file)
    return [(one["body"], one.get("created_at")) for one in reading.memories], reading.left_behind


def through_mif(product, file):
    done = migrate(file, file.parent / "out", product)
    memories = storage.load_bundle(file.parent / "out").values()
    return [(one["content"], one["created"]) for one in memories], done.left_behind


def through_mif_v2(product, file):
    converted = Registry().convert(file.read_text("utf-8"), product)
    memories = json.loads(converted.text)["memories"]
    return [(one["content"], one["created_at"]) for one in memories], converted.left_behind


MEM0_READERS = pytest.mark.parametrize("through", [through_memlink, through_mif, through_mif_v2])


@MEM0_READERS
@pytest.mark.parametrize(
    "export",
    [
        f"{json.dumps(TEA)}\r\n\r\n{json.dumps(CASH)}\r\n",
        json.dumps(json.dumps({"results": [TEA, CASH]})),
        [{"count": 2, "next": "2", "results": [TEA]}, {"count": 2, "results": [CASH]}],
        {"results": [], "memories": [TEA, CASH]},
        {
            "items": [{"id": "tea", "content": "Tea", "created_at": 1743581700}, CASH],
            **{"total": 2, "page": 1, "size": 50, "pages": 1},
        },
        [{"id": "tea", "payload": {"data": "Tea", "created_at": TIME}}, CASH],
    ],
    ids=["lines", "a string", "pages", "an empty list first", "OpenMemory", "the vector store"],
)
def test_a_whole_export_of_mem0_loses_nothing(through, export, tmp_path):
    memories, left = through("mem0", write(tmp_path / "export.json", export))
    assert (sorted(memories), left) == ([("Cash", TIME), ("Tea", TIME)], [])


@MEM0_READERS
@pytest.mark.parametrize(
    ("export", "where", "kind"),
    [
        (f'{json.dumps(TEA)}\n{{"id": "cash", "mem', "line 2", "unreadable"),
        ({"items": [TEA], "total": 40}, "the rest of the export", "skipped"),
        ({"results": [TEA], "count": 1, "has_more": True}, "the rest of the export", "skipped"),
        ([TEA, {**CASH, "state": "deleted"}], "/1", "skipped"),
        ([TEA, {**CASH, "event": "DELETE"}], "/1", "skipped"),
    ],
)
def test_the_part_that_is_not_converted_is_named(through, export, where, kind, tmp_path):
    memories, left = through("mem0", write(tmp_path / "export.json", export))
    assert (memories, [(one.where, one.kind) for one in left]) == ([("Tea", TIME)], [(where, kind)])


@pytest.mark.parametrize("through", [through_memlink, through_mif])
@pytest.mark.parametrize(
    "export",
    [
        [{"uuid": "a", "name": "Tea", "summary": "", "created_at": TIME}],
        {"communities": [{"uuid": "a", "name": "Drinks", "summary": "Tea", "created_at": TIME}]},
        [{"message": {"uuid": "a", "content": "Tea", "created_at": TIME}, "summary": None}],
        {"results": [{"fact": {"uuid": "a", "fact": "Tea", "created_at": TIME}, "score": 0.8}]},
    ],
)
def test_each_listing_of_zep(through, export, tmp_path):
    assert through("zep", write(tmp_path / "export.json", export)) == ([("Tea", TIME)], [])


def test_the_zero_time_of_go_is_no_time(tmp_path):
    fact = {"uuid": "a", "fact": "Tea", "created_at": "0001-01-01T00:00:00Z"}
    assert through_memlink("zep", write(tmp_path / "e.json", [fact])) == ([("Tea", None)], [])


def test_messages_under_another_key_are_read_or_unreadable(tmp_path):
    conversation = {"id": "a", "messages": [{"role": "user", "content": "Tea?"}]}
    file = write(tmp_path / "conversations.json", [conversation])
    assert through_memlink("claude_export", file) == ([("user: Tea?", None)], [])
    _, left = through_memlink("chatgpt", file)
    assert [one.kind for one in left] == ["unreadable"]


def test_an_empty_file_beside_an_export_is_no_loss(tmp_path):
    write(tmp_path / "memories.json", [TEA])
    write(tmp_path / "feedback.json", [])
    assert through_memlink("mem0", tmp_path) == ([("Tea", TIME)], [])


def test_a_zip_is_called_one(tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.writestr("conversations.json", "[]")
    _, (left,) = through_memlink("chatgpt", tmp_path / "export.zip")
    assert (left.reason, left.kind) == ("it is a zip archive; unpack it first", "unreadable")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("memory/2025-04-02.md", "# Session: 2025-04-02 16:15:00 GMT+8\n\nTea"),
        ("memory/2025-04-03.md", "---\ncreated: 1743581700000\n---\nTea"),
        ("DREAMS.md", "# Dream Diary\n\n---\n\n*April 2, 2025 at 8:15 AM UTC*\n\nTea"),
    ],
)
def test_a_note_of_openclaw_keeps_its_own_time(name, text, tmp_path):
    write(tmp_path / name, text)
    [(_, created)], left = through_memlink("openclaw", tmp_path)
    assert (created, left) == (TIME, [])


@pytest.mark.parametrize(
    ("files", "plugin"),
    [
        ({"conversations-000.json": [{"mapping": {}}], "upload.md": "Text"}, "chatgpt"),
        ({"conversations.json": [{"chat_messages": []}], "users.json": []}, "claude_export"),
        ({"dump.json": {"results": [TEA]}}, "mem0"),
        ({"dump.json": {"edges": [{"fact": "Tea"}]}}, "zep"),
        ({"a.json": [{"schema_version": "1", "extensions": {"mapping": {}}}]}, "canonical"),
        ({"a.md": "---\nid: a\n---\nText", "b.md": "Text"}, "generic"),
        ({"a.md": "---\nbucket_id: a\n---\nText"}, "ombre"),
    ],
)
def test_the_plugin_is_found_from_the_files(files, plugin, tmp_path):
    for name, content in files.items():
        write(tmp_path / name, content)
    assert plugin_for(tmp_path) == plugin


def test_a_tag_that_looks_like_a_number_keeps_its_spelling(tmp_path):
    note = write(tmp_path / "a.md", "---\ntags: [1.10, 007]\n---\nText")
    (record,) = PLUGINS["generic"].read(note).memories
    migrate(note, tmp_path / "out", "basic-memory")
    (memory,) = storage.load_bundle(tmp_path / "out").values()
    assert record["tags"] == memory["tags"] == ["1.10", "007"]


def run(app, *arguments):
    return CliRunner().invoke(app, [str(one) for one in arguments], catch_exceptions=False)


def test_a_null_is_no_loss(tmp_path):
    file = write(tmp_path / "e.json", [{**TEA, "updated_at": None}])
    ran = run(memlink, "convert", file, tmp_path / "out", "--to", "generic", "--fail-on-loss")
    assert (ran.exit_code, ran.stderr) == (0, "")


def test_a_loss_in_many_records_is_summed_up_and_names_its_key(tmp_path):
    facts = [{"uuid": str(number), "fact": "Tea", "name": "LIKES"} for number in range(25)]
    file = write(tmp_path / "e.json", facts)
    lines = run(memlink, "convert", file, tmp_path / "out", "--to", "ombre").stderr.splitlines()
    assert len(lines) == 11
    assert lines[-1].endswith("(`name`) in 15 more record(s)")


def test_okf_read_names_what_its_listing_lacks(tmp_path):
    write(tmp_path / "a.md", "---\ntype: Note\n# why\ntitle: A\ntitle: B\n---\nText")
    for name in ("index.md", "log.md", "chart.png"):
        write(tmp_path / name, "# Text")
    named = [line.split(": ")[1] for line in run(okf, "read", tmp_path).stderr.splitlines()]
    assert named == ["a.md, /title", "a.md, line 3", "chart.png", "log.md"]


def test_mif_convert_names_a_comment(tmp_path):
    text = f"---\nid: a\ntype: semantic\ncreated: {TIME}\ntitle: Issue #4711\n---\nText"
    ran = run(mif, "convert", write(tmp_path / "a.md", text))
    assert (ran.exit_code, "a.md, line 5: was left behind" in ran.stderr) == (0, True)


def test_a_build_names_the_files_that_are_no_shards(tmp_path):
    write(tmp_path / "a.lmd", "Text")
    write(tmp_path / "b.md", "[[Tea]]")
    ran = run(laplaspack, "build", tmp_path, "-o", tmp_path / "a.laplaspack")
    assert [line.split(": ")[1] for line in ran.stderr.splitlines()] == [str(tmp_path / "b.md")]
