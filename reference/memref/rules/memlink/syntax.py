"""Rules on how a file is written down, before its fields are looked at (E5)."""

from memref.io.parsed import Parsed
from memref.io.pointer import Place, dig
from memref.io.schema import label
from memref.rules.findings import Report

# Ombre Brain leaves an id such as 123456e78901 unquoted, and reads it back as text.
_NATIVE_IDS = (("id",), ("bucket_id",), ("_memlink_canonical", "id"))


def check(parsed: Parsed, report: Report, *, is_native: bool) -> None:
    for quirk in parsed.quirks:
        at = quirk.place
        if quirk.kind == "duplicate-key":
            message = f"{label(at)} is given twice; keep one"
            report.warn("file/unique-keys", message, at, line=quirk.line)
        elif quirk.kind == "non-finite" and not is_native and not _is_in_extensions(at):
            message = f"{label(at)} is NaN or infinite, which JSON cannot hold"
            report.error("record/json-values", message, at, line=quirk.line)
        elif quirk.kind == "yaml-1.1" and not (is_native and at in _NATIVE_IDS):
            message = (
                f"YAML 1.1 and 1.2 read {label(at)} differently; quote it, or write it out plainly"
            )
            report.warn("file/yaml-unambiguous", message, at, dig(parsed.data, at), quirk.line)


def _is_in_extensions(at: Place) -> bool:
    """In a list of records, a place starts with the record's index."""
    keys = [key for key in at if isinstance(key, str)]
    return keys[:1] == ["extensions"]
