"""OpenClaw's daily notes as memlink lays them out: sections that a comment of JSON closes (E14).

A comment of ours holds the whole record but its body. memlink's holds a part, and it sets the
summary, the tags and the mood around the body.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from memref.formats.memlink import fields as convert
from memref.formats.memlink.notes import Line, body_of, joined, lines_of
from memref.formats.memlink.plugin import Files
from memref.formats.memlink.plugins import workspace
from memref.formats.memlink.plugins.plain_notes import HEADING, mood_in
from memref.formats.memlink.reading import Reading
from memref.formats.memlink.record import DEFAULTS, value, without_defaults
from memref.io import strict_json
from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.front_matter import Note
from memref.io.pointer import Json, dig
from memref.products.entry import Entry

_OPENING = "<!-- memlink-roundtrip"
_COMMENT = re.compile(rf"^{_OPENING}[ \t]*\n(.*?)\n[ \t]*-->", re.DOTALL | re.MULTILINE)
_SUMMARY = re.compile(r"_(.+)_")

_FIELDS_OF_A_COMMENT = {
    "id": convert.as_text,
    "name": convert.as_text,
    "summary": convert.as_text,
    "body": convert.as_text,
    "kind": convert.as_text,
    "status": convert.as_status,
    "tags": convert.as_texts,
    "domains": convert.as_texts,
    "created_at": convert.as_time,
    "updated_at": convert.as_time,
    "valence": convert.as_fraction,
    "arousal": convert.as_fraction,
    "importance_score": convert.as_number,
    "importance_label": convert.as_text,
    "pinned": convert.as_flag,
    "relationships": convert.as_relationships,
    "metadata": convert.as_mapping,
    "extensions": convert.as_mapping,
}


@dataclass(frozen=True)
class Comment:
    """A `memlink-roundtrip` comment in a note."""

    first_line: int
    last_line: int
    data: Json | None  # None unless it holds an object with an `id`


def comments(note: Note) -> Iterator[Comment]:
    line = note.body_line
    counted_up_to = 0
    for found in _COMMENT.finditer(note.body):
        line += note.body.count("\n", counted_up_to, found.start())
        counted_up_to = found.start()
        yield Comment(line, line + found[0].count("\n"), _data_of(found[1]))


def _data_of(source: str) -> Json | None:
    try:
        data: Json = strict_json.parse(source.encode()).data
    except InputError:
        return None
    return data if isinstance(dig(data, ["id"]), str) else None


class SectionReader:
    """Reads the sections of one workspace, in which MEMORY.md and DREAMS.md may repeat some."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._first_with_id: dict[str, Json] = {}

    def read(self, note: Note, path: str, file: InputFile) -> list[Line]:
        """Add a record for each section. Gives the lines that are in none."""
        lines = lines_of(note)
        other_lines = []
        start = 0
        for comment in comments(note):
            first = comment.first_line - note.body_line
            last = comment.last_line - note.body_line
            if comment.data is None:
                self._reading.warnings.append(
                    f"{file.name}, line {comment.first_line}: the memlink-roundtrip comment "
                    "holds no object with an `id`, so its section is read as plain text"
                )
                other_lines += lines[start : last + 1]
            else:
                before, section = _split_at_heading(lines[start:first], comment.data, path)
                other_lines += before
                self._add(Entry(file, (), comment.data), section, path)
                file.translated_lines(range(comment.first_line, comment.last_line))
            start = last + 1
        return other_lines + lines[start:]

    def _add(self, entry: Entry, section: list[Line], path: str) -> None:
        is_ours = entry.rest.get("schema_version") == "1"
        fields = _comment_fields(entry, is_ours=is_ours)
        heading = HEADING.fullmatch(section[0].text) if section else None
        lines = section[1:] if heading else section
        if is_ours:
            _add_our_body(fields, lines, entry.file)
        else:
            _add_memlinks_markup(fields, lines, entry.file)
            fields.setdefault("name", heading[1] if heading else None)

        first = self._first_with_id.setdefault(fields["id"], fields)
        if first is not fields and _adds_nothing(fields, first):
            entry.became(first)
            return
        if not is_ours:
            fields.setdefault("kind", workspace.kind_of(path))
            fields.setdefault(
                "created_at", convert.time_in_snapshot(fields) or workspace.day_of(path)
            )
        self._reading.add(entry, fields, "openclaw", {})


def _split_at_heading(lines: list[Line], data: Json, path: str) -> tuple[list[Line], list[Line]]:
    """The text before a section, and the section. Both may have further headings."""
    name = data.get("name") or dig(data, ("memlink", "original", "name"), data["id"])
    headings = {}
    for index, line in enumerate(lines):
        heading = HEADING.fullmatch(line.text)
        if heading:
            headings[index] = heading[1]
    if not headings:
        return [], lines
    candidates = [index for index in headings if headings[index] == name]
    if not candidates:
        candidates = list(headings)
    # In a diary that memlink wrote, dreams with no comment may stand before this one.
    is_last = workspace.is_diary(path) and "schema_version" not in data
    start = candidates[-1] if is_last else candidates[0]
    return lines[:start], lines[start:]


def _comment_fields(entry: Entry, *, is_ours: bool) -> Json:
    """The fields that the comment states. A value that cannot be used becomes an extension."""
    fields = {}
    for field, as_field in _FIELDS_OF_A_COMMENT.items():
        item = entry.take_as(as_field, field)
        if item is not None:
            fields[field] = item
    snapshot = entry.take_as(convert.as_mapping, "memlink")
    if snapshot:
        fields["metadata"] = {"memlink": snapshot, **fields.get("metadata", {})}
    for key, item in entry.rest.items():
        if key in ("source", "checksum"):  # each reader writes these afresh
            continue
        if is_ours and key not in DEFAULTS:  # a record may have keys beyond Canonical's own
            fields[key] = item
        elif item is not None:
            fields["extensions"] = {key: item, **fields.get("extensions", {})}
    return fields


def _add_our_body(fields: Json, lines: list[Line], file: InputFile) -> None:
    shown = body_of(joined(lines))
    if "body" not in fields:
        fields["body"] = shown
    elif shown == body_of(_escaped(fields["body"])):
        file.translated_lines(line.number for line in lines)


def _add_memlinks_markup(fields: Json, lines: list[Line], file: InputFile) -> None:
    """A line is markup only where memlink writes it, and only if the comment does not disagree."""
    body = _trimmed(lines)
    if body and body[-1].text.rstrip() == "---":
        body = _trimmed(body[:-1])
    summary = _SUMMARY.fullmatch(body[0].text) if body else None
    if summary and _agree(fields, {"summary": summary[1]}):
        body = _trimmed(body[1:])
    for end in (0, -1):  # the tags stand first in a daily note, and last in MEMORY.md
        if body and _agree(fields, tags_in(body[end])):
            body.pop(end)
            body = _trimmed(body)
            break
    if body and _agree(fields, mood_in(body[-1])):
        file.translated_lines([body.pop().number])
    fields.setdefault("body", body_of(joined(body)))


def tags_in(line: Line) -> Json | None:
    if not line.text.startswith("tags: "):
        return None
    return {"tags": convert.as_texts(line.text.removeprefix("tags: "))}


def _agree(fields: Json, markup: Json | None) -> bool:
    """Whether a line of markup agrees with the fields. If so, it fills in those that lack."""
    if markup is None:
        return False
    for field, item in markup.items():
        if _as_shown(fields.get(field, item)) != _as_shown(item):
            return False
    for field, item in markup.items():
        fields.setdefault(field, item)
    return True


def _as_shown(item: Any) -> Any:
    """A line of tags shows neither their order nor which commas are part of a tag."""
    if isinstance(item, list):
        return set(convert.as_texts(", ".join(item)) or [])
    return item


def _trimmed(lines: list[Line]) -> list[Line]:
    filled = [index for index, line in enumerate(lines) if line.text.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _adds_nothing(repeat: Json, first: Json) -> bool:
    """Another heading makes no other record. The account names it as left behind."""
    stated = {field: item for field, item in repeat.items() if item is not None}
    stated.pop("name", None)
    return all(item == value(first, field) for field, item in stated.items())


def render(memories: list[Json]) -> Files:
    sections = defaultdict(list)
    for record in memories:
        sections[_path_for(record)].append(_section(record))
    return {path: "\n".join(parts) for path, parts in sections.items()}


def _path_for(record: Json) -> str:
    if value(record, "kind") == "permanent":
        return workspace.INDEX
    if value(record, "kind") == "emotion":
        return workspace.DIARY
    created = value(record, "created_at")
    day = created[: len("YYYY-MM-DD")] if created else "undated"
    return f"memory/{day}.md"


def _section(record: Json) -> str:
    body = value(record, "body") or ""
    data = without_defaults(record)
    if _escaped(body) == body:
        data.pop("body", None)
    comment = json.dumps(data, ensure_ascii=False).replace("-->", "--\\u003e")
    heading = " ".join((value(record, "name") or record["id"]).split())
    return f"## {heading}\n\n{_escaped(body)}\n\n{_OPENING}\n{comment}\n-->\n"


def _escaped(body: str) -> str:
    """A body must not open a comment. One that would is also given whole in the real comment."""
    return body.replace(_OPENING, _OPENING.replace("<", "&lt;"))
