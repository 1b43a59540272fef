"""An OpenClaw workspace. One reader takes all three dialects; the writer here is the structured one."""

import re
from pathlib import Path
from urllib.parse import unquote

from memref.formats.memlink.fields import (
    as_flag,
    as_fraction,
    as_mapping,
    as_number,
    as_relationships,
    as_status,
    as_text,
    as_texts,
    as_time,
    filled,
)
from memref.formats.memlink.notes import body_of, read_note, with_file_names
from memref.formats.memlink.plugin import Files, Reading, files_in
from memref.formats.memlink.plugins import daily_notes
from memref.formats.memlink.record import stamped, value
from memref.io import front_matter
from memref.io.front_matter import Note
from memref.io.pointer import Json, dig

INDEX, DREAMS = "MEMORY.md", "DREAMS.md"
INDEX_ENTRY = re.compile(r"^- (memory/.+?\.md)(?: — .*)?$", re.MULTILINE)
_OWN_KEYS = ("name", "title", "description", "metadata")
_PLAIN_FIELDS = ("tags", "created_at", "updated_at", "valence", "arousal", "relationships")


def holds_memories(path: str) -> bool:
    """Other Markdown in a workspace, such as AGENTS.md, is instructions."""
    return path in (INDEX, DREAMS) or (path.startswith("memory/") and path.lower().endswith(".md"))


def is_superseded(file: Path, store: Path) -> bool:
    return holds_memories(file.relative_to(store).as_posix())


def is_structured(note: Note, path: str) -> bool:
    return bool(
        note.front and path not in (INDEX, DREAMS) and note.front.data.keys() & {"name", "metadata"}
    )


def id_of(native: Json, path: str) -> str:
    places = ("metadata", "id"), ("metadata", "memlink", "original", "id")
    stated = next((id for place in places if (id := as_text(dig(native, place))) is not None), None)
    return id_from_path(path) if stated is None else stated


def id_from_path(path: str) -> str:
    return unquote(path.removeprefix("memory/").removeprefix("feels/")[: -len(".md")])


def gather(reading: Reading) -> None:
    files = [
        file for file in files_in(reading.root, ".md") if holds_memories(reading.path_of(file))
    ]
    entries: dict[str, Json] = {}  # MEMORY.md and DREAMS.md may repeat an entry of a daily note
    for file in sorted(files, key=lambda file: file.parent == reading.root):
        with reading.attempt(reading.path_of(file)):
            _read(file, reading, entries)
    reading.memories += entries.values()


def _read(file: Path, reading: Reading, entries: dict[str, Json]) -> None:
    note, path = read_note(file), reading.path_of(file)
    if note.front and is_structured(note, path):
        reading.memories.append(_structured(note.front.data, note.body, path, reading))
        return
    marked, prose = daily_notes.marked_entries(note.body, path, reading)
    for record in marked:
        entries.setdefault(record["id"], record)
    prose = INDEX_ENTRY.sub("", prose) if path == INDEX else prose
    native = note.front.data if note.front else {}
    reading.memories += daily_notes.plain_entries(prose, id_from_path(path), path, native)


def _structured(native: Json, body: str, path: str, reading: Reading) -> Json:
    top = reading.fields(native, path)
    inner = reading.fields(top.take(as_mapping, "metadata", default={}), path)
    inner.take(as_text, "id")
    record = {
        "id": id_of(native, path),
        "name": top.take(as_text, "name", "title"),
        "summary": top.take(as_text, "description"),
        "body": body_of(body),
        "kind": inner.take(as_text, "kind") or _kind(native, path),
        "status": inner.take(as_status, "status", default="active", quietly=True),
        "tags": inner.take(as_texts, "tags", default=[]),
        "domains": inner.take(as_texts, "domain", "type", default=[]),
        "created_at": inner.take(as_time, "created_at"),
        "updated_at": inner.take(as_time, "updated_at"),
        "valence": inner.take(as_fraction, "valence"),
        "arousal": inner.take(as_fraction, "arousal"),
        "importance_score": inner.take(as_number, "importance_score", "importance", quietly=True),
        "importance_label": inner.take(as_text, "importance"),
        "pinned": inner.take(as_flag, "pinned", default=False),
        "relationships": inner.take(as_relationships, "relationships", default=[]),
        "metadata": filled({"memlink": inner.take(as_mapping, "memlink")}),
    }
    extensions = inner.take(as_mapping, "extensions", default={})
    # A key that stands both at the top and under `metadata` keeps both of its values.
    nested = {
        f"metadata.{key}" if key in top.rest else key: item for key, item in inner.rest.items()
    }
    return stamped(
        record | {"extensions": top.rest | nested | extensions}, "openclaw", path, native
    )


def _kind(native: Json, path: str) -> str:
    if path.startswith("memory/feels/"):
        return "emotion"
    return (
        "permanent"
        if dig(native, ("metadata", "memlink", "original", "type")) == "permanent"
        else "dynamic"
    )


def render(memories: list[Json]) -> Files:
    files = {}
    for record, name in with_file_names(memories):
        folder = "memory/feels" if value(record, "kind") == "emotion" else "memory"
        files[f"{folder}/{name}"] = front_matter.dump(
            front_matter_of(record), value(record, "body") or ""
        )
    return files | {INDEX: "# Memory Index\n\n" + "".join(f"- {path}\n" for path in files)}


def front_matter_of(record: Json) -> Json:
    domains, label, score = (
        value(record, field) for field in ("domains", "importance_label", "importance_score")
    )
    extensions = value(record, "extensions")
    inner = {
        "id": record["id"],
        "kind": value(record, "kind"),
        "status": "archived" if value(record, "status") == "archived" else None,
        "domain": ", ".join(domains)
        if domains and as_texts(", ".join(domains)) == domains
        else domains,
        **{field: value(record, field) for field in _PLAIN_FIELDS},
        "importance": score if label is None else label,
        "importance_score": None if label is None else score,
        "pinned": value(record, "pinned") or None,
        "extensions": {key: item for key, item in extensions.items() if key in _OWN_KEYS},
        "memlink": value(record, "metadata").get("memlink"),
    }
    top = {"name": value(record, "name") or record["id"], "description": value(record, "summary")}
    free = {key: item for key, item in extensions.items() if key not in _OWN_KEYS}
    return filled(top) | free | {"metadata": filled(inner)}
