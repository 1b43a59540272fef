"""Finds the one format that two exports share, and reads each."""

from dataclasses import dataclass
from pathlib import Path

from memconform.api import Format
from memconform.api.records import Record
from memconform.api.sample import SURE, Sample
from memconform.checking import detection
from memconform.checking.detection import Subject
from memconform.errors import UsageError


@dataclass(frozen=True)
class Side:
    subjects: list[Subject]  # all of one format. An empty folder has none, and so fits any
    passed_over: list[Path]

    def records(self) -> list[Record]:
        return [
            record
            for subject in self.subjects
            for record in list(subject.format.records(subject.path))
        ]


def find(before: Path, after: Path, named: Format | None) -> tuple[Format, Side, Side]:
    old, new = _side(before, named), _side(after, named)
    formats = [side.subjects[0].format for side in (old, new) if side.subjects]
    if not formats:
        raise UsageError(f"{before} and {after} are both empty, so there is nothing to compare")
    if formats[0] != formats[-1]:
        raise UsageError(
            f"{before} is {formats[0].id} and {after} is {formats[1].id}; only exports of one format can be compared"
        )
    return formats[0], old, new


def _side(path: Path, named: Format | None) -> Side:
    sample = Sample(path)
    if sample.is_folder and not sample.files:
        return Side([], [])
    subjects, left_over = detection.subjects_in(path, None)
    if named and (own := [subject for subject in subjects if subject.format == named]):
        return Side(
            own, left_over + [subject.path for subject in subjects if subject.format != named]
        )
    if named and (named.confidence(sample) or not detection.format_of(sample, SURE)):
        return Side([Subject(path, named)], [])
    if named:
        raise UsageError(f"is not {named.id}; it looks like {detection.looks_like(path)}", path)
    if not subjects:
        looks = detection.looks_like(path)
        raise UsageError(
            f"is in no known format; it looks like {looks}. If it is meant to be one, use --format",
            path,
        )
    if len(ids := sorted({subject.format.id for subject in subjects})) > 1:
        raise UsageError(f"holds {' and '.join(ids)}; name the one to compare with --format", path)
    return Side(subjects, left_over)
