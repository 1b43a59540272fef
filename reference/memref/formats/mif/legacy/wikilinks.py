"""Obsidian's syntax in a body: wiki-links, entity links and block ids (§5.3, §5.4).

Code holds none of them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from memref.io import markdown

LINK = re.compile(r"(?<!\\)(?P<mark>[@!]?)\[\[(?P<inside>[^\[\]\n]+)\]\]")
CODE = "\0"  # stands for each character of code, in a line's `prose`

_MAY_HOLD_CODE = re.compile(r"`|~~~|    |\t")
_HEADING = re.compile(r" {0,3}(?P<hashes>##?)[ \t]+(?P<name>.*)")
_LABEL = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+(?P<word>[^\W\d][\w:-]*?):?\s+")
_BLOCK_ID = re.compile(r"(?:^|\s)\^(?P<id>[\w-]+)\s*$")
_BLOCK_MARKER = re.compile(r"^\s*(?:[-*+>]|\d+[.)]|#+)\s+")


@dataclass(frozen=True, slots=True)
class Line:
    number: int  # from 0
    text: str
    prose: str  # the text with its code blanked out
    section: str  # the second-level heading that it stands under, in lower case


@dataclass(frozen=True, slots=True)
class WikiLink:
    """`- label @[[name|part|part]]`"""

    mark: str  # "@" for an entity, "!" for an embed, and empty for a link to a note
    name: str
    parts: list[str]
    label: str  # the word before it, at the start of a list item
    section: str
    line: int  # from 0
    start: int  # within its line
    end: int

    @property
    def leads_to_another_note(self) -> bool:
        return not self.mark and not self.name.startswith("#")


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, list item or quote that ends in `^id`."""

    id: str
    text: str
    line: int  # from 0


def links(body: str) -> Iterator[WikiLink]:
    if "[[" not in body:
        return
    for line in lines(body):
        item = _LABEL.match(line.prose)
        for outside_code in LINK.finditer(line.prose):
            match = LINK.fullmatch(line.text, *outside_code.span())  # its name may hold code
            if match is None:
                continue
            label = item["word"] if item and item.end() == match.start() else ""
            link = parse(match, label, line.section, line.number)
            if link.name:
                yield link


def parse(match: re.Match[str], label: str = "", section: str = "", line: int = 0) -> WikiLink:
    """The link that `LINK` has matched."""
    inside = match["inside"].replace("\\|", "|")  # a table needs its pipes escaped
    name, *parts = [part.strip() for part in inside.split("|")]
    return WikiLink(match["mark"], name, parts, label, section, line, match.start(), match.end())


def blocks(body: str) -> Iterator[Block]:
    """An id on a line of its own names the block above it."""
    if "^" not in body:
        return
    block: list[str] = []  # the lines of the latest block
    has_ended = False
    for line in lines(body):
        id = _BLOCK_ID.search(line.prose.rstrip())
        text = line.text[: id.start()] if id else line.text
        text = text.strip()
        if text:
            if has_ended or _BLOCK_MARKER.match(line.text):
                block = []
            block.append(_BLOCK_MARKER.sub("", text))
        has_ended = id is not None or not text or text.startswith("#")
        if id:
            yield Block(id["id"], "\n".join(block), line.number)


def lines(body: str) -> Iterator[Line]:
    section = ""
    texts = body.split("\n")
    for number, prose in enumerate(without_code(body).split("\n")):
        heading = _HEADING.match(prose)
        if heading and heading["hashes"] == "##":
            section = heading["name"].rstrip("# \t").lower()
        elif heading:
            section = ""
        yield Line(number, texts[number], prose, section)


def without_code(body: str) -> str:
    """The body with its code blanked out. Every other character stays in its place."""
    if not _MAY_HOLD_CODE.search(body):
        return body
    source = body.encode(errors="replace")  # text from JSON may have half a surrogate pair
    pieces = []
    done = 0
    for event in markdown.events(source.decode()):
        if event.kind == "Code" or (event.kind == "Start" and event.tag == "CodeBlock"):
            code = source[event.start : event.end].decode()
            pieces.append(source[done : event.start].decode())
            pieces.append(re.sub(r"[^\n]", CODE, code))
            done = event.end
    pieces.append(source[done:].decode())
    return "".join(pieces)
