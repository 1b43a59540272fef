"""What a format's `detect` module sees of a path.

That module has `confidence(sample) -> int`, from 0 (not mine) to 100, and may have `lookalike(sample) -> str | None`,
which names a near miss ("mem0 output, not MIF").
"""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import islice
from pathlib import Path

from memref.io.files import BOM, unix_lines, walk, wide_encoding

SURE = (
    70  # from here up, a file is checked even when another format has claimed the folder around it
)

_WINDOW = 2**16
_FILES_SNIFFED = 200
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)(?:^---[ \t]*$|\Z)", re.DOTALL | re.MULTILINE)


class Sample:
    def __init__(self, path: Path) -> None:
        self.path, self.name = path, path.name.lower()

    @cached_property
    def is_folder(self) -> bool:
        return self.path.is_dir()

    @cached_property
    def raw(self) -> bytes:
        """The start and the end of the file. Empty for what cannot be read."""
        try:
            if not self.path.is_file():
                return b""
            with self.path.open("rb") as file:
                start = file.read(_WINDOW)
                file.seek(max(len(start), (self.path.stat().st_size - _WINDOW) // 4 * 4))
                return start + file.read()
        except OSError:
            return b""

    @cached_property
    def text(self) -> str:
        """Decoded leniently, so that a file in the wrong encoding is still recognised and then told so."""
        return unix_lines(
            self.raw.decode(wide_encoding(self.raw) or "utf-8", "replace").removeprefix(BOM)
        )

    @cached_property
    def front_matter(self) -> str:
        return block[1] if (block := _FRONT_MATTER.match(self.text)) else ""

    def front_value(self, key: str) -> str | None:
        """The text after a top-level key of the front matter, found without parsing it."""
        line = re.search(
            rf"""^["']?{re.escape(key)}["']?[ \t]*:[ \t]*["']?([^\s"']*)""", self.front_matter, re.M
        )
        return line[1] if line else None

    @cached_property
    def files(self) -> list["Sample"]:
        return [Sample(path) for path in walk(self.path)] if self.is_folder else []

    def best(self, confidence: Callable[["Sample"], int], *suffixes: str) -> int:
        """The highest confidence among the first files of a folder that have one of these endings."""
        files = (file for file in self.files if file.name.endswith(suffixes) and not file.is_folder)
        return max(map(confidence, islice(files, _FILES_SNIFFED)), default=0)
