"""Rules on the level that a bundle declares in `.mif/config.yaml` (§13.4)."""

from pathlib import Path

from memref.io import yaml12
from memref.io.errors import InputError
from memref.io.pointer import dig
from memref.rules.findings import Report

_RULE = "bundle/declares-level"
_LEVEL = ("conformance_level",)


def check(config: Path, highest_used: str, report: Report) -> None:
    try:
        parsed = yaml12.read(config) if config.exists() else None
    except InputError as error:
        report.warn(_RULE, f"the file {error.cause}", line=error.line)
        return
    level = dig(parsed.data, _LEVEL, None) if parsed else None
    if parsed is None or level is None:
        report.note(_RULE, "the bundle declares no `conformance_level`")
        return
    line = parsed.line_of(_LEVEL)
    if str(level) not in ("1", "2", "3"):
        report.warn(_RULE, "`conformance_level` must be 1, 2 or 3", _LEVEL, level, line)
    elif str(level) < highest_used:
        message = f"the bundle declares Level {level}, but uses features of Level {highest_used}"
        report.warn(_RULE, message, _LEVEL, line=line)
