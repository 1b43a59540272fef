"""The validator for MIF 1.x: it reads each file once and hands it to the rules."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from memref.formats.mif import body, projection, storage
from memref.formats.mif.versions import LEGACY_SUFFIXES, is_container
from memref.io.errors import InputError
from memref.io.files import walk
from memref.io.front_matter import Note, trim_blank_lines
from memref.io.parsed import Parsed
from memref.io.pointer import Json, objects
from memref.rules.findings import Finding, Report
from memref.rules.mif import container, features, fields, revisions, sections, syntax
from memref.rules.mif.bundle import Bundle, Concept
from memref.rules.mif.common import MifValidator
from memref.rules.mif.references import reference_in
from memref.rules.validator import Inspection, Mapper

_FRONT_MATTER_KEYS = {"@id": "id", "conceptType": "type"}


class Mif1Validator(MifValidator):
    format = "mif-1"
    version = "1"
    feature_levels = features.LEVELS

    def covers(self, file: Path) -> bool:
        return super().covers(file) or is_container(file)

    def run(self, mapper: Mapper = map) -> Inspection:
        inspection = super().run(mapper)
        inspection.findings = list(revisions.applied(self.applied_revision(), inspection.findings))
        return inspection

    def applied_revision(self) -> str:
        declared = revisions.declared(self.root) if self.is_folder else None
        return self.revision or declared or revisions.DEFAULT

    def inspect_memory(self, file: Path, report: Report) -> Inspection:
        if is_container(file):
            return container.check(storage.read_json(file), report)
        return (
            self._inspect_jsonld(file, report)
            if storage.is_json(file)
            else self._inspect_markdown(file, report)
        )

    def across_memories(self, facts: list[Concept]) -> Iterator[Finding]:
        yield from Bundle(self.format, facts, self.root if self.is_folder else None).findings()
        if not self.is_folder:
            return
        report, names = (
            Report(self.format, str(self.root)),
            [path.name.lower() for path in walk(self.root)],
        )
        if facts and all(concept.mirror is None for concept in facts):
            report.warn(
                "bundle/has-markdown",
                "the bundle has only JSON-LD; add the `.md` files that it derives from",
            )
        if count := sum(name.endswith(LEGACY_SUFFIXES) for name in names):
            message = f"{count} file(s) are MIF 0.1, and no part of this bundle; `memref mif migrate` converts them"
            report.warn("bundle/has-no-legacy-files", message)
        yield from report.findings

    def _inspect_jsonld(self, file: Path, report: Report) -> Inspection:
        parsed = storage.read_json(file)
        if self.is_folder and storage.is_companion(parsed.data):
            return Inspection()
        document = self._check_fields(parsed, parsed.data, report, {})
        syntax.check_jsonld(parsed.data, report)
        return self._summarize(file, parsed, document, None)

    def _inspect_markdown(self, file: Path, report: Report) -> Inspection:
        if file.name in storage.RESERVED_NAMES:
            return self._inspect_reserved(file, report)
        note = storage.read_note(file)
        if note.front is None:
            return self._explain_no_front_matter(file, note, report)
        front = note.front.data
        document = projection.project(front | {"content": trim_blank_lines(note.body)})
        if self.is_folder and not front.keys() & {"type", "conceptType", "memoryType"}:
            report.error("bundle/concepts-have-type", "`type` is missing", line=1)
            document["conceptType"] = projection.BASE_TYPES[
                0
            ]  # so that the schema does not say it again
        document = self._check_fields(note.front, document, report, _FRONT_MATTER_KEYS)
        syntax.check_front_matter(front, report, in_bundle=self.is_folder)
        outline = body.outline(note.body, note.body_line)
        sections.check(document, outline, report)
        return self._summarize(file, note.front, document, outline)

    def _check_fields(
        self, parsed: Parsed, document: Json, report: Report, own_keys: dict[str, str]
    ) -> Json:
        own_keys = own_keys | {
            key: alias for alias, key in projection.ALIASES.items() if alias in parsed.data
        }
        report.line_of = parsed.line_of
        report.own_keys = {key: own for key, own in own_keys.items() if key not in parsed.data}
        syntax.check_quirks(parsed, report)
        return fields.check(document, report)

    def _inspect_reserved(self, file: Path, report: Report) -> Inspection:
        try:
            front = storage.read_note(file).front
        except InputError:  # it is no concept, so it need not be readable as one
            return Inspection()
        if front and "id" in front.data and front.data.get("type") in projection.BASE_TYPES:
            report.error(
                "bundle/reserved-names",
                f"{file.name} is a reserved name; give this memory another",
                line=1,
            )
        return Inspection()

    def _explain_no_front_matter(self, file: Path, note: Note, report: Report) -> Inspection:
        if self.is_folder and storage.is_root_readme(file, self.root):
            message = "an OKF reader takes README.md for a concept without a type; index.md is the safe name"
            report.warn("bundle/readme-is-not-a-concept", message, line=1)
            return Inspection()
        if note.body.lstrip().startswith("{") and '"@context"' in note.body:
            report.error("file/jsonld-is-not-md", "this is JSON-LD; name it .jsonld", line=1)
        else:
            rule = "bundle/concepts-have-type" if self.is_folder else "file/front-matter"
            report.error(
                rule, "the file has no front matter; its very first line must be `---`", line=1
            )
        return Inspection(records=1)

    def _summarize(
        self, file: Path, parsed: Parsed, document: Json, outline: body.Outline | None
    ) -> Inspection:
        edges = [
            body.Link(edge["target"], parsed.line_of(("relationships", index)), edge["type"])
            for index, edge in objects(document.get("relationships"))
            if isinstance(edge.get("type"), str) and isinstance(edge.get("target"), str)
        ]
        urn = document.get("@id")
        used = ["markdown" if outline else "jsonld", *features.used_by(document)]
        concept = Concept(
            file=str(file),
            path="/" + "/".join(file.parts[len(self.root.parts) :] or (file.name,)),
            urn=urn if isinstance(urn, str) else None,
            id_line=parsed.line_of(("id" if outline else "@id",)),
            created=document.get("created"),
            level=max(features.LEVELS[name] for name in used),
            edges=edges,
            mirror=outline.edges if outline else None,
            links=outline.links if outline else [],
            reference=reference_in(document, parsed),
        )
        return Inspection(records=1, features=Counter(used), facts=concept)
