"""What a reader leaves behind is worked out from its input."""

import json

import pytest

from memref.io.accounting import Account, exit_status
from memref.products import mem0, saved, zep


def json_file(folder, data, name="in.json"):
    (folder / name).write_text(json.dumps(data))
    return folder / name


def places(account):
    return [(left.file, left.where) for left in account.left_behind()]


def test_a_key_that_a_reader_forgets_is_named(tmp_path):
    rows = [{"text": "Tea", "pinned": True, "links": {"a": ["x1"]}, "none": None}, {"text": "Jam"}]
    account = Account(json_file(tmp_path, {"rows": rows, "owner": "Ada"}))
    file = saved.open_json(account, account.source)
    file.carried({"body": "Tea"}, ("rows", 0))
    assert [where for _, where in places(account)] == [
        "/rows/0/pinned",
        "/rows/0/links",
        "/rows/1",
        "/owner",
    ]


def test_a_value_in_another_records_output_does_not_count(tmp_path):
    account = Account(json_file(tmp_path, [{"a": "Tea"}, {"a": "Jam", "b": "Tea"}]))
    file = saved.open_json(account, account.source)
    file.carried("Tea", (0,))
    file.carried("Jam", (1,))
    assert places(account) == [("in.json", "/1/b")]


def test_another_spelling_of_a_value_is_no_loss(tmp_path):
    data = {"id": 7, "at": 1772357400.5, "tags": "sea, Boats", "turn": "Is it nine?"}
    account = Account(json_file(tmp_path, data))
    output = ["7", "2026-03-01T10:30:00.500+01:00", ["sea", "boats"], "user: Is it nine?"]
    saved.open_json(account, account.source).carried(output)
    assert account.left_behind() == []


def test_lines_and_files_that_no_output_holds_are_named(tmp_path):
    (tmp_path / "a.md").write_bytes(b"# Tides\r\n\r\nYes\r\nYes\r\n- ferry \xe2\x80\x94 stale\r\n")
    (tmp_path / "b.csv").write_text("1,2")
    account = Account(tmp_path)
    file = account.open(tmp_path / "a.md")
    saved.open_note(tmp_path / "a.md", file, ())
    file.carried({"name": "Tides", "body": "Yes ferry"})
    assert places(account) == [("a.md", "line 4"), ("a.md", "line 5"), ("b.csv", "")]
    assert exit_status(account.left_behind(), fail_on_loss=False) == 0
    assert exit_status(account.left_behind(), fail_on_loss=True) == 1


def test_a_file_that_cannot_be_read_fails_without_the_flag(tmp_path):
    (tmp_path / "a.md").write_bytes("café".encode("cp1252"))
    account = Account(tmp_path)
    assert saved.open_json(account, tmp_path / "a.md").data is None
    assert exit_status(account.left_behind(), fail_on_loss=False) == 1


def test_the_first_value_of_a_repeated_key_is_named(tmp_path):
    (tmp_path / "in.json").write_text('{"a": "one", "a": "two"}')
    account = Account(tmp_path / "in.json")
    saved.open_json(account, account.source).carried("two")
    assert places(account) == [("in.json", "/a")]


def read_mem0(source):
    account = Account(source)
    memories = mem0.memories(account, [saved.open_json(account, path) for path in account.paths])
    for memory in memories:
        memory.entry.became([memory.id, memory.text, memory.created, memory.entry.rest])
    return memories, account.left_behind()


@pytest.mark.parametrize("key", ["created_at", "createdAt"])
def test_mem0_has_its_times_under_either_spelling(key, tmp_path):
    row = {"id": "m", "memory": "Tea", key: "2025-04-02T08:15:00Z"}
    (memory,), left = read_mem0(json_file(tmp_path, {"results": [row]}))
    assert (memory.created, left) == ("2025-04-02T08:15:00Z", [])


def test_mem0_is_incomplete_until_every_page_is_there(tmp_path):
    json_file(tmp_path, {"count": 2, "next": "?page=2", "results": [{"memory": "Tea"}]}, "1.json")
    _, (left,) = read_mem0(tmp_path)
    assert "1 of 2 memories" in left.reason
    json_file(tmp_path, {"count": 2, "next": None, "results": [{"memory": "Jam"}]}, "2.json")
    assert read_mem0(tmp_path)[1] == []


def test_zep_gives_the_edges_nodes_and_episodes_of_a_graph(tmp_path):
    graph = {
        "edges": [{"uuid": "e", "fact": "Ada sails"}, 7],
        "nodes": [{"uuid": "n", "name": "Ada", "summary": "A skipper"}],
        "episodes": [{"uuid_": "p", "content": "I sail"}],
    }
    account = Account(json_file(tmp_path, graph))
    items = zep.items(account, saved.open_json(account, account.source))
    assert [(item.kind, item.id, item.text) for item in items] == [
        ("fact", "e", "Ada sails"),
        ("node", "n", "A skipper"),
        ("episode", "p", "I sail"),
    ]
    assert account.left_behind()[0].kind == "unreadable"
