"""The validator for MIF 1.x: it reads each file once and hands it to the rules."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from memref.formats.mif import body, config, projection, storage
from memref.formats.mif.body import Link, Outline
from memref.formats.mif.versions import is_container
from memref.io.errors import InputError
from memref.io.front_matter import Note, trim_blank_lines
from memref.io.parsed import Parsed
from memref.io.pointer import Json, objects
from memref.rules.findings import Finding, Report
from memref.rules.mif import (
    container,
    features,
    fields,
    layout,
    registry,
    revisions,
    sections,
    spelling,
    syntax,
    targets,
)
from memref.rules.mif.bundle import Bundle, Concept
from memref.rules.mif.common import MifValidator
from memref.rules.mif.references import reference_in
from memref.rules.validator import Inspection, Mapper

_FRONT_MATTER_KEYS = {"@id": "id", "conceptType": "type"}
_TYPE_KEYS = ("type", "conceptType", "memoryType")


class Mif1Validator(MifValidator[Concept]):
    format = "mif-1"
    version = "1"
    feature_levels = features.LEVELS

    def __init__(self, root: Path, revision: str | None = None) -> None:
        super().__init__(root, revision)
        self._bundle = config.bundle_around(root)  # whose configuration holds for these files
        self._registry: registry.Registry | None = None  # `run` reads it before any other file

    def is_whole_export(self) -> bool:
        return self.is_folder and (self._bundle is None or self._bundle.samefile(self.root))

    def covers(self, file: Path) -> bool:
        return super().covers(file) or _is_taken_for_a_container(file)

    def run(self, mapper: Mapper = map) -> Inspection:
        """The rules of every revision are applied once, and then sifted."""
        config_report = Report(self.format, str(self.root / config.CONFIG))
        self._registry = registry.read((self._bundle or self.root) / config.CONFIG, config_report)
        inspection = super().run(mapper)
        findings = inspection.findings
        if self.is_whole_export():
            findings += config_report.findings

        stated = self._stated_revision()
        inspection.findings = list(revisions.applied(stated or revisions.DEFAULT, findings))
        if stated is None:
            inspection.outlook = revisions.outlook(findings)
        return inspection

    def applied_revision(self) -> str:
        return self._stated_revision() or revisions.DEFAULT

    def _stated_revision(self) -> str | None:
        """The one that was asked for, or else the one that the bundle declares."""
        if self.revision or self._bundle is None:
            return self.revision
        return revisions.declared(self._bundle)

    def inspect_memory(self, file: Path, report: Report) -> Inspection:
        if _is_taken_for_a_container(file):
            return container.check(storage.read_json(file), report)
        if storage.is_json(file):
            return self._inspect_jsonld(file, report)
        if storage.is_reserved(file.name):
            return _inspect_reserved(file, report)
        return self._inspect_markdown(file, report)

    def across_memories(self, memories: list[Concept]) -> Iterator[Finding]:
        if not self.is_folder:
            yield from Bundle(self.format, memories, root=None).findings()
            return
        yield from Bundle(self.format, memories, self.root).findings()
        if self.is_whole_export():
            yield from layout.findings(self.format, memories, self.root)

    def _inspect_jsonld(self, file: Path, report: Report) -> Inspection:
        parsed = storage.read_json(file)
        if self.is_folder and storage.is_companion(parsed.data):
            return Inspection()
        if isinstance(parsed.data.get("@graph"), list) and "content" not in parsed.data:
            message = (
                "this is a JSON-LD `@graph` of memories, such as `dna memory export --bundle` "
                "writes; MIF has no such file, so export a `.md` file for each memory"
            )
            report.error("file/well-formed", message, line=parsed.line_of(("@graph",)))
            return Inspection(documents=1)
        document = _check_fields(parsed, parsed.data, report, {})
        syntax.check_jsonld(parsed.data, report)
        targets.check_content(document, report)
        self._check_edges(document, report)
        return self._summary(file, parsed, document, None)

    def _inspect_markdown(self, file: Path, report: Report) -> Inspection:
        note = storage.read_note(file)
        if note.front is None:
            return self._explain_no_front_matter(file, note, report)
        front = note.front.data
        document = projection.project(front | {"content": trim_blank_lines(note.body)})
        if self.is_folder and front.keys().isdisjoint(_TYPE_KEYS):
            report.error("bundle/concepts-have-type", "`type` is missing", line=1)
            document["conceptType"] = "semantic"  # so that the schema does not say it again
        document = _check_fields(note.front, document, report, _FRONT_MATTER_KEYS)
        syntax.check_front_matter(front, report, in_bundle=self.is_folder)
        outline = body.outline(note.body, note.body_line)
        sections.check_wiki_links(outline, report)
        sections.check_citations(document, outline, report)
        spelling.check_front_matter(front, report)
        targets.check_body(document, outline, report)
        self._check_edges(document, report)
        inspection = self._summary(file, note.front, document, outline)
        sections.check_mirror_lines(inspection.facts.edges, outline, note, report)
        return inspection

    def _check_edges(self, document: Json, report: Report) -> None:
        targets.check_fields(document, report)
        if self._registry is not None:
            registry.check_edges(document, self._registry, report)

    def _explain_no_front_matter(self, file: Path, note: Note, report: Report) -> Inspection:
        if self.is_folder and storage.is_root_readme(file, self.root):  # E24
            message = (
                "an OKF reader takes README.md for a concept without a type; "
                "index.md is the safe name"
            )
            report.warn("bundle/readme-is-not-a-concept", message, line=1)
            return Inspection()
        if note.body.lstrip().startswith("{") and '"@context"' in note.body:
            report.error("file/jsonld-is-not-md", "this is JSON-LD; name it .jsonld", line=1)
        else:
            rule = "bundle/concepts-have-type" if self.is_folder else "file/front-matter"
            message = "the file has no front matter; its very first line must be `---`"
            report.error(rule, message, line=1)
        return Inspection(documents=1)

    def _summary(
        self, file: Path, parsed: Parsed, document: Json, outline: Outline | None
    ) -> Inspection:
        """JSON-LD has no outline."""
        is_json = outline is None
        used = ["jsonld" if is_json else "markdown", *features.used_by(document)]
        urn = document.get("@id")
        type = document.get("conceptType")
        # This is much quicker than `relative_to`.
        parts = file.parts[len(self.root.parts) :] if self.is_folder else (file.name,)
        concept = Concept(
            file=str(file),
            is_json=is_json,
            id=urn if isinstance(urn, str) else None,
            id_line=parsed.line_of(("@id" if is_json else "id",)),
            features=used,
            reference=reference_in(document, parsed),
            path="/" + "/".join(parts),
            type=type if type in projection.BASE_TYPES else None,
            created=document.get("created"),
            edges=_declared_edges(document, parsed),
            mirror=outline.edges if outline else [],
            links=outline.links if outline else [],
        )
        return Inspection(records=1, features=Counter(used), facts=concept)


def _is_taken_for_a_container(file: Path) -> bool:
    """Among MIF's files the name is enough, however little of a container is left in it."""
    return file.name.lower().endswith(".corpus.json") or is_container(file)


def _inspect_reserved(file: Path, report: Report) -> Inspection:
    try:
        front = storage.read_note(file).front
    except InputError:  # it is no concept, so it need not be readable as one
        return Inspection()
    if front and "id" in front.data and front.data.get("type") in projection.BASE_TYPES:
        message = f"{file.name} is a reserved name; give this memory another"
        report.error("bundle/reserved-names", message, line=1)
    return Inspection()


def _check_fields(parsed: Parsed, document: Json, report: Report, own_keys: dict[str, str]) -> Json:
    """Apply the rules on fields, with each key named as the file spells it."""
    spellings = dict(own_keys)
    for alias, key in projection.ALIASES.items():
        if alias in parsed.data:
            spellings[key] = alias
    report.own_keys = {key: own for key, own in spellings.items() if key not in parsed.data}
    report.line_of = parsed.line_of
    syntax.check_quirks(parsed, report)
    return fields.check(document, report)


def _declared_edges(document: Json, parsed: Parsed) -> list[Link]:
    edges = []
    for index, edge in objects(document.get("relationships")):
        if isinstance(edge.get("type"), str) and isinstance(edge.get("target"), str):
            line = parsed.line_of(("relationships", index))
            edges.append(Link(edge["target"], line, edge["type"]))
    return edges
