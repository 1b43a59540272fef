"""Says which format a file is in, or else what it looks like."""

from collections import Counter
from pathlib import Path

from memconform.api import Format
from memconform.api.sample import Sample
from memconform.registry import all_formats
from memref.io import strict_json
from memref.io.errors import InputError

_MOST_SAMPLES = 20
_SIGNATURES = {
    b"PK\x03\x04": "a zip archive",
    b"SQLite format 3": "an SQLite database",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "gzip",
}


def best_format(sample: Sample) -> tuple[Format | None, int]:
    """The format that is most confident of a file, and how confident it is."""
    best = None
    highest = 0
    for format in all_formats().values():
        confidence = format.confidence(sample)
        if confidence > highest:
            best = format
            highest = confidence
    return best, highest


def lookalike(sample: Sample) -> str | None:
    """Words for memory data that is near to one of the formats, such as "mem0 output"."""
    for format in all_formats().values():
        if words := format.lookalike(sample):
            return words
    return None


def common_lookalike(files: list[Path], besides: Format) -> str | None:
    """The words that another format has for most of these files. The first few stand for all."""
    samples = [Sample(file) for file in files[:_MOST_SAMPLES]]
    for format in all_formats().values():
        if format is besides:
            continue
        for words, times in Counter(map(format.lookalike, samples)).items():
            if words and 2 * times >= len(samples):
                return words
    return None


def title(format: Format) -> str:
    """A format's id with its full name."""
    return f"{format.id} ({format.spec.about['title']})"


def looks_like(sample: Sample) -> str:
    """Words for a file that is not what was hoped for. They never quote it."""
    if words := lookalike(sample):
        return words
    format, _ = best_format(sample)
    if format:
        return title(format)
    for signature, kind in _SIGNATURES.items():
        if sample.raw.startswith(signature):
            return kind
    text = sample.text.lstrip()
    if not text:
        return "an empty file"
    if "\0" in text:
        return "binary data"
    if sample.is_cut_in_front_matter:
        return "Markdown that is cut short, since no `---` closes its front matter"
    if sample.front_matter:
        return "Markdown with front matter of another kind"
    if sample.name.endswith((".jsonl", ".ndjson")):
        return "JSON Lines of another kind"
    if text.startswith(("[", "{")) and not sample.name.endswith(".md"):
        return _kind_of_json(sample.path)
    return "plain text or Markdown"


def _kind_of_json(path: Path) -> str:
    try:
        strict_json.read(path)
    except InputError as error:
        place = f", at line {error.line}" if error.line else ""
        return f"a file that {error.cause}{place}"
    return "JSON of another kind"
