"""Rules on a `.memory.md` note as Obsidian sees it (§2.2), and on the spelling of its front matter."""

import re
from pathlib import Path

from memref.formats.mif.legacy import keys, wikilinks
from memref.formats.mif.projection import URN
from memref.io.front_matter import Note
from memref.io.pointer import Json
from memref.rules.findings import Report
from memref.rules.schema import label

_BAD_TAG = re.compile(r"""^\d*$|[\s#,.:;!?"'()\[\]{}<>@$%^&*+=|\\~`]""")
_BLOCK_ID = re.compile(r"[A-Za-z0-9-]+")
_LINK_SYNTAX = re.compile(r"[#^\[\]|]")
_BELONGS_IN_THE_BODY = {
    "content": "write it as the body",
    "relationships": "write `- type [[target]]` lines under `## Relationships`",
    "entities": "write `- @[[Name|Type]]` lines under `## Entities`",
}


def check(file: Path, note: Note, front: Json, report: Report) -> None:
    _check_front_matter(front, report)
    if _LINK_SYNTAX.search(file.name):
        report.warn(
            "obsidian/name-is-linkable",
            "no wiki-link can reach a file with # ^ [ ] or | in its name",
            line=1,
        )
    for index, tag in enumerate(front["tags"] if isinstance(front.get("tags"), list) else ()):
        if isinstance(tag, str) and _BAD_TAG.search(tag.removeprefix("#")):
            message = "Obsidian takes letters, digits, _, - and / in a tag, and not digits alone"
            report.warn("obsidian/tags-are-tags", message, ("tags", index), tag)
    seen = set()
    for block in wikilinks.blocks(note.body):
        if block.id in seen or not _BLOCK_ID.fullmatch(block.id):
            message = "a block id must be ASCII letters, digits and hyphens, and stand only once in its note"
            report.warn(
                "obsidian/block-ids-are-usable",
                message,
                found=block.id,
                line=note.body_line + block.line,
            )
        seen.add(block.id)


def _check_front_matter(front: Json, report: Report) -> None:
    for place, spelling in keys.undocumented(front):
        report.warn(
            "front-matter/keys-as-documented", f"{label(place)} should be `{spelling}`", place
        )
    for key, advice in _BELONGS_IN_THE_BODY.items():
        if front.get(key):
            message = f"only the announcement puts `{key}` in front matter, and other readers may miss it; {advice}"
            report.warn("front-matter/no-body-fields", message, (key,))
    if str(front.get("id")).startswith(URN):
        report.warn(
            "core/id-is-bare",
            f"`id` already starts with {URN}, which conversion adds",
            ("id",),
            front["id"],
        )
