"""What a body says in CommonMark: its links, relationships (§5.3) and citations (§5.4)."""

import re
from dataclasses import dataclass, field

from memref.io import markdown
from memref.io.markdown import Event

_EDGE_TYPE = re.compile(r"[A-Za-z0-9][\w:-]*")
# A target has no bare space, so a link with a title does not match, and nor does a remark after it.
_PLAIN_EDGE = re.compile(r"\s*-\s+[A-Za-z0-9][\w:-]*\s+\[.+\]\((<[^<>]*>|\S+)\)\s*")
_WIKI_LINK = re.compile(r"\[\[[^\[\]\n]+\]\]")
_MOST_PIECES_IN_A_WIKI_LINK = 32


@dataclass(frozen=True, slots=True)
class Link:
    target: str
    line: int
    label: str = ""  # an edge's type, or a citation's title


@dataclass
class Outline:
    links: list[Link] = field(default_factory=list)
    edges: list[Link] = field(default_factory=list)  # each `- type [text](target)` line
    citations: list[Link] = field(default_factory=list)
    citations_line: int | None = None  # of the first item in a Citations section
    wiki_link_line: int | None = None  # of the first wiki-link


def outline(body: str, first_line: int) -> Outline:
    may_have_links = "[" in body or "<" in body
    if not may_have_links and "citations" not in body.lower():  # there is nothing to find
        return Outline()
    reader = _Reader(first_line)
    for event in markdown.events(body):
        reader.read(event)
    return reader.outline


def plain_edges(outline: Outline, body: str, first_line: int) -> list[Link]:
    """CommonMark has many ways to write a list of links, and §5.3 of 1.4 allows one of them."""
    if not outline.edges:
        return []
    lines = body.split("\n")
    return [edge for edge in outline.edges if _PLAIN_EDGE.fullmatch(lines[edge.line - first_line])]


class _Reader:
    """Fills an outline from the events of one body."""

    def __init__(self, first_line: int) -> None:
        self.first_line = first_line
        self.outline = Outline()
        self.section = ""  # the second-level heading above, in lower case
        self.pieces: list[str] = []  # of text, since a heading, list item, quote or link began
        self.depth = 0  # of list items and quotes
        self.in_code = False
        self.awaits_first_link = False  # of a list item
        self.in_citation = False  # inside the link with which a citation begins

    def read(self, event: Event) -> None:
        if event.kind == "Text":
            self._text(event)
        elif event.tag == "CodeBlock":
            self.in_code = event.kind == "Start"
        elif event.tag == "Heading":
            self._heading(event)
        elif event.tag in ("Item", "BlockQuote"):
            self._container(event)
        elif event.tag == "Link" and event.kind == "Start":
            self._link_starts(event)
        elif event.tag == "Link" and self.in_citation:
            link = self.outline.links[-1]
            self.outline.citations.append(Link(link.target, link.line, "".join(self.pieces)))
            self.in_citation = False

    def _text(self, event: Event) -> None:
        if self.in_code:
            return
        self.pieces.append(event.detail)
        # To CommonMark a wiki-link is plain text, whose last bracket comes as a piece of its own.
        if event.detail == "]" and self.outline.wiki_link_line is None:
            latest = "".join(self.pieces[-_MOST_PIECES_IN_A_WIKI_LINK:])
            if _WIKI_LINK.search(latest):
                self.outline.wiki_link_line = self.first_line + event.line

    def _heading(self, event: Event) -> None:
        if event.kind == "End" and self.depth == 0:
            if event.detail == "H1":
                self.section = ""
            elif event.detail == "H2":
                self.section = "".join(self.pieces).strip().lower()
        self.pieces = []

    def _container(self, event: Event) -> None:
        self.depth += 1 if event.kind == "Start" else -1
        self.pieces = []
        starts_item = event.kind == "Start" and event.tag == "Item"
        self.awaits_first_link = starts_item
        if starts_item and self.section == "citations" and self.outline.citations_line is None:
            self.outline.citations_line = self.first_line + event.line

    def _link_starts(self, event: Event) -> None:
        link = Link(event.detail["dest_url"], self.first_line + event.line)
        self.outline.links.append(link)
        if self.awaits_first_link and self.section == "relationships":
            type = "".join(self.pieces).strip()
            if _EDGE_TYPE.fullmatch(type):
                self.outline.edges.append(Link(link.target, link.line, type))
        elif self.awaits_first_link and self.section == "citations":
            # A nested item gives a citation's details.
            self.in_citation = self.depth == 1 and not self.pieces
        self.awaits_first_link = False
        self.pieces = []
