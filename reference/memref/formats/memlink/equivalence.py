"""When a record that came back means the same as the one that was sent.

The spec only says that a round trip is semantic. E18 is our ruling, and docs/formats/memlink.md
has its eight rules.
"""

import unicodedata
from collections.abc import Iterator
from typing import Any, Literal

from memref.formats.memlink.record import DEFAULTS, REQUIRED, TIMES, is_number, relationships, value
from memref.io.files import unix_lines
from memref.io.pointer import MISSING, Json, dig
from memref.io.times import instant
from memref.io.traces import Traces

# Near means that only a Unicode form, an order or a part of a second differs.
Likeness = Literal["same", "near", "different"]

_PROVENANCE = ("source", "checksum", "metadata")  # each reader writes these afresh
FIELDS = tuple(field for field in DEFAULTS if field not in _PROVENANCE)

_SNAPSHOT = ("metadata", "memlink", "original")
_OMBRE_DEFAULT_IMPORTANCE = 5


def differences(sent: Json, got: Json) -> Iterator[str]:
    """The fields that did not come back the same, with any beyond Canonical's own."""
    unknown = [key for key in sent if key not in DEFAULTS and key not in REQUIRED]
    for field in (*FIELDS, *unknown):
        if likeness(field, sent, got) != "same":
            yield field
    users_metadata = dict(value(sent, "metadata"))
    users_metadata.pop("memlink", None)
    if not _includes(value(got, "metadata"), users_metadata) or _loses_snapshot(sent, got):
        yield "metadata"


def _loses_snapshot(sent: Json, got: Json) -> bool:
    """A snapshot may be replaced, unless it is the only place of some value."""
    if dig(sent, _SNAPSHOT, None) == dig(got, _SNAPSHOT, None):
        return False
    return bool(only_in_snapshot(sent))


def only_in_snapshot(record: Json) -> Json:
    """The native keys whose values no field has. Some readers keep unknown keys so (E9)."""
    snapshot = dig(record, _SNAPSHOT)
    if not isinstance(snapshot, dict):
        return {}
    extensions = value(record, "extensions")
    in_fields = Traces([record["id"], *(value(record, field) for field in FIELDS)])
    found = {}
    for key, item in snapshot.items():
        # memlink notes the `file` that it read, and `feel` is Ombre's word for the kind emotion.
        if key == "file" or (key, item) == ("type", "feel"):
            continue
        if key not in extensions and not in_fields.has_all(item):
            found[key] = item
    return found


def likeness(field: str, sent: Json, got: Json) -> Likeness:
    """How well one field of a record came back."""
    before = stated(sent, field)
    after = stated(got, field)
    if before is None and _is_filler(field, after, sent):
        return "same"
    return compare(field, before, after)


def stated(record: Json, field: str) -> Any:
    """A field's value, with relationships in one spelling."""
    if field != "relationships":
        return value(record, field)
    links = relationships(record)
    if not isinstance(links, list):
        return links
    return [_with_weight(link) for link in links]


def _with_weight(link: Any) -> Any:
    return {"weight": None, **link} if isinstance(link, dict) else link


def _is_filler(field: str, filler: Any, sent: Json) -> bool:
    """Whether the format pages let a plugin put this where the record had nothing."""
    if field == "body":
        return bool(filler == value(sent, "name"))
    if field == "importance_score":
        return bool(filler == _OMBRE_DEFAULT_IMPORTANCE)
    if field not in ("name", "summary") or not isinstance(filler, str):
        return False
    if filler == sent.get("id"):
        return True
    start = _without_spaces(filler.rstrip(".…"))
    return _without_spaces(value(sent, "body") or "").startswith(start)


def _without_spaces(text: str) -> str:
    return "".join(text.split())


def compare(field: str, before: Any, after: Any) -> Likeness:
    """How alike two values of a field are."""
    if field in ("body", "summary"):
        return _compare_texts(before, after)
    if field in ("tags", "domains"):
        return _compare_labels(before, after, is_ordered=field == "domains")
    if field in TIMES:
        return _compare_times(before, after)
    if field == "extensions":
        return "same" if _includes(after, before) else "different"
    return _compare_values(before, after)


def _compare_texts(before: Any, after: Any) -> Likeness:
    if not isinstance(before or "", str) or not isinstance(after or "", str):
        return _compare_values(before, after)
    before = unix_lines(before or "").strip()
    after = unix_lines(after or "").strip()
    if before == after:
        return "same"
    if unicodedata.normalize("NFC", before) == unicodedata.normalize("NFC", after):
        return "near"
    return "different"


def _compare_labels(before: Any, after: Any, *, is_ordered: bool) -> Likeness:
    if not isinstance(before, list) or not isinstance(after, list):
        return _compare_values(before, after)
    # A faulty plugin may give a list or an object as a label, which no set can hold.
    if {repr(label) for label in before} != {repr(label) for label in after}:
        return "different"
    return "near" if is_ordered and before != after else "same"


def _compare_times(before: Any, after: Any) -> Likeness:
    first = instant(before)
    second = instant(after)
    if first is None or second is None:
        return _compare_values(before, after)
    if first == second:
        return "same"
    return "near" if abs((first - second).total_seconds()) < 1 else "different"


def _compare_values(before: Any, after: Any) -> Likeness:
    return "same" if equal(before, after) else "different"


def equal(one: Any, other: Any) -> bool:
    """As JSON values: 8 equals 8.0, but 1 is not true."""
    if is_number(one) and is_number(other):
        return bool(abs(one - other) <= 1e-9)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(equal, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return len(one) == len(other) and _includes(other, one)
    return type(one) is type(other) and one == other


def _includes(whole: Any, part: Json) -> bool:
    return all(equal(item, dig(whole, (key,), MISSING)) for key, item in part.items())
