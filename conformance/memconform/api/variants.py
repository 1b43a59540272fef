"""Correct variants: the reference with another fair reading of the spec, or a harmless habit.

`Format.variants` lists a format's own. Each erratum has a variant, or else a reason in
`Format.errata_without_a_variant`. A variant stands between a request and the reference as a
seeded fault does, and can use the same tools.
"""

import json
from collections.abc import Callable, Container
from dataclasses import dataclass
from datetime import UTC, timedelta, timezone
from pathlib import Path
from typing import Any

from memconform.api.faults import Flaw, Handler, files_at
from memref.io.pointer import Json
from memref.io.times import instant, spelling

Change = Callable[[Any], Any]

_ODD_OFFSET = timezone(timedelta(hours=5, minutes=45))


@dataclass(frozen=True)
class Variant:
    """A way to differ from the reference, for which no case may fail an implementation."""

    description: str
    ops: tuple[str, ...]  # it answers any other operation as the reference does
    change: Flaw
    erratum: str | None = None  # the one that it reads otherwise. A harmless habit has none
    # If there are any, it differs only on a document with a finding under one of these.
    rules: tuple[str, ...] = ()
    # A pattern that a case's steps hold wherever it could differ. The other cases are not run.
    cue: str = ""


def insists(erratum: str, ops: tuple[str, ...], *rules: str) -> Variant:
    """Takes the stricter side of an erratum, and so rejects what the suite tolerates."""

    def reject(request: Json, reference: Handler) -> Json:
        return {"status": "rejected"}

    return Variant(f"It rejects what breaks {' or '.join(rules)}.", ops, reject, erratum, rules)


# Changes to what the reference does


def together(*changes: Flaw) -> Flaw:
    """Several changes at once. The first stands closest to the reference."""

    def combined(request: Json, reference: Handler) -> Json:
        handler = reference
        for change in changes:
            handler = _behind(change, handler)
        return handler(request)

    return combined


def _behind(change: Flaw, handler: Handler) -> Handler:
    return lambda request: change(request, handler)


def answers(change: Change) -> Flaw:
    """Changes the `result` of a reply."""

    def answer(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        if "result" not in reply:
            return reply
        return {**reply, "result": change(reply["result"])}

    return answer


def rewrites(pattern: str, change: Callable[[str], str]) -> Flaw:
    """Changes the text of each written file whose name fits the pattern."""

    def rewrite(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        for file in files_at(Path(request["output"])):
            if file.match(pattern):
                text = change(file.read_bytes().decode())
                file.write_bytes(text.encode("utf-8", "backslashreplace"))
        return reply

    return rewrite


def rewrites_json(change: Change = lambda data: data, **style: Any) -> Flaw:
    """Changes the data of each written JSON file. `style` goes to `json.dumps`."""

    def change_text(text: str) -> str:
        return json.dumps(change(json.loads(text)), **style)

    return rewrites("*.json*", change_text)


# Changes to data


def keys_reversed(data: Any) -> Any:
    """The keys of every object, at any depth, in the opposite order."""
    if isinstance(data, dict):
        return {key: keys_reversed(value) for key, value in reversed(data.items())}
    if isinstance(data, list):
        return [keys_reversed(item) for item in data]
    return data


def under(keys: Container[str], change: Change, *, but: Container[str] = ()) -> Change:
    """Changes the value of each of these keys at any depth, `but` not inside those keys."""

    def walk(data: Any) -> Any:
        if isinstance(data, list):
            return [walk(item) for item in data]
        if not isinstance(data, dict):
            return data
        changed = {}
        for key, value in data.items():
            if key not in but:
                value = walk(value)
            if key in keys:
                value = change(value)
            changed[key] = value
        return changed

    return walk


def backwards(value: Any) -> Any:
    """A list in the opposite order. Any other value stays as it is."""
    return value[::-1] if isinstance(value, list) else value


def renamed(old: str, new: str) -> Change:
    """Gives one key of an object another name, in the same place."""

    def rename(data: Json) -> Json:
        return {(new if key == old else key): value for key, value in data.items()}

    return rename


def in_compact_form(value: Any) -> Any:
    """The same instant, as ISO 8601 allows and RFC 3339 does not."""
    moment = instant(value)
    if moment is None:
        return value
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%S.%f}Z"


def in_another_zone(value: Any) -> Any:
    """The same instant, with an offset and six digits of fraction."""
    moment = instant(value)
    if moment is None or spelling(value) != "rfc3339":
        return value
    return moment.astimezone(_ODD_OFFSET).isoformat(timespec="microseconds")
