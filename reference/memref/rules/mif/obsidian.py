"""Rules on a `.memory.md` note as Obsidian sees it (§2.2), and on its front matter's spelling."""

import re
from pathlib import Path
from typing import Any

from memref.formats.mif.legacy import keys, wikilinks
from memref.io.front_matter import Note
from memref.io.pointer import Json, Place
from memref.io.schema import label
from memref.rules.findings import Report
from memref.rules.mif import syntax

_BAD_TAG = re.compile(r"""^\d*$|[\s#,.:;!?"'()\[\]{}<>@$%^&*+=|\\~`]""")
_BLOCK_ID = re.compile(r"[A-Za-z0-9-]+")
_LINK_SYNTAX = re.compile(r"[#^\[\]|]")
_BELONGS_IN_THE_BODY = {  # E21
    "content": "write it as the body",
    "relationships": "write `- type [[target]]` lines under `## Relationships`",
    "entities": "write `- @[[Name|Type]]` lines under `## Entities`",
}


def check(file: Path, note: Note, front: Json, report: Report) -> None:
    _check_spelling(front, "", (), report)
    _check_body_fields(front, report)
    syntax.check_id_is_bare(front, report)
    if _LINK_SYNTAX.search(file.name):
        message = "no wiki-link can reach a file with # ^ [ ] or | in its name"
        report.warn("obsidian/name-is-linkable", message, line=1)
    if isinstance(front.get("tags"), list):
        _check_tags(front["tags"], report)
    _check_block_ids(note, report)


def _check_spelling(data: Any, owner: str, place: Place, report: Report) -> None:
    """Each key of the spec's own objects is spelled as the spec spells it (E19)."""
    if isinstance(data, list):
        for index, item in enumerate(data):
            _check_spelling(item, owner, (*place, index), report)
    if not isinstance(data, dict):
        return
    for written, value in data.items():
        at = (*place, written)
        key = keys.memory_key(owner, written)
        documented = keys.documented_key(owner, key)
        if documented != written:
            message = f"{label(at)} should be `{documented}`"
            report.warn("front-matter/keys-as-documented", message, at)
        if key in keys.INNER_OBJECTS.get(owner, ()):
            _check_spelling(value, key, at, report)


def _check_body_fields(front: Json, report: Report) -> None:
    for key, advice in _BELONGS_IN_THE_BODY.items():
        if front.get(key):
            message = (
                f"only the announcement puts `{key}` in front matter, "
                f"and other readers may miss it; {advice}"
            )
            report.warn("front-matter/no-body-fields", message, (key,))


def _check_tags(tags: list[Any], report: Report) -> None:
    for index, tag in enumerate(tags):
        if isinstance(tag, str) and _BAD_TAG.search(tag.removeprefix("#")):
            message = "Obsidian takes letters, digits, _, - and / in a tag, and not digits alone"
            report.warn("obsidian/tags-are-tags", message, ("tags", index), tag)


def _check_block_ids(note: Note, report: Report) -> None:
    message = (
        "a block id must be ASCII letters, digits and hyphens, and stand only once in its note"
    )
    seen = set()
    for block in wikilinks.blocks(note.body):
        if block.id in seen or not _BLOCK_ID.fullmatch(block.id):
            line = note.body_line + block.line
            report.warn("obsidian/block-ids-are-usable", message, found=block.id, line=line)
        seen.add(block.id)
