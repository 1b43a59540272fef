"""The hard values: those that everyday code cuts, rounds, normalises or drops.

The large ones are plain ASCII, so that each tests size alone, and are made only when asked for.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from memref.io.pointer import Json

MANY_RECORDS = 1_200
MANY_LINES = 1_200
MANY_ITEMS = 300
MANY_LEVELS = 30
LONG_TEXT = 140_000  # characters, which is more than 128 KiB
LONG_LABEL = 1_100

# Every implementation must take an ordinary value. One may refuse the others, if it says so.
Sort = Literal["ordinary", "rare", "large"]


@dataclass(frozen=True)
class HardValue:
    name: str  # as it reads after "lost"
    value: Any
    sort: Sort = "ordinary"
    pieces: Mapping[str, str] = field(default_factory=dict)  # of a text that joins several, by name


# Text

CHARACTERS = {
    "composed letters (NFC)": "caf\u00e9 \u00c5ngstr\u00f6m \ud55c",
    "decomposed letters (NFD)": "cre\u0300me A\u030aland \u1112\u1161\u11ab",
    "compatibility characters": "\ufb01n \u00bd m\u00b2 \uff21\uff76 x\u2122",
    "zero-width characters": "a\u200bb\u200cc\u200dd\u2060e\u00adf\ufeffg",
    "direction marks": "a\u200eb\u200f \u202b\u05e9\u05dc\u05d5\u05dd\u202c \u2067c\u2069d",
    "astral characters": "\U00020bb7 \U0001d518 \U0001f469\u200d\U0001f52c \u2764\ufe0f",
    "typographic punctuation": "\u201cso\u201d \u2018it\u2019s\u2019 1\u20132\u2014and\u2026on",
    "letters in both cases": "McCoy iPhone \u0130zmir Stra\u00dfe \u039f\u0394\u039f\u03a3",
    "runs of spaces": "two  three   tab\tend",
    "uncommon spaces": "no\u00a0break thin\u2009wide\u3000end",
    "HTML": "<b>bold</b> <script>go()</script> <!-- aside --> 1 < 2 > 0",
    "HTML entities": "R&D &amp; &lt;p&gt; &#39;x",
    "Markdown": "a **b** _c_ `d` ~~e~~ [f](https://example.com/g) \\*h",
    "template placeholders": "{{name}} {{ date }} {% if x %} {0} {user} %s %(x)d <%= y %> z",
    "shell variables": "${HOME} $HOME $PATH %PATH% ~/notes $1 $& $$x",
    "quotes and backslashes": "say \"a\" 'b' it''s C:\\new\\table \\u0041 \\\\x",
    "separators": "a, b,c; d|e key: value #f g=h",
    "addresses": "ines@example.com +1 202 555 0147 https://Example.com/a%20b/?utm_source=x&y=1+2#z",
}

LAYOUT = {
    "indentation": "Steps:\n  two spaces\n    four spaces\n\ta tab\nflush",
    "blank lines in a row": "above\n\n\n\nbelow",
    "spaces at the end of a line": "hard break  \nnext line",
    "repeated lines": "again\nagain\nonce\nagain",
    "a list that is not in order": "- pear\n- apple\n* fig\n3. three\n1. one",
    "a code block": "```python\nif x:\n    y = {'a': 1}  # why\n```",
    "a table and a quotation": "| a | b |\n|---|---|\n| 1 | 2 |\n\n> quoted",
    "an embedded image": f"![Chart](data:image/png;base64,{'iVBORw0K' * 40})",
    "a comment of several lines": "<!--\nhidden\n-->\n\nshown",
}

CONTROLS = HardValue("control characters", "a\x07b \x1b[1mc \x0cd\x7fe", "rare")
LINE_SEPARATORS = HardValue("Unicode's own line separators", "a\u2028b\u2029c\x85d", "rare")
PADDING = HardValue("white space around a text", " \n\tpadded \n\n")
# For a text that stands in quotes or in a column of its own, such as a title or a tag.
CONTROLS_AND_NUL = HardValue(CONTROLS.name, "a\x07b \x1b[1mc \x0cd\x00e", "rare")
SPACES_AROUND = HardValue("spaces around a text", "  padded ", "rare")
LINE_BREAK = HardValue("a line break", "first line\nsecond line", "rare")
LINE_ENDS = HardValue("mixed line ends", "one\r\ntwo\rthree\nfour")

# Text that code may take for something else. YAML 1.1 and 1.2 both need these in quotes.
LOOKALIKES = ["007", "1.50", "true", "null", "0"]

URLS = [
    HardValue(
        "a URL with capitals, escapes, a query and a fragment",
        "https://harbour.example/Times/a%20b%2Fc/?b=2&a=1&utm_source=x#Part",
    ),
    HardValue("a URL of 2,100 characters", "https://harbour.example/" + "a%2F" * 519, "large"),
]


def joined(name: str, pieces: Mapping[str, str], separator: str) -> HardValue:
    """Several pieces in one text, so that they need only one document."""
    return HardValue(name, separator.join(["Start", *pieces.values(), "end"]), pieces=pieces)


@cache
def long_text(length: int) -> HardValue:
    """No word is repeated, so that a lost stretch shows wherever it was."""
    words = " ".join(f"word{number}" for number in range(length // 5))
    return HardValue(f"a text of {length:,} characters", words[: length - 1] + "z", "large")


@cache
def many_lines() -> HardValue:
    lines = [f"Line {number} of the log" for number in range(1, MANY_LINES + 1)]
    return HardValue(f"a text of {MANY_LINES:,} lines", "\n".join(lines), "large")


# Numbers and times

FIFTEEN_DIGITS = 0.123456789012345
SMALL_FRACTION = 0.000000123456789
BEYOND_32_BITS = HardValue("an integer beyond 2^32", 2**32 + 5, "rare")
BEYOND_53_BITS = HardValue("an integer beyond 2^53", 2**53 + 1, "rare")

TIMES = [
    HardValue("a time with microseconds", "2026-03-05T09:30:17.123456Z"),
    HardValue("a time with an offset", "2026-03-31T23:59:43-09:30"),
    HardValue("the start of Unix time", "1970-01-01T00:00:00Z", "rare"),
    HardValue("a time before 1970", "1931-07-20T20:17:41+05:45", "rare"),
    HardValue("a time in the far future", "2999-12-30T23:59:59Z", "rare"),
]


# Lists and maps


def shuffled(count: int) -> list[int]:
    """The numbers below `count`, in an order that is neither rising nor falling."""
    return [*range(1, count, 2), *range(0, count, 2)]


SCALARS = {
    "zero": 0,
    "false": False,
    "true": True,
    "empty text": "",
    "null": None,
    "15 digits": FIFTEEN_DIGITS,
    "15 digits with a whole part": -1234567.89012345,
    "small fraction": SMALL_FRACTION,
    "integer beyond 32 bits": 1772357400123,
    "time as text": "2026-03-01T09:30:17.123456+05:45",
    "far time as text": "2999-12-30T23:59:59Z",
    "padded text": SPACES_AROUND.value,
    "JSON as text": '{"b": 1, "a": [2]}',
    LINE_ENDS.name: LINE_ENDS.value,
    **{f"text {text}": text for text in LOOKALIKES},
    **CHARACTERS,
    **LAYOUT,
}

KEYS = {
    "userId": 1,
    "UserID": 2,
    "userid": 3,
    "user_id": 4,
    "user-id": 5,
    "a.b": 6,
    "a/b c": 7,
    "_private": 8,
    "$price": 9,
    "cl\u00e9": 10,
    "cle\u0301": 11,
    "long" * 70: 12,
    "10": 13,
}

# They are lost where a map is merged into its record, or is held in a JavaScript object.
TAKEN_KEYS = {"id": "a", "type": "b", "content": "c", "constructor": "d", "__proto__": "e"}

CONTAINERS = {
    "empty list": [],
    "empty map": {},
    "list out of order": ["pear", "apple", "fig"],
    "list with repeats": [3, 1, 3, 3, 2],
    "list of falsy values": [0, False, "", None, [], {}],
    "list of maps": [{"Step": 2}, {"Step": 1}, {"Step": 1}],
    "list of lists": [[1, [2]], [FIFTEEN_DIGITS]],
    "inner map": {"camelCase": {"UPPER": 0, "off": False, "none": None}},
    # Code often copies the first level of a map, and cleans only what lies below it.
    "inner values": SCALARS,
    "values in a list": list(SCALARS.values()),
}


def nested(levels: int) -> Json:
    value: Json = {"bottom": "reached"}
    for level in range(levels, 0, -1):
        value = {f"level{level}": value}
    return value


# Collections


@dataclass(frozen=True)
class Twins:
    """The texts of two records that code may take for one."""

    name: str  # as it reads after "whose text"
    texts: tuple[str, str]


_SAME_START = "The ferry leaves at nine. " * 42

COPIES = Twins("is the same", ("Moor at the quay", "Moor at the quay"))
LATE_TWINS = Twins(
    "differs only after 1,000 characters", (f"{_SAME_START}Go", f"{_SAME_START}Stay")
)
NEAR_TWINS = (
    Twins("differs only in letter case", ("Ask the US desk", "Ask the us desk")),
    Twins("differs only in punctuation", ("It is -4 outside", "It is 4 outside")),
    Twins("differs only in spaces", ("Type a  b", "Type a b")),
    LATE_TWINS,
)
