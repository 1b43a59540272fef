"""A memory as a `.memory.md` note, and back (§15).

Links stand in the body. What a link cannot say, such as an edge's strength, goes in `extensions.link_details` (E17).
"""

import re
from collections.abc import Callable
from contextlib import suppress

from memref.formats.mif.legacy import edges, keys, wikilinks
from memref.io.pointer import Json, dig, objects

DETAILS = "link_details"

_LINES: dict[str, Callable[[Json], str]] = {
    "relationships": edges.relationship_line,
    "entities": edges.entity_line,
}
_APPENDED = re.compile(r"\n\n## (?:Relationships|Entities|Citations)\n")
_CITED = re.compile(r"[-*+] \[.*?\]\((\S+)\)")
_CITATION_FIELD = re.compile(r"\s+[-*+] \*\*(Author|Date|Accessed|Relevance|Note)\*\*: *(.+)")
_LONG_NOTE = 100


def read(front: Json, body: str) -> Json:
    memory = keys.from_front_matter(front)
    details = _take_details(memory)
    stated = memory.get("content")  # in front matter, as the announcement has it (E21)
    if isinstance(stated, str) and stated.strip() not in body:
        body = f"{stated}\n\n{body}" if body else stated
    for key, found in linked(body).items():
        declared = memory.get(key, [])
        if found and isinstance(declared, list):
            spoken = [_as_linked(key, item) for _, item in objects(declared)]
            detailed = [(_as_linked(key, item), item) for _, item in objects(dig(details, (key,)))]
            for item in (item for item in found if item not in spoken):
                declared = declared + ([full for link, full in detailed if link == item] or [item])
            memory[key] = declared
    if "blocks" not in memory and (blocks := _blocks(body)):
        memory["blocks"] = blocks
    _merge_citations(memory, body)
    return memory | {"content": _without_appended(body, memory)}


def write(memory: Json) -> tuple[Json, str]:
    """The front matter and the body."""
    content = memory["content"].rstrip("\n")
    body = content + _appended(content, memory)
    fields = {key: value for key, value in memory.items() if key != "content"}
    if fields.get("blocks") == _blocks(body) != {}:
        del fields["blocks"]
    details = {}
    for key, found in linked(body).items():
        items = [item for _, item in objects(memory.get(key))]
        spoken = [_as_linked(key, item) for item in items]
        # Links after a code fence that never closes would be lost, so those stay in the front matter.
        if items and items == memory[key] and all(link in found for link in spoken):
            del fields[key]
            lossy = [
                link
                for link, item in zip(spoken, items, strict=True)
                if link != item or spoken.count(link) > 1
            ]
            details[key] = [item for link, item in zip(spoken, items, strict=True) if link in lossy]
    if details := {key: items for key, items in details.items() if items}:
        extensions = fields.get("extensions", {})
        fields |= (
            {"extensions": extensions | {DETAILS: details}}
            if isinstance(extensions, dict)
            else details
        )
    return keys.to_front_matter(fields), body


def linked(body: str) -> dict[str, list[Json]]:
    """The relationships and entities that a body's links make. An embed makes none, nor does a cited author."""
    found: dict[str, dict[str, Json]] = {"relationships": {}, "entities": {}}
    for link in wikilinks.links(body):
        if link.mark == "@" and link.section != "citations":
            found["entities"].setdefault(repr(item := edges.entity(link)), item)
        elif not link.mark and not link.name.startswith("#"):
            found["relationships"].setdefault(repr(item := edges.relationship(link)), item)
    return {key: list(items.values()) for key, items in found.items()}


def _as_linked(key: str, item: Json) -> Json | None:
    """What is left of a relationship or an entity once it has been written as a link and read again."""
    return next(iter(linked(f"## {key}\n{_LINES[key](item)}")[key]), None)


def _take_details(memory: Json) -> Json:
    details = dig(memory, ("extensions", DETAILS))
    if not isinstance(details, dict) or not details.keys() <= _LINES.keys():
        return {}
    memory["extensions"] = {
        key: value for key, value in memory["extensions"].items() if key != DETAILS
    }
    if not memory["extensions"]:
        del memory["extensions"]
    return details


def _appended(content: str, memory: Json) -> str:
    """The sections that say what the content does not say already."""
    sections = {
        key: [
            _LINES[key](item)
            for _, item in objects(memory.get(key))
            if _as_linked(key, item) not in found
        ]
        for key, found in linked(content).items()
    }
    citations = [citation for _, citation in objects(memory.get("citations"))]
    has_long_note = any(len(str(citation.get("note", ""))) > _LONG_NOTE for citation in citations)
    if has_long_note and all(
        section != "citations" for section, _ in wikilinks.prose_lines(content)
    ):
        sections["citations"] = [_citation_entry(citation) for citation in citations]
    return "".join(
        f"\n\n## {key.title()}\n\n" + "\n".join(lines) for key, lines in sections.items() if lines
    )


def _without_appended(body: str, memory: Json) -> str:
    """The closing sections leave the content only if `write` would put them back word for word."""
    for heading in list(_APPENDED.finditer(body))[-3:]:
        content = body[: heading.start()]
        if content.strip() and content + _appended(content, memory) == body:
            return content
    return body


def _citation_entry(citation: Json) -> str:
    title, note = (
        re.sub(r"([\\\[\]*`<])", r"\\\1", " ".join(str(citation.get(key, "")).split()))
        for key in ("title", "note")
    )
    facts = [
        f"**Type**: {citation.get('citationType')}",
        f"**Role**: {citation.get('citationRole')}",
        note,
    ]
    url = str(citation.get("url")).replace("(", "\\(").replace(")", "\\)")
    return "\n  - ".join([f"- [{title}]({url})", *filter(None, facts)])


def _merge_citations(memory: Json, body: str) -> None:
    """The `**Key**: value` lines under a cited link fill in what its front matter leaves out (§15.4)."""
    by_url = {
        str(citation.get("url")): citation for _, citation in objects(memory.get("citations"))
    }
    citation: Json = {}
    for section, line in wikilinks.prose_lines(body) if by_url else ():
        if cited := _CITED.match(line):
            citation = by_url.get(cited[1], {})
        elif section == "citations" and "\0" not in line and (field := _CITATION_FIELD.match(line)):
            key, text = field[1].lower(), field[2].strip()
            with suppress(ValueError):  # a relevance in words stays in the body
                citation.setdefault(
                    key, {"relevance": float, "author": edges.authors}.get(key, str)(text)
                )


def _blocks(body: str) -> dict[str, str]:
    return {block.id: block.text for block in wikilinks.blocks(body)}
