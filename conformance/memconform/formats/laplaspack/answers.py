"""Keys of `expect` on the cards that a recall operator gives."""

from collections.abc import Iterator

from memconform.api.judge import Mismatch, Observation
from memconform.api.matching import differences
from memconform.formats.laplaspack.contents import are_the_same_set
from memref.io.pointer import Json


def cards(expected: list[str], seen: Observation) -> Iterator[Mismatch]:
    """By label, in any order. One that ends in `?` may be there or not (E7)."""
    optional = {label.removesuffix("?") for label in expected if label.endswith("?")}
    wanted = sorted(label for label in expected if not label.endswith("?"))
    found = sorted(label for label in _labels(seen) if label not in optional)
    if found != wanted:
        yield Mismatch("the cards differ", wanted, found)


def card_count(expected: int, seen: Observation) -> Iterator[Mismatch]:
    found = len(seen.reply.result["cards"])
    if found != expected:
        yield Mismatch("the number of cards differs", expected, found)


def card(expected: dict[str, Json], seen: Observation) -> Iterator[Mismatch]:
    """By label, what a card holds. Its stubs may come in any order."""
    labels = _labels(seen)
    for label, wanted in expected.items():
        if label not in labels:
            yield Mismatch("a card is missing", label, labels)
            continue
        found = seen.reply.result["cards"][labels.index(label)]
        rest = {key: value for key, value in wanted.items() if key != "stubs"}
        yield from differences(rest, found, ("cards", label))
        stubs = found.get("stubs", [])
        if "stubs" in wanted and not are_the_same_set(wanted["stubs"], stubs):
            yield Mismatch("the stubs differ", wanted["stubs"], stubs)


def _labels(seen: Observation) -> list[str]:
    return [one["label"] for one in seen.reply.result["cards"]]
