"""Checks files and folders, and makes the result."""

from collections.abc import Iterator
from pathlib import Path

from memconform.checking import detection
from memconform.checking.detection import Subject
from memconform.plugins.registry import Format
from memconform.plugins.sample import Sample
from memconform.results import document
from memref.core.pointer import Json
from memref.core.validator import Inspection, Mapper


def check(paths: list[Path], format: Format | None, revision: str | None, command: list[str], mapper: Mapper) -> Json:
    problems: list[str] = []
    subjects = [subject for path in dict.fromkeys(paths) for subject in _subjects(path, format, revision, problems)]
    inspections = [subject.format.judge.validator(subject.path, revision).run(mapper) for subject in subjects]
    result = document.new("check", command, dict.fromkeys(subject.format for subject in subjects))
    result |= {"problems": problems, "subjects": [], "findings": []}
    for subject, inspection in zip(subjects, inspections, strict=True):
        problems += inspection.refusals
        if inspection.valid and not inspection.records and not inspection.refusals:
            problems.append(f"{subject.path}: holds nothing that {subject.format.id} covers")
        result["subjects"].append(_summary(subject, inspection, named=format is not None))
        result["findings"] += (finding.as_json() for finding in inspection.findings)
    if not problems:
        result["verdict"] = "conforms" if all(one.valid for one in inspections) else "does-not-conform"
    return result


def _subjects(path: Path, format: Format | None, revision: str | None, problems: list[str]) -> Iterator[Subject]:
    if not path.exists():
        problems.append(f"{path}: no such file or folder")
    elif format:
        yield Subject(path, format)
    elif found := list(detection.subjects_in(path, revision)):
        yield from found
    else:
        looks = detection.looks_like(path)
        problems.append(f"{path}: is in no known format; it looks like {looks}. If it is meant to be one, use --format")


def _summary(subject: Subject, inspection: Inspection, *, named: bool) -> Json:
    was_checked = not inspection.refusals and inspection.records > 0
    levels = subject.format.judge.validator.feature_levels
    summary: Json = {
        "path": str(subject.path),
        "format": subject.format.id,
        "valid": inspection.valid and (was_checked or None),  # null: no verdict
        "records": inspection.records,
        "features": [
            {"name": name, "level": level, "records": inspection.features[name]} for name, level in levels.items()
        ],
    }
    if named and not inspection.valid and detection.format_of(Sample(subject.path)) != subject.format:
        summary["looks_like"] = detection.looks_like(subject.path)
    return summary
