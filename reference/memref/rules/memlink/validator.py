"""The validator for Canonical files, Ombre folders and OpenClaw workspaces."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

from memref.formats.memlink import layout
from memref.formats.memlink.notes import keys_of, read_note
from memref.formats.memlink.plugins import canonical, ombre, openclaw, plain_notes, workspace
from memref.io.front_matter import Note
from memref.io.pointer import Place, dig
from memref.rules.findings import Finding, Report
from memref.rules.memlink import codes, dataset, native, records, syntax
from memref.rules.validator import Inspection, Mapper, Validator

Identity = tuple[str, tuple[str, int]]  # a record's id, with its file and line

_SEMANTIC_RULES = ("memlink/values/", "memlink/dataset/")

# Where each feature shows: in a Canonical record, a bucket or a structured note.
_FEATURE_PLACES: dict[str, list[Place]] = {
    "emotion": [("valence",), ("arousal",), ("metadata", "valence"), ("metadata", "arousal")],
    "importance": [
        ("importance_score",),
        ("importance_label",),
        ("importance",),
        ("metadata", "importance"),
    ],
    "extensions": [("extensions",), ("metadata", "extensions")],
    "relationships": [("relationships",), ("metadata", "memlink", "relationships")],
    "snapshot": [("metadata", "memlink", "original")],
}


class MemlinkValidator(Validator):
    """`plugin` says which kind of store it is, and `level` is memlink's depth of validation."""

    format = "memlink"
    unreadable_rule = "file/well-formed"
    encoding_rule = "file/utf-8"
    feature_levels: ClassVar[dict[str, str]] = {
        "canonical": "schema",
        "ombre": "schema",
        "openclaw": "schema",
        "emotion": "semantic",
        "importance": "semantic",
        "extensions": "roundtrip",
        "relationships": "roundtrip",
        "snapshot": "roundtrip",
    }

    def __init__(
        self,
        root: Path,
        revision: str | None = None,
        *,
        plugin: str | None = None,
        level: str = "semantic",
    ) -> None:
        super().__init__(root, revision)
        self.plugin = plugin or layout.plugin_of(root)
        self.level = level
        self._stores = [root]
        if self.is_folder and self.plugin == "ombre":
            self._stores = layout.ombre_stores(root) or [root]

    def covers(self, file: Path) -> bool:
        if self.plugin == "ombre":
            return ombre.is_bucket_name(file) and self._is_in_a_store(file)
        if self.plugin == "openclaw":
            return workspace.holds_memories(self._path_of(file))
        return file.suffix.lower() in canonical.SUFFIXES

    def inspect(self, file: Path, report: Report) -> Inspection:
        if self.plugin == "canonical":
            return self._inspect_records(file, report)
        note = read_note(file, may_be_plain=self.plugin == "openclaw")
        if note.front:
            report.line_of = note.front.line_of
            syntax.check(note.front, report, is_native=True)
        if self.plugin == "openclaw":
            return self._inspect_workspace_file(file, note, report)
        native.check_bucket(note, report)
        return self._one_record(file, note, ombre.bucket_id(keys_of(note)))

    def across(self, facts: list[Identity]) -> Iterator[Finding]:
        for repeat in dataset.repeats(facts):
            file, line = repeat.where
            earlier_file, _ = repeat.earlier
            report = Report(self.format, file)
            repeat.add_to(report, line, self._path_of(Path(earlier_file)))
            yield from report.findings

    def run(self, mapper: Mapper = map) -> Inspection:
        """Leave out what lies deeper than `level`, and give each finding its ML code."""
        total = super().run(mapper)
        findings = []
        for finding in total.findings:
            if self.level != "schema" or not finding.requirement.startswith(_SEMANTIC_RULES):
                findings.append(_with_code(finding))
        total.findings = findings
        return total

    def _is_in_a_store(self, file: Path) -> bool:
        # Comparing the parts is several times as fast as `Path.is_relative_to`.
        return any(file.parts[: len(store.parts)] == store.parts for store in self._stores)

    def _path_of(self, file: Path) -> str:
        if not self.is_folder:
            return workspace.path_of_lone_file(file)
        return "/".join(file.parts[len(self.root.parts) :])

    def _inspect_records(self, file: Path, report: Report) -> Inspection:
        parsed = canonical.parse(file)
        report.line_of = parsed.line_of
        syntax.check(parsed, report, is_native=False)
        inspection = Inspection(documents=1)
        ids = []
        for at, record in canonical.entries(parsed.data):
            records.check(record, at, report)
            inspection.records += 1
            inspection.features.update(self._features(record))
            id = dig(record, ("id",))
            if isinstance(id, str):
                ids.append((id, (*at, "id")))
        for repeat in dataset.repeats(ids):
            earlier_name = f"the record at index {repeat.earlier[0]}"
            repeat.add_to(report, parsed.line_of(repeat.where), earlier_name)
        # Files of one record each make up a dataset together. A list is a dataset of its own.
        if ids and isinstance(parsed.data, dict):
            inspection.facts = (parsed.data["id"], (str(file), parsed.line_of(("id",))))
        return inspection

    def _inspect_workspace_file(self, file: Path, note: Note, report: Report) -> Inspection:
        path = self._path_of(file)
        if openclaw.is_structured(note, path):
            native.check_structured(keys_of(note), note, report)
            return self._one_record(file, note, openclaw.id_of(keys_of(note), path))
        count = native.check_comments(note, report)
        if workspace.is_index(path) and workspace.INDEX_ENTRY.search(note.body):
            native.check_index(note, file.parent, report)
            count = 0  # the files that it lists are the records
        elif count == 0 and not plain_notes.is_boilerplate(note.body):
            count = 1  # a note of the app's own
        return Inspection(records=count, documents=1, features=Counter({self.plugin: count}))

    def _one_record(self, file: Path, note: Note, id: str | None) -> Inspection:
        """What is learned from a bucket or a structured note."""
        if note.front is None or id is None:
            return Inspection(records=1, features=Counter([self.plugin]))
        keys = note.front.data
        line = note.front.line_of((native.id_key(keys),))
        features = Counter(self._features(keys))
        return Inspection(records=1, features=features, facts=(id, (str(file), line)))

    def _features(self, data: Any) -> Iterator[str]:
        yield self.plugin
        for feature, places in _FEATURE_PLACES.items():
            if any(dig(data, place, None) not in (None, [], {}) for place in places):
                yield feature


def _with_code(finding: Finding) -> Finding:
    code = codes.of_requirement(finding.requirement)
    if code is None:
        return finding
    return replace(finding, message=f"{finding.message} ({code})")
