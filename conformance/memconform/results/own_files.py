"""Tells the reports and certificates that memconform writes from all other files."""

import re
from pathlib import Path

_SNIFFED_BYTES = 2**16

# How each begins, in every release so far.
_BEGINNINGS = {
    "result file": rb'\{\s*"version": ?\d+,\s*"kind": ?"[a-z ]+",\s*"created": ?"[^"]*",\s*"suite"',
    "baseline of a check": rb'\{\s*"version": ?\d+,\s*"kind": ?"check baseline"',
    "page": rb"<!doctype html>[^\0]{0,500}<title>[^<]* memconform</title>",
    "JUnit": rb'<\?xml [^>]*>\s*<testsuites name="memconform"',
    "SARIF": rb'\{\s*"\$schema": ?"[^"]*sarif[^\0]{0,200}"name": ?"memconform"',
    "summary": rb"## memconform: ",
    "matrix": rb"# Implementations\s+\| Format \| Implementation \| Role \|",
    "badge": rb'<svg [^>]* role="img" aria-label="[^"]*" fill="#fff" font-family="monospace"',
    "statement": rb'\{\s*"_type": ?"https://in-toto\.io/Statement/v1"',
    "signed statement": rb'\{\s*"payloadType": ?"application/vnd\.in-toto\+json"',
}


def is_own_output(file: Path) -> bool:
    """Whether a path is a regular file that one of our output flags wrote."""
    try:
        if not file.is_file():
            return False
        with file.open("rb") as opened:
            return begins_as_own_output(opened.read(_SNIFFED_BYTES))
    except OSError:
        return False


def begins_as_own_output(start: bytes) -> bool:
    """The same, for the first bytes of a file that have been read already."""
    return any(re.match(beginning, start) for beginning in _BEGINNINGS.values())
