"""Values that every format is made of. They lean towards what breaks parsers, and stay clear of what specs dispute."""

from datetime import datetime, timedelta, timezone
from typing import Any

from hypothesis import strategies as st

# Text that some syntax gives a meaning to.
_AWKWARD = [
    *(
        "a",
        " ",
        "  ",
        ",",
        ", ",
        ":",
        ": ",
        "#",
        " #",
        "'",
        '"',
        "\\",
        "\\n",
        "-",
        "- ",
        "---",
        "[",
        "]",
        "{",
        "}",
    ),
    *("*", "&", "!", "|", ">", "%", "@", "`", "$1", "$&", "<b>", "&amp;", "/", "=", "?", "~", "_"),
    *("no", "null", "true", "007", "1e3", "1.50", "12:30", "2026-03-01"),
    *("É", "ß", "e\u0301", "渡し船", "معبر", "🚢", "a\u00a0b"),
]
_AWKWARD_LINES = [
    "",
    "---",
    "...",
    "a: b",
    "- a",
    "    a",
    "\ta",
    "a  ",
    "> a",
    "### a",
    "\\---",
    "a\u2028b",
]
_AWKWARD_KEYS = [
    "x",
    "acme",
    "7",
    "x y",
    "x.y",
    "x/y",
    "x:y",
    "no",
    "X_Y",
    "xY",
    "É",
    "constructor",
]
_LARGEST_EXACT = 2**53 - 1

_pieces = st.sampled_from(_AWKWARD) | st.characters(categories=("L", "N", "P", "S"))
_zones = st.integers(-48, 56).map(lambda quarters: timezone(timedelta(minutes=15 * quarters)))

words = st.text("abcdefghijklmnopqrstuvwxyz", min_size=1, max_size=6).map(
    "w{}".format
)  # none is anyone's keyword
slugs = st.lists(words, min_size=1, max_size=3).map("-".join)
urls = slugs.map("https://harbour.example/{}".format)
uuids = st.integers(0, 2**120).map("{:031x}".format).map(lambda hex: _as_uuid(hex))
fractions = st.integers(0, 1000).map(lambda thousandths: thousandths / 1000)
counts = st.integers(0, 10_000)

# One line with no white space at its ends, and several such as make a Markdown body.
lines = st.lists(_pieces, min_size=1, max_size=5).map(lambda pieces: "".join(pieces).strip() or "a")
paragraphs = st.builds(
    lambda first, rest: "\n".join([first, *rest]),
    lines,
    st.just([])
    | st.builds(
        lambda middle, last: [*middle, last],
        st.lists(st.sampled_from(_AWKWARD_LINES) | lines, max_size=3),
        lines,
    ),
)
# Whatever JSON can hold, halves of surrogate pairs aside.
texts = st.lists(_pieces | st.sampled_from("\n\r\t\0\x1b\x85\u2028\ufeff"), max_size=6).map("".join)

keys = st.sampled_from(_AWKWARD_KEYS) | words
scalars: st.SearchStrategy[Any] = st.one_of(
    lines,
    st.sampled_from(["", None, True, False]),
    st.integers(-_LARGEST_EXACT, _LARGEST_EXACT),
    fractions,
)
_data = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=4,
)
free_form = st.dictionaries(keys, _data, min_size=1, max_size=3)


@st.composite
def times(draw: st.DrawFn, first_year: int = 1950, last_year: int = 2060) -> str:
    """RFC 3339, at any offset, to the second or the millisecond."""
    start = datetime(first_year, 1, 2, tzinfo=draw(_zones))
    moment = start + timedelta(days=draw(st.integers(0, (last_year - first_year) * 365)))
    moment += timedelta(
        seconds=draw(st.integers(0, 86_399)), milliseconds=draw(st.just(0) | st.integers(0, 999))
    )
    return moment.isoformat(timespec="milliseconds" if moment.microsecond else "seconds").replace(
        "+00:00", "Z"
    )


def record(
    required: dict[str, Any], **optional: st.SearchStrategy[Any]
) -> st.SearchStrategy[dict[str, Any]]:
    """An object. A required value that is no strategy is a constant."""
    drawn = {
        key: one if isinstance(one, st.SearchStrategy) else st.just(one)
        for key, one in required.items()
    }
    order = [*required, *optional]
    objects = st.fixed_dictionaries(drawn, optional=optional)
    return objects.map(lambda found: {key: found[key] for key in order if key in found})


def some(items: st.SearchStrategy[Any], by: str | None = None) -> st.SearchStrategy[list[Any]]:
    """One to three items that differ, as a whole or in one key, by more than letter case."""
    return st.lists(
        items,
        min_size=1,
        max_size=3,
        unique_by=lambda item: str(item[by] if by else item).casefold(),
    )


def _as_uuid(hex: str) -> str:
    return f"{hex[1:9]}-{hex[9:13]}-4{hex[13:16]}-8{hex[16:19]}-{hex[19:]}"
