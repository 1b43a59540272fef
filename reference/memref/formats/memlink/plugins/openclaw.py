"""An OpenClaw workspace. One reader takes all four dialects (E14).

The structured one is read and written here: a file for each memory, and an index of the files.
`daily_notes`, `framed_notes` and `plain_notes` have the others.
"""

from pathlib import Path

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
    time_in_snapshot,
)
from memref.formats.memlink.notes import (
    READ_AS_TEXT,
    Line,
    body_of,
    joined,
    keys_of,
    open_note,
    with_file_names,
)
from memref.formats.memlink.plugin import Files
from memref.formats.memlink.plugins import embedded, framed_notes, plain_notes, workspace
from memref.formats.memlink.plugins.daily_notes import SectionReader
from memref.formats.memlink.reading import Reading
from memref.formats.memlink.record import value
from memref.io import front_matter
from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.front_matter import Note
from memref.io.pointer import Json, dig
from memref.products.entry import Entry

_TOP_KEYS = ("name", "title", "description", "metadata")
# The front matter that memlink gives to a file of many sections. It says nothing of any record.
_BOILERPLATE_VALUES = (
    "undated",
    "Curated Memory",
    "Durable facts, preferences, and decisions",
    "Dream Diary",
    "Dreaming sweep summaries and emotional memories",
)


def is_structured(note: Note, path: str) -> bool:
    if workspace.is_index(path) or workspace.is_diary(path):
        return False
    return "name" in keys_of(note) or "metadata" in keys_of(note)


def id_of(keys: Json, path: str) -> str:
    """The id that we or memlink wrote into the file, or else its name."""
    for place in (("metadata", "id"), ("metadata", "memlink", "original", "id")):
        id = as_text(dig(keys, place))
        if id is not None:
            return id
    return workspace.id_of(path)


def gather(reading: Reading) -> None:
    sections = SectionReader(reading)
    # MEMORY.md and DREAMS.md come last, because they refer to the notes and may repeat them.
    for path in sorted(reading.paths(".md"), key=lambda path: path.parent == reading.root):
        file = reading.account.open(path)
        name = workspace.path_of_lone_file(path) if path == reading.root else file.name
        is_lone_framed_note = path == reading.root and _is_framed(path)
        if not workspace.holds_memories(name) and not is_lone_framed_note:
            file.leave("a workspace has memories only in MEMORY.md, DREAMS.md and memory/")
            continue
        if reading.is_version_2 and workspace.is_diary(name) and path != reading.root:
            file.leave("memlink 2 reads the dream diary only when it is given by itself")
            continue
        with file.attempt():
            framed_text = framed_notes.text_of(path)
            if framed_text:
                framed_notes.read(framed_text, file, reading)
            else:
                _read(open_note(path, file), name, file, sections, reading)


def _is_framed(path: Path) -> bool:
    try:
        return framed_notes.text_of(path) is not None
    except InputError:
        return False


def _read(
    note: Note, path: str, file: InputFile, sections: SectionReader, reading: Reading
) -> None:
    record = embedded.record_in(note)
    if record:
        embedded.read(record, file, reading)
        return
    if is_structured(note, path):
        _read_structured(note, path, file, reading)
        return
    for key, item in keys_of(note).items():
        if item in _BOILERPLATE_VALUES or item == workspace.id_of(path):
            file.translated((key,))
    lines = sections.read(note, path, file)
    if workspace.is_index(path) and _is_only_a_list_of_files(lines):
        _read_index(lines, file, reading)
    else:
        plain_notes.read(lines, keys_of(note), path, file, reading)


def _read_structured(note: Note, path: str, file: InputFile, reading: Reading) -> None:
    keys = keys_of(note)
    top = Entry(file, (), keys)
    inner = Entry(file, (), top.take_as(as_mapping, "metadata") or {})
    is_ours = inner.take_as(as_text, "id") is not None
    fields = {
        "id": id_of(keys, path),
        "name": top.take_as(as_text, "name", "title"),
        "summary": top.take_as(as_text, "description"),
        "body": body_of(note.body),
        "kind": inner.take_as(as_text, "kind") or _kind(keys, path),
        "status": inner.take_as(as_status, "status"),
        "tags": inner.take_as(as_texts, "tags"),
        "domains": inner.take_as(as_texts, "domain", "type"),  # E15
        "created_at": inner.take_as(as_time, "created_at"),
        "updated_at": inner.take_as(as_time, "updated_at"),
        "valence": inner.take_as(as_fraction, "valence"),
        "arousal": inner.take_as(as_fraction, "arousal"),
        "importance_score": inner.take_as(as_number, "importance_score", "importance"),
        "importance_label": inner.take_as(as_text, "importance"),
        "pinned": inner.take_as(as_flag, "pinned"),
        "relationships": inner.take_as(as_relationships, "relationships"),
        "metadata": filled({"memlink": inner.take_as(as_mapping, "memlink")}),
    }
    if not is_ours:  # in a file of ours, the other keys at the top are extensions
        plain_notes.add_hand_written_fields(fields, top)
        fields["created_at"] = fields["created_at"] or time_in_snapshot(fields)

    extensions = dict(top.rest)
    stated_extensions = inner.take_as(as_mapping, "extensions") or {}
    for key, item in inner.rest.items():
        # A key that stands both at the top and under `metadata` keeps both of its values.
        extensions[f"metadata.{key}" if key in top.rest else key] = item
    fields["extensions"] = {**extensions, **stated_extensions}
    reading.add(inner, fields, "openclaw", keys)


def _kind(keys: Json, path: str) -> str:
    """memlink's own files give a permanent memory's kind only in their snapshot."""
    kind = workspace.kind_of(path)
    if kind == "dynamic" and dig(keys, ("metadata", "memlink", "original", "type")) == "permanent":
        return "permanent"
    return kind


def _is_only_a_list_of_files(lines: list[Line]) -> bool:
    """If MEMORY.md has prose too, it is a memory of its own, with all of its lines."""
    others = [line for line in lines if not workspace.INDEX_ENTRY.match(line.text)]
    return plain_notes.is_boilerplate(joined(others))


def _read_index(lines: list[Line], file: InputFile, reading: Reading) -> None:
    """A remark goes to the record that it is about. A line about no record is left behind."""
    records = {found.entry.file.name: found.record for found in reversed(reading.found)}
    for line in lines:
        listed = workspace.INDEX_ENTRY.match(line.text)
        if listed is None or _add_remark(records.get(listed["path"]), listed["remark"]):
            file.translated_lines([line.number])


def _add_remark(record: Json | None, remark: str | None) -> bool:
    """Gives whether the record now has the remark. memlink repeats the summary as one."""
    if record is None:
        return False
    if not remark or remark == value(record, "summary"):
        return True
    extensions = record.setdefault("extensions", {})
    return bool(extensions.setdefault("index_remark", remark) == remark)


def render(memories: list[Json]) -> Files:
    files = {}
    for record, name in with_file_names(memories):
        folder = "memory/feels" if value(record, "kind") == "emotion" else "memory"
        body = value(record, "body") or ""
        files[f"{folder}/{name}"] = front_matter.dump(front_matter_of(record), body)
    entries = "".join(f"- {path}\n" for path in files)
    files[workspace.INDEX] = f"# Memory Index\n\n{entries}"
    return files


def front_matter_of(record: Json) -> Json:
    """An extension stands at the top, or under `metadata` if its key is taken there."""
    keys = filled(
        {"name": value(record, "name") or record["id"], "description": value(record, "summary")}
    )
    displaced = {}
    for key, item in value(record, "extensions").items():
        would_become_text = key in READ_AS_TEXT and not isinstance(item, str)
        if key in _TOP_KEYS or would_become_text:
            displaced[key] = item
        else:
            keys[key] = item
    keys["metadata"] = _metadata_of(record, displaced)
    return keys


def _metadata_of(record: Json, extensions: Json) -> Json:
    domains = value(record, "domains")
    with_commas = ", ".join(domains)  # as memlink writes them, where that loses nothing
    label = value(record, "importance_label")
    score = value(record, "importance_score")
    metadata = {
        "id": record["id"],
        "kind": value(record, "kind"),
        "status": "archived" if value(record, "status") == "archived" else None,
        "domain": with_commas if domains and as_texts(with_commas) == domains else domains,
        "tags": value(record, "tags"),
        "created_at": value(record, "created_at"),
        "updated_at": value(record, "updated_at"),
        "valence": value(record, "valence"),
        "arousal": value(record, "arousal"),
        "relationships": value(record, "relationships"),
        "importance": score if label is None else label,
        "importance_score": None if label is None else score,
        "pinned": value(record, "pinned") or None,
        "extensions": extensions,
        "memlink": value(record, "metadata").get("memlink"),
    }
    return filled(metadata)


def is_superseded(file: Path, store: Path) -> bool:
    return workspace.holds_memories(file.relative_to(store).as_posix())
