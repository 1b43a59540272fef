"""Checks files, folders and archives, and makes the result."""

from dataclasses import dataclass, field
from pathlib import Path

from memconform.api import Format
from memconform.api.sample import Sample
from memconform.checking import detection
from memconform.checking.detection import Subject
from memconform.checking.opening import Opened, opened
from memconform.registry import format_named
from memconform.results import document
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.rules.validator import Inspection, Mapper


@dataclass
class _Found:
    subjects: list[Json] = field(default_factory=list)
    findings: list[Json] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)


def check(
    paths: list[Path],
    format: Format | None,
    revision: str | None,
    command: list[str],
    mapper: Mapper,
) -> Json:
    total = _Found()
    for path in dict.fromkeys(paths):
        try:
            with opened(path) as source:
                found = _check_path(source.root, format, revision, mapper)
        except InputError as error:
            total.problems.append(str(error))
            continue
        if source.scratch:
            _rename(found, source)
        for name, items in vars(found).items():
            vars(total)[name] += items
    formats = map(format_named, dict.fromkeys(subject["format"] for subject in total.subjects))
    broken = {finding["requirement"] for finding in total.findings}
    result = document.new("check", command, formats, only=broken) | vars(total)
    if not total.problems:
        result["verdict"] = (
            "conforms"
            if all(subject["valid"] for subject in total.subjects)
            else "does-not-conform"
        )
    return result


def _check_path(path: Path, format: Format | None, revision: str | None, mapper: Mapper) -> _Found:
    subjects, left_over = (
        ([Subject(path, format)], []) if format else detection.subjects_in(path, revision)
    )
    found = _Found(passed_over=list(map(str, left_over)))
    for subject in subjects:
        inspection = subject.format.validator()(subject.path, revision).run(mapper)
        found.problems += inspection.refusals
        if inspection.judged_nothing:
            found.problems.append(f"{subject.path}: holds nothing that {subject.format.id} covers")
        found.subjects.append(_summary(subject, inspection, named=format is not None))
        found.findings += (finding.as_json() for finding in inspection.findings)
    if not found.subjects:
        looks = detection.looks_like(path)
        found.problems.append(
            f"{path}: is in no known format; it looks like {looks}. To hold it to one, use --format"
        )
    return found


def _rename(found: _Found, source: Opened) -> None:
    found.problems = list(map(source.shown, found.problems))
    found.passed_over = list(map(source.shown, found.passed_over))
    for item in (*found.subjects, *found.findings):
        item |= {key: source.shown(item[key]) for key in ("path", "message") if key in item}


def _summary(subject: Subject, inspection: Inspection, *, named: bool) -> Json:
    was_checked = not inspection.refusals and not inspection.judged_nothing
    levels = subject.format.validator().feature_levels
    summary: Json = {
        "path": str(subject.path),
        "format": subject.format.id,
        "valid": inspection.valid and (was_checked or None),  # null: no verdict
        "records": inspection.records,
        "features": [
            {"name": name, "level": level, "records": inspection.features[name]}
            for name, level in levels.items()
        ],
    }
    if (
        named
        and not inspection.valid
        and detection.format_of(Sample(subject.path)) != subject.format
    ):
        summary["looks_like"] = detection.looks_like(subject.path)
    return summary
