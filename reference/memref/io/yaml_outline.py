"""How a YAML text is written: on which line each value stands, and in which spelling.

The 1.2 parser gives only values. PyYAML gives this outline, but it reads 1.1, so a few valid
texts have none. It never decides whether a text is valid.
"""

import re
from functools import cached_property
from typing import Any, Literal, Protocol

from memref.io.pointer import Place

PLAIN = "?"  # the tag of a scalar that has neither quotes nor a tag of its own
UNTAGGED = "!"

# What 1.2 allows in a scalar and 1.1 does not. In the outline, a noncharacter stands for each.
LINE_BREAK_IN_1_1 = "\ufdd0"
ONLY_IN_QUOTES = "\ufdd1"
_LINE_BREAKS_IN_1_1 = re.compile("[\x85\u2028\u2029]")
_ONLY_IN_QUOTES = re.compile("[\x7f-\x84\x86-\x9f\ufffe\uffff]")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD](?=[89a-fA-F])")

_LONGEST_SCANNED_TEXT = 4096  # each scan starts from the top, which is quadratic on a long text
_FIRST_ITEM = re.compile(r"[ \t]*\n( *)- ")


class Node(Protocol):
    """A node as PyYAML composes it."""

    id: Literal["scalar", "sequence", "mapping"]
    tag: str
    value: Any  # the text, the nodes, or the pairs of nodes
    style: str  # of a scalar: the character that opens it, if any
    flow_style: bool  # of a sequence or a mapping: it stands in brackets
    start_mark: Any
    end_mark: Any


class Outline:
    """It is composed when it is first asked for, since most texts need none."""

    def __init__(self, text: str, first_line: int) -> None:
        self._text = text
        self._first_line = first_line
        self._members: dict[int, dict[str, tuple[Node, Node]]] = {}

    @cached_property
    def root(self) -> Node | None:
        from memref.io import pyyaml

        text = _LINE_BREAKS_IN_1_1.sub(LINE_BREAK_IN_1_1, self._text)
        text = _ONLY_IN_QUOTES.sub(ONLY_IN_QUOTES, text)
        text = _SURROGATE_ESCAPE.sub(r"\\u0", text)
        root: Node | None = pyyaml.compose(text)
        return root

    def line(self, node: Node) -> int:
        return self._first_line + int(node.start_mark.line)

    def line_of(self, place: Place) -> int:
        """For a place that does not exist, the line of its nearest ancestor."""
        # Validators ask for a few shallow places of every file, before they know of any fault.
        if len(self._text) <= _LONGEST_SCANNED_TEXT:
            line = self._scan_for(place)
            if line:
                return line
        if self.root is None:
            return self._scan_for(place[:1]) or self._first_line
        return self._look_up(self.root, place)

    def lines_that_continue_quoted_values(self) -> set[int]:
        """The later lines of each quoted value of a key, counted from 0."""
        lines: set[int] = set()
        pending = [self.root] if self.root else []
        seen = set()  # an alias leads to a node again
        while pending:
            node = pending.pop()
            if node.id == "scalar" or id(node) in seen:
                continue
            seen.add(id(node))
            if node.id == "sequence":
                pending += node.value
                continue
            for _, value in node.value:
                pending.append(value)
                is_quoted = value.id == "scalar" and value.style in ("'", '"')
                if is_quoted and not node.flow_style:
                    lines.update(range(value.start_mark.line + 1, value.end_mark.line + 1))
        return lines

    def _look_up(self, node: Node, place: Place) -> int:
        line = self._first_line if node.id == "scalar" else self.line(node)
        for key in place:
            if node.id == "mapping" and key in self._members_of(node):
                key_node, node = self._members_of(node)[str(key)]
                line = self.line(key_node)
            elif node.id == "sequence" and key in range(len(node.value)):
                node = node.value[key]
                line = self.line(node)
            else:
                break
        return line

    def _members_of(self, mapping: Node) -> dict[str, tuple[Node, Node]]:
        if id(mapping) not in self._members:
            members = {str(key.value): (key, value) for key, value in mapping.value}
            self._members[id(mapping)] = members
        return self._members[id(mapping)]

    def _scan_for(self, place: Place) -> int | None:
        """The line of a top-level key, or of an item under one, in plain block style."""
        if len(place) not in (1, 2):
            return None
        text = "\n" + self._text
        key = f"\n{place[0]}:"
        offset = text.rfind(key)  # of a repeated key the last counts
        if offset < 0 or not text[offset + len(key) :][:1].isspace():
            return None
        if len(place) == 2:
            offset = _offset_of_item(text, offset + len(key), place[1])
        return self._first_line + text.count("\n", 0, offset) if offset >= 0 else None


def _offset_of_item(text: str, start: int, index: str | int) -> int:
    """Of the line feed before an item of the block list at `start`, or else -1."""
    first = _FIRST_ITEM.match(text, start)
    if first is None or not isinstance(index, int):
        return -1
    margin = first[1]
    offset = first.start(1) - 1
    number = 0
    for line in text[offset + 1 :].split("\n"):
        if line.startswith(f"{margin}- "):
            if number == index:
                return offset
            number += 1
        elif not line.startswith(f"{margin} "):
            break
        offset += len(line) + 1
    return -1
