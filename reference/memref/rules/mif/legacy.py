"""The validator for MIF 0.1. A memory's fields go through the rules of 1.x, with 0.1's schema."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memref.formats.mif import body, storage
from memref.formats.mif.body import Link
from memref.formats.mif.legacy import edges, keys, projection, wikilinks
from memref.formats.mif.projection import ENTITY_URN, URN
from memref.formats.mif.versions import LEGACY_SUFFIXES
from memref.io.front_matter import trim_blank_lines
from memref.io.parsed import Parsed
from memref.io.pointer import MISSING, Json, Place, dig, objects
from memref.io.schema import Severity, label
from memref.rules.findings import Finding, Report
from memref.rules.mif import features, fields, obsidian, sections, syntax, vault
from memref.rules.mif.common import MifValidator
from memref.rules.mif.references import reference_in
from memref.rules.validator import Inspection

# In the front matter of 0.1, these do not stand for `id` and `type`.
_JSON_LD_KEYS = ("@id", "memoryType", "conceptType")


class Mif01Validator(MifValidator[vault.Unit]):
    format = "mif-0.1"
    version = "0.1"
    feature_levels = features.LEGACY_LEVELS

    def inspect_memory(self, file: Path, report: Report) -> Inspection:
        if not file.name.lower().endswith(LEGACY_SUFFIXES):
            message = "other tools look only for `.memory.md` and `.memory.json`; rename the file"
            report.warn("file/extension", message)
        if storage.is_json(file):
            return self._inspect_jsonld(file, report)
        return self._inspect_markdown(file, report)

    def across_memories(self, memories: list[vault.Unit]) -> Iterator[Finding]:
        if self.is_folder:
            yield from vault.findings(self.format, memories, self.root)

    def _inspect_jsonld(self, file: Path, report: Report) -> Inspection:
        parsed = storage.read_json(file)
        if self.is_folder and storage.is_companion(parsed.data):
            return Inspection()
        report.line_of = parsed.line_of
        report.own_keys = {"conceptType": "memoryType"}
        syntax.check_quirks(parsed, report)
        document = _check_fields(parsed.data, report)
        syntax.check_jsonld(parsed.data, report, "0.1")
        links = []
        for index, edge in objects(document.get("relationships")):
            links.append(Link(edges.urn_of(edge), parsed.line_of(("relationships", index))))
        return _summary(file, parsed, document, links)

    def _inspect_markdown(self, file: Path, report: Report) -> Inspection:
        note = storage.read_note(file)
        if note.front is None:
            message = "the file has no front matter; its very first line must be `---`"
            report.error("file/front-matter", message, line=1)
            return Inspection(documents=1)
        front = note.front.data
        report.line_of = note.front.line_of
        syntax.check_quirks(note.front, report)
        obsidian.check(file, note, front, report)

        memory = keys.from_front_matter(front)
        for key in _JSON_LD_KEYS:
            memory.pop(key, None)
        memory["content"] = trim_blank_lines(note.body) or front.get("content", "")
        document = _check_fields(projection.to_jsonld(memory), _FrontMatterReport(report, front))
        if "citations" in note.body.lower():  # an outline takes time
            sections.check_citations(document, body.outline(note.body, note.body_line), report)

        links = []
        for link in wikilinks.links(note.body):
            # The body's links count as uses of these two features.
            if link.mark == "@":
                document["entities"] = True
            elif not link.mark:
                document["relationships"] = True
            if link.leads_to_another_note:
                links.append(Link(link.name, note.body_line + link.line))
        return _summary(file, note.front, document, links)


class _FrontMatterReport(Report):
    """Adds to another report, and names each place as the front matter spells it."""

    def __init__(self, report: Report, front: Json) -> None:
        super().__init__(report.format, report.path)
        self.findings = report.findings
        self.line_of = report.line_of
        self.own_keys = {"@id": "id", "conceptType": "type"}
        self.front = front

    def add(
        self,
        severity: Severity,
        rule: str,
        message: str,
        at: Place = (),
        found: Any = MISSING,
        line: int | None = None,
    ) -> None:
        own = self._own_place(at)
        super().add(severity, rule, message.replace(label(at), label(own)), own, found, line)

    def _own_place(self, place: Place) -> Place:
        """Where a place in the JSON-LD stands in the front matter, or would stand."""
        own: list[str | int] = []
        owner = ""
        for key in place:
            if key == "relationshipType":
                key = "type"
            if isinstance(key, int):
                own.append(key)
                continue
            if dig(self.front, [*own, key]) is MISSING:
                own.append(keys.SNAKE_CASE.get(owner, {}).get(key, key))
            else:
                own.append(key)
            owner = key
        return tuple(own)


def _check_fields(document: Json, report: Report) -> Json:
    """The shared rules know the type as `conceptType`, which is no key of 0.1."""
    respelled = {}
    for key, value in document.items():
        if key == "memoryType":
            respelled["conceptType"] = value
        elif key != "conceptType":
            respelled[key] = value
    return fields.check(respelled, report, "0.1")


def _summary(file: Path, parsed: Parsed, document: Json, links: list[Link]) -> Inspection:
    is_json = storage.is_json(file)
    used = ["jsonld" if is_json else "markdown"]
    used += [name for name in features.used_by(document) if name in features.LEGACY_LEVELS]
    urn = document.get("@id")
    id = urn.removeprefix(URN) if isinstance(urn, str) else None
    unit = vault.Unit(
        file=str(file),
        is_json=is_json,
        id=id,
        id_line=parsed.line_of(("@id" if is_json else "id",)),
        features=used,
        reference=reference_in(document, parsed),
        names={"id": id, "title": document.get("title"), "aliases": document.get("aliases")},
        links=[link for link in links if not link.target.startswith(ENTITY_URN)],
    )
    return Inspection(records=1, features=Counter(used), facts=unit)
