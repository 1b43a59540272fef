"""The validator for MIF 0.1. A memory's fields go through the rules of 1.x, with the schema of 0.1."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memref.formats.mif import body, storage
from memref.formats.mif.legacy import edges, keys, projection, wikilinks
from memref.formats.mif.projection import URN
from memref.formats.mif.versions import LEGACY_SUFFIXES
from memref.io.front_matter import trim_blank_lines
from memref.io.parsed import Parsed
from memref.io.pointer import MISSING, Json, Place, objects
from memref.rules.findings import Finding, Report, Severity
from memref.rules.mif import features, fields, obsidian, sections, syntax, vault
from memref.rules.mif.common import MifValidator
from memref.rules.mif.references import reference_in
from memref.rules.schema import label
from memref.rules.validator import Inspection

_JSON_LD_KEYS = (
    "@id",
    "memoryType",
    "conceptType",
)  # in front matter they do not stand for `id` and `type`


class Mif01Validator(MifValidator):
    format = "mif-0.1"
    version = "0.1"
    feature_levels = features.LEGACY_LEVELS

    def inspect_memory(self, file: Path, report: Report) -> Inspection:
        if not file.name.lower().endswith(LEGACY_SUFFIXES):
            report.warn(
                "file/extension",
                "other tools look only for `.memory.md` and `.memory.json`; rename the file",
            )
        return (
            self._inspect_jsonld(file, report)
            if storage.is_json(file)
            else self._inspect_markdown(file, report)
        )

    def across_memories(self, facts: list[vault.Unit]) -> Iterator[Finding]:
        if self.is_folder:
            yield from vault.findings(self.format, facts, self.root)

    def _inspect_jsonld(self, file: Path, report: Report) -> Inspection:
        parsed = storage.read_json(file)
        if self.is_folder and storage.is_companion(parsed.data):
            return Inspection()
        report.line_of, report.own_keys = parsed.line_of, {"conceptType": "memoryType"}
        syntax.check_quirks(parsed, report)
        document = _check_fields(parsed.data, report)
        syntax.check_jsonld(parsed.data, report, "0.1")
        links = [
            body.Link(edges.urn_of(edge), parsed.line_of(("relationships", index)))
            for index, edge in objects(document.get("relationships"))
        ]
        return _summarize(file, parsed, document, links)

    def _inspect_markdown(self, file: Path, report: Report) -> Inspection:
        note = storage.read_note(file)
        if note.front is None:
            report.error(
                "file/front-matter",
                "the file has no front matter; its very first line must be `---`",
                line=1,
            )
            return Inspection(records=1)
        front = note.front.data
        report.line_of = note.front.line_of
        syntax.check_quirks(note.front, report)
        obsidian.check(file, note, front, report)
        memory = {
            key: value
            for key, value in keys.from_front_matter(front).items()
            if key not in _JSON_LD_KEYS
        }
        memory["content"] = trim_blank_lines(note.body) or front.get("content", "")
        document = _check_fields(projection.to_jsonld(memory), _FrontMatterReport(report, front))
        if "citations" in note.body.lower():
            sections.check_citations(document, body.outline(note.body, note.body_line), report)
        found = list(wikilinks.links(note.body))
        for key, mark in (("relationships", ""), ("entities", "@")):
            document[key] = document.get(key) or any(link.mark == mark for link in found)
        links = [
            body.Link(one.name, note.body_line + one.line)
            for one in found
            if not one.mark and one.name[0] != "#"
        ]
        return _summarize(file, note.front, document, links)


class _FrontMatterReport(Report):
    """Names each place as the front matter spells it."""

    def __init__(self, report: Report, front: Json) -> None:
        super().__init__(report.format, report.path)
        self.findings, self.line_of, self.front = report.findings, report.line_of, front
        self.own_keys = {"@id": "id", "conceptType": "type"}

    def add(
        self,
        severity: Severity,
        rule: str,
        message: str,
        at: Place = (),
        found: Any = MISSING,
        line: int | None = None,
    ) -> None:
        own = keys.own_place(
            self.front, tuple("type" if key == "relationshipType" else key for key in at)
        )
        super().add(severity, rule, message.replace(label(at), label(own)), own, found, line)


def _check_fields(document: Json, report: Report) -> Json:
    """The shared rules know the type as `conceptType`."""
    spelled = {
        "conceptType" if key == "memoryType" else key: document[key]
        for key in document
        if key != "conceptType"
    }
    return fields.check(spelled, report, "0.1")


def _summarize(file: Path, parsed: Parsed, document: Json, links: list[body.Link]) -> Inspection:
    is_json, urn = storage.is_json(file), document.get("@id")
    used = ["jsonld" if is_json else "markdown", *features.used_by(document)]
    used = [name for name in used if name in features.LEGACY_LEVELS]
    unit = vault.Unit(
        file=file,
        names={"id": urn.removeprefix(URN) if isinstance(urn, str) else None}
        | {key: document.get(key) for key in ("title", "aliases")},
        id_line=parsed.line_of(("@id" if is_json else "id",)),
        level=max(features.LEVELS[name] for name in used),
        links=[link for link in links if not link.target.startswith(edges.ENTITY_URN)],
        reference=reference_in(document, parsed),
    )
    return Inspection(records=1, features=Counter(used), facts=unit)
