"""memlink's readers carry all of their input, or name what they leave behind."""

import json

import pytest
from typer.testing import CliRunner

from memref.formats.memlink.reading import UniqueNames
from memref.frontends.memlink.adapter import ADAPTER
from memref.frontends.memlink.cli import app
from memref.frontends.memlink.plugins import ALL_PLUGINS
from memref.io import limits

WRITERS = [name for name, plugin in ALL_PLUGINS.items() if plugin.render]


def lay_out(folder, files):
    for name, content in files.items():
        if not isinstance(content, str | bytes):
            content = json.dumps(content)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


@pytest.fixture
def read(tmp_path):
    return lambda plugin, files: ALL_PLUGINS[plugin].read(lay_out(tmp_path / "in", files))


@pytest.fixture
def convert(tmp_path):
    def run(files, *options):
        paths = [str(lay_out(tmp_path / "in", files)), str(tmp_path / "out")]
        return CliRunner().invoke(app, ["convert", *paths, *options], catch_exceptions=False)

    return run


def places(reading):
    return [(left.file, left.where) for left in reading.left_behind]


def only_record(reading):
    assert reading.left_behind == []
    [record] = reading.memories
    return record


# ChatGPT


def node(parent, role, content, time=None):
    if isinstance(content, str):
        content = {"content_type": "text", "parts": [content]}
    message = {"author": {"role": role}, "create_time": time, "content": content}
    return {"parent": parent, "message": message}


def chatgpt(nodes, **keys):
    return {"conversations.json": [{"id": "c", "title": "A chat", "mapping": nodes, **keys}]}


def test_a_turn_of_code_is_in_the_body_with_its_indent(read):
    code = {"content_type": "code", "language": "python", "text": "  print(sum(fares))"}
    nodes = {"a": node(None, "user", "Add them."), "b": node("a", "assistant", code)}
    record = only_record(read("chatgpt", chatgpt(nodes)))
    assert record["body"] == "user: Add them.\n\nassistant:   print(sum(fares))"


@pytest.mark.parametrize("current", ["d", None, "gone"])
def test_turns_follow_their_links(current, read):
    nodes = {
        "c": node("b", "user", "THREE"),
        "d": node("c", "assistant", "FOUR", 4),
        "root": {"message": None, "children": ["a"]},
        "a": node(None, "user", "ONE", 9),
        "b": node("a", "assistant", "TWO", 2),
    }
    body = only_record(read("chatgpt", chatgpt(nodes, current_node=current)))["body"]
    assert body == "user: ONE\n\nassistant: TWO\n\nuser: THREE\n\nassistant: FOUR"


@pytest.mark.parametrize(
    ("current", "shown", "kept_apart"),
    [("new", "Canberra", "Sydney"), ("old", "Sydney", "Canberra"), (None, "Canberra", "Sydney")],
)
def test_a_discarded_answer_is_kept_apart(current, shown, kept_apart, read):
    nodes = {
        "q": node(None, "user", "Capital?", 1),
        "new": node("q", "assistant", "Canberra", 3),
        "old": node("q", "assistant", "Sydney", 2),
    }
    reading = read("chatgpt", chatgpt(nodes, current_node=current))
    record = only_record(reading)
    assert record["body"] == f"user: Capital?\n\nassistant: {shown}"
    assert kept_apart in str(record["extensions"])
    assert "other branches (1)" in reading.warnings[0]


def test_a_broken_link_loses_no_turn_and_a_circle_ends(read):
    nodes = {
        "c": node("gone", "user", "TWO", 2),
        "a": node(None, "user", "ONE", 1),
        "d": node("c", "assistant", "THREE", 3),
        "x": node("y", "user", "ROUND"),
        "y": node("x", "user", "AGAIN"),
    }
    record = only_record(read("chatgpt", chatgpt(nodes, current_node="d")))
    assert record["body"] == "user: ONE\n\nuser: TWO\n\nassistant: THREE"


def test_a_title_that_is_cut_is_kept_whole(read):
    files = chatgpt({"a": node(None, "user", "Hello")}, title="Tides " * 20)
    assert only_record(read("chatgpt", files))["extensions"]["full_title"] == "Tides " * 20


def test_a_conversation_with_no_turns_is_a_loss_but_no_failure(convert):
    files = chatgpt({"a": node(None, "user", "Hello")})
    files["conversations.json"].append({"id": "blank", "title": "New chat", "mapping": {}})
    options = ("--from", "chatgpt", "--to", "canonical")
    assert convert(files, *options, "--fail-on-loss").exit_code == 5
    assert convert(files, *options).exit_code == 0


# Claude


def claude(*messages):
    return {"conversations.json": [{"uuid": "c", "name": "A chat", "chat_messages": messages}]}


def test_claudes_blocks_give_the_turn_and_the_rest_is_kept(read):
    asked = {
        "sender": "human",
        "text": "Read this.Please.",
        "content": [{"type": "text", "text": "Read this."}, {"type": "text", "text": "Please."}],
        "attachments": [{"file_name": "tides.txt", "extracted_content": "High at noon"}],
    }
    answered = {
        "sender": "assistant",
        "text": "This block is not supported.\nDone.",
        "content": [{"type": "thinking", "thinking": "Hm"}, {"type": "text", "text": "Done."}],
    }
    record = only_record(read("claude_export", claude(asked, answered)))
    assert record["body"] == "human: Read this.\nPlease.\n\nassistant: Done."
    assert "High at noon" in str(record["extensions"])


def test_a_conversation_of_only_an_attachment_is_a_record(read):
    asked = {"sender": "human", "text": "", "attachments": [{"extracted_content": "High at noon"}]}
    assert "High at noon" in str(only_record(read("claude_export", claude(asked)))["extensions"])


def test_an_edited_first_question_of_claudes_is_another_branch(read):
    def message(uuid, parent, sender, text):
        return {"uuid": uuid, "parent_message_uuid": parent, "sender": sender, "text": text}

    root = "00000000-0000-4000-8000-000000000000"
    files = claude(
        message("a", root, "human", "Fery?"),
        message("b", "a", "assistant", "Pardon?"),
        message("c", root, "human", "Ferry?"),
        message("d", "c", "assistant", "At nine."),
    )
    record = only_record(read("claude_export", files))
    assert record["body"] == "human: Ferry?\n\nassistant: At nine."


# Mem0 and Zep

DINGHY = {"id": "m1", "memory": "Owns a dinghy"}


def test_what_lies_beside_the_results_is_a_loss(convert, tmp_path):
    files = {"memories.json": {"results": [DINGHY], "relations": [{"target": "north_quay"}]}}
    options = ("--from", "mem0", "--to", "canonical")
    refused = convert(files, *options, "--fail-on-loss")
    assert refused.exit_code == 5
    assert "memories.json, /relations" in refused.stderr
    assert not (tmp_path / "out").exists()
    [left] = json.loads(convert(files, *options).stdout)["left_behind"]
    assert left["where"] == "/relations"


def test_the_adapter_warns_of_what_is_left_behind_and_refuses_it(tmp_path):
    source = lay_out(tmp_path / "in", {"memories.json": {"results": [DINGHY], "owner": "Ada"}})
    request = {"op": "convert", "format": "memlink", "inputs": {"document": str(source)}}
    request["options"] = {"from": "mem0", "to": "mem0", "fail_on_loss": True}
    reply = ADAPTER.answer(request | {"output": str(tmp_path / "out")})
    assert reply["result"]["refused"]
    assert "/owner" in reply["warnings"][0]


def test_one_page_of_many_is_said_to_be_so(convert):
    page = {"count": 250, "next": "?page=2", "results": [DINGHY]}
    ran = convert({"memories.json": page}, "--from", "mem0", "--to", "zep", "--fail-on-loss")
    assert ran.exit_code == 5
    assert "1 of 250 memories" in ran.stderr


def test_pages_are_joined_whatever_their_names_and_overlap(read):
    boat = {"id": "m2", "memory": "Sold the boat"}
    files = {
        "memories.json": {"count": 2, "next": "?page=2", "results": [DINGHY]},
        "page2.json": {"count": 2, "next": None, "results": [DINGHY, boat]},
    }
    reading = read("mem0", files)
    assert [record["id"] for record in reading.memories] == ["m1", "m2"]
    assert reading.left_behind == []


def test_a_page_that_was_saved_twice_does_not_complete_an_export(read):
    page = {"count": 2, "next": "?page=2", "results": [DINGHY]}
    [left] = read("mem0", {"1.json": page, "2.json": page}).left_behind
    assert "1 of 2 memories" in left.reason


def test_the_times_of_mem0s_javascript_client_are_read(read):
    memory = DINGHY | {"createdAt": "2025-04-02T08:15:00.000Z", "updatedAt": "2025-04-03T08:15:00Z"}
    record = only_record(read("mem0", {"memories.json": {"results": [memory]}}))
    assert record["created_at"] == "2025-04-02T08:15:00Z"
    assert record["updated_at"] == "2025-04-03T08:15:00Z"


def test_zep_is_incomplete_until_every_page_is_there(read):
    def page(id):
        return {"total_count": 2, "row_count": 1, "messages": [{"uuid": id, "content": "Hello"}]}

    [left] = read("zep", {"1.json": page("a"), "copy.json": page("a")}).left_behind
    assert "1 of 2 records" in left.reason
    assert read("zep", {"2.json": page("b")}).left_behind == []


def test_a_zep_graph_gives_its_edges_nodes_and_episodes(read):
    graph = {
        "edges": [{"uuid": "e", "name": "WORKS_AT", "fact": "Kendra works at Acme"}],
        "nodes": [{"uuid": "n", "name": "Kendra", "summary": "A CTO", "labels": ["User"]}],
        "episodes": [{"uuid": "p", "content": "I work at Acme", "role": "Kendra"}],
        "facts": ["Likes tea"],
    }
    reading = read("zep", {"graph.json": graph})
    bodies = {record["body"] for record in reading.memories}
    assert bodies == {"Kendra works at Acme", "A CTO", "I work at Acme", "Likes tea"}
    assert reading.left_behind == []


# Markdown stores


def test_an_index_with_prose_keeps_all_of_its_lines(read):
    index = "# Memory\n\nSails on weekends.\n\n- memory/crew.md — out of date since March"
    reading = read("openclaw", {"MEMORY.md": index, "memory/crew.md": "Two deckhands."})
    assert [record["body"] for record in reading.memories] == ["Two deckhands.", index]
    assert reading.left_behind == []


def test_a_remark_in_a_bare_index_goes_to_its_record(read):
    index = "# Memory Index\n- memory/crew.md — out of date\n- memory/gone.md — sold\n"
    reading = read("openclaw", {"MEMORY.md": index, "memory/crew.md": "Two deckhands."})
    [record] = reading.memories
    assert record["extensions"] == {"index_remark": "out of date"}
    assert places(reading) == [("MEMORY.md", "line 3")]


@pytest.mark.parametrize(("name", "kind"), [("memory.md", "permanent"), ("dreams.md", "emotion")])
def test_the_apps_lower_case_files_are_read(name, kind, convert, tmp_path):
    ran = convert({name: "The key is in the boathouse."}, "--to", "canonical", "--fail-on-loss")
    [record] = json.loads((tmp_path / "out" / "memories.json").read_bytes())
    assert ran.exit_code == 0
    assert (record["kind"], record["body"]) == (kind, "The key is in the boathouse.")


NOTE = "---\nid: a\nname: Ferry times\ntags: [harbour]\n---\n{}\n"


@pytest.mark.parametrize("plugin", ["openclaw", "ombre", "generic"])
@pytest.mark.parametrize("start", ["\n", "\r\n  \r\n"])
def test_front_matter_after_blank_lines_is_read(plugin, start, read):
    record = only_record(read(plugin, {"memory/a.md": start + NOTE.format("At nine.")}))
    assert (record["name"], record["tags"]) == ("Ferry times", ["harbour"])
    assert record["body"] == "At nine."


@pytest.mark.parametrize("text", ["---\n# Tides\n\n---\nHigh.", "\n---\nNote: [be early\n"])
def test_rules_around_text_are_no_front_matter(text, read):
    assert only_record(read("generic", {"a.md": text}))["body"] == text.strip()


def test_a_comment_in_front_matter_is_named(read):
    note = "---\ntitle: 'Pier #4'\n# ask Ada first\ntags: [a] # not b\n---\nText"
    assert places(read("generic", {"a.md": note})) == [("a.md", "line 3"), ("a.md", "line 4")]


@pytest.mark.parametrize(
    ("text", "created"),
    [
        ("---\ndate: 2026-03-01T18:05:00Z\n---\nText", "2026-03-01T18:05:00Z"),
        ("# Session: 2026-03-01 14:30:00 UTC\n\nText", "2026-03-01T14:30:00Z"),
        ("# Call the dentist", "2026-03-01T00:00:00Z"),
    ],
)
def test_a_notes_own_time_comes_before_the_day_in_its_name(text, created, read):
    record = only_record(read("openclaw", {"memory/2026-03-01-ferry.md": text}))
    assert record["created_at"] == created


def test_a_time_that_memlink_left_in_the_snapshot_is_read(read):
    snapshot = "{original: {created: '2026-03-01T17:30:00+08:00'}}"
    note = f"---\nname: Ferry\nmetadata: {{memlink: {snapshot}}}\n---\nText"
    record = only_record(read("openclaw", {"memory/a.md": note}))
    assert record["created_at"] == "2026-03-01T09:30:00Z"


def section(body, **data):
    comment = json.dumps({"id": "a", "tags": [], **data})
    return f"## Ferry\n\n{body}\n\n<!-- memlink-roundtrip\n{comment}\n-->\n"


def test_a_line_that_only_looks_like_markup_stays_in_the_body(read):
    body = "tags: ask Ada which\n\nvalence: 0.9"
    record = only_record(read("openclaw", {"memory/a.md": section(body, valence=0.2)}))
    assert record["body"] == body


def test_a_repeated_section_that_was_edited_is_a_record_of_its_own(read):
    files = {"memory/a.md": section("At nine."), "MEMORY.md": section("At ten.")}
    reading = read("openclaw", files)
    assert [record["body"] for record in reading.memories] == ["At nine.", "At ten."]


# Every reader

BUCKETS = {"memory/a.md": NOTE.format("One"), "memory/b.md": NOTE.format("Two")}
ONE_ID_TWICE = {
    "openclaw": {"MEMORY.md": "One", "memory/MEMORY.md": "Two"},
    "ombre": BUCKETS,
    "generic": BUCKETS,
    "mem0": {"a.json": [DINGHY | {"user_id": "ada"}, DINGHY | {"user_id": "bo"}]},
    "zep": {"a.json": [{"uuid": "a", "fact": "One"}, {"uuid": "a", "fact": "Two"}]},
    "canonical": {"a.json": [{"schema_version": "1", "id": "a"}] * 2},
}


@pytest.mark.parametrize("plugin", ONE_ID_TWICE)
def test_records_that_share_an_id_get_one_each(plugin, read):
    reading = read(plugin, ONE_ID_TWICE[plugin])
    first, second = reading.memories
    assert second["id"] == first["id"] + "~2"
    assert second["extensions"]["original_id"] == first["id"]
    assert second["id"] in reading.all_warnings()[0]


def test_many_claims_of_one_name_take_a_few_steps_each():
    steps = []
    names = UniqueNames(fold=lambda name: steps.append(name) or name)
    assert len({names.claim("a") for _ in range(1000)}) == 1000
    assert len(steps) < 10_000


UNREADABLE = {"MEMORY.md": "Likes the café".encode("cp1252"), "memory/2026-01-02.md": "Sailed"}


def test_a_file_that_cannot_be_read_fails_the_command(convert, tmp_path):
    ran = convert(UNREADABLE, "--to", "canonical")
    assert ran.exit_code == 1
    assert "MEMORY.md, line 1: was left behind: it is not UTF-8" in ran.stderr
    assert "Sailed" in (tmp_path / "out" / "memories.json").read_text()
    assert CliRunner().invoke(app, ["inspect", str(tmp_path / "in")]).exit_code == 1


def test_a_store_is_not_replaced_by_one_that_was_only_partly_read(convert, tmp_path):
    lay_out(tmp_path / "out", {"memory/MEMORY.md": "Likes the café"})
    assert convert(UNREADABLE, "--to", "openclaw", "--overwrite").exit_code == 1
    assert [path.name for path in (tmp_path / "out").rglob("*.md")] == ["MEMORY.md"]


def test_a_file_beyond_a_limit_is_status_2(convert, tmp_path):
    with limits.applied(limits.Limits(text_bytes=20)):
        ran = convert({"MEMORY.md": "Long " * 9, "memory/a.md": "Short"}, "--to", "canonical")
    assert ran.exit_code == 2
    assert not (tmp_path / "out").exists()


def test_other_files_are_named_but_the_clutter_of_tools_is_not(read):
    names = ["memory/a.md", "SOUL.md", "memory/map.png", "memory/.dreams/b.json", ".git/HEAD"]
    reading = read("openclaw", dict.fromkeys(names, "Text"))
    assert [left.file for left in reading.left_behind] == [
        "SOUL.md",
        "memory/map.png",
        "memory/.dreams",
    ]


def test_a_value_that_is_only_in_the_snapshot_is_not_lost_silently(convert):
    snapshot = {"memlink": {"original": {"name": "Ferry", "why": "She asked twice"}}}
    record = {"schema_version": "1", "id": "a", "name": "Ferry", "metadata": snapshot}
    assert convert({"a.json": record}, "--to", "generic", "--fail-on-loss").exit_code == 5
    assert convert({"a.json": record}, "--to", "openclaw", "--fail-on-loss").exit_code == 0


@pytest.mark.parametrize("plugin", WRITERS)
def test_nothing_is_left_behind_of_what_a_writer_wrote(plugin, convert, tmp_path):
    body = "## Winter\n\n<!-- memlink-roundtrip\n{}\n-->\n\ntags: none"
    records = []
    for kind in ("dynamic", "permanent", "emotion"):
        record = {"schema_version": "1", "id": kind, "kind": kind, "body": body, "valence": 0.5}
        records.append(record | {"name": "Pier #4", "tags": ["a, b"], "extensions": {"seat": 2}})
    convert({"a.json": records}, "--to", plugin)
    reading = ALL_PLUGINS[plugin].read(tmp_path / "out")
    assert len(reading.memories) == 3
    assert reading.all_warnings() == []
