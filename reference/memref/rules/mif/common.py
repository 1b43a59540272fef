"""What the validators of both versions do alike: ontologies, the declared level, the revision."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from memref.formats.mif import storage
from memref.formats.mif.config import CONFIG
from memref.formats.mif.links import fold
from memref.formats.mif.ontology import library
from memref.formats.mif.versions import Version, has_subtypes, version_of
from memref.io.files import walk
from memref.rules.findings import Finding, Report
from memref.rules.mif import declaration, features, ontology, revisions
from memref.rules.mif.ontology_files import FileLibrary
from memref.rules.mif.references import Reference, References
from memref.rules.validator import Inspection, Mapper, Validator


@dataclass(slots=True)
class MemoryFacts:
    """What the rules across files need to know of a memory in either version."""

    file: str
    is_json: bool
    id: str | None  # its URN in 1.x, and its bare id in 0.1
    id_line: int
    features: list[str]
    reference: Reference | None


Facts = TypeVar("Facts", bound=MemoryFacts)


class MifValidator(Validator, Generic[Facts]):
    """The facts of a memory are `Facts`, and those of an ontology are its path."""

    version: ClassVar[Version]
    unreadable_rule = "file/well-formed"
    encoding_rule = "file/utf-8"

    def __init__(self, root: Path, revision: str | None = None) -> None:
        if revision is not None:
            revision = revisions.named(revision, self.version)
        super().__init__(root, revision)
        self._in_both_forms: list[set[str]] = []

    @abstractmethod
    def inspect_memory(self, file: Path, report: Report) -> Inspection:
        """Apply the rules on one file that is no ontology."""

    @abstractmethod
    def across_memories(self, memories: list[Facts]) -> Iterable[Finding]:
        """Apply the rules across files that only this version has."""

    def is_whole_export(self) -> bool:
        """False for a lone file, and for a folder that is only a part of its bundle."""
        return self.is_folder

    def covers(self, file: Path) -> bool:
        if library.is_ontology(file):
            return self.version == "1" or not has_subtypes(file)
        return storage.may_hold_a_memory(file) and version_of(file) == self.version

    def members(self) -> list[Path]:
        hidden_folder = self.root / library.FOLDER
        if not hidden_folder.is_dir():
            return super().members()
        ontologies = [file for file in walk(hidden_folder) if library.is_ontology(file)]
        return list(dict.fromkeys([*super().members(), *ontologies]))

    def run(self, mapper: Mapper = map) -> Inspection:
        inspection = super().run(mapper)
        for shared_features in self._in_both_forms:  # such a memory counts once
            inspection.records -= 1
            inspection.features.subtract(shared_features)
        return inspection

    def inspect(self, file: Path, report: Report) -> Inspection:
        if library.is_ontology(file) or file.suffix.lower() in (".yaml", ".yml"):
            ontology.check_file(file, report, self.version)
            return Inspection(documents=1, facts=file)
        return self.inspect_memory(file, report)

    def across(self, facts: list[Facts | Path]) -> Iterator[Finding]:
        memories = [one for one in facts if not isinstance(one, Path)]
        ontologies = [one for one in facts if isinstance(one, Path)]
        self._in_both_forms = _in_both_forms(memories)
        yield from self.across_memories(memories)
        if ontologies:
            yield from self._across_ontologies(ontologies, memories)
        if self.is_whole_export() and memories:
            config = self.root / CONFIG
            report = Report(self.format, str(config))
            used = set().union(*(memory.features for memory in memories))
            declaration.check(config, features.highest_level(used), report)
            yield from report.findings

    def _across_ontologies(self, files: list[Path], memories: list[Facts]) -> Iterator[Finding]:
        at_hand = FileLibrary(files) if self.is_folder else FileLibrary.around(self.root)
        for file in files:
            if file in at_hand.by_file:  # any other has its findings already
                report = Report(self.format, str(file))
                ontology.check_inheritance(file, at_hand, report, self.version)
                yield from report.findings
        references = References(at_hand)
        for memory in memories:
            if memory.reference:
                report = Report(self.format, memory.file)
                references.check(memory.reference, report)
                yield from report.findings


def _in_both_forms(memories: Iterable[MemoryFacts]) -> list[set[str]]:
    """For each memory that is there as Markdown and as JSON-LD, the features that both use."""
    notes = {}
    documents = {}
    for memory in memories:
        if memory.id and memory.is_json:
            documents[fold(memory.id)] = memory.features
        elif memory.id:
            notes[fold(memory.id)] = memory.features
    return [set(notes[id]).intersection(documents[id]) for id in notes if id in documents]
