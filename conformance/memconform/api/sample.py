"""What a format sees of a file, when it is asked whether the file is its own."""

import re
import stat
from functools import cached_property
from pathlib import Path

from memref.io.files import BOM, unix_lines, wide_encoding

# From this confidence up, a file keeps its format inside a folder of another format.
SURE = 70

_WINDOW_BYTES = 2**16
_OPENING_FENCE = re.compile(r"\s*---[ \t]*(?=\n)")
_CLOSING_FENCE = re.compile(r"\n---[ \t]*(?:\n|\Z)")
_KEY_AND_WORD = re.compile(r"""\n["']?([\w@]+)["']?[ \t]*:[ \t]*["']?([^\s"']*)""")


class Sample:
    """One file. It is read when first needed, once, and never parsed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.name.lower()

    @cached_property
    def raw(self) -> bytes:
        """The start and the end of the file. Empty for what cannot be read."""
        try:
            status = self.path.stat()
            if not stat.S_ISREG(status.st_mode):  # opening a FIFO would hang
                return b""
            with self.path.open("rb", buffering=0) as file:
                if status.st_size <= 2 * _WINDOW_BYTES:
                    return file.read(status.st_size)
                start = file.read(_WINDOW_BYTES)
                # A multiple of four keeps the characters of UTF-16 and UTF-32 whole.
                file.seek((status.st_size - _WINDOW_BYTES) // 4 * 4)
                return start + file.read()
        except OSError:
            return b""

    @cached_property
    def text(self) -> str:
        """Decoded leniently, so that a file in the wrong encoding is recognised and told so."""
        text = self.raw.decode(wide_encoding(self.raw) or "utf-8", "replace")
        return unix_lines(text.removeprefix(BOM))

    @cached_property
    def front_matter(self) -> str:
        """The lines after an opening `---`, each with a line feed in front. It may be unclosed."""
        opening = _OPENING_FENCE.match(self.text)
        if opening is None:
            return ""
        closing = _CLOSING_FENCE.search(self.text, opening.end())
        return self.text[opening.end() : closing.start() if closing else None]

    @property
    def is_cut_in_front_matter(self) -> bool:
        """Whether the file opens front matter, and never closes it."""
        return bool(self.front_matter) and not _CLOSING_FENCE.search(self.text)

    @cached_property
    def front_words(self) -> dict[str, str]:
        """Each top-level key of the front matter, with the first word after it on its line."""
        return dict(_KEY_AND_WORD.findall(self.front_matter))
