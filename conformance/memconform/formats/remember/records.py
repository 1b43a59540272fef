"""A REMEMBER.md as its sections, and a brain folder as those and its notes."""

from collections.abc import Iterator
from pathlib import Path

from memconform.api.records import HEADER, Record, unambiguous, unordered
from memref.formats.remember import names, parser
from memref.io import front_matter
from memref.io.errors import InputError, LimitError
from memref.io.pointer import Json
from memref.rules.remember.validator import RememberValidator


def records(path: Path) -> Iterator[Record]:
    if not path.is_dir():
        yield from _rules(path, "")
        return
    for file in RememberValidator(path).members():
        place = file.relative_to(path).as_posix()
        if file.name.casefold() == names.FILE_NAME.casefold():
            yield from _rules(file, place.removesuffix(file.name))
        else:
            yield _note(file, place)


def _rules(file: Path, folder: str) -> Iterator[Record]:
    """The text before the first section, and then each section."""
    text = _text(file)
    sections = parser.parse(text)
    lines = text.split("\n")
    if sections:
        lines = lines[: sections[0].line - 1]
    preamble = _trimmed("\n".join(lines))
    yield Record(HEADER, folder or HEADER, "", {"preamble": preamble} if preamble else {}, file)
    for section in sections:
        yield _section(section, file, folder)


def _section(section: parser.Section, file: Path, folder: str) -> Record:
    name, overrides = names.split_override(section.name)
    id = folder + (names.reserved(name) or name)
    body = _trimmed(section.body)
    fields: Json = {"name": id, "override": overrides}
    if body:
        fields["body"] = body
    return Record("section", id, body, fields, file, lambda: section.line)


def _note(file: Path, place: str) -> Record:
    text = _text(file)
    try:
        note = front_matter.parse(text, file)
        front = unambiguous(note.front, file) if note.front else {}
        body = _trimmed(note.body)
    except LimitError:
        raise
    except InputError:  # such as a template with {{date}} in it, which is compared as text
        front = {}
        body = _trimmed(text)
    fields = {"path": place, "fields": unordered(front, "tags"), "body": body}
    return Record("note", place, body, fields, file)


def _text(file: Path) -> str:
    text, _ = parser.read(file)
    return parser.without_bom(text)


def _trimmed(text: str) -> str:
    return front_matter.trim_blank_lines(text).rstrip()
