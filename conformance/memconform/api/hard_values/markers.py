"""The word by which a record is found, since a role may give it a new id or a new place."""

import re
from string import ascii_lowercase

_MARKER = re.compile(r"marker-[a-z]{3}(?![a-z])", re.IGNORECASE)


def marker(number: int) -> str:
    """`marker-aaa`, `marker-aab` and so on."""
    letters = [ascii_lowercase[number // 26**power % 26] for power in (2, 1, 0)]
    return "marker-" + "".join(letters)


def markers_in(text: str) -> list[str]:
    """Each marker in a text once, in order."""
    return list(dict.fromkeys(found.lower() for found in _MARKER.findall(text)))
