"""Finds out what a path holds, and so which validators it needs."""

from dataclasses import dataclass
from pathlib import Path

from memconform.api import Format
from memconform.api.sample import SURE, Sample
from memconform.registry import all_formats

_KINDS = {
    b"PK\x03\x04": "a zip archive",
    b"SQLite format 3": "an SQLite database",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "gzip",
}


@dataclass(frozen=True)
class Subject:
    path: Path
    format: Format


def subjects_in(path: Path, revision: str | None) -> tuple[list[Subject], list[Path]]:
    """What to check, and the files that are left over. A folder may be a collection, a heap of files, or both."""
    sample = Sample(path)
    owner = format_of(sample)
    validator = owner.validator()(path, revision) if owner else None
    subjects, left_over = [Subject(path, owner)] if owner else [], []
    for file in (
        file.path for file in sample.files if not (validator and validator.covers(file.path))
    ):
        format = format_of(
            Sample(file), SURE if owner else 1
        )  # a fresh sample, so that its text is not kept
        if format and format != owner:
            subjects.append(Subject(file, format))
        else:
            left_over.append(file)
    return subjects, left_over


def format_of(sample: Sample, least: int = 1) -> Format | None:
    guesses = {format: format.confidence(sample) for format in all_formats().values()}
    best = max(guesses, key=guesses.__getitem__)
    return best if guesses[best] >= least else None


def looks_like(path: Path) -> str:
    """Words for a path that is not what was hoped for."""
    sample = Sample(path)
    for format in all_formats().values():
        if words := format.lookalike(sample):
            return str(words)
    if other := format_of(sample):
        return f"{other.id} ({other.spec.about['title']})"
    if sample.is_folder:
        return "a folder of other files" if sample.files else "an empty folder"
    if kind := next((kind for start, kind in _KINDS.items() if sample.raw.startswith(start)), None):
        return kind
    if not sample.text.strip():
        return (
            "an empty file"
            if path.is_file() and not path.stat().st_size
            else "a blank or unreadable file"
        )
    if "\0" in sample.text:
        return "binary data"
    if sample.front_matter:
        return "Markdown with front matter of another kind"
    return "JSON of another kind" if sample.text.lstrip()[0] in "[{" else "plain text or Markdown"
