"""Turns what the YAML parser gave into JSON-like data, and notes what 1.1 would read otherwise."""

import math
import re
from collections.abc import Container
from pathlib import Path
from typing import Any

from memref.io import limits
from memref.io.errors import InputError, LimitError
from memref.io.parsed import Quirk
from memref.io.pointer import Json, Place
from memref.io.yaml_outline import LINE_BREAK_IN_1_1, ONLY_IN_QUOTES, PLAIN, UNTAGGED, Node, Outline
from memref.io.yaml_scalars import resolve

_JSON_TYPES = ("str", "int", "float", "bool", "null", "seq", "map")
_JSON_TAGS = {PLAIN, UNTAGGED, *(f"tag:yaml.org,2002:{name}" for name in _JSON_TYPES)}

_MERGE_KEY = "<<"
_TAG = re.compile(r"(?<![^\s\[{,])!")
_UNUSUAL_CHARACTER = re.compile("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_UNUSUAL_NUMBER = re.compile(
    r"""[\s\[{,:](?=[-+._0-9])
    (?!-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?[\s,\]}])   # 7 and 0.5 are the same in every version
    [-+]?(0[xob][0-9a-f_]+ | ([0-9_]+(\.[0-9_]*)?|\.[0-9_]+)(e[-+]?[0-9_]+)? | \.inf | \.nan)
    [\s,\]}]""",
    re.VERBOSE | re.IGNORECASE,
)
_LONGEST_AMBIGUOUS_TEXT = 30
_MOST_SEARCHES = 8


def is_ordinary(data: Any, text: str, text_keys: Container[str]) -> bool:
    """Whether the data can be taken as it is. That saves the outline, which costs far more."""
    if not isinstance(data, dict):
        return False
    if not text.isascii() and _UNUSUAL_CHARACTER.search(text):
        return False
    if "\x7f" in text or ("!" in text and _TAG.search(text)):
        return False
    for key, value in data.items():
        if key in text_keys and _has_a_number_for_text(value, text_keys):
            return False
    doubtful: list[str | float] = []
    if not _is_ordinary_inside(data, limits.current().depth, doubtful):
        return False
    return _are_plainly_written(doubtful, text)


def _has_a_number_for_text(value: Any, text_keys: Container[str]) -> bool:
    items = value if isinstance(value, list) else [value]
    if isinstance(value, dict):
        items = [item for key, item in value.items() if key in text_keys]
    return any(isinstance(item, int | float) for item in items)


def _is_ordinary_inside(container: Any, depth_left: int, doubtful: list[str | float]) -> bool:
    """Whether all keys are text. Values whose spelling matters are collected on the way."""
    if depth_left == 0:
        return False
    values = container
    if isinstance(container, dict):
        values = container.values()
        for key in container:
            if type(key) is not str or key == _MERGE_KEY:
                return False
    for value in values:
        if type(value) is str:
            if len(value) <= _LONGEST_AMBIGUOUS_TEXT and resolve(value)[1]:
                doubtful.append(value)
        elif type(value) in (dict, list):
            if not _is_ordinary_inside(value, depth_left - 1, doubtful):
                return False
        elif type(value) in (int, float):
            doubtful.append(value)
    return True


def _are_plainly_written(values: list[str | float], text: str) -> bool:
    """Each number has its usual spelling, and each text such as `no` stands only in quotes."""
    words = {value for value in values if isinstance(value, str)}
    if len(words) > _MOST_SEARCHES:
        return False
    for word in words:
        if text.count(word) != text.count(f"'{word}'") + text.count(f'"{word}"'):
            return False
    has_numbers = any(not isinstance(value, str) for value in values)
    return not has_numbers or not _UNUSUAL_NUMBER.search(text + "\n")


class Converter:
    """Walks the parser's values beside the outline's nodes. A node is None where there is none."""

    def __init__(self, outline: Outline, path: Path | None, text_keys: Container[str]) -> None:
        self.quirks: list[Quirk] = []
        self._outline = outline
        self._path = path
        self._text_keys = text_keys
        self._most_depth = limits.current().depth

    def convert(self, value: Any, node: Node | None, place: Place = ()) -> Any:
        if isinstance(value, set) or (node and node.tag not in _JSON_TAGS):
            raise self._refusal("has a YAML tag that JSON cannot express", node)
        if not isinstance(value, dict | list):
            return self._scalar(value, node, place)
        if len(place) >= self._most_depth:
            cause = f"is nested deeper than the limit of {self._most_depth}"
            raise LimitError(f"{cause}; raise it with --max-depth", self._path, self._line(node))
        if isinstance(value, dict):
            return self._mapping(value, node, place)
        return self._list(value, node, place)

    def _list(self, items: list[Any], node: Node | None, place: Place) -> list[Any]:
        has_nodes = node is not None and node.id == "sequence" and len(node.value) == len(items)
        converted = []
        for index, item in enumerate(items):
            item_node = node.value[index] if node and has_nodes else None
            converted.append(self.convert(item, item_node, (*place, index)))
        return converted

    def _mapping(self, members: dict[Any, Any], node: Node | None, place: Place) -> Json:
        converted: Json = {}
        merged: list[Any] = []
        nodes = self._member_nodes(members, node, place)
        for (key, value), (key_node, value_node) in zip(members.items(), nodes, strict=True):
            name = self._key(key, key_node)
            if name in converted:  # such as 1 and "1"
                self._note("duplicate-key", (*place, name), key_node)
            value = self.convert(value, value_node, (*place, name))
            if name == _MERGE_KEY and (key_node is None or key_node.tag == PLAIN):
                self._note("yaml-1.1", (*place, name), value_node)
                merged += value if isinstance(value, list) else [value]
            else:
                converted[name] = value

        # Only 1.1 has the merge key, but whoever writes one means it so.
        for source in merged:
            if not isinstance(source, dict):
                raise self._refusal("is not YAML: a merge key needs a mapping", node)
            for name, value in source.items():
                converted.setdefault(name, value)
        return converted

    def _member_nodes(
        self, members: dict[Any, Any], node: Node | None, place: Place
    ) -> list[tuple[Node | None, Node | None]]:
        """The key's node and the value's node of each member. Of a repeated key the last counts."""
        if node is None or node.id != "mapping":
            return [(None, None)] * len(members)
        by_key: dict[tuple[str, bool], tuple[Node | None, Node | None]] = {}
        for key_node, value_node in node.value:
            written = str(key_node.value)
            is_text = key_node.tag != PLAIN or isinstance(resolve(written)[0], str)
            if (written, is_text) in by_key:
                self._note("duplicate-key", (*place, written), key_node)
            by_key[written, is_text] = key_node, value_node
        if len(by_key) != len(members):
            raise self._refusal("has YAML keys that are equal as values; put them in quotes", node)
        return list(by_key.values())

    def _key(self, key: Any, node: Node | None) -> str:
        """A key is the text that it is written as, so `007` stays `007`."""
        if isinstance(key, str):
            return key
        if isinstance(key, tuple | frozenset):
            cause = "has a YAML key that is not text; quote any value that starts with {"
            raise self._refusal(cause, node)
        return str(node.value if node else key)

    def _scalar(self, value: Any, node: Node | None, place: Place) -> Any:
        written = node.value if node and node.id == "scalar" else ""
        is_quoted = node is not None and node.id == "scalar" and node.style in ("'", '"')
        if ONLY_IN_QUOTES in written and ONLY_IN_QUOTES not in str(value) and not is_quoted:
            raise self._refusal("is not YAML: it holds a control character", node)

        differs = LINE_BREAK_IN_1_1 in written and LINE_BREAK_IN_1_1 not in str(value)
        is_inner = len(place) == 2 and (isinstance(place[1], int) or place[1] in self._text_keys)
        stays_text = (len(place) == 1 or is_inner) and place[0] in self._text_keys
        if node is None and stays_text and isinstance(value, int | float):
            raise self._refusal(f"has a value of `{place[0]}` that needs quotes", node)
        if node and node.tag == PLAIN and not differs:
            in_core_schema, differs = resolve(written)
            if isinstance(value, int | float):
                # The parser also takes some numbers of 1.1, such as 1_000, which are text in 1.2.
                value = written if stays_text else in_core_schema
        if differs:
            self._note("yaml-1.1", place, node)
        elif isinstance(value, float) and not math.isfinite(value):
            self._note("non-finite", place, node)
        return value

    def _note(self, kind: Any, place: Place, node: Node | None) -> None:
        self.quirks.append(Quirk(kind, place, self._line(node)))

    def _refusal(self, cause: str, node: Node | None) -> InputError:
        return InputError(cause, self._path, self._line(node))

    def _line(self, node: Node | None) -> int | None:
        return self._outline.line(node) if node else None
