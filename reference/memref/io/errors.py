"""The errors that bad input, or an output that cannot be written, causes."""

from pathlib import Path


class InputError(Exception):
    """Input that cannot be read.

    The cause never quotes the input, so it is safe in a report without excerpts.
    """

    def __init__(self, cause: str, path: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(cause, path, line)
        self.cause = cause
        self.path = path
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return f"{place}: {self.cause}" if place else self.cause


class EncodingError(InputError):
    """The bytes are not UTF-8."""


class LimitError(InputError):
    """The input is beyond a stated limit. That is a refusal, not a verdict."""


class OutputError(Exception):
    """A file or a folder that may not or cannot be written. That is no verdict on the input."""

    def __init__(self, cause: str, path: Path) -> None:
        super().__init__(f"{path}: {cause}")
