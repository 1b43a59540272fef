"""Which version of MIF a file is in. No file says so, so its name and its keys must tell (E14)."""

import re
from pathlib import Path
from typing import Literal

from memref.formats.mif import config
from memref.io.files import first_bytes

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
    """By the suffix, and for other JSON by the type keys and by what its bundle declares."""
    name = path.name.lower()
    if name.endswith(LEGACY_SUFFIXES):
        return "0.1"
    if name.endswith((".ontology.jsonld", "ontology.yaml", "ontology.yml")):
        return _version_of_ontology(path)
    if not name.endswith((".json", ".jsonld")):
        return "1"
    start = sniff(path)
    is_context = b'"@version"' in start[:200]
    if is_context or _CURRENT_TYPE.search(start):
        return "1"
    if not _LEGACY_TYPE.search(start):
        return "1"
    # From 1.4, `Memory` and `memoryType` are enough for a memory of 1.x too (E26).
    bundle = config.bundle_around(path)
    return "1" if bundle and config.declares_1_4(bundle) else "0.1"


def _version_of_ontology(path: Path) -> Version:
    """An export names its vocabulary. A YAML file goes by the exports beside it."""
    if has_subtypes(path):
        return "1"
    exports = [path]
    if not path.name.lower().endswith(".jsonld"):
        exports = list(path.parent.glob("*.ontology.jsonld"))
    for export in exports:
        if _LEGACY_VOCABULARY in sniff(export):
            return "0.1"
    return "1"


def has_subtypes(ontology: Path) -> bool:
    """Only 1.x has them."""
    return b"subtype_of" in sniff(ontology)


def is_container(path: Path) -> bool:
    """Whether a file is the corpus container of 1.3, going by its name or its keys."""
    name = path.name.lower()
    if not name.endswith((".json", ".jsonld")):
        return False
    start = sniff(path)
    if _CONTAINER.search(start):
        return True
    return name.endswith(".corpus.json") and b'"payload"' in start


def sniff(path: Path) -> bytes:
    """The part of a file that is searched for its keys. Empty for what cannot be read."""
    return first_bytes(path, _SNIFFED_BYTES)
