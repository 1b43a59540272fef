"""Opens the files of an export for its account, in the forms in which programs save them."""

from pathlib import Path

from memref.io import front_matter, strict_json
from memref.io.accounting import Account, InputFile
from memref.io.comments import yaml_comments
from memref.io.errors import InputError, LimitError
from memref.io.files import read_bytes, read_text, unix_lines
from memref.io.front_matter import Note
from memref.io.parsed import Parsed, Quirk

_SUFFIXES = (".json", ".jsonl", ".ndjson", ".af")


def read_note(file: InputFile, path: Path, text_keys: tuple[str, ...]) -> Note:
    """The comments in its front matter are part of what the file holds."""
    text = read_text(path)
    note = front_matter.parse(text, text_keys=text_keys)
    file.holds_note(note)
    file.holds_lines(yaml_comments(unix_lines(text).split("\n")[: note.body_line - 1]))
    return note


def open_json(account: Account) -> dict[InputFile, Path]:
    """The source itself, or the JSON files in it if it is a folder."""
    opened = {}
    for path in account.paths:
        if path == account.source or path.suffix.lower() in _SUFFIXES:
            file = account.open(path)
            with file.attempt():
                file.holds_data(_parse(read_bytes(path, document=True)))
                opened[file] = path
    return opened


def _parse(raw: bytes) -> Parsed:
    try:
        parsed = strict_json.parse(raw)
    except LimitError:
        raise
    except InputError:
        if not _starts_with_a_whole_object(raw):
            raise
        return _parse_lines(raw)
    # A program that saves the text of a reply as JSON gives a string that holds the JSON.
    if isinstance(parsed.data, str) and parsed.data.lstrip().startswith(("{", "[")):
        return strict_json.parse(parsed.data.encode("utf-8", "backslashreplace"))
    return parsed


def _starts_with_a_whole_object(raw: bytes) -> bool:
    """That marks JSON Lines, which Subcog also writes to a file named `.json`."""
    first_line, _, _ = raw.lstrip().partition(b"\n")
    try:
        return isinstance(strict_json.parse(first_line).data, dict)
    except InputError:
        return False


def _parse_lines(raw: bytes) -> Parsed:
    """JSON Lines, as the list of its records."""
    records: list[object] = []
    line_numbers = []
    quirks = []
    for number, line in enumerate(raw.splitlines(), 1):
        if not line.strip():
            continue
        try:
            parsed = strict_json.parse(line)
        except InputError as error:
            raise type(error)(error.cause, line=number) from None
        for quirk in parsed.quirks:
            quirks.append(Quirk(quirk.kind, (len(records), *quirk.place), number))
        records.append(parsed.data)
        line_numbers.append(number)
    return Parsed(records, lambda place: line_numbers[int(place[0])] if place else 1, quirks)
