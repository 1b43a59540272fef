"""Obsidian's syntax in a body: wiki-links, entity links and block ids (§5.3, §5.4). Code holds none of them."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import pyromark

LINK = re.compile(r"(?<!\\)([@!]?)\[\[([^\[\]\n]+)\]\]")

_MAY_HOLD_CODE = re.compile(r"`|~~~|    |\t")
_HEADING = re.compile(r" {0,3}(##?)[ \t]+(.*)")
_LABEL = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+([^\W\d][\w:-]*?):?\s+")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)\s*$")
_BLOCK_MARKER = re.compile(r"^\s*(?:[-*+>]|\d+[.)]|#+)\s+")


class WikiLink(NamedTuple):
    mark: str  # "@" for an entity and "!" for an embed
    name: str
    parts: list[str]  # what follows each pipe
    label: str = ""  # the word before it in a list item
    section: str = ""
    line: int = 0  # from 0
    span: tuple[int, int] = (0, 0)  # within its line


class Block(NamedTuple):
    id: str
    text: str
    line: int


def parse(match: re.Match[str]) -> WikiLink:
    name, *parts = (part.strip() for part in match[2].replace("\\|", "|").split("|"))
    return WikiLink(match[1], name, parts, span=match.span())


def links(body: str) -> Iterator[WikiLink]:
    if "[[" not in body:
        return
    for number, (section, line) in enumerate(prose_lines(body)):
        label = _LABEL.match(line)
        for match in LINK.finditer(line):
            word = label[1] if label and label.end() == match.start() else ""
            if (link := parse(match)).name:
                yield link._replace(label=word, section=section, line=number)


def blocks(body: str) -> Iterator[Block]:
    """An id on a line of its own names the block above it."""
    if "^" not in body:
        return
    run: list[str] = []
    is_closed = False
    for number, (line, (_, prose)) in enumerate(
        zip(body.split("\n"), prose_lines(body), strict=True)
    ):
        marker = _BLOCK_ID.search(prose.rstrip())
        if text := (line[: marker.start()] if marker else line).strip():
            run = [] if is_closed or _BLOCK_MARKER.match(line) else run
            run.append(_BLOCK_MARKER.sub("", text))
        is_closed = bool(marker) or not text or text.startswith("#")
        if marker:
            yield Block(marker[1], "\n".join(run), number)


def prose_lines(body: str) -> Iterator[tuple[str, str]]:
    """Each line with its code blanked out, and the second-level heading that it stands under."""
    section = ""
    for line in _without_code(body).split("\n"):
        if heading := _HEADING.match(line):
            section = heading[2].rstrip("# \t").lower() if heading[1] == "##" else ""
        yield section, line


def _without_code(body: str) -> str:
    if not _MAY_HOLD_CODE.search(body):
        return body
    source, pieces, done = body.encode(errors="replace"), [], 0
    events: Any = pyromark.events_with_range(source.decode())
    for event, span in events:
        if isinstance(event, dict) and ("Code" in event or "CodeBlock" in event.get("Start", "")):
            code = source[span["start"] : span["end"]].decode()
            pieces += [source[done : span["start"]].decode(), re.sub(r"[^\n]", "\0", code)]
            done = span["end"]
    return "".join(pieces) + source[done:].decode()
