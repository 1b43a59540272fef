"""The validator of OKF: it reads each file once and hands it to the rules."""

import os
from collections.abc import Iterator
from pathlib import Path

from memref.formats.okf import bundle, names
from memref.io.errors import InputError
from memref.io.files import read_text
from memref.rules.findings import Finding, Report
from memref.rules.okf import body, families, fields, index, log, syntax
from memref.rules.okf.index import BareEntries
from memref.rules.validator import Inspection, Mapper, Validator


class OkfValidator(Validator):
    format = "okf"
    unreadable_rule = "concept/front-matter-parses"
    encoding_rule = "file/is-utf-8"

    def __init__(self, root: Path, revision: str | None = None) -> None:
        super().__init__(root, revision)
        if revision is not None and revision not in bundle.REVISIONS:
            raise InputError(f"OKF has no revision {revision}; use {' or '.join(bundle.REVISIONS)}")
        # `run` sets these before it inspects any file.
        self._has_families = True
        self._ids: dict[str, str] = {}  # of the concepts and the reserved files, by their paths
        self._known_ids: frozenset[str] = frozenset()

    def covers(self, file: Path) -> bool:
        return names.is_markdown(file.name)

    def applied_revision(self) -> str:
        """The one that was asked for, or else the one that the bundle declares (K11)."""
        if self.revision:
            return self.revision
        declared = bundle.declared_version(self.root) if self.is_folder else None
        return declared if declared and declared in bundle.REVISIONS else bundle.NEWEST

    def run(self, mapper: Mapper = map) -> Inspection:
        self._has_families = self.applied_revision() != "0.1"
        files = self.members()
        self.choose_files(files)  # so that the folder is listed once
        self._ids = _ids_by_path(files, self.root if self.is_folder else self.root.parent)
        self._known_ids = frozenset(self._ids.values())
        return super().run(mapper)

    def inspect(self, file: Path, report: Report) -> Inspection:
        text = read_text(file)
        id = self._ids[str(file)]
        if file.name == names.INDEX:
            return Inspection(documents=1, facts=index.check(text, id, report))
        if file.name == names.LOG:
            log.check(text, report)
            return Inspection(documents=1)
        return self._inspect_concept(text, file, id, report)

    def across(self, facts: list[str | BareEntries]) -> Iterator[Finding]:
        """A concept's fact is its id, if it has a description."""
        described = {fact for fact in facts if isinstance(fact, str)}
        for fact in facts:
            if isinstance(fact, BareEntries):
                report = Report(self.format, fact.path)
                index.check_descriptions(fact, described, report)
                yield from report.findings

    def _inspect_concept(self, text: str, file: Path, id: str, report: Report) -> Inspection:
        note = syntax.parse_concept(text, file, report)
        if note is None or note.front is None:
            return Inspection(documents=1)
        front = note.front.data
        fields.check(front, report)
        if self._has_families:
            families.check(front, report)
            body.check_footnotes(note, front, report)
            body.check_computation(note, front, report)
        if self.is_folder:
            body.check_links(note, id, self._known_ids, report)
        return Inspection(records=1, facts=id if front.get("description") else None)


def _ids_by_path(files: list[Path], root: Path) -> dict[str, str]:
    """As `names.id_of`, but on text, which is ten times as fast."""
    start = len(str(root / "x")) - 1  # the root's path with its separator, or nothing for "."
    ids = {}
    for path in map(str, files):
        ids[path] = path[start : -len(names.SUFFIX)].replace(os.sep, "/")
    return ids
