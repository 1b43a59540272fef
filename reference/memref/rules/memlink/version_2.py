"""Rules on what only memlink 2 writes: framed notes, and the archive."""

from dataclasses import replace
from pathlib import Path

from memref.formats.memlink import archive
from memref.formats.memlink.plugin import Plugin
from memref.formats.memlink.plugins import framed_notes
from memref.formats.memlink.plugins.framed_notes import Frame, FrameError
from memref.formats.memlink.reading import Reading
from memref.formats.memlink.record import SCHEMA as RECORD_SCHEMA
from memref.io import strict_json
from memref.io.errors import InputError, LimitError
from memref.io.pointer import Json
from memref.rules.findings import Report


def check_frames(text: str, report: Report) -> list[Frame]:
    """Gives the frames before the first fault."""
    frames = []
    try:
        for frame in framed_notes.frames(text):
            frames.append(frame)
            check_held_record(frame.record, frame.line, report)
    except FrameError as error:
        report.error("frames/are-whole", f"the file {error.cause}", line=error.line)
    return frames


def check_held_record(record: Json, line: int, report: Report) -> None:
    """A record inside a note must be valid Canonical.

    It earns no warning, since its source and its checksum are not the note's to mend.
    """
    for violation in RECORD_SCHEMA.violations(record):
        report.error(violation.rule, violation.message, found=violation.found, line=line)


def check_archive(file: Path, report: Report) -> None:
    try:
        parsed = strict_json.read(file)
    except LimitError:
        raise
    except InputError as error:
        report.error("archive/is-well-formed", f"the file {error.cause}", line=error.line)
        return
    report.line_of = parsed.line_of
    report.add_repeated_keys("archive/is-well-formed", parsed.quirks)
    violations = list(archive.SCHEMA.violations(parsed.data))
    for violation in violations:
        report.add_violation(violation)
    if violations:
        return
    for index, entry in enumerate(parsed.data["records"]):
        for violation in RECORD_SCHEMA.violations(entry["memory"]):
            place = ("records", index, "memory", *violation.place)
            report.add_violation(replace(violation, place=place, rule="archive/is-well-formed"))


def check_archive_against(store: Path, plugin: Plugin | None, report: Report) -> None:
    """`plugin` reads the store's own files. It is None for a store that has none."""
    try:
        parsed = strict_json.read(store / archive.PATH)
    except InputError:  # `check_archive` has said so
        return
    if archive.SCHEMA.problem(parsed.data) or not parsed.data["records"]:
        return
    report.line_of = parsed.line_of
    entries = parsed.data["records"]
    reading = plugin.read_native(store) if plugin else Reading(store)
    # A record that cannot be read has its own finding, and is no fault of its entry.
    not_all_read = {left.file for left in reading.left_behind if left.kind == "unreadable"}
    for match in archive.matches(entries, reading):
        if match.state == "current":
            continue
        place = ("records", match.index)
        path = entries[match.index]["path"]
        message = f"`records[{match.index}]` is not used: {archive.REASONS[match.state]}"
        if match.state == "contradicted":
            report.error("archive/hides-no-text", f"{message}; export it again", place, path)
        elif match.state == "stale":
            report.warn("archive/is-current", message, place, path)
        elif path not in not_all_read:
            report.error("archive/names-its-records", f"{message}; export it again", place, path)
