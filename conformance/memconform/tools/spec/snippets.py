"""The code blocks in a spec's Markdown, read as data, with the spec's own line numbers."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from memconform.api.upstream import Snippet
from memconform.tools.spec import shorthand
from memref.io import front_matter, markdown, strict_json, yaml12
from memref.io.errors import InputError
from memref.io.pointer import Place

# Languages, as a fence names them.
_JSON = ("json", "jsonld", "json-ld", "jsonl", "ndjson")
_SOURCE_CODE = ("jsonc", "json5", "python", "py", "js", "javascript")
_YAML = ("yaml", "yml")
_MARKDOWN = ("markdown", "md")

# A line such as `type: semantic | episodic`, or an indented `...`.
_SKELETON_LINE = re.compile(
    r"^[\s-]*[\w\"@]+: +[\w-]+( ?\| ?[\w-]+)+\s*(#.*)?$|^\s+\.\.\.\s*$", re.MULTILINE
)
_REMARKS_BEFORE_FRONT_MATTER = re.compile(r"(?:[ \t]*(?:#.*|<!--.*-->)?\n)*(?=---[ \t]*\n)")
_TOP_LEVEL_KEY = re.compile(r"^[^\s#-][^:\n]*:", re.MULTILINE)
_DOCUMENT_MARKER = re.compile(r"(?<=\n)---[ \t]*\n")


@dataclass(frozen=True)
class Located:
    """A snippet, and where it stands in the spec."""

    line: int  # its first
    snippet: Snippet
    line_of: Callable[[Place], int] | None = None  # None when it holds no data


@dataclass(frozen=True)
class Malformed:
    """An example that cannot be read in its language."""

    line: int
    error: InputError


@dataclass(frozen=True)
class Skeleton:
    """An example with choices or blanks, which stands for many documents."""

    line: int


Example = Located | Malformed | Skeleton


@dataclass(frozen=True)
class _Block:
    """A block of code, or a part of one."""

    language: str
    text: str
    line: int

    def part(self, start: int, end: int | None = None) -> "_Block":
        line = self.line + self.text.count("\n", 0, start)
        return _Block(self.language, self.text[start:end], line)

    def line_in_spec(self, own_line: int | None) -> int:
        return self.line + (own_line or 1) - 1


def examples_in(spec_text: str) -> Iterator[Example]:
    for block in _code_blocks(spec_text):
        try:
            yield from _read(block)
        except InputError as error:
            yield _unreadable(block, error)


def _code_blocks(spec_text: str) -> Iterator[_Block]:
    language = ""
    line = 0
    pieces: list[str] = []
    for event in markdown.events(spec_text):
        if event.kind == "Start" and event.tag == "CodeBlock":
            pieces = []
            language = ""
            line = event.line + 1
            if event.detail != "Indented":
                language = re.split(r"[\s,{]", event.detail["Fenced"].lower())[0]
                line += 1  # the code starts below the fence
        elif event.kind == "Text":
            pieces.append(event.detail)
        elif event.kind == "End" and event.tag == "CodeBlock":
            yield _Block(language, "".join(pieces), line)


def _read(block: _Block) -> list[Example]:
    if block.language in (*_JSON, *_SOURCE_CODE):
        return _json_values(block)
    if not block.language and shorthand.looks_like_json(block.text):
        return _json_values(block)
    if block.language in (*_YAML, *_MARKDOWN) and _SKELETON_LINE.search(block.text):
        return [Skeleton(block.line)]
    start = _start_of_front_matter(block)
    if start is not None:
        return [_note(block.part(start))]
    if block.language in _YAML:
        return [_yaml_value(part) for part in _yaml_documents(block)]
    return [_as_text(block)]


def _as_text(block: _Block) -> Located:
    return Located(block.line, Snippet("text", block.language, block.text))


def _unreadable(block: _Block, error: InputError) -> Example:
    """Only a block that is marked as data is wrong for not being data."""
    if block.language not in (*_JSON, *_YAML, *_MARKDOWN):
        return _as_text(block)
    if shorthand.has_blanks(block.text):
        return Skeleton(block.line)
    return Malformed(block.line, error)


def _start_of_front_matter(block: _Block) -> int | None:
    if block.language not in (*_YAML, *_MARKDOWN, ""):
        return None
    remarks = _REMARKS_BEFORE_FRONT_MATTER.match(block.text)
    if not remarks:
        return None
    # In YAML, a `---` that is never closed only starts a document.
    is_closed = "\n---" in block.text[remarks.end() :]
    if block.language in _YAML and not is_closed:
        return None
    return remarks.end()


def _note(block: _Block) -> Located:
    try:
        note = front_matter.parse(block.text)
    except InputError as error:
        raise InputError(error.cause, None, block.line_in_spec(error.line)) from None
    front = note.front
    assert front is not None  # the block starts with `---`
    body = front_matter.trim_blank_lines(note.body)
    snippet = Snippet("front-matter", block.language, block.text, front.data, body)
    return Located(block.line, snippet, lambda place: block.line_in_spec(front.line_of(place)))


def _yaml_documents(block: _Block) -> list[_Block]:
    """A block holds several when `---` parts them, or when it gives its first key again."""
    starts = [marker.start() for marker in _DOCUMENT_MARKER.finditer(block.text)]
    first_key = _TOP_LEVEL_KEY.search(block.text)
    if first_key and not starts:
        same_key = re.compile(f"^{re.escape(first_key[0])}", re.MULTILINE)
        starts = [key.start() for key in same_key.finditer(block.text, first_key.end())]
    return [block.part(start, end) for start, end in pairwise([0, *starts, len(block.text)])]


def _yaml_value(block: _Block) -> Located:
    parsed = yaml12.parse(block.text, first_line=block.line)
    snippet = Snippet("yaml", block.language, block.text, parsed.data)
    return Located(block.line, snippet, parsed.line_of)


def _json_values(block: _Block) -> list[Example]:
    text = shorthand.as_plain_json(block.text, is_source_code=block.language in _SOURCE_CODE)
    plain = _Block(block.language, text, block.line)
    found: list[Example] = []
    for start, end in shorthand.outer_values(text):
        part = plain.part(start, end)
        try:
            found.append(_json_value(part))
        except InputError as error:
            error_in_spec = InputError(error.cause, None, part.line_in_spec(error.line))
            found.append(_unreadable(part, error_in_spec))
            if not shorthand.has_dots(part.text):
                break  # its brackets may be wrong, so there is no telling where the next starts
    return found


def _json_value(block: _Block) -> Located:
    parsed = strict_json.parse(block.text.encode())
    snippet = Snippet("json", block.language, block.text, parsed.data)
    return Located(block.line, snippet, lambda place: block.line_in_spec(parsed.line_of(place)))
