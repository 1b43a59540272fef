"""Recognises MIF 0.1."""

import re

from memconform.api.sample import SURE, Sample
from memconform.formats.mif_1 import detect as current
from memref.formats.mif.ontology.library import is_ontology
from memref.formats.mif.versions import LEGACY_SUFFIXES, version_of

_ENVELOPE = re.compile(r'"(memories|records)"\s*:\s*\[')
_MIF_NAMES = re.compile(r'"urn:mif:|mif-spec\.dev/schema/context')
_NOTES_SNIFFED = 200


def confidence(sample: Sample) -> int:
    if sample.is_folder:
        return 85 if _is_vault(sample) else 0
    if is_ontology(sample.path):
        return 90 if version_of(sample.path) == "0.1" else 0
    return _as_memory(sample)


def _as_memory(sample: Sample) -> int:
    if sample.name.endswith(LEGACY_SUFFIXES):
        return 90
    if (
        version_of(sample.path) != "0.1"
        or _ENVELOPE.search(sample.text)
        or is_ontology(sample.path)
    ):
        return 0
    return 75 if _MIF_NAMES.search(sample.text) and '"$schema"' not in sample.text else 0


def lookalike(sample: Sample) -> str | None:
    if not sample.is_folder and version_of(sample.path) == "0.1" and _ENVELOPE.search(sample.text):
        return "MIF 0.1 memories in an envelope; MIF keeps each in a `.memory.json` file of its own"
    return None


def _is_vault(folder: Sample) -> bool:
    """A folder with both versions is a bundle, unless it is mostly 0.1 and has notes that a bundle may not hold."""
    memories = sum(file.name.endswith(LEGACY_SUFFIXES) for file in folder.files)
    if not memories and not folder.best(_as_memory, ".json", ".jsonld"):
        return False
    others = [file for file in folder.files if file.name.endswith((".md", ".json", ".jsonld"))]
    others = [
        file for file in others if not file.name.endswith((*LEGACY_SUFFIXES, ".ontology.jsonld"))
    ]
    guesses = [(file.name, current.as_memory(file)) for file in others[:_NOTES_SNIFFED]]
    concepts = sum(guess >= SURE for _, guess in guesses)
    notes = {name for name, guess in guesses if name.endswith(".md") and not guess}
    return not concepts or (
        memories > concepts and bool(notes - {"readme.md", "index.md", "log.md"})
    )
