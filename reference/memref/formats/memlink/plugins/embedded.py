"""OpenClaw's structured notes as memlink 2 writes them, with a whole record in front matter."""

from memref.formats.memlink.notes import body_of, keys_of
from memref.formats.memlink.reading import Reading
from memref.formats.memlink.record import SCHEMA
from memref.io.accounting import InputFile
from memref.io.errors import InputError
from memref.io.front_matter import Note
from memref.io.pointer import Json
from memref.products.entry import Entry

KEY = "_memlink_canonical"
_LENGTH_KEY = "_memlink_body_length"


def record_in(note: Note) -> Json | None:
    """The whole text is the body, whatever length is stated, so that an edit is not cut off."""
    fields = keys_of(note).get(KEY)
    return {**fields, "body": body_of(note.body)} if isinstance(fields, dict) else None


def read(record: Json, file: InputFile, reading: Reading) -> None:
    """The note's other keys repeat the record for other tools. The account checks that."""
    problem = SCHEMA.problem(record)
    if problem:
        raise InputError(f"has no valid record under `{KEY}`: {problem}")
    file.translated((_LENGTH_KEY,))
    reading.add(Entry(file, (), {}), record, "openclaw", {})
