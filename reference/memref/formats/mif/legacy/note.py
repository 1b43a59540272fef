"""A memory as a `.memory.md` note, and back (§15).

Relationships and entities stand in the body, as links. What a link cannot say, such as an edge's
strength, goes in `extensions.link_details` (E17).
"""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from memref.formats.mif.legacy import edges, keys, wikilinks
from memref.io.pointer import Json, dig, objects

DETAILS = "link_details"

# The fields that links stand for, and how one of their items is written.
_LINE_WRITERS: dict[str, Callable[[Json], str]] = {
    "relationships": edges.relationship_line,
    "entities": edges.entity_line,
}
_SECTION_HEADING = re.compile(r"\n\n## (?:Relationships|Entities|Citations)\n")
_CITED_LINK = re.compile(r"[-*+] \[.*?\]\((?P<url>\S+)\)")
_CITATION_FIELD = re.compile(
    r"\s+[-*+] \*\*(?P<key>Author|Date|Accessed|Relevance|Note)\*\*: *(?P<text>.+)"
)
_MARKDOWN_SYNTAX = re.compile(r"[\\\[\]*`<]")
_LONG_NOTE = 100  # characters. A citation with a longer note is also written in the body


# Reading


def read(front: Json, body: str) -> Json:
    memory = keys.from_front_matter(front)
    details = _take_details(memory)
    stated = memory.get("content")  # in front matter, as the announcement has it (E21)
    if isinstance(stated, str) and stated.strip() not in body:
        body = f"{stated}\n\n{body}" if body else stated
    for field, links in _links_in(body).items():
        declared = memory.get(field, [])
        if links and isinstance(declared, list):
            memory[field] = declared + _undeclared(field, links, declared, details)
    blocks = _blocks_in(body)
    if blocks:
        memory.setdefault("blocks", blocks)
    _merge_citations(memory, body)
    memory["content"] = without_appended_sections(body, memory)
    return memory


def without_appended_sections(body: str, memory: Json) -> str:
    """The closing sections leave the content only if `write` would put them back word for word."""
    headings = list(_SECTION_HEADING.finditer(body))
    for heading in headings[-3:]:
        content = body[: heading.start()]
        if content.strip() and content + appended_sections(content, memory) == body:
            return content
    return body


def _take_details(memory: Json) -> Json:
    """Remove from a memory the details that `write` put in its extensions, and return them."""
    details = dig(memory, ("extensions", DETAILS))
    if not isinstance(details, dict) or not details.keys() <= _LINE_WRITERS.keys():
        return {}
    others = {key: value for key, value in memory["extensions"].items() if key != DETAILS}
    if others:
        memory["extensions"] = others
    else:
        del memory["extensions"]
    return details


def _undeclared(
    field: str, links: dict[str, Json], declared: list[Json], details: Json
) -> list[Json]:
    """The items for the links that front matter does not have, with their details if any."""
    known = {_link_key(field, item) for _, item in objects(declared)}
    detailed: dict[str, list[Json]] = {}
    for _, item in objects(details.get(field)):
        detailed.setdefault(_link_key(field, item), []).append(item)
    items = []
    for key, item in links.items():
        if key not in known:
            items += detailed.get(key, [item])
    return items


def _merge_citations(memory: Json, body: str) -> None:
    """The `**Key**: value` lines under a cited link fill in what its entry leaves out (§15.4)."""
    by_url = {str(entry.get("url")): entry for _, entry in objects(memory.get("citations"))}
    if not by_url:
        return
    citation: Json = {}
    for line in wikilinks.lines(body):
        cited = _CITED_LINK.match(line.prose)
        if cited:
            citation = by_url.get(cited["url"], {})
        elif line.section == "citations" and wikilinks.CODE not in line.prose:
            field = _CITATION_FIELD.match(line.prose)
            if field:
                _fill_in(citation, field["key"].lower(), field["text"].strip())


def _fill_in(citation: Json, key: str, text: str) -> None:
    if key == "author":
        citation.setdefault(key, edges.authors(text))
    elif key == "relevance":
        with suppress(ValueError):  # a relevance in words stays in the body
            citation.setdefault(key, float(text))
    else:
        citation.setdefault(key, text)


# Writing


def write(memory: Json) -> tuple[Json, str]:
    """The front matter and the body."""
    content = memory["content"].rstrip("\n")
    body = content + appended_sections(content, memory)
    fields = {key: value for key, value in memory.items() if key != "content"}
    if fields.get("blocks") and fields["blocks"] == _blocks_in(body):
        del fields["blocks"]
    details = {}
    for field, links in _links_in(body).items():
        if _are_all_linked(field, memory, links):
            detailed = _needing_details(field, fields.pop(field))
            if detailed:
                details[field] = detailed
    extensions = fields.get("extensions", {})
    if details and isinstance(extensions, dict):
        fields["extensions"] = {**extensions, DETAILS: details}
    else:
        fields.update(details)
    return keys.to_front_matter(fields), body


def appended_sections(content: str, memory: Json) -> str:
    """The sections that say what the content does not say already."""
    sections: dict[str, list[str]] = {}
    for field, links in _links_in(content).items():
        for _, item in objects(memory.get(field)):
            if _link_key(field, item) not in links:
                sections.setdefault(field, []).append(_LINE_WRITERS[field](item))
    citations = [citation for _, citation in objects(memory.get("citations"))]
    has_long_note = any(len(str(citation.get("note", ""))) > _LONG_NOTE for citation in citations)
    if has_long_note and not any(line.section == "citations" for line in wikilinks.lines(content)):
        sections["citations"] = [_citation_entry(citation) for citation in citations]
    text = ""
    for field, lines in sections.items():
        text += f"\n\n## {field.title()}\n\n" + "\n".join(lines)
    return text


def _are_all_linked(field: str, memory: Json, links: dict[str, Json]) -> bool:
    """Links after a code fence that never closes are no links, so front matter must keep them."""
    items = [item for _, item in objects(memory.get(field))]
    if not items or items != memory[field]:
        return False
    return all(_link_key(field, item) in links for item in items)


def _needing_details(field: str, items: list[Json]) -> list[Json]:
    """The items that their link does not give back: it says less, or it stands for several."""
    links = [_as_linked(field, item) for item in items]
    uses = Counter(repr(link) for link in links)
    detailed = []
    for item, link in zip(items, links, strict=True):
        if link != item or uses[repr(link)] > 1:
            detailed.append(item)
    return detailed


def _citation_entry(citation: Json) -> str:
    title = _as_plain_text(citation.get("title", ""))
    url = str(citation.get("url")).replace("(", "\\(").replace(")", "\\)")
    lines = [
        f"- [{title}]({url})",
        f"  - **Type**: {citation.get('citationType')}",
        f"  - **Role**: {citation.get('citationRole')}",
    ]
    note = _as_plain_text(citation.get("note", ""))
    if note:
        lines.append(f"  - {note}")
    return "\n".join(lines)


def _as_plain_text(value: object) -> str:
    one_line = " ".join(str(value).split())
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", one_line)


# What a body says


def _links_in(body: str) -> dict[str, dict[str, Json]]:
    """For each field, the distinct items that the body's links make, by their `repr`.

    An embed makes none, and nor does a cited author.
    """
    found: dict[str, dict[str, Json]] = {"relationships": {}, "entities": {}}
    for link in wikilinks.links(body):
        if link.mark == "@" and link.section != "citations":
            entity = edges.entity(link)
            found["entities"][repr(entity)] = entity
        elif link.leads_to_another_note:
            edge = edges.relationship(link)
            found["relationships"][repr(edge)] = edge
    return found


def _as_linked(field: str, item: Json) -> Json | None:
    """What is left of an item once it has been written as a link and read again."""
    line = _LINE_WRITERS[field](item)
    for linked in _links_in(f"## {field}\n{line}")[field].values():
        return linked
    return None


def _link_key(field: str, item: Json) -> str:
    """The key under which `_links_in` would have this item's link."""
    return repr(_as_linked(field, item))


def _blocks_in(body: str) -> dict[str, str]:
    return {block.id: block.text for block in wikilinks.blocks(body)}
