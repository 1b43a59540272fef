"""What the plugins for Markdown stores share: reading a note, and naming its file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from memref.formats.memlink.reading import UniqueNames
from memref.io import front_matter
from memref.io.accounting import InputFile
from memref.io.front_matter import Note
from memref.io.pointer import Json
from memref.products import saved

# `007` is no number here, and nor is the id 1234567890e1 of a record that memlink 2 embeds.
_TEXT_KEYS = ("id", "bucket_id", "name", "title", "_memlink_canonical")
READ_AS_TEXT = (*_TEXT_KEYS, "tags")  # and the tag 1.10 is not 1.1
_UNSAFE_IN_A_NAME = re.compile(
    r'[<>:"/\\|?*%\x00-\x1f\ud800-\udfff]'
    r"|^[. _]|[. ]$"  # such a name is hidden, or Windows trims it
    r"|^(?i:(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)).)"  # the first letter of a Windows device
    r"|^(?i:r(?=eadme$))"  # a README is passed over as no memory
)
_LONGEST_NAME_IN_BYTES = 200


@dataclass(frozen=True)
class Line:
    """One line of a note's body."""

    number: int
    text: str


def read_note(file: Path, *, may_be_plain: bool = True) -> Note:
    """A note as the validator sees it. A bucket's front matter must start on its first line."""
    text = saved.text_of(file)
    if may_be_plain:  # E20
        return saved.parse_note(text, file, _TEXT_KEYS)
    return front_matter.parse(text, file, text_keys=_TEXT_KEYS)


def open_note(path: Path, file: InputFile) -> Note:
    """A note for a reader, which must account for all of it."""
    return saved.open_note(path, file, READ_AS_TEXT)


def lines_of(note: Note) -> list[Line]:
    numbered = enumerate(note.body.split("\n"), note.body_line)
    return [Line(number, text) for number, text in numbered]


def joined(lines: Iterable[Line]) -> str:
    return "\n".join(line.text for line in lines)


def keys_of(note: Note) -> Json:
    """The note's front matter. A plain note has no keys."""
    return note.front.data if note.front else {}


def body_of(text: str) -> str | None:
    return front_matter.trim_blank_lines(text) or None


def safe_name(text: str) -> str:
    """One path segment that every system takes. Percent-encoding keeps distinct texts distinct."""
    name = _UNSAFE_IN_A_NAME.sub(_percent_encoded, text)
    name = name.encode()[:_LONGEST_NAME_IN_BYTES].decode(errors="ignore")
    return name or "%"


def _percent_encoded(found: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in found[0].encode(errors="surrogatepass"))


def with_file_names(records: Iterable[Json]) -> Iterator[tuple[Json, str]]:
    """Each record with a file name of its own, made from its id."""
    names = UniqueNames(fold=str.casefold)  # as some file systems do
    for record in records:
        yield record, names.claim(safe_name(record["id"])) + ".md"
