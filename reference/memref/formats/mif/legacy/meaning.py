"""One spelling for a memory of 0.1, without the parts that conversion may add or move (E17)."""

import re

from memref.formats.mif import meaning as common
from memref.formats.mif.legacy import edges, wikilinks
from memref.formats.mif.links import handle, slug
from memref.io.files import unix_lines
from memref.io.front_matter import trim_blank_lines
from memref.io.pointer import Json, objects

_LINK_SECTIONS = ("relationships", "entities", "citations")
_TITLE = re.compile(r"# +(?P<title>.+)\n+")
_BLOCK_ID = re.compile(r" \^[A-Za-z0-9-]+$")
_BLANK_LIST_OR_HEADING = re.compile(r"$|\s|##\s|[-*+]\s")


def meaning(memory: Json) -> Json:
    """Takes a memory, whole or in part."""
    plain = {key: value for key, value in memory.items() if key not in ("@context", "@type")}
    if isinstance(plain.get("content"), str):
        plain["content"] = _without_link_sections(plain["content"])
        _move_heading_to_title(plain)
    respellers = {"relationships": _edge, "entities": _entity, "citations": _citation}
    for key, respell in respellers.items():
        items = objects(plain.get(key))
        if items:
            plain[key] = [respell(item) for _, item in items]
    return common.meaning(plain)


def _without_link_sections(content: str) -> str:
    """The content without its lists of links, and without its block ids."""
    kept = []
    for line in wikilinks.lines(unix_lines(content)):
        if line.section in _LINK_SECTIONS and _BLANK_LIST_OR_HEADING.match(line.prose):
            continue
        if wikilinks.CODE in line.prose:
            kept.append(line.text)
        else:
            kept.append(_BLOCK_ID.sub("", line.text))
    return trim_blank_lines("\n".join(kept))


def _move_heading_to_title(memory: Json) -> None:
    """A first heading that differs from the title is content."""
    heading = _TITLE.match(memory["content"])
    if heading is None:
        return
    memory.setdefault("title", heading["title"])
    if memory["title"] == heading["title"]:
        memory["content"] = memory["content"][heading.end() :]


def _edge(edge: Json) -> Json:
    type = edges.markdown_type(str(edge.get("type")))
    return {**edge, "type": type, "target": handle(edges.urn_of(edge))}


def _entity(reference: Json) -> Json:
    name, type = edges.name_and_type(reference)
    labels = {"entity": slug(name), "entityType": slug(type), "role": reference.get("role")}
    return {key: value for key, value in labels.items() if value}


def _citation(citation: Json) -> Json:
    author = citation.get("author")
    people = objects(author if isinstance(author, list) else [author])
    if not people:
        return citation
    return {**citation, "author": [_entity(person) for _, person in people]}
