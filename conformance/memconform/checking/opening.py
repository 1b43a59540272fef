"""Opens what the user named: a file, a folder, or a zip of either."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from memconform.api.sample import Sample
from memconform.checking import detection
from memref.io.errors import InputError


@dataclass(frozen=True)
class Opened:
    named: Path
    root: Path  # what to read
    scratch: Path | None = None  # where an archive was unpacked

    def shown(self, text: str) -> str:
        """A path or a message, with the archive's name in place of the scratch folder's."""
        return text.replace(str(self.scratch), str(self.named)) if self.scratch else text


@contextmanager
def opened(path: Path) -> Iterator[Opened]:
    if not path.exists():
        raise InputError("no such file or folder", path)
    if path.suffix.lower() != ".zip" or path.is_dir():
        yield Opened(path, path)
        return
    import tempfile

    from memconform.checking import archive

    with tempfile.TemporaryDirectory(prefix="memconform-") as name:
        scratch = Path(name)
        archive.unpack(path, scratch)
        entries = list(scratch.iterdir())
        # People zip the folder as often as what is in it.
        is_wrapped = (
            len(entries) == 1 and entries[0].is_dir() and detection.format_of(Sample(entries[0]))
        )
        source = Opened(path, entries[0] if is_wrapped else scratch, scratch)
        try:
            yield source
        except InputError as error:
            raise InputError(source.shown(str(error))) from None
