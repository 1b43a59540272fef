"""The notes of Basic Memory. Observations stay in their note's text."""

import re
from dataclasses import replace
from pathlib import Path

from memref.formats.mif import storage
from memref.formats.mif.legacy import edges, wikilinks
from memref.frontends.mif.migration import vendors
from memref.frontends.mif.migration.draft import Draft
from memref.io import front_matter
from memref.io.files import walk
from memref.io.pointer import Json

_HEADING = re.compile(r"^# +(.+)", re.MULTILINE)
_KEPT = ("title", "created", "modified", "tags", "aliases")


def drafts(source: Path, remarks: list[str]) -> list[Draft]:
    found = []
    for file in walk(source) if source.is_dir() else [source]:
        name = file.relative_to(source if source.is_dir() else source.parent)
        if file.suffix.lower() in (".md", ".txt") and (draft := _draft(file, name)):
            found.append(draft)
        else:
            remarks.append(f"{name.as_posix()}: is no note, or an empty one, and was left behind")
    return found


def _draft(file: Path, name: Path) -> Draft | None:
    note, path = storage.read_note(file), name.with_suffix("").as_posix()
    front = vendors.sound(note.front, file) if note.front else {}
    content = front_matter.trim_blank_lines(note.body)
    if not content:
        return None
    memory: Json = {
        "id": str(front.pop("permalink", None) or path),
        **vendors.classified(front.get("type")),
    }
    if heading := _HEADING.search(content):
        memory["title"] = heading[1]
    memory |= {key: front.pop(key) for key in _KEPT if front.get(key) is not None}
    if isinstance(memory.get("tags"), str):
        memory["tags"] = [tag.strip() for tag in memory["tags"].split(",")]
    # Here the word before a link is its type under any heading.
    links = (
        replace(link, section="relationships") for link in wikilinks.links(content) if not link.mark
    )
    if relationships := {repr(edge): edge for edge in map(edges.relationship, links)}:
        memory["relationships"] = list(relationships.values())
    memory |= {"provenance": {"sourceType": "external_import"}, "content": content}
    draft = Draft(
        name.as_posix(), path, memory | ({"extensions": {"basic-memory": front}} if front else {})
    )
    draft.remarks += [
        f"`{key}` has no place in MIF, and is kept in `extensions.basic-memory`" for key in front
    ]
    vendors.date(draft, file)
    return draft
