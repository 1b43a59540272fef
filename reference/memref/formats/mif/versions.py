"""Which version of MIF a file is in (E14), and how the data of 0.1 derives from that of 1.x."""

import re
from pathlib import Path
from typing import Any, Literal

Version = Literal["0.1", "1"]

LEGACY_SUFFIXES = (".memory.md", ".memory.json")

_SNIFFED_BYTES = 2**20
_LEGACY_VOCABULARY = b"github.com/zircote/MIF#"
_CONTAINER = re.compile(rb'"@type"\s*:\s*"MemoryCorpus"|"containerProfileVersion"\s*:\s*"')
_LEGACY_TYPE = re.compile(rb'"memoryType"\s*:|"@type"\s*:\s*(\[[^\]]{0,200})?"Memory"')
_CURRENT_TYPE = re.compile(
    rb'"(conceptType|containerProfileVersion)"\s*:|"@type"\s*:\s*(\[[^\]]{0,200})?"Concept"'
)


def version_of(path: Path) -> Version:
    """By the suffix, and for other JSON by the type keys. An ontology goes by the exports beside it."""
    name = path.name.lower()
    if name.endswith(LEGACY_SUFFIXES):
        return "0.1"
    if name.endswith((".ontology.jsonld", "ontology.yaml", "ontology.yml")):
        exports = [path] if name.endswith(".jsonld") else path.parent.glob("*.ontology.jsonld")
        is_legacy = not has_subtypes(path) and any(
            _LEGACY_VOCABULARY in sniff(export) for export in exports
        )
        return "0.1" if is_legacy else "1"
    start = sniff(path) if name.endswith((".json", ".jsonld")) else b""
    is_current = (
        _CURRENT_TYPE.search(start) or b'"@version"' in start[:200]
    )  # the latter starts a context
    return "0.1" if _LEGACY_TYPE.search(start) and not is_current else "1"


def has_subtypes(ontology: Path) -> bool:
    return b"subtype_of" in sniff(ontology)


def is_container(path: Path) -> bool:
    """Whether a file is the corpus container of 1.3, going by its name or its keys."""
    name = path.name.lower()
    start = sniff(path) if name.endswith((".json", ".jsonld")) else b""
    return bool(_CONTAINER.search(start)) or (
        name.endswith(".corpus.json") and b'"payload"' in start
    )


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
