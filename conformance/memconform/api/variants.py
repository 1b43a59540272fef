"""Correct variants: the reference with another fair reading of the spec, or with a harmless habit.

A format lists its own in `variants.VARIANTS`. Each erratum has a variant, or a reason in `variants.WITHOUT_A_VARIANT`.
A variant stands between a request and the reference as a seeded fault does, and can use the same tools.
"""

import json
from collections.abc import Callable, Container
from dataclasses import dataclass
from datetime import UTC, timedelta, timezone
from functools import partial, reduce
from pathlib import Path
from typing import Any

from memconform.api.faults import Flaw, Handler
from memref.io.pointer import Json
from memref.io.times import instant, spelling

Change = Callable[[Any], Any]

_FAR_EAST = timezone(timedelta(hours=5, minutes=45))


@dataclass(frozen=True)
class Variant:
    description: str
    ops: tuple[str, ...]  # it answers any other as the reference does
    change: Flaw
    erratum: str | None = None  # the one that it reads otherwise. A harmless habit has none
    rules: tuple[
        str, ...
    ] = ()  # if any, it differs only on a document with a finding under one of these
    cue: str = ""  # a pattern that a case's steps hold wherever it could differ, which saves running the others


def insists(erratum: str, ops: tuple[str, ...], *rules: str) -> Variant:
    """Takes the stricter side of an erratum, and so rejects what the suite tolerates."""
    description = f"It rejects what breaks {' or '.join(rules)}."
    return Variant(
        description, ops, lambda request, reference: {"status": "rejected"}, erratum, rules
    )


def together(*changes: Flaw) -> Flaw:
    def change(request: Json, reference: Handler) -> Json:
        return reduce(lambda inner, outer: partial(_through, outer, inner), changes, reference)(
            request
        )

    return change


def _through(change: Flaw, reference: Handler, request: Json) -> Json:
    return change(request, reference)


def answers(change: Change) -> Flaw:
    """Changes the `result` of a reply."""

    def answer(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        return reply | {"result": change(reply["result"])} if "result" in reply else reply

    return answer


def rewrites(pattern: str, change: Callable[[str], str]) -> Flaw:
    """Changes the text of each written file whose name fits the pattern."""

    def rewrite(request: Json, reference: Handler) -> Json:
        reply, output = reference(request), Path(request["output"])
        for file in (output, *output.rglob("*")):
            if file.is_file() and file.match(pattern):
                file.write_bytes(
                    change(file.read_bytes().decode()).encode("utf-8", "backslashreplace")
                )
        return reply

    return rewrite


def rewrites_json(change: Change = lambda data: data, **style: Any) -> Flaw:
    """Changes the data of each written JSON file, and writes it in the style given to `json.dumps`."""
    return rewrites("*.json*", lambda text: json.dumps(change(json.loads(text)), **style))


def keys_reversed(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: keys_reversed(value) for key, value in reversed(data.items())}
    return [keys_reversed(item) for item in data] if isinstance(data, list) else data


def under(keys: Container[str], change: Change, *, but: Container[str] = ()) -> Change:
    """Changes the value of each of these keys at any depth, `but` not inside others' data."""

    def walk(data: Any) -> Any:
        if not isinstance(data, dict):
            return [walk(item) for item in data] if isinstance(data, list) else data
        inner = {key: value if key in but else walk(value) for key, value in data.items()}
        return {key: change(value) if key in keys else value for key, value in inner.items()}

    return walk


def backwards(value: Any) -> Any:
    return value[::-1] if isinstance(value, list) else value


def renamed(old: str, new: str) -> Change:
    return lambda data: {new if key == old else key: value for key, value in data.items()}


def in_compact_form(value: Any) -> Any:
    """The same instant, as ISO 8601 allows and RFC 3339 does not."""
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%S.%f}Z" if (moment := instant(value)) else value


def in_another_zone(value: Any) -> Any:
    """The same instant, with an offset and six digits of fraction."""
    moment = instant(value) if spelling(value) == "rfc3339" else None
    return moment.astimezone(_FAR_EAST).isoformat(timespec="microseconds") if moment else value
