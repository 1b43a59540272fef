"""Links between concepts (§6.1), and footnotes that attribute a claim to a source (§5.1)."""

import posixpath
import re
from collections.abc import Container
from dataclasses import dataclass
from urllib.parse import unquote

from memref.formats.okf import names
from memref.formats.okf.concept import Concept
from memref.io import markdown
from memref.io.pointer import Json, objects

_EXTERNAL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//")
_QUERY_OR_FRAGMENT = re.compile(r"[?#].*", re.DOTALL)


@dataclass(frozen=True)
class Mention:
    """A link's target or a footnote's label, as it stands in a body."""

    text: str
    line: int  # counted from 0


def links_in(body: str) -> list[Mention]:
    """An image is no link, and neither is what stands in code."""
    found = []
    for event in markdown.events(body, footnotes=True):
        if event.kind == "Start" and event.tag == "Link":
            found.append(Mention(event.detail["dest_url"], event.line))
    return found


def footnotes_in(body: str) -> list[Mention]:
    """Each use of a footnote. Its definition is only prose."""
    found = []
    for event in markdown.events(body, footnotes=True):
        if event.kind == "FootnoteReference":
            found.append(Mention(event.detail, event.line))
    return found


def target_id(target: str, from_id: str) -> str | None:
    """The id of the concept that a link names, be it there or not. None for any other link."""
    if _EXTERNAL.match(target):
        return None
    path = unquote(_QUERY_OR_FRAGMENT.sub("", target))
    if not names.is_concept(posixpath.basename(path)):
        return None
    # A leading slash stands for the bundle's root.
    folder = "" if path.startswith("/") else posixpath.dirname(from_id)
    path = posixpath.normpath(posixpath.join(folder, path.lstrip("/")))
    if path.startswith("../"):
        return None
    return path[: -len(names.SUFFIX)]


def linked_ids(concept: Concept, known_ids: Container[str]) -> list[str]:
    """The concepts that it links to, once each. A broken link is no fault, and is left out."""
    found = []
    for link in links_in(concept.body):
        id = target_id(link.text, concept.id)
        if id is not None and id in known_ids:
            found.append(id)
    return list(dict.fromkeys(found))


def sources_by_id(fields: Json) -> dict[str, Json]:
    """The entries of `sources` that have an id. Of two with one id, the first counts."""
    found: dict[str, Json] = {}
    for _, source in objects(fields.get("sources")):
        if source.get("id") is not None:
            found.setdefault(str(source["id"]), source)
    return found


def attributions(concept: Concept) -> Json:
    """For each footnote whose label is the id of a source, that source's `resource`."""
    sources = sources_by_id(concept.fields)
    found = {}
    for footnote in footnotes_in(concept.body):
        if footnote.text in sources:
            found[footnote.text] = sources[footnote.text].get("resource")
    return found
