"""Rules of 1.4 on how one memory names another (§5.3, §6.1)."""

from typing import Any

from memref.formats.mif import body
from memref.formats.mif.body import Link, Outline
from memref.formats.mif.links import UUID, is_path_of_a_note, is_urn, may_follow_urn, resolve
from memref.formats.mif.projection import URN
from memref.io.pointer import Json, Place, dig, objects
from memref.rules.findings import Report

_RULE = "revisions/concept-urn-has-uuid"
_MESSAGE = f"a memory's URN is {URN} and its UUID, with nothing else"

_MEMORIES = ("memory:", "concept:")


def check_fields(document: Json, report: Report) -> None:
    for index, edge in objects(document.get("relationships")):
        if isinstance(edge.get("target"), str):
            _check_target(edge["target"], ("relationships", index, "target"), report)
    for key in ("wasDerivedFrom", "sourceRef"):
        at = ("provenance", key)
        nodes = dig(document, at, [])
        for node in nodes if isinstance(nodes, list) else [nodes]:
            source = node.get("@id", node.get("id")) if isinstance(node, dict) else node
            if _misnames_a_memory(source):
                report.error(_RULE, _MESSAGE, at, source)
    for index, citation in objects(document.get("citations")):
        if _misnames_a_memory(citation.get("url")):
            report.error(_RULE, _MESSAGE, ("citations", index, "url"), citation["url"])


def check_body(document: Json, outline: Outline, report: Report) -> None:
    for link in _misnamed_links(document, outline):
        report.error(_RULE, _MESSAGE, found=link.target, line=link.line)


def check_content(document: Json, report: Report) -> None:
    """In JSON-LD, the body is the value of `content`."""
    content = document.get("content")
    if not isinstance(content, str) or URN not in content.lower():
        return
    for link in _misnamed_links(document, body.outline(content, first_line=1)):
        report.error(_RULE, _MESSAGE, ("content",), link.target)


def _misnamed_links(document: Json, outline: Outline) -> list[Link]:
    """A link that mirrors an edge has its finding in the front matter."""
    misnamed = [link for link in outline.links if _misnames_a_memory(link.target)]
    if not misnamed:
        return []
    declared = {str(edge.get("target")) for _, edge in objects(document.get("relationships"))}
    return [link for link in misnamed if link.target not in declared]


def _check_target(target: str, at: Place, report: Report) -> None:
    if is_urn(target):
        if not may_follow_urn(target[len(URN) :]):
            report.error(_RULE, _MESSAGE, at, target)
    elif not is_path_of_a_note(resolve(target, "/")):
        message = f"a target is the path of a `.md` file in the bundle, or starts with {URN}"
        report.warn("revisions/target-is-path-or-urn", message, at, target)


def _misnames_a_memory(reference: Any) -> bool:
    """Outside an edge, a URN such as `urn:mif:bundle:x` may name something else (E39)."""
    if not isinstance(reference, str) or not is_urn(reference):
        return False
    name = reference[len(URN) :].partition("#")[0]
    if ":" in name:
        return name.startswith(_MEMORIES)
    return not UUID.fullmatch(name)
