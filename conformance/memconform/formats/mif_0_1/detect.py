"""Recognises the files of MIF 0.1, and its vaults."""

import re
from collections.abc import Iterator

from memconform.api.folder import File, Folder, Root
from memconform.api.sample import SURE, Sample
from memconform.formats.mif_1.boundaries import SETTINGS, Boundaries
from memconform.formats.mif_1.detect import ONTOLOGY, is_legacy_memory, is_vault
from memref.formats.mif.ontology.library import is_ontology
from memref.formats.mif.versions import LEGACY_SUFFIXES, version_of

_ENVELOPE = re.compile(r'"(memories|records)"\s*:\s*\[')
_MIF_NAMES = re.compile(r'"urn:mif:|mif-spec\.dev/schema/context')


def confidence(sample: Sample) -> int:
    if sample.name.endswith(LEGACY_SUFFIXES):
        return 90
    if sample.name.endswith(".md"):
        return 0
    if is_ontology(sample.path):
        return ONTOLOGY if version_of(sample.path) == "0.1" else 0
    if not _is_legacy_json(sample) or _ENVELOPE.search(sample.text):
        return 0
    return 75 if _MIF_NAMES.search(sample.text) and '"$schema"' not in sample.text else 0


def lookalike(sample: Sample) -> str | None:
    if _is_legacy_json(sample) and _ENVELOPE.search(sample.text):
        return "MIF 0.1 memories in an envelope; MIF keeps each in a `.memory.json` file of its own"
    return None


def _is_legacy_json(sample: Sample) -> bool:
    # The first test spares most files a second reading.
    has_legacy_words = '"memoryType"' in sample.text or '"Memory"' in sample.text
    return has_legacy_words and version_of(sample.path) == "0.1"


def roots(top: Folder) -> Iterator[Root]:
    if "mif-0.1" not in top.formats:
        return
    for folder in _Vaults(top).roots():
        settings = folder.subfolder(SETTINGS)
        yield Root(folder, is_marked=bool(settings), has_other_notes=True, settings=settings)


class _Vaults(Boundaries):
    """Where the vaults begin."""

    def is_memory(self, file: File) -> bool:
        return is_legacy_memory(file)

    def may_be_root(self, folder: Folder) -> bool:
        return is_vault(folder) or any(map(is_legacy_memory, folder.files))

    def belongs_with(self, folder: Folder, part: Folder) -> bool:
        """A vault also holds ordinary notes, at which its wiki-links may point."""
        if folder.subfolder(".obsidian") or super().belongs_with(folder, part):
            return True
        beside = [file for file in folder.all_files() if part.path not in file.path.parents]
        if any(file.confidence >= SURE for file in beside):
            return False
        return any(file.name.endswith(".md") and file.name != "readme.md" for file in beside)
