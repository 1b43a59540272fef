"""When a record that came back means the same as the one that was sent (docs/formats/memlink.md)."""

import unicodedata
from collections.abc import Iterator
from typing import Any, Literal

from memref.formats.memlink.record import DEFAULTS, TIMES, is_number, value
from memref.io.files import unix_lines
from memref.io.pointer import MISSING, Json, dig
from memref.io.times import instant

Likeness = Literal[
    "same", "near", "different"
]  # near: only a Unicode form, an order or a part of a second differs

FIELDS = tuple(field for field in DEFAULTS if field not in ("source", "checksum", "metadata"))
_OMBRE_IMPORTANCE = 5


def stated(record: Json, field: str) -> Any:
    """Relationships may stand in either of two places."""
    return _links(record) if field == "relationships" else value(record, field)


def likeness(field: str, sent: Json, got: Json) -> Likeness:
    before, after = stated(sent, field), stated(got, field)
    if before is None and _is_filler(field, after, sent):
        return "same"
    return compare(field, before, after)


def differences(sent: Json, got: Json) -> Iterator[str]:
    """The fields that did not come back the same, with any that the record has beyond Canonical's."""
    own = [key for key in sent if key not in DEFAULTS and key not in ("schema_version", "id")]
    yield from (field for field in (*FIELDS, *own) if likeness(field, sent, got) != "same")
    if not _holds(
        value(got, "metadata"),
        {key: one for key, one in value(sent, "metadata").items() if key != "memlink"},
    ):
        yield "metadata"


def compare(field: str, before: Any, after: Any) -> Likeness:
    if (
        field in ("body", "summary")
        and isinstance(before or "", str)
        and isinstance(after or "", str)
    ):
        before, after = (unix_lines(text or "").strip() for text in (before, after))
        return _graded(
            before == after,
            unicodedata.normalize("NFC", before) == unicodedata.normalize("NFC", after),
        )
    if field in ("tags", "domains") and isinstance(before, list) and isinstance(after, list):
        as_sets = set(map(repr, before)) == set(map(repr, after))
        return _graded(as_sets if field == "tags" else before == after, as_sets)
    if field in TIMES and (first := instant(before)) and (second := instant(after)):
        return _graded(first == second, abs((first - second).total_seconds()) < 1)
    return _graded(_holds(after, before) if field == "extensions" else equal(before, after), False)


def equal(one: Any, other: Any) -> bool:
    """As JSON values: 8 equals 8.0, but 1 is not true."""
    if is_number(one) and is_number(other):
        return bool(abs(one - other) <= 1e-9)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(equal, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return len(one) == len(other) and _holds(other, one)
    return type(one) is type(other) and one == other


def _holds(whole: Any, part: Json) -> bool:
    return all(equal(item, dig(whole, (key,), MISSING)) for key, item in part.items())


def _graded(is_same: bool, is_near: bool) -> Likeness:
    return "same" if is_same else "near" if is_near else "different"


def _links(record: Json) -> Any:
    links = value(record, "relationships") or dig(
        record, ("metadata", "memlink", "relationships"), []
    )
    return (
        [{"weight": None, **link} if isinstance(link, dict) else link for link in links]
        if type(links) is list
        else links
    )


def _is_filler(field: str, filler: Any, sent: Json) -> bool:
    """What the format pages let a plugin put where the record had nothing."""
    if field in ("name", "summary") and isinstance(filler, str):
        start = "".join(filler.rstrip(".…").split())
        return filler == sent.get("id") or "".join((value(sent, "body") or "").split()).startswith(
            start
        )
    return bool(
        filler == {"body": value(sent, "name"), "importance_score": _OMBRE_IMPORTANCE}.get(field)
    )
