"""Holds one hard value against what came back, and says in words where they first differ."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from memconform.api.judge import Mismatch
from memconform.api.matching import same_start
from memref.io.files import unix_lines
from memref.io.pointer import MISSING, Json, Place, spell
from memref.io.times import instant

_DEEPEST_SHOWN = 4  # of the keys that lead to a difference


def loss(wanted: Json, actual: Any) -> Mismatch | None:
    """`wanted` is one of the `values` of `arrives`."""
    if wanted["any_form"]:
        wanted = _in_nfc(wanted)
        actual = _in_nfc(actual)
    difference = next(_differences(wanted, actual), None)
    if difference is None:
        return None
    what = f"`{wanted['field']}` lost {_name(wanted, actual)}: {difference.what}"
    return Mismatch(what, difference.expected, difference.actual)


def _in_nfc(value: Any) -> Any:
    """Every text in a value, apart from the keys of its maps."""
    if isinstance(value, dict):
        return {key: _in_nfc(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_in_nfc(item) for item in value]
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


def _name(wanted: Json, actual: Any) -> str:
    """Of a text that joins several pieces, the first piece that is gone."""
    if isinstance(actual, str):
        for name, piece in wanted["pieces"].items():
            if piece not in actual:
                return str(name)
    return str(wanted["name"])


def _differences(wanted: Json, actual: Any) -> Iterator[Mismatch]:
    expected = wanted["value"]
    match = wanted["match"]
    if match == "instant":
        yield from _of_times(expected, actual, wanted["tolerance"])
    elif match == "set" and isinstance(actual, list):
        yield from _of_sets(expected, actual)
    elif match == "trimmed" and isinstance(actual, str):
        yield from _of_values(expected.strip(), unix_lines(actual).strip(), 0, ())
    elif match == "within" and isinstance(actual, str):
        yield from _within(expected.strip(), unix_lines(actual))
    elif match == "words" and isinstance(actual, str):
        yield from _of_words(expected, actual)
    else:
        yield from _of_values(expected, actual, wanted["tolerance"], ())


def _of_values(expected: Any, actual: Any, tolerance: float, place: Place) -> Iterator[Mismatch]:
    """A map may hold more than was sent."""
    if actual is MISSING:
        yield Mismatch(f"{_subject(place)} is missing", expected)
    elif isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            yield from _of_values(value, actual.get(key, MISSING), tolerance, (*place, key))
    elif isinstance(expected, list) and isinstance(actual, list):
        if len(expected) != len(actual):
            what = f"{_subject(place)} has {len(actual):,} items, not {len(expected):,}"
            yield Mismatch(what, expected, actual)
        for index, (sent, got) in enumerate(zip(expected, actual, strict=False)):
            yield from _of_values(sent, got, tolerance, (*place, index))
    elif isinstance(expected, str) and isinstance(actual, str):
        if expected != actual:
            yield Mismatch(f"{_subject(place)} {_change(expected, actual)}", expected, actual)
    elif not _is_same_scalar(expected, actual, tolerance):
        yield Mismatch(f"{_subject(place)} {_became(expected, actual)}", expected, actual)


def _is_same_scalar(expected: Any, actual: Any, tolerance: float) -> bool:
    if isinstance(expected, bool) != isinstance(actual, bool):
        return False
    if isinstance(expected, float) and isinstance(actual, int | float):
        return expected - tolerance <= actual <= expected + tolerance
    return bool(expected == actual)


def _of_times(expected: str, actual: Any, tolerance: float) -> Iterator[Mismatch]:
    sent = instant(expected)
    got = instant(actual)
    if sent is None or got is None:
        yield from _of_values(expected, actual, 0, ())
    elif sent != got and abs((sent - got).total_seconds()) >= tolerance:
        yield Mismatch(f"it {_became(expected, actual)}", expected, actual)


def _of_sets(expected: list[Any], actual: list[Any]) -> Iterator[Mismatch]:
    """Each item that was sent must be among those that came back, where a map may hold more."""
    first_key = next(iter(expected[-1])) if isinstance(expected[-1], dict) else None
    candidates = defaultdict(list)
    for item in actual:
        candidates[_handle(item, first_key)].append(item)
    gone = []
    for item in expected:
        alike = candidates[_handle(item, first_key)]
        if not any(next(_of_values(item, other, 0, ()), None) is None for other in alike):
            gone.append(item)
    if gone:
        what = (
            f"{len(gone):,} of {len(expected):,} items did not come back, {_short(gone[0])} first"
        )
        yield Mismatch(what, gone[0])


def _handle(item: Any, key: str | None) -> str:
    """What an item is looked up by, which keeps the search from growing with the square."""
    return repr(item.get(key) if isinstance(item, dict) else item)


def _within(expected: str, actual: str) -> Iterator[Mismatch]:
    if expected not in actual:
        start = max(actual.find(expected.split(maxsplit=1)[0]), 0)
        yield from _of_values(expected, actual[start:].rstrip(), 0, ())


def _of_words(expected: str, actual: str) -> Iterator[Mismatch]:
    present = set(actual.split())
    for word in expected.split():
        if word not in present and word not in actual:
            yield Mismatch(f"the word {_short(word)} is missing", word)


def _subject(place: Place) -> str:
    if len(place) > _DEEPEST_SHOWN:
        return f"{spell(place[:1])}/…{spell(place[-1:])}"
    return spell(place) or "it"


def _change(expected: str, actual: str) -> str:
    same = same_start(expected, actual)
    if same == len(actual):
        return f"was cut after {same:,} of {len(expected):,} characters"
    # As ASCII, since many of the characters are invisible or look like others.
    before = json.dumps(expected[same : same + 12])
    after = json.dumps(actual[same : same + 12])
    return f"has {after} for {before} at character {same + 1:,}"


def _became(expected: Any, actual: Any) -> str:
    return f"was {_short(expected)} and is {_short(actual)}"


def _short(value: Any) -> str:
    text = json.dumps(value, default=str)
    return text if len(text) <= 60 else text[:59] + "…"
