"""Which version of MIF a file is in (E14), and how the data of 0.1 derives from that of 1.x."""

import re
from pathlib import Path
from typing import Any, Literal

Version = Literal["0.1", "1"]

LEGACY_SUFFIXES = (".memory.md", ".memory.json")

_SNIFFED_BYTES = 2**20
_LEGACY_TYPE = re.compile(rb'"memoryType"\s*:|"@type"\s*:\s*(\[[^\]]{0,200})?"Memory"')
_CURRENT_TYPE = re.compile(rb'"conceptType"\s*:|"@type"\s*:\s*(\[[^\]]{0,200})?"Concept"')


def version_of(path: Path) -> Version:
    """By the suffix, and for other JSON by the type keys."""
    name = path.name.lower()
    if name.endswith(LEGACY_SUFFIXES):
        return "0.1"
    start = sniff(path) if name.endswith((".json", ".jsonld")) else b""
    return "0.1" if _LEGACY_TYPE.search(start) and not _CURRENT_TYPE.search(start) else "1"


def sniff(path: Path) -> bytes:
    """The start of a file. Empty for what cannot be read."""
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(_SNIFFED_BYTES)
    except OSError:
        return b""


def patched(original: Any, patch: Any) -> Any:
    """A JSON merge patch (RFC 7396): objects merge, null removes, and all else replaces."""
    if not isinstance(patch, dict):
        return patch
    base = original if isinstance(original, dict) else {}
    merged = base | {key: patched(base.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in merged.items() if patch.get(key, True) is not None}
