"""How a YAML text is written: on which line each value stands, and in which spelling.

The 1.2 parser gives only values. PyYAML gives this outline, but it reads 1.1, so a few valid
texts have none. It never decides whether a text is valid.
"""

import re
from functools import cached_property
from typing import Any

import yaml

from memref.io.pointer import Place

PLAIN = "?"  # the tag of a scalar that has neither quotes nor a tag of its own
UNTAGGED = "!"

# What 1.2 allows in a scalar and 1.1 does not. In the outline, a noncharacter stands for each.
LINE_BREAK_IN_1_1 = "\ufdd0"
ONLY_IN_QUOTES = "\ufdd1"
_LINE_BREAKS_IN_1_1 = re.compile("[\x85\u2028\u2029]")
_ONLY_IN_QUOTES = re.compile("[\x7f-\x84\x86-\x9f\ufffe\uffff]")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD](?=[89a-fA-F])")
_DEEPEST = 1000


class _Composer(yaml.CBaseLoader):
    """Tells plain scalars from others, and stops before its recursion overflows the stack."""

    _depth = 0

    def descend_resolver(self, parent: Any, index: Any) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise RecursionError

    def ascend_resolver(self) -> None:
        self._depth -= 1

    def resolve(self, kind: type, value: Any, implicit: Any) -> str:
        is_plain = kind is yaml.ScalarNode and implicit[0]
        return PLAIN if is_plain else UNTAGGED


class Outline:
    """It is composed when it is first asked for, since most texts need none."""

    def __init__(self, text: str, first_line: int) -> None:
        self._text = text
        self._first_line = first_line
        self._members: dict[int, dict[str, tuple[yaml.Node, yaml.Node]]] = {}

    @cached_property
    def root(self) -> yaml.Node | None:
        text = _LINE_BREAKS_IN_1_1.sub(LINE_BREAK_IN_1_1, self._text)
        text = _ONLY_IN_QUOTES.sub(ONLY_IN_QUOTES, text)
        text = _SURROGATE_ESCAPE.sub(r"\\u0", text)
        try:
            root: yaml.Node | None = yaml.compose(text, _Composer)
        except (yaml.YAMLError, RecursionError):
            return None
        return root

    def line(self, node: yaml.Node) -> int:
        return self._first_line + int(node.start_mark.line)

    def line_of(self, place: Place) -> int:
        """For a place that does not exist, the line of its nearest ancestor."""
        node = self.root
        if node is None:
            return self._line_of_top_key(place)
        line = self.line(node) if isinstance(node, yaml.CollectionNode) else self._first_line
        for key in place:
            if isinstance(node, yaml.MappingNode) and key in self._members_of(node):
                key_node, node = self._members_of(node)[str(key)]
                line = self.line(key_node)
            elif isinstance(node, yaml.SequenceNode) and key in range(len(node.value)):
                node = node.value[key]
                line = self.line(node)
            else:
                break
        return line

    def _members_of(self, mapping: yaml.MappingNode) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        if id(mapping) not in self._members:
            members = {str(key.value): (key, value) for key, value in mapping.value}
            self._members[id(mapping)] = members
        return self._members[id(mapping)]

    def _line_of_top_key(self, place: Place) -> int:
        if not place:
            return self._first_line
        key = re.search(rf"""^["']?{re.escape(str(place[0]))}["']? *:""", self._text, re.MULTILINE)
        return self._first_line + self._text.count("\n", 0, key.start() if key else 0)
