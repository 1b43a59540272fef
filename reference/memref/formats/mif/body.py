"""What a memory's body says in CommonMark: its links, and its Relationships and Citations sections."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pyromark

_EDGE_TYPE = re.compile(r"[A-Za-z0-9][\w:-]*")
_WIKI_LINK = re.compile(r"\[\[[^\[\]\n]+\]\]")


class Link(NamedTuple):
    target: str
    line: int
    label: str = ""  # an edge's type, or a citation's title


@dataclass
class Outline:
    links: list[Link] = field(default_factory=list)
    edges: list[Link] = field(default_factory=list)
    citations: list[Link] = field(default_factory=list)
    citations_line: int | None = None  # where a Citations section first has something in it
    wiki_link_line: int | None = None


def outline(body: str, first_line: int) -> Outline:
    found = Outline()
    if "[" not in body and "citations" not in body.lower():
        return found
    source = body.encode()
    section, run, depth = "", "", 0  # `run` is the text since the current block began
    in_code, opens_item, line, offset = False, False, first_line, 0
    events: Any = pyromark.events_with_range(body)
    for event, span in events:
        if span["start"] > offset:
            line, offset = line + source.count(b"\n", offset, span["start"]), span["start"]
        kind, detail = _unwrap(event)
        tag, attributes = _unwrap(detail if kind in ("Start", "End") else "")
        if kind == "Text" and not in_code:
            run += detail
            if detail == "]" and found.wiki_link_line is None and _WIKI_LINK.search(run[-300:]):
                found.wiki_link_line = line
        elif tag == "CodeBlock":
            in_code = kind == "Start"
        elif tag == "Heading":
            if kind == "End" and attributes in ("H1", "H2") and not depth:
                section = run.strip().lower() if attributes == "H2" else ""
            run = ""
        elif tag in ("Item", "BlockQuote"):
            depth += 1 if kind == "Start" else -1
            run, opens_item = "", kind == "Start" and tag == "Item"
            if opens_item and section == "citations" and found.citations_line is None:
                found.citations_line = line
        elif (kind, tag) == ("Start", "Link"):
            found.links.append(Link(attributes["dest_url"], line))
            if opens_item and section == "relationships" and _EDGE_TYPE.fullmatch(run.strip()):
                found.edges.append(found.links[-1]._replace(label=run.strip()))
            opens_item, run = opens_item and section == "citations" and depth == 1 and not run, ""
        elif (kind, tag) == ("End", "Link") and opens_item:
            found.citations.append(found.links[-1]._replace(label=run))
            opens_item = False
    return found


def _unwrap(tagged: Any) -> tuple[str, Any]:
    """pyromark writes a variant as its name, or as {name: payload}."""
    return (tagged, None) if isinstance(tagged, str) else next(iter(tagged.items()))
