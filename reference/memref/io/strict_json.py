"""JSON as RFC 8259 has it, with line numbers on demand.

A native parser reads what is sound. Python's own then explains what that refused, or tolerates it.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

import jiter

from memref.io import limits
from memref.io.errors import InputError, LimitError
from memref.io.files import BOM, decode, read_bytes
from memref.io.json_places import LineFinder
from memref.io.parsed import Parsed, Quirk
from memref.io.pointer import Json, Place

_JITER_DEPTH = 200  # its own limit, which cannot be lowered
_STRING_OR_CONSTANT = re.compile(r'"(?:[^"\\]|\\.)*"|(?P<constant>NaN|Infinity)')


def read(path: Path) -> Parsed:
    return parse(read_bytes(path, document=True), path)


def parse(raw: bytes, path: Path | None = None) -> Parsed:
    if limits.current().depth >= _JITER_DEPTH:
        with suppress(ValueError):
            data = jiter.from_json(raw, allow_inf_nan=False, catch_duplicate_keys=True)
            return Parsed(data, LineFinder(raw).line_of)
    return _parse_slowly(raw, path)


def dump(data: Any) -> str:
    try:
        return json.dumps(data, indent=2, ensure_ascii=False, allow_nan=False) + "\n"
    except ValueError:
        raise InputError("holds NaN or an infinity, which JSON cannot express") from None


class _RepeatedKeys:
    """Notes the keys that each object repeats, as the parser builds it."""

    def __init__(self) -> None:
        self.by_object_id: dict[int, list[str]] = {}
        self._kept_alive: list[Json] = []  # so that no later object gets the same id

    def build_object(self, pairs: list[tuple[str, Any]]) -> Json:
        built = dict(pairs)
        if len(built) < len(pairs):
            counts = Counter(key for key, _ in pairs)
            self.by_object_id[id(built)] = [key for key in counts if counts[key] > 1]
            self._kept_alive.append(built)
        return built


def _parse_slowly(raw: bytes, path: Path | None) -> Parsed:
    text = decode(raw, path)
    quirks = [Quirk("bom", line=1)] if text.startswith(BOM) else []
    text = text.removeprefix(BOM)
    repeated = _RepeatedKeys()

    def refuse_constant(name: str) -> NoReturn:
        raise InputError(f"is not JSON: {name} is not a JSON value", path, _line_of_constant(text))

    try:
        data = json.loads(
            text, object_pairs_hook=repeated.build_object, parse_constant=refuse_constant
        )
    except json.JSONDecodeError as error:
        raise InputError(f"is not JSON: {_cause(error)}", path, error.lineno) from None
    except RecursionError:
        raise _too_deep(path) from None
    except ValueError:
        raise LimitError("holds an integer of more than 4,300 digits", path) from None

    most_depth = limits.current().depth
    for place, container in _containers(data):
        if len(place) >= most_depth:
            raise _too_deep(path)
        for key in repeated.by_object_id.get(id(container), []):
            quirks.append(Quirk("duplicate-key", (*place, key)))
    lines = LineFinder(raw, repeats_keys=bool(repeated.by_object_id))
    return Parsed(data, lines.line_of, quirks)


def _too_deep(path: Path | None) -> LimitError:
    depth = limits.current().depth
    return LimitError(
        f"is nested deeper than the limit of {depth}; raise it with --max-depth", path
    )


def _line_of_constant(text: str) -> int | None:
    """The line of the first NaN or Infinity that is not inside a string."""
    for match in _STRING_OR_CONSTANT.finditer(text):
        if match["constant"]:
            return text.count("\n", 0, match.start()) + 1
    return None


def _cause(error: json.JSONDecodeError) -> str:
    """The mistakes that people make, in their own words."""
    before = error.doc[: error.pos].rstrip()
    after = error.doc[error.pos :].lstrip()
    if not error.doc.strip():
        return "the file is empty"
    # Python 3.13 points at the comma, and earlier versions at the bracket.
    if "trailing comma" in error.msg or (before.endswith(",") and after.startswith(("}", "]"))):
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
    """Each list and object with its place. There is no recursion, so depth cannot crash it."""
    pending: list[tuple[Place, Any]] = []
    if isinstance(data, dict | list):
        pending.append(((), data))
    while pending:
        place, container = pending.pop()
        yield place, container
        children = container.items() if isinstance(container, dict) else enumerate(container)
        for key, child in children:
            if isinstance(child, dict | list):
                pending.append(((*place, key), child))
