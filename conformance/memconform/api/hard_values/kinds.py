"""The kinds of field. Each function picks the hard values that such a field can hold."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from memconform.api.hard_values import table
from memconform.api.hard_values.table import HardValue

# How a value is held against what came back. docs/hard-values.md describes each.
Match = Literal["exact", "trimmed", "within", "words", "set", "instant"]


@dataclass(frozen=True)
class Kind:
    """What a field can hold, and what counts as the same value."""

    plain: Any  # a value that nothing should trouble
    hard_values: Callable[[], Iterator[HardValue]]
    match: Match = "exact"
    tolerance: float = 0  # by which a number may differ, or a time in seconds
    any_form: bool = False  # the spec lets text come back in another Unicode normal form


def text(match: Match = "exact", syntax: str = "", *, in_yaml: bool = False) -> Kind:
    """Text of any length and any number of lines. `syntax` looks like the format's own."""

    def hard_values() -> Iterator[HardValue]:
        yield table.joined("uncommon characters", table.CHARACTERS, " ")
        own = {"text that looks like the format's syntax": syntax} if syntax else {}
        yield table.joined("the layout of a text", table.LAYOUT | own, "\n\n")
        if match == "exact":
            yield table.PADDING
            yield table.LINE_ENDS
        yield table.CONTROLS
        if not in_yaml:  # they end a line in YAML 1.1 and not in 1.2
            yield table.LINE_SEPARATORS
        yield table.long_text(table.LONG_TEXT)
        yield table.many_lines()

    return Kind("Plain text", hard_values, match)


def line(match: Match = "exact", longest: int = table.LONG_TEXT, syntax: str = "") -> Kind:
    """Text of one line, such as a title. `longest` is the spec's limit, if it has one."""

    def hard_values() -> Iterator[HardValue]:
        pieces: dict[str, str] = {}
        own = {"text that looks like the format's syntax": syntax} if syntax else {}
        for name, piece in (table.CHARACTERS | own).items():
            longer = table.joined("", pieces | {name: piece}, " ")
            if len(longer.value) > longest:
                yield table.joined("uncommon characters", pieces, " ")
                pieces = {}
            pieces[name] = piece
        yield table.joined("uncommon characters", pieces, " ")
        yield table.long_text(longest)

    return Kind("Plain line", hard_values, match)


def label(match: Match = "exact") -> Kind:
    """A name or an id, which may hold any character but is never as long as a text."""
    return line(match, table.LONG_LABEL)


def number(low: float, high: float, tolerance: float = 0) -> Kind:
    """A number in a range that includes 0 to 1."""

    def hard_values() -> Iterator[HardValue]:
        yield HardValue("a number of 15 digits", table.FIFTEEN_DIGITS)
        yield HardValue("a small fraction", table.SMALL_FRACTION)
        yield HardValue("the number zero", 0)
        if low != 0:
            yield HardValue("the lowest number of its range", low, "rare")
        yield HardValue("the highest number of its range", high, "rare")

    return Kind(0.5, hard_values, tolerance=tolerance)


def integer(low: int) -> Kind:
    """A whole number from `low` up."""

    def hard_values() -> Iterator[HardValue]:
        yield HardValue("the lowest number of its range", low)
        yield table.BEYOND_32_BITS
        yield table.BEYOND_53_BITS

    return Kind(low + 2, hard_values)


def time(tolerance: float = 0) -> Kind:
    """An RFC 3339 time, which may come back in any spelling of the same instant."""
    return Kind("2026-03-02T08:00:00Z", lambda: iter(table.TIMES), "instant", tolerance)


def labels(match: Match = "set") -> Kind:
    """A list of texts, such as tags. With the match `exact`, its order and its repeats count."""

    def hard_values() -> Iterator[HardValue]:
        yield HardValue("items with uncommon characters", list(table.CHARACTERS.values()))
        alike = ["Ferry", "ferry", "FERRY", "caf\u00e9", "cafe\u0301", *table.LOOKALIKES]
        yield HardValue("items that look alike, or look like numbers", alike)
        if match == "exact":
            yield HardValue("repeated items", ["pear", "apple", "pear", "pear"])
        items = [f"item-{number}" for number in table.shuffled(table.MANY_ITEMS)]
        yield HardValue(f"a list of {table.MANY_ITEMS} items", items, "large")
        long_item = table.long_text(table.LONG_LABEL)
        yield HardValue(f"an item that is {long_item.name}", [long_item.value], "large")

    return Kind(["plain"], hard_values, match)


def items(
    item: Callable[[int], Any],
    match: Match = "set",
    count: int = table.MANY_ITEMS,
    tolerance: float = 0,
) -> Kind:
    """A list whose items have a shape of their own. `item` makes a different one of each number."""

    def hard_values() -> Iterator[HardValue]:
        if match == "exact":
            yield HardValue("repeated items out of order", [item(n) for n in (2, 0, 2, 2, 1)])
        many = [item(number) for number in table.shuffled(count)]
        yield HardValue(f"a list of {count:,} items", many, "large")

    return Kind([item(0)], hard_values, match, tolerance)


def scalars() -> Kind:
    """A map with any keys, whose values are text, numbers, booleans or null."""
    return Kind({"plain": "value"}, _flat_maps)


def free_form(tolerance: float = 0) -> Kind:
    """A map that may hold any JSON."""

    def hard_values() -> Iterator[HardValue]:
        yield from _flat_maps()
        yield HardValue("lists and maps inside a map", table.CONTAINERS)
        deep = table.nested(table.MANY_LEVELS)
        yield HardValue(f"a map {table.MANY_LEVELS} levels deep", deep, "large")
        many = {"items": table.shuffled(table.MANY_RECORDS)}
        yield HardValue(f"a list of {table.MANY_RECORDS:,} items in a map", many, "large")

    return Kind({"plain": "value"}, hard_values, tolerance=tolerance)


def only(plain: Any, *values: HardValue) -> Kind:
    """A field of a narrow syntax, such as a path or a URL, with hard values of its own."""
    return Kind(plain, lambda: iter(values))


def _flat_maps() -> Iterator[HardValue]:
    yield HardValue("a value in a map", table.SCALARS)
    yield HardValue("keys in mixed case or with punctuation", table.KEYS)
    wide = {"above": table.BEYOND_53_BITS.value, "lowest of 64 bits": 1 - 2**63}
    yield HardValue(table.BEYOND_53_BITS.name, wide, "rare")
    many = {f"key{number}": number for number in table.shuffled(table.MANY_ITEMS)}
    yield HardValue(f"a map of {table.MANY_ITEMS} keys", many, "large")
    long = {"long": table.long_text(table.LONG_TEXT).value, "lines": table.many_lines().value}
    yield HardValue("a long text in a map", long, "large")
