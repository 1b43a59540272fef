"""What the validators of both versions do alike: ontologies, the declared level, and the revision."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, ClassVar

from memref.formats.mif import storage
from memref.formats.mif.ontology import library
from memref.formats.mif.versions import Version, has_subtypes, version_of
from memref.io.files import walk
from memref.rules.findings import Finding, Report
from memref.rules.mif import declaration, references, revisions
from memref.rules.mif import ontology as ontology_rules
from memref.rules.validator import Inspection, Validator


class MifValidator(Validator):
    """The facts of a memory have a `file`, a `level` and an ontology `reference`. Those of an ontology are its path."""

    version: ClassVar[Version]
    unreadable_rule = "file/well-formed"
    encoding_rule = "file/utf-8"

    def __init__(self, root: Path, revision: str | None = None) -> None:
        super().__init__(
            root, None if revision is None else revisions.named(revision, self.version)
        )

    @abstractmethod
    def inspect_memory(self, file: Path, report: Report) -> Inspection: ...

    @abstractmethod
    def across_memories(self, facts: list[Any]) -> Iterable[Finding]: ...

    def covers(self, file: Path) -> bool:
        if library.is_ontology(file):
            return self.version == "1" or not has_subtypes(file)
        return storage.may_hold_a_memory(file) and version_of(file) == self.version

    def members(self) -> list[Path]:
        hidden = self.root / library.FOLDER
        return super().members() + (
            [*filter(library.is_ontology, walk(hidden))] if hidden.is_dir() else []
        )

    def inspect(self, file: Path, report: Report) -> Inspection:
        if library.is_ontology(file) or file.suffix.lower() in (".yaml", ".yml"):
            ontology_rules.check_file(file, report, self.version)
            return Inspection(records=1, facts=file)
        return self.inspect_memory(file, report)

    def across(self, facts: list[Any]) -> Iterator[Finding]:
        memories = [one for one in facts if not isinstance(one, Path)]
        yield from self.across_memories(memories)
        if ontologies := [one for one in facts if isinstance(one, Path)]:
            yield from self._across_ontologies(ontologies, memories)
        if self.is_folder and memories:
            report = Report(self.format, str(self.root / declaration.CONFIG))
            declaration.check(
                self.root / declaration.CONFIG, max(memory.level for memory in memories), report
            )
            yield from report.findings

    def _across_ontologies(self, files: list[Path], memories: list[Any]) -> Iterator[Finding]:
        at_hand = library.Library(files) if self.is_folder else library.Library.around(self.root)
        for file in (file for file in files if file in at_hand.by_file):
            report = Report(self.format, str(file))
            ontology_rules.check_inheritance(file, at_hand, report, self.version)
            yield from report.findings
        rules = references.References(at_hand)
        for memory in (memory for memory in memories if memory.reference):
            report = Report(self.format, str(memory.file))
            rules.check(memory.reference, report)
            yield from report.findings
