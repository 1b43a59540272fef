"""Makes other people's text safe to show."""

import re
from contextlib import suppress

_CONTROLS = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f"  # control characters, apart from the tab and the newline
    "\u2028\u2029"  # the line and paragraph separators
    "\u202a-\u202e\u2066-\u2069"  # marks that change the direction of the text
    "\ud800-\udfff\ufffe\uffff]"  # code points that XML cannot hold
)


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that it cannot drive a terminal."""
    with suppress(UnicodeError):  # a file's name that was listed under a locale other than UTF-8
        text = text.encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape")
    return _CONTROLS.sub(_as_escape, text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n")


def _as_escape(match: re.Match[str]) -> str:
    return ascii(match[0]).strip("'")
