"""What a format sees of a file, when it is asked whether the file is its own."""

import re
import stat
from io import FileIO
from mmap import ACCESS_READ, mmap
from pathlib import Path

from memref.io import strict_json
from memref.io.errors import InputError
from memref.io.files import BOM, unix_lines, wide_encoding
from memref.io.pointer import Json

# From this confidence up, a file keeps its format inside a folder of another format.
SURE = 70

_WINDOW_BYTES = 2**16
_OPENING_FENCE = re.compile(r"\s*---[ \t]*(?=\n)")
_CLOSING_FENCE = re.compile(r"\n---[ \t]*(?:\n|\Z)")
_KEY_AND_WORD = re.compile(r"""\n["']?([\w@]+)["']?[ \t]*:[ \t]*["']?([^\s"']*)""")


class Sample:
    """One file. Its start and its end are read once for all the formats."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.name.lower()
        # The start and the end of the file. Empty for what cannot be read.
        self.raw = _start_and_end(path)
        # Decoded leniently, so that a file in the wrong encoding is recognised and told so.
        text = self.raw.decode(wide_encoding(self.raw) or "utf-8", "replace")
        self.text = unix_lines(text.removeprefix(BOM))
        # The lines after an opening `---`, each with a line feed in front. It may be unclosed.
        self.front_matter = _front_matter_of(self.text)
        # Each top-level key of the front matter, with the first word after it on its line.
        self.front_words: dict[str, str] = dict(_KEY_AND_WORD.findall(self.front_matter))

    def hides(self, word: bytes) -> bool:
        """Whether a word stands in the middle of a large file, which `raw` leaves out."""
        if len(self.raw) < 2 * _WINDOW_BYTES or word in self.raw:
            return False
        try:
            with FileIO(self.path) as file, mmap(file.fileno(), 0, access=ACCESS_READ) as whole:
                return whole.find(word) >= 0
        except (OSError, ValueError):
            return False

    def whole_object(self) -> Json:
        """Empty for a file that is not one JSON object. It reads the whole file, so ask last."""
        try:
            data = strict_json.read(self.path).data
        except InputError:
            return {}
        return data if isinstance(data, dict) else {}

    @property
    def is_cut_in_front_matter(self) -> bool:
        """Whether the file opens front matter, and never closes it."""
        return bool(self.front_matter) and not _CLOSING_FENCE.search(self.text)


def _start_and_end(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a FIFO would hang
            return b""
        with FileIO(path) as file:
            if status.st_size <= 2 * _WINDOW_BYTES:
                return file.read(status.st_size)
            start = file.read(_WINDOW_BYTES)
            # A multiple of four keeps the characters of UTF-16 and UTF-32 whole.
            file.seek((status.st_size - _WINDOW_BYTES) // 4 * 4)
            return start + file.read()
    except OSError:
        return b""


def _front_matter_of(text: str) -> str:
    opening = _OPENING_FENCE.match(text)
    if opening is None:
        return ""
    closing = _CLOSING_FENCE.search(text, opening.end())
    return text[opening.end() : closing.start() if closing else None]
