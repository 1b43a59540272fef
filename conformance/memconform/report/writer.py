"""The writer of reports. It replaces an earlier report, but no input, key or memory export."""

import re
from collections.abc import Sequence
from pathlib import Path

from memconform.api.sample import Sample
from memconform.registry import all_formats
from memconform.results.own_files import begins_as_own_output, is_own_output
from memref.io.errors import OutputError
from memref.io.output import Writer

_ZIP = b"PK\x03\x04"
_PUBLIC_KEY = b"-----BEGIN PUBLIC KEY-----"
_BASELINE = re.compile(rb'\{\s*"version": ?\d+,\s*("kind": ?"check baseline"|"claims": ?\[)')


class ReportWriter(Writer):
    """A `Writer` that needs no --overwrite, because it recognises a user's memories."""

    def __init__(self, inputs: Sequence[Path]) -> None:
        super().__init__(inputs, overwrite=True, is_earlier_report=_has_nothing_to_lose)

    def require_allowed(self, *destinations: Path) -> None:
        self.require_apart(*destinations)
        for destination in destinations:
            if destination.is_file():
                _require_dispensable(destination)

    def require_apart(self, *destinations: Path) -> None:
        """Refuse an input, a private key, and one file that is named twice."""
        super().require_allowed(*destinations)
        # An input, such as a new baseline, may not exist yet.
        inputs = {path.resolve() for path in self.inputs if not path.exists()}
        for destination in destinations:
            if destination.resolve() in inputs:
                raise OutputError("is an input of this command; write somewhere else", destination)

    def write_text(self, destination: Path, text: str) -> None:
        # A witness is a memory document, so it cannot be told from a user's. The same one may
        # still be written twice.
        if not _holds(destination, text):
            super().write_text(destination, text)


def _has_nothing_to_lose(file: Path) -> bool:
    return file.stat().st_size == 0 or is_own_output(file)


def _holds(file: Path, text: str) -> bool:
    if not file.is_file() or is_own_output(file):
        return False
    content = text.encode("utf-8", "backslashreplace")
    return file.stat().st_size == len(content) and file.read_bytes() == content


def _require_dispensable(file: Path) -> None:
    words = _valuable_content(Sample(file))
    if words:
        raise OutputError(f"looks like {words}, which no report replaces; name another file", file)


def _valuable_content(sample: Sample) -> str | None:
    """Words for what a file holds, if that is a key, a baseline or may be someone's memories."""
    if _BASELINE.match(sample.raw):
        return "a baseline"
    if begins_as_own_output(sample.raw):
        return None
    if sample.raw.lstrip().startswith(_PUBLIC_KEY):
        return "a public key"
    if sample.raw.startswith(_ZIP):
        return "a zip archive"
    for format in all_formats().values():
        if format.confidence(sample) > 0:
            return "a memory export"
        lookalike = format.lookalike(sample)
        if lookalike:
            return lookalike
    return None
