"""Reads ontologies, and keeps those that fit the schema."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from memref.formats.mif.ontology.library import Library, is_ontology
from memref.io import limits, yaml12
from memref.io.data import SPEC
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.io.schema import Schema

SCHEMA = Schema(SPEC / "mif-1" / "schemas" / "ontology.schema.json")

_BASE = SPEC / "mif-1" / "base.ontology.yaml"


class FileLibrary(Library):
    """The base ontology and those in these files. One that is not valid is left out."""

    def __init__(self, files: Iterable[Path]) -> None:
        with limits.applied(limits.DEFAULT):  # the user's limits are for the user's files
            self.by_file = {_BASE: read(_BASE)}
        for file in files:
            if file.suffix.lower() != ".jsonld":  # an export is output, and is never loaded
                with suppress(InputError):
                    self.by_file[file] = read(file)
        super().__init__(self.by_file.values())

    @classmethod
    def around(cls, file: Path) -> "FileLibrary":
        """A lone ontology's parents are looked for beside it."""
        beside = [path for path in file.parent.glob("*") if is_ontology(path) and path != file]
        return cls([*sorted(beside), file])


def read(file: Path) -> Json:
    data: Json = yaml12.read(file).data
    for violation in SCHEMA.violations(data):
        if violation.severity == "error":
            raise InputError(f"is not a valid ontology: {violation.message}", file)
    return data
