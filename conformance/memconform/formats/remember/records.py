"""A REMEMBER.md as its sections, and a brain folder as those and its notes."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from memconform.api.records import HEADER, Record, unambiguous, unordered
from memref.formats.remember import names, parser
from memref.io import front_matter
from memref.io.errors import InputError, LimitError
from memref.io.files import BOM
from memref.rules.remember.validator import RememberValidator


def records(path: Path) -> Iterator[Record]:
    if not path.is_dir():
        yield from _sections(path, "")
        return
    for file in RememberValidator(path).members():
        place = file.relative_to(path).as_posix()
        if file.name.casefold() == names.FILE_NAME.casefold():
            yield from _sections(file, place.removesuffix(file.name))
        else:
            yield _note(file, place)


def _sections(file: Path, folder: str) -> Iterator[Record]:
    text = parser.read(file)[0].removeprefix(BOM)
    sections = parser.parse(text)
    preamble = _trimmed("\n".join(text.split("\n")[: sections[0].line - 1]) if sections else text)
    yield Record(HEADER, folder or HEADER, "", {"preamble": preamble} if preamble else {}, file)
    for section in sections:
        name, overrides = names.split_override(section.name)
        name, body = folder + (names.reserved(name) or name), _trimmed(section.body)
        fields = {"name": name, "override": overrides} | ({"body": body} if body else {})
        yield Record("section", name, body, fields, file, partial(int, section.line))


def _note(file: Path, place: str) -> Record:
    text = parser.read(file)[0].removeprefix(BOM)
    try:
        note = front_matter.parse(text, file)
        front, body = unambiguous(note.front, file) if note.front else {}, _trimmed(note.body)
    except LimitError:
        raise
    except InputError:  # such as a template with {{date}} in it, which is compared as text
        front, body = {}, _trimmed(text)
    return Record(
        "note", place, body, {"path": place, "fields": unordered(front, "tags"), "body": body}, file
    )


def _trimmed(text: str) -> str:
    return front_matter.trim_blank_lines(text).rstrip()
