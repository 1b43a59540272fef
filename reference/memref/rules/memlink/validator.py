"""The validator for Canonical files, and for each store that a plugin of memlink writes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, ClassVar

from memref.formats.memlink import archive, layout, revisions
from memref.formats.memlink.fields import as_text
from memref.formats.memlink.notes import keys_of, read_note
from memref.formats.memlink.plugins import (
    PLUGINS,
    canonical,
    embedded,
    framed_notes,
    generic,
    ombre,
    openclaw,
    plain_notes,
    workspace,
)
from memref.formats.memlink.record import scope
from memref.io import strict_json
from memref.io.front_matter import Note
from memref.io.pointer import Json, dig
from memref.rules.findings import Finding, Report
from memref.rules.memlink import codes, dataset, exports, native, records, syntax, version_2
from memref.rules.memlink.dataset import Identity
from memref.rules.validator import Inspection, Mapper, Validator

Located = tuple[Identity, tuple[str, int]]  # a record's identity, with its file and line

_SEMANTIC_RULES = ("memlink/values/", "memlink/dataset/")

# The feature that each key shows, in a Canonical record, a bucket or a structured note.
_FEATURE_KEYS: Json = {
    "valence": "emotion",
    "arousal": "emotion",
    "importance": "importance",
    "importance_score": "importance",
    "importance_label": "importance",
    "extensions": "extensions",
    "relationships": "relationships",
    "metadata": {
        "valence": "emotion",
        "arousal": "emotion",
        "importance": "importance",
        "extensions": "extensions",
        "memlink": {"relationships": "relationships", "original": "snapshot"},
    },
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
        "framed-notes": "schema",
        "generic": "schema",
        "mem0": "schema",
        "zep": "schema",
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
        self._has_archive = archive.is_in(root)
        self._is_version_2 = revisions.is_version_2(revision)
        self._has_frames = False
        self._stores = [root]
        if self.is_folder and self.plugin == "ombre":
            self._stores = layout.ombre_stores(root) or [root]

    def applied_revision(self) -> str | None:
        """Framed notes and an archive show by themselves which revision wrote them."""
        if self._is_version_2 or self._has_archive or self._has_frames:
            return revisions.VERSION_2
        return None

    def members(self) -> list[Path]:
        files = super().members()
        return [*files, self.root / archive.PATH] if self._has_archive else files

    def covers(self, file: Path) -> bool:
        if self.plugin in layout.EXPORT_FILES:
            return layout.is_export_file(self._path_of(file), self.plugin)
        if self.plugin == "generic":
            return file.suffix == ".md" and file.parent == self.root / generic.NOTES_FOLDER
        if self.plugin == "ombre":
            return ombre.is_bucket_name(file) and self._is_in_a_store(file)
        if self.plugin == "openclaw":
            return workspace.holds_memories(self._path_of(file))
        return file.suffix.lower() in canonical.SUFFIXES

    def inspect(self, file: Path, report: Report) -> Inspection:
        if self._has_archive and file == self.root / archive.PATH:
            version_2.check_archive(file, report)
            return Inspection(documents=1)
        if self.plugin == "canonical":
            return self._inspect_records(file, report)
        if self.plugin in exports.SHAPES:
            return self._inspect_export(file, report)
        framed_text = framed_notes.text_of(file) if self.plugin == "openclaw" else None
        if framed_text:
            return self._inspect_frames(file, framed_text, report)
        return self._inspect_note(file, report)

    def _inspect_note(self, file: Path, report: Report) -> Inspection:
        note = read_note(file, may_be_plain=self.plugin != "ombre")
        if note.front:
            report.line_of = note.front.line_of
            syntax.check(note.front, report, is_native=True)
        record = embedded.record_in(note)
        if record and self.plugin == "openclaw":
            version_2.check_held_record(record, 1, report)
            return self._held_records(file, [framed_notes.Frame(1, record)])
        if self.plugin == "generic":
            native.check_generic(keys_of(note), note, report)
            return self._one_record(file, note, as_text(keys_of(note).get("id")))
        if self.plugin == "openclaw":
            return self._inspect_workspace_file(file, note, report)
        native.check_bucket(note, report)
        return self._one_record(file, note, ombre.bucket_id(keys_of(note)))

    def across(self, facts: list[list[Located]]) -> Iterator[Finding]:
        for repeat in dataset.repeats(chain.from_iterable(facts)):
            file, line = repeat.where
            earlier_file, _ = repeat.earlier
            report = Report(self.format, file)
            repeat.add_to(report, line, self._path_of(Path(earlier_file)))
            yield from report.findings
        if self._has_archive:
            report = Report(self.format, str(self.root / archive.PATH))
            version_2.check_archive_against(self.root, PLUGINS.get(self.plugin), report)
            yield from report.findings

    def run(self, mapper: Mapper = map) -> Inspection:
        """Leave out what lies deeper than `level`, and give each finding its ML code."""
        total = super().run(mapper)
        self._has_frames = "framed-notes" in total.features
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
                identity = _identity_in_version_2(record) if self._is_version_2 else Identity(id)
                ids.append((identity, (*at, "id")))
        for repeat in dataset.repeats(ids):
            earlier_name = f"the record at index {repeat.earlier[0]}"
            repeat.add_to(report, parsed.line_of(repeat.where), earlier_name)
        # Files of one record each make up a dataset together. A list is a dataset of its own.
        if ids and isinstance(parsed.data, dict):
            [(identity, place)] = ids
            inspection.facts = [(identity, (str(file), parsed.line_of(place)))]
        return inspection

    def _inspect_export(self, file: Path, report: Report) -> Inspection:
        parsed = strict_json.read(file)
        report.line_of = parsed.line_of
        syntax.check(parsed, report, is_native=True)
        count = exports.check(parsed.data, self.plugin, report)
        return Inspection(records=count, documents=1, features=Counter({self.plugin: count}))

    def _inspect_frames(self, file: Path, text: str, report: Report) -> Inspection:
        frames = version_2.check_frames(text, report)
        inspection = self._held_records(file, frames)
        inspection.features["framed-notes"] = len(frames)
        return inspection

    def _held_records(self, file: Path, frames: list[framed_notes.Frame]) -> Inspection:
        """What is learned from whole records that memlink 2 put into a note."""
        inspection = Inspection(records=len(frames), documents=1, facts=[])
        for frame in frames:
            inspection.features.update(self._features(frame.record))
            id = frame.record.get("id")
            if isinstance(id, str):
                identity = Identity.of(id, scope(frame.record))
                inspection.facts.append((identity, (str(file), frame.line)))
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
        """What is learned from a bucket, a structured note or a generic one."""
        if note.front is None or id is None:
            return Inspection(records=1, features=Counter([self.plugin]))
        keys = note.front.data
        line = note.front.line_of((native.id_key(keys),))
        features = Counter(self._features(keys))
        return Inspection(records=1, features=features, facts=[(Identity(id), (str(file), line))])

    def _features(self, data: Any) -> set[str]:
        return {self.plugin, *_features_shown(data, _FEATURE_KEYS)}


def _identity_in_version_2(record: Json) -> Identity:
    """A merge keeps the records that two products have under one id (E22)."""
    source = dig(record, ("source", "format"), None)
    return Identity.of(record["id"], {**scope(record), "source": source})


def _features_shown(data: Any, feature_keys: Json) -> Iterator[str]:
    if not isinstance(data, dict):
        return
    for key in feature_keys.keys() & data.keys():
        if isinstance(feature_keys[key], dict):
            yield from _features_shown(data[key], feature_keys[key])
        elif data[key] not in (None, [], {}):
            yield feature_keys[key]


def _with_code(finding: Finding) -> Finding:
    code = codes.of_requirement(finding.requirement)
    if code is None:
        return finding
    return replace(finding, message=f"{finding.message} ({code})")
