"""The validator for Canonical files, Ombre folders and OpenClaw workspaces."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from memref.formats.memlink import codes, layout
from memref.formats.memlink.plugin import read_note
from memref.formats.memlink.plugins import canonical, ombre, openclaw
from memref.io.front_matter import Note
from memref.io.pointer import dig
from memref.rules.findings import Finding, Report
from memref.rules.memlink import dataset, native, records, syntax
from memref.rules.validator import Inspection, Mapper, Validator

Identity = tuple[str, tuple[str, int]]  # a record's id, with its file and line

_SEMANTIC_RULES = ("memlink/values/", "memlink/dataset/")
_FEATURES = {
    "emotion": (("valence",), ("arousal",), ("metadata", "valence"), ("metadata", "arousal")),
    "importance": (
        ("importance_score",),
        ("importance_label",),
        ("importance",),
        ("metadata", "importance"),
    ),
    "extensions": (("extensions",), ("metadata", "extensions")),
    "relationships": (("relationships",), ("metadata", "memlink", "relationships")),
    "snapshot": (("metadata", "memlink", "original"),),
}


class MemlinkValidator(Validator):
    format = "memlink"
    unreadable_rule = "file/well-formed"
    encoding_rule = "file/utf-8"
    feature_levels = dict.fromkeys(("canonical", "ombre", "openclaw"), "schema")
    feature_levels |= dict.fromkeys(("emotion", "importance"), "semantic")
    feature_levels |= dict.fromkeys(("extensions", "relationships", "snapshot"), "roundtrip")

    def __init__(
        self,
        root: Path,
        revision: str | None = None,
        *,
        plugin: str | None = None,
        level: str = "semantic",
    ) -> None:
        super().__init__(root, revision)
        self.plugin, self.level = plugin or layout.plugin_of(root), level
        stores = layout.ombre_stores(root) if self.is_folder and self.plugin == "ombre" else []
        self._stores = [store.parts for store in stores or [root]]

    def covers(self, file: Path) -> bool:
        if self.plugin == "ombre":
            return layout.is_bucket_name(file) and any(
                file.parts[: len(store)] == store for store in self._stores
            )
        if self.plugin == "openclaw":
            return openclaw.holds_memories(self._path_of(file))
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
        return self._summarize(file, note, native.check_bucket(note, report))

    def across(self, facts: list[Identity]) -> Iterator[Finding]:
        for id, (file, line), (other, _), is_exact in dataset.repeats(facts):
            report = Report(self.format, file)
            dataset.report_repeat(id, line, self._path_of(Path(other)), is_exact, report)
            yield from report.findings

    def run(self, mapper: Mapper = map) -> Inspection:
        total = super().run(mapper)
        kept = (
            one
            for one in total.findings
            if self.level != "schema" or not one.requirement.startswith(_SEMANTIC_RULES)
        )
        total.findings = [_with_code(finding) for finding in kept]
        return total

    def _path_of(self, file: Path) -> str:
        return (
            "/".join(file.parts[len(self.root.parts) :])
            if self.is_folder
            else layout.path_in_workspace(file)
        )

    def _inspect_records(self, file: Path, report: Report) -> Inspection:
        parsed = canonical.parse(file)
        report.line_of = parsed.line_of
        syntax.check(parsed, report, is_native=False)
        inspection, ids = Inspection(documents=1), []
        for at, record in canonical.entries(parsed.data):
            records.check(record, at, report)
            inspection.records += 1
            inspection.features.update(self._features(record))
            if isinstance(id := dig(record, ("id",)), str):
                ids.append((id, (*at, "id")))
        for id, at, other, is_exact in dataset.repeats(ids):
            dataset.report_repeat(
                id, parsed.line_of(at), f"the record at index {other[0]}", is_exact, report
            )
        if ids and isinstance(parsed.data, dict):  # a list is a dataset of its own
            inspection.facts = ids[0][0], (str(file), parsed.line_of(("id",)))
        return inspection

    def _inspect_workspace_file(self, file: Path, note: Note, report: Report) -> Inspection:
        path = self._path_of(file)
        if note.front and openclaw.is_structured(note, path):
            native.check_structured(note.front.data, note, report)
            return self._summarize(file, note, openclaw.id_of(note.front.data, path))
        count = native.check_comments(note, report) or int(bool(note.body.strip()))
        if path == openclaw.INDEX and openclaw.INDEX_ENTRY.search(note.body):
            native.check_index(note, file.parent, report)
            count = 0  # the files that it lists are the records
        return Inspection(records=count, documents=1, features=Counter({self.plugin: count}))

    def _summarize(self, file: Path, note: Note, id: str | None) -> Inspection:
        if note.front is None or id is None:
            return Inspection(records=1, features=Counter([self.plugin]))
        key = next((key for key in ombre.ID_KEYS if key in note.front.data), "id")
        identity = id, (str(file), note.front.line_of((key,)))
        return Inspection(
            records=1, features=Counter(self._features(note.front.data)), facts=identity
        )

    def _features(self, data: object) -> Iterator[str]:
        yield self.plugin
        for feature, places in _FEATURES.items():
            if any(dig(data, place, None) not in (None, [], {}) for place in places):
                yield feature


def _with_code(finding: Finding) -> Finding:
    code = codes.of_requirement(finding.requirement)
    return replace(finding, message=f"{finding.message} ({code})") if code else finding
