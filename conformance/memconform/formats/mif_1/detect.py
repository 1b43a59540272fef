"""Recognises the files of MIF 1.x, and its bundles."""

import re
from collections.abc import Iterable, Iterator

from memconform.api.folder import File, Folder, Root
from memconform.api.sample import SURE, Sample
from memconform.formats.mif_1.boundaries import (
    BASE_TYPES,
    SETTINGS,
    Boundaries,
    files_outside_other_marks,
)
from memref.formats.mif.config import declares_1_4
from memref.formats.mif.ontology.library import is_ontology
from memref.formats.mif.versions import LEGACY_SUFFIXES, is_container, version_of

# Both versions use the same ontologies. Below `SURE`, one goes to the bundle or vault around it.
ONTOLOGY = 60
_CONTAINER = 90

_CONCEPT_TYPE = re.compile(r'"conceptType"\s*:\s*"')
_SCHEMA_OR_CONTEXT = re.compile(r'"(\$schema|@version)"')
_CONTAINER_WORDS = re.compile(r'"(MemoryCorpus|containerProfileVersion|payload)"')
_MIF_NAMES = re.compile(
    r'"@id"\s*:\s*"urn:mif:|"@context"\s*:[^@]{0,500}mif-spec\.dev/schema/context'
)
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_NOT_NOTES = ("readme.md", "index.md", "log.md")

_JSON_KEY = re.compile(r'"(\w+)"\s*:')
# The keys of a fact, of an edge, of a node and of an episode.
_ZEP_KEYS = (
    {"uuid", "fact", "valid_at"},
    {"uuid", "fact", "source_node_uuid"},
    {"uuid", "nodes", "labels", "summary"},
    {"uuid", "episodes", "source_description"},
)
_MCP_MEMORY_KEYS = ({"name", "entityType", "observations"}, {"from", "to", "relationType"})


def confidence(sample: Sample) -> int:
    if sample.name.endswith(LEGACY_SUFFIXES):
        return 0
    if sample.name.endswith(".md"):
        return _as_markdown(sample)
    if is_ontology(sample.path):
        return ONTOLOGY if version_of(sample.path) == "1" else 0
    if sample.name.endswith((".jsonld", ".json")):
        return _as_json(sample)
    return 0


def lookalike(sample: Sample) -> str | None:
    """Words for the memory graphs that people bring to MIF, whose shape it does not share."""
    if not sample.text.lstrip().startswith(("{", "[")):
        return None
    keys = set(_JSON_KEY.findall(sample.text))
    if any(marks <= keys for marks in _ZEP_KEYS):
        return "Zep or Graphiti output, not MIF (`memref mif migrate --from zep` converts it)"
    if any(marks <= keys for marks in _MCP_MEMORY_KEYS):
        return "the knowledge graph of the MCP memory server, not MIF"
    return None


def _as_markdown(sample: Sample) -> int:
    words = sample.front_words
    if words.get("type") in BASE_TYPES or words.get("conceptType"):
        return 80
    # A memory whose type is missing or wrong still has the other required keys.
    if not words.get("id") or not words.get("created"):
        return 0
    return 50 if _UUID.fullmatch(words["id"]) else 20


def _as_json(sample: Sample) -> int:
    text = sample.text
    if _CONTAINER_WORDS.search(text) and is_container(sample.path):
        return _CONTAINER
    if _SCHEMA_OR_CONTEXT.search(text) and not _is_a_concept(sample):
        return 0
    if _CONCEPT_TYPE.search(text):
        return 80
    return 40 if _MIF_NAMES.search(text) and version_of(sample.path) == "1" else 0


def _is_a_concept(sample: Sample) -> bool:
    """A memory may name its schema, or bring a context of its own."""
    return bool(_CONCEPT_TYPE.search(sample.text)) and "conceptType" in sample.whole_object()


def roots(top: Folder) -> Iterator[Root]:
    for folder in _Bundles(top).roots():
        settings = folder.subfolder(SETTINGS)
        if settings:
            yield Root(folder, is_marked=True, settings=settings)
        else:
            best = max(file.confidence for file in folder.all_files() if _is_memory(file))
            yield Root(folder, confidence=min(best, SURE))


class _Bundles(Boundaries):
    """Where the bundles begin."""

    def is_memory(self, file: File) -> bool:
        return _is_memory(file)

    def may_be_root(self, folder: Folder) -> bool:
        return not is_vault(folder)


def is_legacy_memory(file: File) -> bool:
    return file.format == "mif-0.1" and file.confidence != ONTOLOGY


def _is_memory(file: File) -> bool:
    """A container or an ontology makes no bundle of the folder around it."""
    return file.format == "mif-1" and file.confidence not in (ONTOLOGY, _CONTAINER)


def is_vault(folder: Folder) -> bool:
    """Whether a folder is one of MIF 0.1, whatever memories of 1.x it also holds.

    It is, if it has ordinary notes, which a bundle may not hold, and either its top level or the
    whole of it is mostly 0.1.
    """
    if "mif-0.1" not in folder.formats:
        return False
    if folder.subfolder(SETTINGS) and declares_1_4(folder.path):
        return False
    legacy, concepts, notes = _counts(files_outside_other_marks(folder))
    if legacy > concepts and (notes or not concepts):
        return True
    legacy, concepts, notes = _counts(folder.files)
    has_bundle_layout = any(folder.subfolder(name) for name in BASE_TYPES)
    return legacy > concepts and notes > 0 and not has_bundle_layout


def _counts(files: Iterable[File]) -> tuple[int, int, int]:
    """How many are memories of 0.1, memories of 1.x, and ordinary notes."""
    legacy = concepts = notes = 0
    for file in files:
        if is_legacy_memory(file):
            legacy += 1
        elif _is_memory(file) and file.confidence >= SURE:
            concepts += 1
        elif file.confidence < SURE and file.name.endswith(".md") and file.name not in _NOT_NOTES:
            notes += 1
    return legacy, concepts, notes
