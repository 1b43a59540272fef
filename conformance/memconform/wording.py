"""Pieces of English that messages share."""


def count(number: int, noun: str) -> str:
    """A number with its noun: "1 case", "5,453 cases"."""
    ending = "" if number == 1 else "s"
    return f"{number:,} {noun}{ending}"
