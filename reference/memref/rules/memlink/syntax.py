"""Rules on how a file is written down, before its fields are looked at."""

from memref.io.parsed import Parsed
from memref.io.pointer import Place, dig
from memref.rules.findings import Report
from memref.rules.schema import label


def check(parsed: Parsed, report: Report, *, is_native: bool) -> None:
    for quirk in parsed.quirks:
        name, at, line = label(quirk.place), quirk.place, quirk.line
        if quirk.kind == "duplicate-key":
            report.warn("file/unique-keys", f"{name} is given twice; keep one", at, line=line)
        elif quirk.kind == "non-finite" and not is_native and not _is_extension(at):
            report.error(
                "record/json-values",
                f"{name} is NaN or infinite, which JSON cannot hold",
                at,
                line=line,
            )
        # Ombre Brain leaves an id such as 123456e78901 unquoted, and reads it back as text.
        elif quirk.kind == "yaml-1.1" and not (is_native and at in (("id",), ("bucket_id",))):
            message = f"YAML 1.1 and 1.2 read {name} differently; quote it, or write it out plainly"
            report.warn("file/yaml-unambiguous", message, at, dig(parsed.data, at), line)


def _is_extension(at: Place) -> bool:
    return next((key for key in at if isinstance(key, str)), None) == "extensions"
