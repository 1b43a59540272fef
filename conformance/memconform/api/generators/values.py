"""Values that every format is made of.

They lean towards what breaks parsers, and stay clear of what specs dispute.
"""

import string
from datetime import datetime, timedelta, timezone
from typing import Any

from hypothesis import strategies as st

from memref.io.pointer import Json

# Text that some syntax gives a meaning to. A failure shrinks towards the first of each list.
_AWKWARD_PIECES = [
    *("a", " ", "  ", ",", ", ", ":", ": ", "#", " #", "'", '"', "\\", "\\n", "-", "- ", "---"),
    *("[", "]", "{", "}", "*", "&", "!", "|", ">", "%", "@", "`", "$1", "$&", "<b>", "&amp;"),
    *("/", "=", "?", "~", "_"),
    *("no", "null", "true", "007", "1e3", "1.50", "12:30", "2026-03-01"),
    *("É", "ß", "e\u0301", "渡し船", "معبر", "🚢", "a\u00a0b"),
]
_AWKWARD_LINES = [
    *("", "---", "...", "a: b", "- a", "    a", "\ta", "a  "),
    *("> a", "### a", "\\---", "a\u2028b"),
]
_AWKWARD_KEYS = [
    *("x", "acme", "7", "x y", "x.y", "x/y", "x:y"),
    *("no", "X_Y", "xY", "É", "constructor"),
]
_CONTROL_CHARACTERS = "\n\r\t\0\x1b\x85\u2028\ufeff"
_LARGEST_EXACT = 2**53 - 1  # in a double, as JavaScript reads JSON


def _as_uuid(number: int) -> str:
    """A UUID of version 4, which has room for 30 hex digits of our own."""
    digits = f"{number:031x}"[1:]
    return f"{digits[:8]}-{digits[8:12]}-4{digits[12:15]}-8{digits[15:18]}-{digits[18:]}"


def _as_line(pieces: list[str]) -> str:
    return "".join(pieces).strip() or "a"


# Names and numbers

# Each starts with a "w", so that none is anyone's keyword.
words = st.text(string.ascii_lowercase, min_size=1, max_size=6).map("w{}".format)
slugs = st.lists(words, min_size=1, max_size=3).map("-".join)
urls = slugs.map("https://harbour.example/{}".format)
uuids = st.integers(0, 2**120).map(_as_uuid)
fractions = st.integers(0, 1000).map(lambda thousandths: thousandths / 1000)
counts = st.integers(0, 10_000)

# Text

_pieces = st.sampled_from(_AWKWARD_PIECES) | st.characters(categories=("L", "N", "P", "S"))

# One line, with no white space at its ends.
lines = st.lists(_pieces, min_size=1, max_size=5).map(_as_line)

# A Markdown body. Only the lines in its middle may be blank or have white space at their ends.
_middle_lines = st.lists(st.sampled_from(_AWKWARD_LINES) | lines, max_size=3)
_middle_and_last = st.builds(lambda middle, last: [*middle, last], _middle_lines, lines)
_further_lines: st.SearchStrategy[list[str]] = st.just([]) | _middle_and_last
paragraphs = st.builds(lambda first, rest: "\n".join([first, *rest]), lines, _further_lines)

# Whatever JSON can hold, apart from halves of surrogate pairs.
texts = st.lists(_pieces | st.sampled_from(_CONTROL_CHARACTERS), max_size=6).map("".join)

# Free-form data

keys = st.sampled_from(_AWKWARD_KEYS) | words
scalars: st.SearchStrategy[Any] = st.one_of(
    lines,
    st.sampled_from(["", None, True, False]),
    st.integers(-_LARGEST_EXACT, _LARGEST_EXACT),
    fractions,
)


def _containers_of(members: st.SearchStrategy[Any]) -> st.SearchStrategy[Any]:
    return st.lists(members, max_size=3) | st.dictionaries(keys, members, max_size=3)


_nested_data = st.recursive(scalars, _containers_of, max_leaves=4)
free_form = st.dictionaries(keys, _nested_data, min_size=1, max_size=3)

# Times

# From -12:00 to +14:00, in quarters of an hour.
_zones = st.integers(-48, 56).map(lambda quarters: timezone(timedelta(minutes=15 * quarters)))


@st.composite
def times(draw: st.DrawFn, first_year: int = 1950, last_year: int = 2060) -> str:
    """RFC 3339, at any offset, to the second or the millisecond."""
    start = datetime(first_year, 1, 2, tzinfo=draw(_zones))
    days = draw(st.integers(0, (last_year - first_year) * 365))
    seconds = draw(st.integers(0, 86_399))
    milliseconds = draw(st.just(0) | st.integers(0, 999))
    moment = start + timedelta(days=days, seconds=seconds, milliseconds=milliseconds)
    text = moment.isoformat(timespec="milliseconds" if milliseconds else "seconds")
    return text.replace("+00:00", "Z")


# Objects and lists


def record(required: Json, **optional: st.SearchStrategy[Any]) -> st.SearchStrategy[Json]:
    """An object with its keys in this order. A required value that is no strategy is a constant."""
    strategies = {}
    for key, value in required.items():
        strategies[key] = value if isinstance(value, st.SearchStrategy) else st.just(value)

    def in_order(drawn: Json) -> Json:
        return {key: drawn[key] for key in (*required, *optional) if key in drawn}

    return st.fixed_dictionaries(strategies, optional=optional).map(in_order)


def some(items: st.SearchStrategy[Any], by: str | None = None) -> st.SearchStrategy[list[Any]]:
    """One to three items that differ, as a whole or in one key, by more than letter case."""

    def identity(item: Any) -> str:
        return str(item[by] if by else item).casefold()

    return st.lists(items, min_size=1, max_size=3, unique_by=identity)
