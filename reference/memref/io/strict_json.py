"""JSON as RFC 8259 has it, with line numbers on demand."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

import jiter

from memref.io import limits
from memref.io.errors import InputError, LimitError
from memref.io.files import BOM, decode, read_bytes
from memref.io.parsed import Parsed, Quirk
from memref.io.pointer import Place

_JITER_DEPTH = 200
_BLOCK = 1024
_MEMBER = re.compile(r'[\s,]*+("(?:[^"\\]++|\\.)*+")[\s:]*+')
_ITEM = re.compile(r"[\s,]*+(?!\])()")
_STRING_OR_CONSTANT = re.compile(r'"(?:[^"\\]|\\.)*"|(NaN|Infinity)')

_Offsets = tuple[int, int]  # where a child is first mentioned, and where its value starts


def read(path: Path) -> Parsed:
    return parse(read_bytes(path, document=True), path)


def parse(raw: bytes, path: Path | None = None) -> Parsed:
    if limits.current().depth >= _JITER_DEPTH:
        try:
            return Parsed(
                jiter.from_json(raw, allow_inf_nan=False, catch_duplicate_keys=True), _Lines(raw)
            )
        except ValueError:
            pass  # the slower reader says why, or tolerates it
    return _parse_slowly(raw, path)


def dump(data: Any) -> str:
    try:
        return json.dumps(data, indent=2, ensure_ascii=False, allow_nan=False) + "\n"
    except ValueError:
        raise InputError("holds NaN or an infinity, which JSON cannot express") from None


def _parse_slowly(raw: bytes, path: Path | None) -> Parsed:
    text = decode(raw, path)
    quirks = [Quirk("bom", line=1)] if text.startswith(BOM) else []
    text = text.removeprefix(BOM)
    repeated: dict[
        int, tuple[Any, list[str]]
    ] = {}  # holds each object, so that its id is not reused

    def build_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        built = dict(pairs)
        if len(built) < len(pairs):
            repeated[id(built)] = (
                built,
                [key for key, value in pairs if built[key] is not value] or [pairs[-1][0]],
            )
        return built

    def refuse_constant(name: str) -> None:
        start = next(match.start() for match in _STRING_OR_CONSTANT.finditer(text) if match[1])
        raise InputError(
            f"is not JSON: {name} is not a JSON value", path, text.count("\n", 0, start) + 1
        )

    too_deep = LimitError(
        f"is nested deeper than the limit of {limits.current().depth}; raise it with --max-depth",
        path,
    )
    try:
        data = json.loads(text, object_pairs_hook=build_object, parse_constant=refuse_constant)
    except json.JSONDecodeError as error:
        raise InputError(f"is not JSON: {_cause(error)}", path, error.lineno) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise LimitError("holds an integer of more than 4,300 digits", path) from None
    for place, container in _containers(data):
        if len(place) >= limits.current().depth:
            raise too_deep
        if id(container) in repeated:
            quirks += [Quirk("duplicate-key", (*place, key)) for key in repeated[id(container)][1]]
    return Parsed(data, _Lines(raw, repeats_keys=bool(repeated)), quirks)


def _cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if not error.doc.strip():
        return "the file is empty"
    if (before.endswith(",") and after.startswith(("}", "]"))) or "trailing comma" in error.msg:
        return "a trailing comma stands before the closing bracket"
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    if after.startswith(("'", "\u201c", "\u2018")):
        return "strings need straight double quotes"
    if error.msg == "Extra data":
        return "more text follows the first value, as in JSON Lines"
    if not after or error.msg.startswith("Unterminated"):
        return "the text ends too early, as if the file was cut short"
    return f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"


def _containers(data: Any) -> Iterator[tuple[Place, Any]]:
    pending: list[tuple[Place, Any]] = [((), data)] if isinstance(data, dict | list) else []
    while pending:
        place, container = pending.pop()
        yield place, container
        children = container.items() if isinstance(container, dict) else enumerate(container)
        pending += [
            ((*place, key), child) for key, child in children if isinstance(child, dict | list)
        ]


class _Lines:
    """Finds the line of a place by reading only the containers on the way to it, and each only as far as needed."""

    def __init__(self, raw: bytes, repeats_keys: bool = False) -> None:
        self._raw, self._repeats_keys = raw, repeats_keys
        self._scan = json.JSONDecoder().raw_decode
        self._open: dict[
            int, tuple[dict[str | int, _Offsets], Iterator[tuple[str | int, _Offsets]]]
        ] = {}

    def __call__(self, place: Place) -> int:
        mention = start = self._root
        for key in place:
            if (offsets := self._child(start, key)) is None:
                break
            mention, start = offsets
        block = mention // _BLOCK
        return self._lines_before[block] + self._text.count("\n", block * _BLOCK, mention) + 1

    @cached_property
    def _text(self) -> str:
        return self._raw.decode("utf-8-sig")

    @cached_property
    def _root(self) -> int:
        return len(self._text) - len(self._text.lstrip())

    @cached_property
    def _lines_before(self) -> list[int]:
        """For each block of the text, the line ends that come before it."""
        starts = range(0, len(self._text), _BLOCK)
        return [0, *accumulate(self._text.count("\n", start, start + _BLOCK) for start in starts)]

    def _child(self, start: int, key: str | int) -> _Offsets | None:
        if start not in self._open:
            self._open[start] = {}, self._children(start)
        known, unread = self._open[start]
        if key not in known:
            for name, offsets in unread:
                known[name] = offsets
                if name == key and not self._repeats_keys:  # or else the last one counts
                    break
        return known.get(key)

    def _children(self, start: int) -> Iterator[tuple[str | int, _Offsets]]:
        text, offset, index = self._text, start + 1, 0
        pattern = {"{": _MEMBER, "[": _ITEM}.get(text[start])
        while pattern and (found := pattern.match(text, offset)):
            name = found[1]
            key = index if pattern is _ITEM else json.loads(name) if "\\" in name else name[1:-1]
            yield key, (found.start(1), found.end())
            offset, index = self._scan(text, found.end())[1], index + 1
