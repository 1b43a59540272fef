"""Opens the JSON and the notes of other products, in the forms in which people save them."""

import re
from collections.abc import Container
from pathlib import Path
from typing import Any

from memref.io import front_matter, strict_json
from memref.io.accounting import Account, InputFile
from memref.io.comments import yaml_comments
from memref.io.errors import InputError, LimitError
from memref.io.files import BOM, read_bytes, read_text, unix_lines
from memref.io.front_matter import Note
from memref.io.parsed import Parsed, Quirk

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")

_ARCHIVES = {b"PK\x03\x04": "a zip archive", b"\x1f\x8b": "compressed with gzip"}
_OPENS_FRONT_MATTER = re.compile(
    r"---[ \t]*\n"
    r"(?:[ \t]*(?:#.*)?\n)*"  # blank lines and comments
    r"(?:---|\{|[^\s:][^:\n]*:\s)"  # the closing line, a mapping in braces, or a key
)


# JSON


def open_json(account: Account, path: Path) -> InputFile:
    """The file's `data` is None when it could not be read."""
    file = account.open(path)
    with file.attempt():
        read_json(file, read_bytes(path, document=True))
    return file


def read_json(file: InputFile, raw: bytes) -> None:
    """Give a file its data, which may be JSON, JSON in a string, or JSON Lines."""
    refuse_archive(raw)
    try:
        parsed = strict_json.parse(raw)
    except LimitError:
        raise
    except InputError:
        if not _starts_with_a_whole_object(raw):
            raise
        parsed = _parse_lines(file, raw)
    # A program that saves the text of a reply as JSON gives a string that holds the JSON.
    if isinstance(parsed.data, str) and parsed.data.lstrip().startswith(("{", "[")):
        parsed = strict_json.parse(parsed.data.encode("utf-8", "backslashreplace"))
    file.holds_data(parsed)


def refuse_archive(raw: bytes) -> None:
    """Products hand out their exports packed, and "save it as UTF-8" would be bad advice."""
    for signature, words in _ARCHIVES.items():
        if raw.startswith(signature):
            raise InputError(f"is {words}; unpack it first")


def _starts_with_a_whole_object(raw: bytes) -> bool:
    """That marks JSON Lines, which Subcog also writes to a file named `.json`."""
    first_line, _, _ = raw.lstrip().partition(b"\n")
    try:
        return isinstance(strict_json.parse(first_line).data, dict)
    except InputError:
        return False


def _parse_lines(file: InputFile, raw: bytes) -> Parsed:
    """JSON Lines, as the list of its records. A line that is cut short costs only itself."""
    records: list[Any] = []
    line_numbers = []
    quirks = []
    for number, line in enumerate(raw.splitlines(), 1):
        if not line.strip():
            continue
        with file.attempt_line(number):
            parsed = strict_json.parse(line)
            for quirk in parsed.quirks:
                quirks.append(Quirk(quirk.kind, (len(records), *quirk.place), number))
            records.append(parsed.data)
            line_numbers.append(number)
    return Parsed(records, lambda place: line_numbers[int(place[0])] if place else 1, quirks)


# Notes


def open_note(path: Path, file: InputFile, text_keys: Container[str]) -> Note:
    """A note for a reader, which must also account for the comments in its front matter."""
    text = text_of(path)
    note = parse_note(text, path, text_keys)
    file.holds_note(note)
    file.holds_lines(yaml_comments(text.split("\n")[: note.body_line - 1]))
    return note


def account_for_copy(file: InputFile, path: Path) -> None:
    """For a note whose keys and body are all copied. That leaves comments and repeated keys."""
    with file.attempt():
        note = open_note(path, file, ())
        file.translated(())
        last_line = note.body_line + note.body.count("\n")
        file.translated_lines(range(note.body_line, last_line + 1))


def text_of(path: Path) -> str:
    return unix_lines(read_text(path).removeprefix(BOM))


def parse_note(text: str, path: Path, text_keys: Container[str]) -> Note:
    """Blank lines may precede front matter, and a `---` that no key follows is a rule."""
    plain = Note(None, text, 1)
    start_of_text = len(text) - len(text.lstrip(" \t\n"))
    blank_lines = text[: text.rfind("\n", 0, start_of_text) + 1]
    if not _OPENS_FRONT_MATTER.match(text, len(blank_lines)):
        return plain
    # The opening line changes places with any blank lines before it, so line numbers stay true.
    _, _, after_opening = text.removeprefix(blank_lines).partition("\n")
    line_ends = "\n" * (blank_lines.count("\n") + 1)
    try:
        note = front_matter.parse(f"---{line_ends}{after_opening}", path, text_keys=text_keys)
    except InputError:
        if blank_lines:  # further down, a rule may well stand before a line such as "Note: ..."
            return plain
        raise
    has_keys = bool(note.front and note.front.data)
    is_heading_between_rules = not has_keys and "#" in text.removesuffix(note.body)
    return plain if is_heading_between_rules else note
