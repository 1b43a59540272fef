"""The notes of Basic Memory, by its docs/NOTE-FORMAT.md. Observations stay in their note's text."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from memref.formats.mif.legacy import edges
from memref.formats.mif.legacy.wikilinks import WikiLink
from memref.frontends.mif.migration import sure_links
from memref.frontends.mif.migration.draft import BodyLink, Draft
from memref.frontends.mif.migration.records import classified, draft_of
from memref.io import front_matter, markdown
from memref.io.accounting import Account, InputFile
from memref.io.pointer import Json
from memref.products import saved
from memref.products.entry import Entry

_SUFFIXES = (".md", ".markdown", ".txt")
_TEXT_KEYS = ("title", "permalink", "tags", "aliases")  # the tag 1.10 is not 1.1
# `- type [[Target]] (context)`, under any heading. A type of several words is in quotes.
_RELATION = re.compile(
    r"""\s*(?:[-*+]|\d+[.)])\s+
    (?P<type>"[^"]+" | '[^']+' | [^\s\[]+)\s*
    \[\[[^\[\]]+\]\]\s*
    (?:\(.*\)\s*)?""",
    re.VERBOSE,
)


def drafts(account: Account) -> list[Draft]:
    found = []
    taken_ids: set[str] = set()
    for path in account.paths:
        if path.suffix.lower() not in _SUFFIXES:
            continue
        file = account.open(path)
        with file.attempt():
            note = saved.open_note(path, file, _TEXT_KEYS)
            content = front_matter.trim_blank_lines(note.body)
            if content.strip():
                found.append(_draft(file, path, content, taken_ids))
            elif file.data:
                file.leave("the note has no text")
    return found


def _draft(file: InputFile, source: Path, content: str, taken_ids: set[str]) -> Draft:
    entry = Entry(file, (), file.data or {})
    path = file.name.removesuffix(source.suffix)
    links = _links(content)
    fields = {
        "id": _take_id(entry, path, taken_ids),
        **classified(entry.peek(str, "type")),
        "title": entry.take_text("title") or _first_heading(content),
        "created": entry.take_time("created"),
        "modified": entry.take_time("modified", "updated"),
        "tags": _texts(entry.rest.pop("tags", None)),
        "aliases": _texts(entry.rest.pop("aliases", None)),
        "relationships": _relationships(links),
        "content": content,
    }
    draft = draft_of(entry, fields, product="basic-memory", path=path, source=source)
    draft.links = links
    return draft


def _take_id(entry: Entry, path: str, taken_ids: set[str]) -> str:
    """A copy of a note has the permalink of the original, and so goes by its file's name."""
    id: str = (entry.peek(str, "permalink") or "").strip() or path
    if id.lower() in taken_ids:
        id = entry.file.name
    else:
        entry.take(str, "permalink")
    taken_ids.add(id.lower())
    return id


def _texts(value: Any) -> Any:
    """A list, or text with commas."""
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value


def _first_heading(content: str) -> str | None:
    """The text of the first level 1 heading. A comment in code is none."""
    pieces: list[str] | None = None
    for event in markdown.events(content):
        if event.tag == "Heading" and event.kind == "Start" and event.detail["level"] == "H1":
            pieces = []
        elif pieces is not None and event.tag == "Heading":
            return "".join(pieces)
        elif pieces is not None and event.kind in ("Text", "Code"):
            pieces.append(event.detail)
    return None


def _links(content: str) -> list[BodyLink]:
    lines = content.split("\n")
    links = []
    previous_line = None
    for link in sure_links.in_text(content):
        line = lines[link.line]
        relation = _RELATION.fullmatch(line) if link.line != previous_line else None
        previous_line = link.line
        type = relation["type"].strip("\"'") if relation and not link.mark else "relates-to"
        links.append(BodyLink(_without_entity_mark(link), type, text="|".join(link.parts)))
    return links


def _without_entity_mark(link: WikiLink) -> WikiLink:
    """Only in MIF 0.1 does an @ before a link mean anything."""
    return replace(link, mark="", start=link.start + 1) if link.mark == "@" else link


def _relationships(links: list[BodyLink]) -> list[Json]:
    distinct = {}
    for link in links:
        if link.written.leads_to_another_note:
            target = edges.target_of(link.written.name)
            distinct[link.type, target] = {"type": link.type, "target": target}
    return list(distinct.values())
