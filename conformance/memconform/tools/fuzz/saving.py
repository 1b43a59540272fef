"""Saves a failure as a case file, which `run --case-file` replays."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from memconform.catalogue.cases import CASE_FILE_VERSION
from memconform.errors import UsageError
from memconform.tools.fuzz.selection import FormatProperty
from memref.io import yaml12
from memref.io.output import Writer
from memref.io.pointer import Json


@dataclass(frozen=True)
class CaseFolder:
    """The folder that --save names. No file in it is ever replaced."""

    path: Path
    inputs: Sequence[Path]  # of the command

    def __post_init__(self) -> None:
        if self.path.exists() and not self.path.is_dir():
            raise UsageError("is not a folder (--save)", self.path)

    def save(self, subject: FormatProperty, entry: Json, seed: int) -> Path:
        """Gives the file that holds the case.

        Another target, or another version, may have failed on another case with the same seed. The
        new case then gets a number in its id and its file name, so that both can be replayed.
        """
        kind = subject.topic.removeprefix("generated/").replace("/", ".")
        first_id = f"{entry['id']}-seed-{seed}"
        id = first_id
        number = 1
        while True:
            file = self.path / f"{subject.format.id}.{kind}.{id}.yaml"
            text = _case_file(subject, {**entry, "id": id})
            if not file.exists():
                Writer(self.inputs).write_text(file, text)
                return file
            if file.is_file() and file.read_bytes() == text.encode():
                return file
            number += 1
            id = f"{first_id}-{number}"


def _case_file(subject: FormatProperty, entry: Json) -> str:
    data = {
        "version": CASE_FILE_VERSION,
        "format": subject.format.id,
        "topic": subject.topic,
        "cases": [entry],
    }
    return yaml12.dump(data)
