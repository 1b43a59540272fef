"""What a memory of 0.1 says beyond its `meaning`.

A conversion is free to rewrite the lists of links and the envelope (E17), so a memory's meaning
leaves them out. Someone who compares two exports must still hear of what was written there.
"""

import re
from collections.abc import Iterator

from memconform.api.records import Unordered
from memref.formats.mif.legacy import edges, wikilinks
from memref.io.files import unix_lines
from memref.io.pointer import Json, objects

_LINK_SECTIONS = ("relationships", "entities", "citations")
_ITEM = re.compile(r"\s*[-*+]\s+(?P<text>.*\S)\s*|\s+(?P<continued>.*\S)\s*")
_BARE_LINK = re.compile(r"([\w:-]+\s+)?@?\[\[[^\[\]]+\]\]")
_CITED_LINK = re.compile(r"\[.*\]\((?P<url>\S+)\)")
_CITATION_FIELD = re.compile(r"\*\*(Type|Role|Author|Date|Accessed|Relevance|Note)\*\*:.*")
_ESCAPE = re.compile(r"\\(?=\W)")


def details(memory: Json) -> Json:
    """Empty for most memories."""
    found: Json = {
        "listed text": list(_listed_text(memory)),
        "entities": Unordered(_entity_details(memory)),
        "targets": Unordered(_targets_with_details(memory)),
    }
    for key in ("@context", "@type"):
        if isinstance(memory.get(key), list | dict) and len(memory[key]) > 1:
            found[key] = memory[key]
    return {key: value for key, value in found.items() if value}


def _listed_text(memory: Json) -> Iterator[str]:
    """The items under the headings for links that say more than a field of the memory does."""
    content = memory.get("content")
    if not isinstance(content, str):
        return
    citations = [citation for _, citation in objects(memory.get("citations"))]
    for line in wikilinks.lines(unix_lines(content)):
        item = _ITEM.fullmatch(line.text)
        if item is None or line.section not in _LINK_SECTIONS:
            continue
        text = item["text"] or item["continued"]
        if line.section == "citations":
            is_a_repeat = any(_repeats(text, citation) for citation in citations)
        else:
            is_a_repeat = bool(_BARE_LINK.fullmatch(text))
        if not is_a_repeat:
            yield text


def _repeats(text: str, citation: Json) -> bool:
    text = _ESCAPE.sub("", text)
    if link := _CITED_LINK.fullmatch(text):
        return bool(link["url"] == citation.get("url"))
    if _CITATION_FIELD.fullmatch(text):
        return True
    return text.split() == str(citation.get("note", "")).split()


def _targets_with_details(memory: Json) -> Iterator[Json]:
    """A relationship's target is text, unless its node says more than an `@id`."""
    for _, edge in objects(memory.get("relationships")):
        if isinstance(edge.get("target"), dict):
            yield edge["target"]


def _entity_details(memory: Json) -> Iterator[Json]:
    """For each reference, what a link with its name, type and role would not give back."""
    for _, reference in objects(memory.get("entities")):
        name, type = edges.name_and_type(reference)
        as_linked = edges.reference(name, type)
        own = {}
        for key, value in reference.items():
            if key not in ("@type", "entityType", "role") and as_linked.get(key) != value:
                own[key] = value
        if own:
            yield {"of": as_linked["entity"]["@id"], **own}
