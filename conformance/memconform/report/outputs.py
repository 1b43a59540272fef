"""Writes the reports that were asked for."""

from importlib import import_module
from pathlib import Path

from memconform.errors import UsageError
from memconform.results import document
from memref.io.output import Writer
from memref.io.pointer import Json


def write(result: Json, **paths: Path | None) -> None:
    """Each keyword is `json`, or the name of a module in this package that has `render(result)`."""
    for name, path in paths.items():
        if path is not None:
            render = (
                document.dump if name == "json" else import_module(f"{__package__}.{name}").render
            )
            save(path, render(result))


def save(path: Path, text: str) -> None:
    try:
        Writer(inputs=[], overwrite=True).write_text(path, text)
    except OSError as error:
        raise UsageError(f"cannot be written: {error.strerror}", path) from None
