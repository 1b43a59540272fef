"""What the exports of Claude and ChatGPT hold beside their conversations."""

import json

import pytest

from memref.formats.memlink.detection import plugin_for
from memref.formats.memlink.plugins import PLUGINS

TIME = "2025-04-02T08:15:00Z"
CHAT = {"uuid": "c", "chat_messages": [{"sender": "human", "text": "Hello"}]}
MEMORIES = {
    "account_uuid": "me",
    "conversations_memory": "**Work**\n\nRuns a ferry.",
    "project_memories": {"p": "The timetable is in draft."},
    "memory_files": [{"path": "/areas/boat.md", "content": "Blue hull", "updated_at": TIME}],
}
PROJECT = {
    "uuid": "p",
    "name": "Timetable",
    "description": "For the summer",
    "prompt_template": "Use the 24-hour clock.",
    "is_starter_project": False,
    "docs": [{"uuid": "d", "filename": "tides.txt", "content": "High at 6", "created_at": TIME}],
}


def read(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(json.dumps(data))
    return PLUGINS[plugin_for(folder)].read(folder)


def left_by(reading):
    return [(one.file, one.where, one.kind) for one in reading.left_behind]


@pytest.mark.parametrize(
    "files",
    [
        {"memories.json": [MEMORIES], "projects.json": [PROJECT]},
        {"memories/me.json": MEMORIES, "projects/p.json": PROJECT},
    ],
    ids=["one file of each", "folders"],
)
def test_claudes_memories_and_projects_are_records(files, tmp_path):
    reading = read(tmp_path, files)
    by_id = {record["id"]: record for record in reading.memories}
    assert {id: record["body"] for id, record in by_id.items()} == {
        "memory-me": "**Work**\n\nRuns a ferry.",
        "memory-p": "The timetable is in draft.",
        "areas/boat.md": "Blue hull",
        "p": "Use the 24-hour clock.",
        "d": "High at 6",
    }
    assert by_id["areas/boat.md"]["updated_at"] == by_id["d"]["created_at"] == TIME
    assert by_id["memory-p"]["extensions"]["project_uuid"] == "p"
    assert by_id["p"]["extensions"]["description"] == "For the summer"
    assert left_by(reading) == []


@pytest.mark.parametrize(
    ("memories", "where", "kind"),
    [
        ({"notes": ["Runs a ferry."]}, "", "unreadable"),
        ({"conversations_memory": {"work": "Ferry"}}, "/conversations_memory", "unreadable"),
        ({"project_memories": {"p": ["Draft"]}}, "/project_memories/p", "unreadable"),
        ({"memory_files": [{"path": "a", "text": "Hull"}]}, "/memory_files/0", "unreadable"),
        ({"conversations_memory": "Ferry", "mood": "calm"}, "/mood", "skipped"),
    ],
)
def test_memories_in_another_shape_are_named(memories, where, kind, tmp_path):
    reading = read(tmp_path, {"conversations.json": [CHAT], "memories.json": memories})
    assert left_by(reading) == [("memories.json", where, kind)]


def test_numbered_messages_are_read_in_the_order_of_their_numbers(tmp_path):
    messages = [
        {"index": 1, "sender": "assistant", "text": "Two"},
        {"index": 0, "sender": "human", "text": "One"},
    ]
    reading = read(tmp_path, {"chat.json": {"uuid": "c", "chat_messages": messages}})
    assert reading.memories[0]["body"] == "human: One\n\nassistant: Two"


def test_a_missing_part_of_an_export_is_named(tmp_path):
    files = {"conversations-000.json": [CHAT], "conversations-002.json": [{**CHAT, "uuid": "d"}]}
    [left] = read(tmp_path, files).left_behind
    assert "it lacks conversations-001.json" in left.reason
