"""JSON as specs write it: with comments, with `[...]` for a value, or without its outer braces."""

import re
from collections.abc import Callable, Iterator

ELISION = "..."  # the text that stands for a value which the spec left out

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_DOTS = r"(?:\.\.\.|…)"
_COMMENT = r"(?:#|//).*|/\*(?s:.*?)\*/"
_ELIDED_VALUE = rf"\[ *{_DOTS} *\]|\{{ *{_DOTS} *\}}|{_DOTS}(?=\s*\])"
_TRAILING_COMMA = r",(?=\s*[\]}])"
_PYTHON_CONSTANTS = {"True": "true", "False": "false", "None": "null"}
_STARTS_WITH_A_KEY = re.compile(rf"\s*{_STRING}\s*:")
_STARTS_WITH_AN_OBJECT = re.compile(r'\s*(\{\s*"|\[\s*\{)')
_TOKEN = re.compile(rf"{_STRING}|[^\s,]")
_BLANK = re.compile(rf"{_DOTS}|<[\w -]+>|\{{\{{")  # as in `...`, `<the id>` or `{{id}}`


def looks_like_json(text: str) -> bool:
    return bool(_STARTS_WITH_AN_OBJECT.match(text) or _STARTS_WITH_A_KEY.match(text))


def has_dots(text: str) -> bool:
    return bool(re.search(_DOTS, text))


def has_blanks(text: str) -> bool:
    """Whether a text leaves something to be filled in, outside its quoted strings."""
    return bool(_BLANK.search(re.sub(_STRING, "", text)))


def as_plain_json(text: str, *, is_source_code: bool) -> str:
    """The text without its shorthand. Every line keeps its number."""
    text = _replace(_COMMENT, lambda comment: "\n" * comment.count("\n"), text)
    text = _replace(_ELIDED_VALUE, lambda elided: f'"{ELISION}"', text)
    if is_source_code:
        text = _replace(_TRAILING_COMMA, lambda comma: "", text)
        text = _replace(r"\b(?:True|False|None)\b", lambda name: _PYTHON_CONSTANTS[name], text)
    if _STARTS_WITH_A_KEY.match(text):
        text = "{" + text.rstrip().removesuffix(",") + "}"
    return text


def outer_values(text: str) -> Iterator[tuple[int, int]]:
    """Where each outermost object or list starts and ends.

    Anything else is given together with the rest of the text, for the parser to judge.
    """
    depth = 0
    start = 0
    for token in _TOKEN.finditer(text):
        if depth == 0:
            start = token.start()
        is_closing = token[0] in ("]", "}")
        if is_closing:
            depth -= 1
        elif token[0] in ("[", "{"):
            depth += 1
        if depth == 0 and is_closing:
            yield start, token.end()
        elif depth == 0:
            yield start, len(text)
            return
    if depth != 0 or not text.strip():
        yield start, len(text)


def _replace(pattern: str, replacement: Callable[[str], str], text: str) -> str:
    """Replace each match that is not inside a quoted string."""

    def replaced(match: re.Match[str]) -> str:
        return match[0] if match["wanted"] is None else replacement(match[0])

    return re.sub(f"{_STRING}|(?P<wanted>{pattern})", replaced, text)
