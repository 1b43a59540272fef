"""What Claude remembers, and the user's projects, as its data export has them.

- `memories.json`, or a file in `memories/`, has one object for each account. `conversations_memory`
  is a text, `project_memories` has a text for each project's uuid, and newer exports add
  `memory_files`, each with a `path` and a `content`.
- `projects.json`, or a file in `projects/`, has each project's instructions in `prompt_template`
  and its documents in `docs`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.io.traces import is_empty
from memref.products.entry import Entry, entries

MEMORY_KEYS = ("conversations_memory", "project_memories", "memory_files")
PROJECT_KEYS = ("prompt_template", "is_starter_project")

Kind = Literal["memory", "project_memory", "memory_file", "project", "project_document"]


@dataclass(frozen=True)
class Item:
    kind: Kind
    id: str | None
    title: str | None
    text: str | None
    entry: Entry  # its `rest` may have times, and the uuid of its account or its project


def is_in(file: InputFile) -> bool:
    """Whether the file holds memories or projects, and not conversations."""
    records = file.data if isinstance(file.data, list) else [file.data]
    objects = [record for record in records if isinstance(record, dict)]
    if any("chat_messages" in record for record in objects):
        return False
    return any(_has_any(record, MEMORY_KEYS + PROJECT_KEYS) for record in objects)


def items(file: InputFile) -> list[Item]:
    is_list = isinstance(file.data, list)
    records = entries(file, (), file.data) if is_list else [Entry(file, (), file.data)]
    found: list[Item] = []
    for record in records:
        if not _has_any(record.rest, MEMORY_KEYS):
            found += _project(record)
        elif memories := list(_memories(record)):
            found += memories
            file.carried(memories[0].entry.rest, (*record.place, "account_uuid"))
    return found


def _has_any(record: Json, keys: tuple[str, ...]) -> bool:
    return any(key in record for key in keys)


def _memories(account: Entry) -> Iterator[Item]:
    """A text has no id of its own, so it is named after the account, the project or the path."""
    file = account.file
    uuid = account.peek(str, "account_uuid")
    owner = {"account_uuid": uuid} if uuid else {}

    if text := _part(account, "conversations_memory", str):
        entry = Entry(file, (*account.place, "conversations_memory"), owner)
        yield Item("memory", f"memory-{uuid or 'of-conversations'}", "Memory", text, entry)

    for project, text in (_part(account, "project_memories", dict) or {}).items():
        place = (*account.place, "project_memories", project)
        with file.attempt(place):
            if not isinstance(text, str | None):
                raise InputError("is not text")
            if not is_empty(text):
                entry = Entry(file, place, {**owner, "project_uuid": project})
                yield Item("project_memory", f"memory-{project}", "Project memory", text, entry)

    for entry in _listed(account, "memory_files"):
        path = entry.take_text("path")
        entry.rest = {**owner, **entry.rest}
        id = path.strip("/") if path else None
        yield from _with_content("memory_file", id, path, entry)


def _project(project: Entry) -> Iterator[Item]:
    documents = _listed(project, "docs")
    project.rest.pop("docs", None)
    uuid = project.take_id("uuid")
    name = project.take_text("name")
    text = project.take_text("prompt_template", "description")
    yield Item("project", uuid, name, text, project)
    for entry in documents:
        entry.rest.setdefault("project_uuid", uuid)
        id = entry.take_id("uuid")
        yield from _with_content("project_document", id, entry.take_text("filename"), entry)


def _with_content(kind: Kind, id: str | None, title: str | None, entry: Entry) -> Iterator[Item]:
    with entry.file.attempt(entry.place):
        if not isinstance(entry.rest.get("content"), str):
            raise InputError("has no text in `content`")
        yield Item(kind, id, title, entry.take_text("content"), entry)


def _listed(record: Entry, key: str) -> list[Entry]:
    return list(entries(record.file, (*record.place, key), _part(record, key, list) or []))


def _part(record: Entry, key: str, kind: type) -> Any:
    """The value of this key, or None. One of another type is memory data that cannot be read."""
    value = record.rest.get(key)
    if is_empty(value):
        return None
    if isinstance(value, kind):
        return value
    with record.file.attempt((*record.place, key)):
        raise InputError("has a shape that this reader does not know")
    return None
