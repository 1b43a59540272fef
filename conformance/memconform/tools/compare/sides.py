"""Reads one side of a comparison: the records of its exports, and the files that give none."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from memconform.api import Format, Sample
from memconform.api.records import Record
from memconform.api.sample import SURE
from memconform.checking import detection
from memconform.checking.leftovers import Kind
from memconform.checking.listing import recognise
from memconform.checking.sorting import Export
from memconform.checking.survey import Survey, surveyed
from memconform.errors import UsageError
from memref.io.errors import InputError


@dataclass
class Side:
    """All that one path holds. A place is a path from there, as the user would write it."""

    path: Path
    survey: Survey
    # By format, and then by the place of their export
    records: dict[Format, dict[Path, list[Record]]] = field(default_factory=dict)
    files: dict[Path, Path] = field(default_factory=dict)  # every file, by its place
    uncovered: list[Path] = field(default_factory=list)  # the places of those that give no record

    def place_of(self, path: Path) -> Path:
        return Path(self.survey.shown(path)).relative_to(self.path)

    def all_records(self) -> Iterator[Record]:
        for exports in self.records.values():
            for records in exports.values():
                yield from records


@contextmanager
def opened(path: Path, named: Format | None) -> Iterator[Side]:
    """Read a path. With a `named` format, exports of the others count as plain files."""
    with ExitStack() as cleanup:
        survey = cleanup.enter_context(surveyed(path))
        if named and not any(export.format is named for export in survey.exports):
            _refuse_other_format(path, survey, named)
            survey = cleanup.enter_context(surveyed(path, named))
        _refuse_unreadable(path, survey)
        yield _read(path, survey, named)


def _refuse_other_format(path: Path, survey: Survey, named: Format) -> None:
    for export in survey.exports:
        for file in export.files:
            if recognise(file).confidence >= SURE and not named.confidence(Sample(file)):
                looks = detection.title(export.format)
                raise UsageError(f"is not {named.id}; it looks like {looks}", path)


def _refuse_unreadable(path: Path, survey: Survey) -> None:
    for leftover in survey.leftovers:
        if leftover.kind is Kind.UNREADABLE:
            raise InputError(f"is {leftover.why}", leftover.path)
    if survey.exports:
        return
    # A folder with nothing in it that could be an export has lost everything, in any format.
    hint = "If it is meant to be one, use --format"
    for leftover in survey.leftovers:
        if leftover.may_be_memory or leftover.path == path:
            cause = f"is in no known format; it looks like {leftover.why}. {hint}"
            raise UsageError(cause, survey.shown(leftover.path))


def _read(path: Path, survey: Survey, named: Format | None) -> Side:
    side = Side(path, survey)
    files = [leftover.path for leftover in survey.leftovers if leftover.kind is not Kind.LITTER]
    covered: set[Path] = set()
    for export in survey.exports:
        files += export.files + export.attachments
        if named and export.format is not named:
            continue
        records = _records(export)
        side.records.setdefault(export.format, {})[side.place_of(export.path)] = records
        repeats: set[str] = set()
        for record in records:
            covered.add(record.path)
            repeats.update(record.repeated_in)
        covered.update(export.path / name for name in repeats)
        if export.path in covered:  # its records do not say from which of its files they are
            covered.update(export.files)

    for file in files:
        place = side.place_of(file)
        side.files[place] = file
        if file not in covered:
            side.uncovered.append(place)
    return side


def _records(export: Export) -> list[Record]:
    own_files = export.files + export.attachments
    if set(export.format.validator()(export.path).members()) <= set(own_files):
        return list(export.format.records(export.path))

    # Other exports lie inside this one, so its records are read from a copy without them.
    with tempfile.TemporaryDirectory(prefix="memconform-") as scratch:
        copy = Path(scratch, "export")
        copy.mkdir()
        for file in own_files:
            _copy_file(file, copy / file.relative_to(export.path))
        try:
            records = list(export.format.records(copy))
        except InputError as error:
            path = str(error.path or copy).replace(str(copy), str(export.path))
            raise type(error)(error.cause, path, error.line) from None
    return [replace(one, path=export.path / one.path.relative_to(copy)) for one in records]


def _copy_file(source: Path, destination: Path) -> None:
    if not source.is_file():
        raise InputError("is not a regular file", source)
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, destination)
