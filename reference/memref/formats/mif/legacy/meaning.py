"""One spelling for a memory of 0.1, without the parts that conversion may add or move (E17)."""

import re

from memref.formats.mif import meaning as common
from memref.formats.mif.legacy import edges, wikilinks
from memref.formats.mif.links import handle, slug
from memref.io.files import unix_lines
from memref.io.front_matter import trim_blank_lines
from memref.io.pointer import Json, objects

_HEADING = re.compile(r"# +(.+)\n+")
_BLOCK_ID = re.compile(r" \^[A-Za-z0-9-]+$")
_LIST_OR_HEADING = re.compile(r"$|\s|##\s|[-*+]\s")


def meaning(memory: Json) -> Json:
    """Takes a memory, whole or in part."""
    plain = {key: value for key, value in memory.items() if key not in ("@context", "@type")}
    if isinstance(plain.get("content"), str):
        plain["content"] = _prose(plain["content"])
        if (heading := _HEADING.match(plain["content"])) and plain.setdefault(
            "title", heading[1]
        ) == heading[1]:
            plain["content"] = plain["content"][heading.end() :]
    for key, respell in (("relationships", _edge), ("entities", _entity), ("citations", _citation)):
        if items := objects(plain.get(key)):
            plain[key] = [respell(item) for _, item in items]
    return common.meaning(plain)


def _prose(content: str) -> str:
    content = unix_lines(content)
    lines = (
        _BLOCK_ID.sub("", line) if "\0" not in prose else line
        for line, (section, prose) in zip(
            content.split("\n"), wikilinks.prose_lines(content), strict=True
        )
        if section not in ("relationships", "entities", "citations")
        or not _LIST_OR_HEADING.match(prose)
    )
    return trim_blank_lines("\n".join(lines))


def _edge(edge: Json) -> Json:
    return edge | {
        "type": edges.markdown_type(str(edge.get("type"))),
        "target": handle(edges.urn_of(edge)),
    }


def _entity(reference: Json) -> Json:
    name, type = edges.labels_of(reference)
    labels = {"entity": slug(name), "entityType": slug(type), "role": reference.get("role")}
    return {key: value for key, value in labels.items() if value}


def _citation(citation: Json) -> Json:
    author = citation.get("author")
    people = objects(author if isinstance(author, list) else [author])
    return citation | ({"author": [_entity(person) for _, person in people]} if people else {})
