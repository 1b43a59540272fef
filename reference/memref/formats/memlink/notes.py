"""What the plugins for Markdown stores share: reading a note, and naming its file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from memref.io import front_matter
from memref.io.files import BOM, read_text, unix_lines
from memref.io.front_matter import Note
from memref.io.pointer import Json

_TEXT_KEYS = ("id", "bucket_id", "name", "title")  # `007` is no number here
_OPENS_FRONT_MATTER = re.compile(
    r"---[ \t]*\n"
    r"(?:[ \t]*(?:#.*)?\n)*"  # blank lines and comments
    r"(?:---|\{|[^\s:][^:\n]*:\s)"  # the closing line, a mapping in braces, or a key
)
_UNSAFE_IN_A_NAME = re.compile(
    r'[<>:"/\\|?*%\x00-\x1f\ud800-\udfff]'
    r"|^[. _]|[. ]$"  # such a name is hidden, or Windows trims it
    r"|^(?i:(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)).)"  # the first letter of a Windows device
)
_LONGEST_NAME_IN_BYTES = 200


def read_note(file: Path, *, may_be_plain: bool = True) -> Note:
    """Where front matter is optional, a `---` that no key follows is a rule in the text (E20)."""
    text = unix_lines(read_text(file).removeprefix(BOM))
    if may_be_plain and not _OPENS_FRONT_MATTER.match(text):
        return Note(None, text, 1)
    return front_matter.parse(text, file, text_keys=_TEXT_KEYS)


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


class UniqueNames:
    """Hands out names that differ from each other, even where letter case is folded."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {name.casefold() for name in taken}
        # Counting on from the last copy keeps the time linear when many want one name.
        self._copies: Counter[str] = Counter()

    def claim(self, wanted: str) -> str:
        """The name itself if it is free, or else `name~2`, `name~3` and so on."""
        name = wanted
        while name.casefold() in self._taken:
            self._copies[wanted.casefold()] += 1
            name = f"{wanted}~{self._copies[wanted.casefold()] + 1}"
        self._taken.add(name.casefold())
        return name


def with_file_names(records: Iterable[Json]) -> Iterator[tuple[Json, str]]:
    """Each record with a file name of its own, made from its id."""
    names = UniqueNames()
    for record in records:
        yield record, names.claim(safe_name(record["id"])) + ".md"
