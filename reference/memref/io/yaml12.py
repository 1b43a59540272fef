"""YAML 1.2 on PyYAML's parser, which by itself reads 1.1, hides repeated keys and expands aliases without bound."""

import math
from collections.abc import Container
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from memref.io import limits
from memref.io.errors import InputError, LimitError
from memref.io.files import BOM, read_text
from memref.io.parsed import Parsed, Quirk
from memref.io.pointer import Place
from memref.io.yaml_scalars import resolve

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FastEmitter = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_TAG = "tag:yaml.org,2002:"
_TEXT_TAGS = {"!", _TAG + "str", _TAG + "timestamp"}
_VALUE_TAGS = {_TAG + name for name in ("int", "float", "bool", "null")}
_OLD_BREAKS, _STAND_INS = (
    "\x85\u2028\u2029",
    "\ufdd0\ufdd1\ufdd2",
)  # noncharacters, which are for such private use
_HIDE_OLD_BREAKS, _SHOW_OLD_BREAKS = (
    str.maketrans(_OLD_BREAKS, _STAND_INS),
    str.maketrans(_STAND_INS, _OLD_BREAKS),
)


def read(path: Path) -> Parsed:
    text = read_text(path)
    parsed = parse(text.removeprefix(BOM), path)
    if text.startswith(BOM):
        parsed.quirks.append(Quirk("bom", line=1))
    return parsed


def parse(
    text: str, path: Path | None = None, *, first_line: int = 1, text_keys: Container[str] = ()
) -> Parsed:
    """One document as JSON-like data. Keys are always text, and so are the values of the top-level `text_keys`."""
    try:
        return _parse(text, _Builder(path, first_line, text_keys))
    except InputError:
        if (hidden := text.translate(_HIDE_OLD_BREAKS)) == text:
            raise
    # These three end a line in 1.1 and are plain text in 1.2. Writers of both kinds exist, so either reading will do.
    return _parse(hidden, _Builder(path, first_line, text_keys, hides_breaks=True))


def _parse(text: str, builder: "_Builder") -> Parsed:
    path, first_line = builder.path, builder.first_line
    try:
        builder.consume(_Parser(text))
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(
            error.problem
        ):  # libyaml's own bound, which it meets while looking ahead
            raise LimitError(
                "is nested deeper than YAML can be read, whatever --max-depth says", path
            ) from None
        index = error.problem_mark.line if error.problem_mark else 0
        raise InputError(
            f"is not YAML: {_cause(error, text, index)}", path, first_line + index
        ) from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError("is not YAML: it holds a control character", path, first_line) from None
    return Parsed(
        builder.documents[0] if builder.documents else None, builder.line_of, builder.quirks
    )


def dump(data: Any) -> str:
    """Block YAML that 1.1 and 1.2 readers both give back unchanged."""
    # libyaml is several times as fast, but would write an emoji as an escape.
    dumper = _dumper(_FastEmitter if repr(data).isascii() else yaml.SafeDumper)
    return str(yaml.dump(data, Dumper=dumper, sort_keys=False, allow_unicode=True, width=2**30))


def _cause(error: yaml.MarkedYAMLError, text: str, index: int) -> str:
    line = "".join(text.split("\n")[index : index + 1])
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "a tab is used for indentation; use spaces"
    if line.lstrip(" -").startswith("@"):
        return "a key that starts with @ needs quotes"
    if "mapping values are not allowed" in str(error.problem):
        return (
            "a value that holds a colon and a space needs quotes, or the line is indented wrongly"
        )
    return " ".join(filter(None, (error.problem, error.context)))


@dataclass(slots=True)
class _Open:
    """A mapping or a sequence whose end has not been reached."""

    container: Any
    place: Place
    anchor: str | None
    nodes_before: int
    height: int = 1
    key: str | None = None
    merges: list[Any] = field(default_factory=list)


class _Builder:
    """Builds values from parser events, with a stack of its own so that depth cannot crash it."""

    def __init__(
        self,
        path: Path | None,
        first_line: int,
        text_keys: Container[str],
        hides_breaks: bool = False,
    ) -> None:
        self.path, self.first_line, self.text_keys, self.hides_breaks = (
            path,
            first_line,
            text_keys,
            hides_breaks,
        )
        self.documents: list[Any] = []
        self.quirks: list[Quirk] = []
        self.lines: dict[Place, int] = {}
        self.stack = [_Open(self.documents, (), None, 0)]
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its height
        self.nodes = self.aliased_nodes = 0

    def line_of(self, place: Place) -> int:
        while place and (0, *place) not in self.lines:
            place = place[:-1]
        return self.lines.get((0, *place), self.first_line)

    def consume(self, parser: Any) -> None:
        while event := parser.get_event():
            kind, line = type(event), self.first_line + event.start_mark.line
            if kind is yaml.ScalarEvent:
                self._scalar(event, line)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._open({} if kind is yaml.MappingStartEvent else [], event.anchor, line)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._close(line)
            elif kind is yaml.AliasEvent:
                self._alias(event.anchor, line)
            elif kind is yaml.DocumentStartEvent and self.documents:
                raise InputError("holds more than one YAML document", self.path, line)

    def _scalar(self, event: Any, line: int) -> None:
        top, value, plain = self.stack[-1], event.value, not event.style and event.tag is None
        if self.hides_breaks:
            value = value.translate(_SHOW_OLD_BREAKS)
        if top.key is None and type(top.container) is dict:
            top.key = _MERGE if plain and value == "<<" else value
            if value in top.container:
                self.quirks.append(Quirk("duplicate-key", (*top.place, value)[1:], line))
            self.lines[(*top.place, value)] = line
        else:
            differs = value != event.value
            if (plain or event.tag in _VALUE_TAGS) and not differs:
                value, differs = resolve(value)
                if top.key in self.text_keys and len(self.stack) == 2 and value is not None:
                    value = event.value
            elif event.tag is not None and event.tag not in _TEXT_TAGS:
                raise InputError("has a YAML tag that JSON cannot express", self.path, line)
            place = self._add(value, line)
            if differs:
                self.quirks.append(Quirk("yaml-1.1", place[1:], line))
            elif type(value) is float and not math.isfinite(value):
                self.quirks.append(Quirk("non-finite", place[1:], line))
        if event.anchor:
            self.anchors[event.anchor] = value, 1, 0

    def _open(self, container: Any, anchor: str | None, line: int) -> None:
        self._require_depth(1, line)
        self.stack.append(_Open(container, self._add(container, line), anchor, self.nodes - 1))

    def _close(self, line: int) -> None:
        closed = self.stack.pop()
        for merge in closed.merges:
            for source in merge if isinstance(merge, list) else [merge]:
                if not isinstance(source, dict):
                    raise InputError("is not YAML: a merge key needs a mapping", self.path, line)
                closed.container.update(
                    {key: source[key] for key in source if key not in closed.container}
                )
        self.stack[-1].height = max(self.stack[-1].height, closed.height + 1)
        if closed.anchor:
            self.anchors[closed.anchor] = (
                closed.container,
                self.nodes - closed.nodes_before,
                closed.height,
            )

    def _alias(self, anchor: str, line: int) -> None:
        if anchor not in self.anchors:
            raise InputError(
                "is not YAML: an alias names no finished anchor; quote a leading *", self.path, line
            )
        value, size, height = self.anchors[anchor]
        self.nodes += size
        self.aliased_nodes += size
        if self.aliased_nodes > limits.current().alias_nodes:
            cause = f"has aliases that expand past {limits.current().alias_nodes:,} values; raise it with --max-alias-nodes"
            raise LimitError(cause, self.path, line)
        self._require_depth(height, line)
        self.stack[-1].height = max(self.stack[-1].height, height + 1)
        self._add(value, line)

    def _require_depth(self, more: int, line: int) -> None:
        if len(self.stack) - 1 + more > limits.current().depth:
            cause = f"is nested deeper than the limit of {limits.current().depth}; raise it with --max-depth"
            raise LimitError(cause, self.path, line)

    def _add(self, value: Any, line: int) -> Place:
        """Put a value into the open container, and say where. Places here start with the document's index."""
        top = self.stack[-1]
        self.nodes += 1
        if type(top.container) is list:
            place = (*top.place, len(top.container))
            top.container.append(value)
            self.lines[place] = line
            return place
        key, top.key = top.key, None
        if key is None:
            raise InputError(
                "has a YAML key that is not text; quote any value that starts with {",
                self.path,
                line,
            )
        if key is _MERGE:
            top.merges.append(value)
            self.quirks.append(Quirk("yaml-1.1", (*top.place, "<<")[1:], line))
        else:
            top.container[key] = value
        return (*top.place, key)


class _MergeKey(str):
    """Tells the merge key from a quoted `"<<"`."""


_MERGE = _MergeKey("<<")


@cache
def _dumper(base: type) -> Any:
    dumper: Any = type("Dumper", (base,), {"ignore_aliases": lambda self, data: True})
    dumper.add_representer(str, _represent_text)
    return dumper


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    breaks_lines = any(character in text for character in "\n\r" + _OLD_BREAKS)
    ambiguous = resolve(text) != (text, False) or text in ("y", "Y", "n", "N")
    return dumper.represent_scalar(_TAG + "str", text, '"' if breaks_lines or ambiguous else None)
