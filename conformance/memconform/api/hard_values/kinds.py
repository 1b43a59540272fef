"""The kinds of field. Each function picks the hard values that such a field can hold."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from memconform.api.hard_values import table
from memconform.api.hard_values.table import HardValue
from memref.io.pointer import Json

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
    is_title: bool = False  # several records may have the same value, and code names files by it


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


def line(longest: int = table.LONG_TEXT, syntax: str = "", *, is_bare: bool = False) -> Kind:
    """A short text, such as a title. `longest` is the spec's limit, if it has one.

    A bare one stands in a line without quotes, as a heading does, so it cannot hold every text.
    """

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
        yield HardValue("text that looks like a number", "1.50")
        if not is_bare:
            yield from (table.SPACES_AROUND, table.LINE_BREAK, table.CONTROLS_AND_NUL)
        yield table.long_text(longest)

    return Kind("Plain line", hard_values, is_title=True)


def label() -> Kind:
    """A name or an id. It is never as long as a text, and code may fairly trim it."""
    return replace(line(table.LONG_LABEL, is_bare=True), is_title=False)


def url() -> Kind:
    """An absolute URL, which must come back as it was spelled."""
    return only("https://harbour.example/times", *table.URLS)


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


def labels(*, is_bare: bool = False) -> Kind:
    """A list of texts, such as tags, whose order and repeats do not count.

    Bare ones may stand in one line with commas between them, so a reader may fairly trim them.
    """

    def hard_values() -> Iterator[HardValue]:
        yield HardValue("items with uncommon characters", list(table.CHARACTERS.values()))
        alike = ["Ferry", "ferry", "FERRY", "caf\u00e9", "cafe\u0301", *table.LOOKALIKES]
        yield HardValue("items that look alike, or look like numbers", alike)
        if not is_bare:
            for odd in (table.SPACES_AROUND, table.CONTROLS_AND_NUL):
                yield replace(odd, value=[odd.value])
        items = [f"item-{number}" for number in table.shuffled(table.MANY_ITEMS)]
        yield HardValue(f"a list of {table.MANY_ITEMS} items", items, "large")
        long_item = table.long_text(table.LONG_LABEL)
        yield HardValue(f"an item that is {long_item.name}", [long_item.value], "large")

    return Kind(["plain"], hard_values, "set")


def items(
    item: Callable[[int], Any],
    match: Match = "set",
    count: int = table.MANY_ITEMS,
    tolerance: float = 0,
    alike: Sequence[Json] = (),
) -> Kind:
    """A list whose items have a shape of their own. `item` makes a different one of each number.

    Each of `alike` is a change to the first item that makes another item of it, and no repeat.
    """

    def hard_values() -> Iterator[HardValue]:
        if alike:
            others = [item(0) | change for change in alike]
            yield HardValue("items that differ in one key", [item(0), *others])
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
        inner = {"inner": [{"wide": table.BEYOND_53_BITS.value}, table.BEYOND_53_BITS.value]}
        yield HardValue(f"{table.BEYOND_53_BITS.name} in a list", inner, "rare")

    return Kind({"plain": "value"}, hard_values, tolerance=tolerance)


def only(plain: Any, *values: HardValue) -> Kind:
    """A field of a narrow syntax, such as a path or a URL, with hard values of its own."""
    return Kind(plain, lambda: iter(values))


def _flat_maps() -> Iterator[HardValue]:
    yield HardValue("a value in a map", table.SCALARS)
    yield HardValue("keys in mixed case or with punctuation", table.KEYS)
    wide = {"above": table.BEYOND_53_BITS.value, "lowest of 64 bits": 1 - 2**63}
    yield HardValue(table.BEYOND_53_BITS.name, wide, "rare")
    yield HardValue("keys that a record has too", table.TAKEN_KEYS, "rare")
    yield replace(table.CONTROLS_AND_NUL, value={"controls": table.CONTROLS_AND_NUL.value})
    many = {f"key{number}": number for number in table.shuffled(table.MANY_ITEMS)}
    yield HardValue(f"a map of {table.MANY_ITEMS} keys", many, "large")
    long = {"long": table.long_text(table.LONG_TEXT).value, "lines": table.many_lines().value}
    yield HardValue("a long text in a map", long, "large")
