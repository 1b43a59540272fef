"""Finds the one format that two exports share, and reads each."""

from pathlib import Path

from memconform.checking import detection
from memconform.checking.detection import Subject
from memconform.errors import UsageError
from memconform.plugins.records import Record, read_records
from memconform.plugins.registry import Format
from memconform.plugins.sample import SURE, Sample


def read_both(before: Path, after: Path, named: Format | None) -> tuple[Format, list[Record], list[Record]]:
    found = {path: _subjects(path, named) for path in (before, after)}
    formats = {path: subjects[0].format for path, subjects in found.items() if subjects}
    if not formats:
        raise UsageError(f"{before} and {after} are both empty, so there is nothing to compare")
    if len(set(formats.values())) > 1:
        raise UsageError(
            f"{before} is {formats[before].id} and {after} is {formats[after].id}; "
            "only two exports of one format can be compared"
        )
    format = next(iter(formats.values()))
    if not format.has_module("records"):
        raise UsageError(f"exports of {format.id} cannot be compared")
    old, new = (
        [one for subject in found[path] for one in read_records(format, subject.path)] for path in (before, after)
    )
    return format, old, new


def _subjects(path: Path, named: Format | None) -> list[Subject]:
    """The parts of an export, all of one format. An empty folder has none, and fits any format."""
    if not path.exists():
        raise UsageError("no such file or folder", path)
    sample = Sample(path)
    if sample.is_folder and not sample.files:
        return []
    subjects = list(detection.subjects_in(path, None))
    if named and (own := [subject for subject in subjects if subject.format == named]):
        return own
    if named and (named.module("detect").confidence(sample) or not detection.format_of(sample, SURE)):
        return [Subject(path, named)]
    if named:
        raise UsageError(f"is not {named.id}; it looks like {detection.looks_like(path)}", path)
    if not subjects:
        looks = detection.looks_like(path)
        raise UsageError(f"is in no known format; it looks like {looks}. If it is meant to be one, use --format", path)
    if len(ids := sorted({subject.format.id for subject in subjects})) > 1:
        raise UsageError(f"holds {' and '.join(ids)}; name the one to compare with --format", path)
    return subjects
