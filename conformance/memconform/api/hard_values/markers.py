"""A record's id, and the word by which it is found, since a role may give it a new id."""

import re
from string import ascii_lowercase

_MARKER = re.compile(r"marker-[a-z]{3}(?![a-z])", re.IGNORECASE)


def marker(number: int) -> str:
    """`marker-aaa`, `marker-aab` and so on."""
    letters = [ascii_lowercase[number // 26**power % 26] for power in (2, 1, 0)]
    return "marker-" + "".join(letters)


def uuid(number: int) -> str:
    """Neighbours differ only at the end, and others only at the start, so no part of it will do."""
    pair, last = divmod(number, 2)
    return f"{pair:08x}-7a4d-4e5f-9b6a-0c1d2e3f4a5{'bc'[last]}"


def markers_in(text: str) -> list[str]:
    """Each marker in a text once, in order."""
    return list(dict.fromkeys(found.lower() for found in _MARKER.findall(text)))
