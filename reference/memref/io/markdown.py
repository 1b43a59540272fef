"""CommonMark as a stream of events, each with its place in the text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pyromark


@dataclass(slots=True)
class Event:
    """The start or the end of an element, or a piece of content. The names are pulldown-cmark's."""

    kind: str  # "Start", "End", "Text", "Code", "SoftBreak" and so on
    tag: str  # of a start or an end: "Heading", "Link", "CodeBlock", "Item" and so on
    detail: Any  # the text of a piece of content, or what a tag says, such as a link's `dest_url`
    line: int  # on which the element starts, counted from 0
    start: int  # the whole element, as offsets into the text's UTF-8 bytes
    end: int


def events(text: str, *, footnotes: bool = False) -> Iterator[Event]:
    """With `footnotes`, `[^label]` is a "FootnoteReference", even where nothing defines it."""
    options = pyromark.Options.ENABLE_OLD_FOOTNOTES if footnotes else pyromark.Options(0)
    source = text.encode()
    line = 0
    counted_up_to = 0
    open_lines = []  # where each element began that has not ended yet
    stream: Any = pyromark.events_with_range(text, options=options)
    for event, span in stream:
        start = span["start"]
        if start > counted_up_to:
            line += source.count(b"\n", counted_up_to, start)
            counted_up_to = start
        kind, detail = _name_and_payload(event)
        if kind == "Start":
            open_lines.append(line)
            yield Event(kind, *_name_and_payload(detail), line, start, span["end"])
        elif kind == "End":
            yield Event(kind, *_name_and_payload(detail), open_lines.pop(), start, span["end"])
        else:
            yield Event(kind, "", detail, line, start, span["end"])


def _name_and_payload(variant: Any) -> tuple[str, Any]:
    """pyromark writes a variant as its name, or as {name: payload}."""
    if isinstance(variant, str):
        return variant, None
    [(name, payload)] = variant.items()
    return name, payload
