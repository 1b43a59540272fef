"""Pieces of English that messages share."""

import re

# A path, the name of a file, or a word with a digit in it, such as an id or a line number.
_PARTICULAR = re.compile(r"\./|\w\.[a-z]{2,6}\b|[0-9]")
_NAMES_AN_ERROR = re.compile(r"[\w.]*(Error|Exception)\b")
_MESSAGE_IN_JSON = re.compile(r'^\s*"message": "(.+)",?$', re.MULTILINE)
_LINE_CHARACTERS = 200


def count(number: int, noun: str) -> str:
    """A number with its noun: "1 case", "5,453 cases"."""
    ending = "" if number == 1 else "s"
    return f"{number:,} {noun}{ending}"


def start_of(text: str, characters: int) -> str:
    """At most this many characters of a text, and then an ellipsis if it goes on."""
    if len(text) <= characters:
        return text
    return text[:characters] + "…"


def gist(message: str) -> str:
    """A target's message without the words that differ from one input to the next."""
    messages = dict.fromkeys(_MESSAGE_IN_JSON.findall(message))
    words = " ".join(messages or [message]).split()
    return " ".join(word for word in words if not _PARTICULAR.search(word))


def telling_line(output: str) -> str:
    """The messages of a report in JSON, or the last line that names an error, or the last line.

    Node prints its stack and its version after the cause.
    """
    messages = dict.fromkeys(_MESSAGE_IN_JSON.findall(output))
    if messages:
        return "; ".join(messages)[:_LINE_CHARACTERS]
    lines = output.strip().splitlines() or [""]
    errors = [line for line in lines if _NAMES_AN_ERROR.match(line)]
    return (errors or lines)[-1][:_LINE_CHARACTERS]
