"""The code blocks in a spec's Markdown, read as data, with the spec's own line numbers."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pyromark

from memconform.api.upstream import Snippet
from memref.io import front_matter, strict_json, yaml12
from memref.io.errors import InputError
from memref.io.pointer import Place, dig

ELISION = "..."

_JSON = ("json", "jsonld", "json-ld", "jsonl", "ndjson")
_LIKE_JSON = ("jsonc", "json5", "python", "py", "js", "javascript")
_YAML = ("yaml", "yml")
_TEXT = r'"(?:[^"\\\n]|\\.)*"'
_DOTS = r"(?:\.\.\.|…)"
_PYTHON = {"True": "true", "False": "false", "None": "null"}
_CHOICE = re.compile(
    r"^[\s-]*[\w\"@]+: +[\w-]+( ?\| ?[\w-]+)+\s*(#.*)?$|^\s+\.\.\.\s*$", re.MULTILINE
)
_LEADING_REMARKS = re.compile(r"(?:[ \t]*(?:#.*|<!--.*-->)?\n)*(?=---[ \t]*\n)")


@dataclass(frozen=True)
class Located:
    """A snippet, or the fault that spoils it. With neither it is a skeleton, which stands for many documents."""

    line: int  # its first
    snippet: Snippet | None = None
    line_of: Callable[[Place], int] | None = None
    fault: InputError | None = None


def snippets(markdown: str) -> Iterator[Located]:
    for language, text, line in _blocks(markdown):
        try:
            yield from list(_read(language, text, line))
        except InputError as error:
            yield _unreadable(language, text, line, error)


def _unreadable(language: str, text: str, line: int, error: InputError) -> Located:
    if language not in (*_JSON, *_YAML, "markdown", "md"):
        return Located(line, Snippet("text", language, text))
    is_skeleton = re.search(rf"{_DOTS}|<[\w -]+>|\{{\{{", re.sub(_TEXT, "", text))
    return Located(line, fault=None if is_skeleton else error)


def _blocks(markdown: str) -> Iterator[tuple[str, str, int]]:
    raw, language, parts, line = markdown.encode(), None, list[str](), 0
    events: Any = pyromark.events_with_range(markdown)
    for event, span in events:
        if (kind := dig(event, ("Start", "CodeBlock"), None)) is not None:
            is_fenced = isinstance(kind, dict)
            language, parts = (
                re.split(r"[\s,{]", kind["Fenced"].lower())[0] if is_fenced else "",
                [],
            )
            line = raw.count(b"\n", 0, span["start"]) + 1 + is_fenced
        elif language is not None and event == {"End": "CodeBlock"}:
            yield language, "".join(parts), line
            language = None
        elif language is not None:
            parts.append(event["Text"])


def _read(language: str, text: str, line: int) -> Iterator[Located]:
    opening = _LEADING_REMARKS.match(text) if language in (*_YAML, "markdown", "md", "") else None
    if language in (*_JSON, *_LIKE_JSON) or (
        not language and re.match(rf'\s*(\{{\s*"|\[\s*\{{|{_TEXT}\s*:)', text)
    ):
        yield from _json_values(language, text, line)
    elif language in (*_YAML, "markdown", "md") and _CHOICE.search(text):
        yield Located(line)
    elif opening and (
        language not in _YAML or re.search(r"^---", text[opening.end() + 3 :], re.MULTILINE)
    ):
        yield _note(language, text[opening.end() :], line + opening[0].count("\n"))
    elif language in _YAML:
        yield from _yaml_values(language, text, line)
    else:
        yield Located(line, Snippet("text", language, text))


def _note(language: str, text: str, line: int) -> Located:
    try:
        note = front_matter.parse(text)
    except InputError as error:
        raise InputError(error.cause, None, line - 1 + (error.line or 1)) from None
    front = note.front
    assert front is not None
    snippet = Snippet(
        "front-matter", language, text, front.data, front_matter.trim_blank_lines(note.body)
    )
    return Located(line, snippet, lambda place: line - 1 + front.line_of(place))


def _yaml_values(language: str, text: str, line: int) -> Iterator[Located]:
    """A block holds several when `---` parts them, or when it gives its first key again."""
    first = re.search(r"^[^\s#-][^:\n]*:", text, re.MULTILINE)
    again = (
        [found.start() for found in re.finditer(f"^{re.escape(first[0])}", text, re.MULTILINE)][1:]
        if first
        else []
    )
    breaks = [found.start() for found in re.finditer(r"(?<=\n)---[ \t]*\n", text)]
    for start, end in pairwise([0, *(breaks or again), len(text)]):
        at = line + text.count("\n", 0, start)
        parsed = yaml12.parse(text[start:end], first_line=at)
        yield Located(at, Snippet("yaml", language, text[start:end], parsed.data), parsed.line_of)


def _json_values(language: str, text: str, line: int) -> Iterator[Located]:
    """Specs write JSON with comments, with `[...]` for a value, without its outer braces, and several to a block."""
    text = _outside_texts(
        r"(?:#|//).*|/\*(?s:.*?)\*/", lambda found: "\n" * found.count("\n"), text
    )
    text = _outside_texts(
        rf"\[ *{_DOTS} *\]|\{{ *{_DOTS} *\}}|{_DOTS}(?=\s*\])", lambda found: f'"{ELISION}"', text
    )
    if language in _LIKE_JSON:
        text = _outside_texts(
            r",(?=\s*[\]}])|\b(?:True|False|None)\b", lambda found: _PYTHON.get(found, ""), text
        )
    if re.match(rf"\s*{_TEXT}\s*:", text):
        text = f"{{{text.rstrip().removesuffix(',')}}}"
    for start, end in _outer_values(text):
        before = line - 1 + text.count("\n", 0, start)
        try:
            parsed = strict_json.parse(text[start:end].encode())
        except InputError as error:
            fault = InputError(error.cause, None, before + (error.line or 1))
            yield _unreadable(language, text[start:end], before + 1, fault)
            if not re.search(_DOTS, text[start:end]):
                return  # where the next value starts is anyone's guess
        else:
            snippet = Snippet("json", language, text[start:end], parsed.data)
            yield Located(before + 1, snippet, _shifted(parsed.line_of, before))


def _outer_values(text: str) -> Iterator[tuple[int, int]]:
    depth, start = 0, 0
    for token in re.finditer(rf"{_TEXT}|[^\s,]", text):
        start = start if depth else token.start()
        depth += (token[0] in "[{") - (token[0] in "]}")
        if not depth and token[0] in "]}":
            yield start, token.end()
        elif not depth:
            break
    else:
        if not depth and text.strip():
            return
    yield start, len(text)


def _outside_texts(pattern: str, change: Callable[[str], str], text: str) -> str:
    return re.sub(
        f"{_TEXT}|({pattern})",
        lambda found: found[0] if found[1] is None else change(found[1]),
        text,
    )


def _shifted(line_of: Callable[[Place], int], lines: int) -> Callable[[Place], int]:
    return lambda place: lines + line_of(place)
