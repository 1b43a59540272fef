"""Rules on a concept's body. A search of the text comes first, so that few bodies are parsed."""

import re
from collections.abc import Container

from memref.formats.okf import links, names
from memref.io import markdown
from memref.io.front_matter import Note
from memref.io.pointer import Json, objects
from memref.rules.findings import Report
from memref.rules.okf.families import COMPUTATION_TYPE

# These find too much, as in code, but no less than a parser would in an ordinary body.
_LINK_TARGET = re.compile(r"\][(:][ \n]*(?:<([^<>\n]*)>|([^\s\[\])]+))")
_FOOTNOTE_LABEL = re.compile(r"\[\^([^\[\]\n]+)\]")


def check_links(note: Note, id: str, known_ids: Container[str], report: Report) -> None:
    """A broken link is no fault (§6.1), but its author will want to know of it."""
    targets = [angled or plain for angled, plain in _LINK_TARGET.findall(note.body)]
    if not any(_is_broken(target, id, known_ids) for target in targets):
        return
    for link in links.links_in(note.body):
        if _is_broken(link.text, id, known_ids):
            message = "this link leads to no concept in the bundle, which is allowed"
            line = note.body_line + link.line
            report.note("bundle/broken-links-are-valid", message, found=link.text, line=line)


def check_footnotes(note: Note, front: Json, report: Report) -> None:
    """A footnote need not cite a source. It probably does where a source lacks an id (§5.1)."""
    if "[^" not in note.body or not front.get("sources"):
        return
    ids = links.sources_by_id(front)
    if all(label in ids for label in _FOOTNOTE_LABEL.findall(note.body)):
        return
    lacks_an_id = any(source.get("id") is None for _, source in objects(front["sources"]))
    remark = report.warn if lacks_an_id else report.note
    for footnote in links.footnotes_in(note.body):
        if footnote.text not in ids:
            message = "no source has this footnote's label as its `id`, so it cites none"
            line = note.body_line + footnote.line
            remark("sources/cited-by-id", message, found=footnote.text, line=line)


def check_computation(note: Note, front: Json, report: Report) -> None:
    """The computation is given once: as a file, or as one block of code (§10.3, K13)."""
    if front.get("type") != COMPUTATION_TYPE:
        return
    given = _computation_blocks(note.body)
    if front.get("computation") is not None:
        given += 1
    if given != 1:
        message = (
            f"the computation is given {given} times; "
            "either set `computation`, or put one block of code under `# Computation`"
        )
        report.warn("computation/is-given-once", message, line=note.body_line)


def _is_broken(target: str, from_id: str, known_ids: Container[str]) -> bool:
    if names.SUFFIX not in target:
        return False
    if target[0] == "/" and target[1:].removesuffix(names.SUFFIX) in known_ids:
        return False  # the usual link, which needs no resolving
    target_id = links.target_id(target, from_id)
    return target_id is not None and target_id not in known_ids


def _computation_blocks(body: str) -> int:
    """How many blocks of code stand between that heading and the next of any level."""
    blocks = 0
    heading = ""
    is_in_heading = False
    for event in markdown.events(body):
        if event.tag == "Heading":
            is_in_heading = event.kind == "Start"
            if is_in_heading:
                heading = ""
        elif is_in_heading and event.kind == "Text":
            heading += event.detail
        elif event.kind == "Start" and event.tag == "CodeBlock" and heading == "Computation":
            blocks += 1
    return blocks
