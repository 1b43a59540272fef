"""Keys of `expect` on the reply itself: its cards, its message and its warnings."""

import json
from collections.abc import Iterator
from typing import Any

from memconform.api.judge import Mismatch, Observation
from memconform.api.matching import differences
from memref.io.pointer import MISSING, Json


def cards(expected: list[str], seen: Observation) -> Iterator[Mismatch]:
    """By label, in any order. One that ends in `?` may be there or not (E7)."""
    optional = {label[:-1] for label in expected if label.endswith("?")}
    wanted = sorted(label for label in expected if not label.endswith("?"))
    if (found := sorted(label for label in _labels(seen) if label not in optional)) != wanted:
        yield Mismatch("the cards differ", wanted, found)


def among(label: str, seen: Observation) -> Iterator[Mismatch]:
    if label not in _labels(seen):
        yield Mismatch("a card is missing", label, _labels(seen))


def count(expected: int, seen: Observation) -> Iterator[Mismatch]:
    if len(_labels(seen)) != expected:
        yield Mismatch("the number of cards differs", expected, len(_labels(seen)))


def card(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    for label, wanted in expected.items():
        yield from differences(wanted, _card(label, seen), ("cards", label))


def stubs(expected: dict[str, list[Json]], seen: Observation) -> Iterator[Mismatch]:
    for label, wanted in expected.items():
        held = [] if (found := _card(label, seen)) is MISSING else found.get("stubs", [])
        if len(held) != len(wanted) or not all(
            any(not [*differences(one, stub)] for stub in held) for one in wanted
        ):
            yield Mismatch("the stubs differ", wanted, held)


def says(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    yield from (
        Mismatch("the answer lacks a text", text) for text in texts if text not in _result(seen)
    )


def omits(texts: list[str], seen: Observation) -> Iterator[Mismatch]:
    yield from (
        Mismatch("the answer has text that it should not", actual=text)
        for text in texts
        if text in _result(seen)
    )


def same_cards_as(index: int, seen: Observation) -> Iterator[Mismatch]:
    if (before := seen.earlier[index].reply.result["cards"]) != (now := seen.reply.result["cards"]):
        yield Mismatch(f"the cards differ from those of step {index + 1}", before, now)


def message_names(labels: list[str], seen: Observation) -> Iterator[Mismatch]:
    message = seen.reply.message
    yield from (
        Mismatch("the error does not name a node", label, message)
        for label in labels
        if label not in message
    )


def warns(expected: bool, seen: Observation) -> Iterator[Mismatch]:
    """The step has more warnings than the one before it, whose source differs only in the fault."""
    before, now = (one.reply.warnings for one in (seen.earlier[-1], seen))
    if (len(now) > len(before)) != expected:
        yield Mismatch(
            "there is no further warning" if expected else "there is a further warning", actual=now
        )


def _labels(seen: Observation) -> list[str]:
    return [one["label"] for one in seen.reply.result["cards"]]


def _card(label: str, seen: Observation) -> Any:
    return next((one for one in seen.reply.result["cards"] if one["label"] == label), MISSING)


def _result(seen: Observation) -> str:
    return json.dumps(seen.reply.result, ensure_ascii=False)
