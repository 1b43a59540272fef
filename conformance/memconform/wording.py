"""Pieces of English that messages share."""

import re

# A path, the name of a file, or a word with a digit in it, such as an id or a line number.
_PARTICULAR = re.compile(r"\./|\w\.[a-z]{2,6}\b|[0-9]")


def count(number: int, noun: str) -> str:
    """A number with its noun: "1 case", "5,453 cases"."""
    ending = "" if number == 1 else "s"
    return f"{number:,} {noun}{ending}"


def gist(message: str) -> str:
    """A target's message without the words that differ from one input to the next."""
    return " ".join(word for word in message.split() if not _PARTICULAR.search(word))
