"""Rules across the files of a 1.x bundle: identity, the body mirror, links and derivation."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from memref.formats.mif.body import Link
from memref.formats.mif.links import fold, is_path_of_a_note, kebab, resolve
from memref.formats.mif.meaning import meaning
from memref.rules.findings import Finding, Report
from memref.rules.mif.common import MemoryFacts
from memref.rules.mif.fields import is_before
from memref.rules.mif.identity import Repeat, repeats

_DERIVATIONS = ("derived-from", "supersedes")


@dataclass(slots=True)
class Concept(MemoryFacts):
    """As much of a memory as these rules need."""

    path: str  # from the bundle's root, with a leading slash
    type: str | None  # if it is one of the base types
    created: object
    edges: list[Link]  # as its fields declare them
    mirror: list[Link]  # the edges in its body
    links: list[Link]  # all the links in its body

    def __post_init__(self) -> None:
        # The two nearly always agree, and a large bundle then need not hold each edge twice.
        if _as_written(self.mirror) == _as_written(self.edges):
            self.mirror = self.edges


class Bundle:
    def __init__(self, format: str, concepts: list[Concept], root: Path | None) -> None:
        """`root` is None for a lone file, which has no neighbours to point at."""
        self.format = format
        self.concepts = concepts
        self.root = root
        self.by_path = {concept.path: concept for concept in concepts}
        # Markdown is the source, so it comes before its projection (§6).
        markdown_first = sorted(concepts, key=lambda concept: concept.is_json)
        self.repeats = repeats(markdown_first, "1", meaning)
        self.by_urn: dict[str, Concept] = {}
        for concept in markdown_first:
            if concept.id:
                self.by_urn.setdefault(fold(concept.id), concept)

    def findings(self) -> Iterator[Finding]:
        for concept in self.concepts:
            report = Report(self.format, concept.file)
            if not concept.is_json:
                self._check_mirror(concept, report)
            if concept.file in self.repeats:
                _report_repeat(self.repeats[concept.file], concept.id_line, report)
            if self.root:
                self._check_links(concept, self.root, report)
                self._check_derivations(concept, report)
                self._check_urn_targets(concept, report)
            yield from report.findings

    def _target(self, link: Link, source: Concept) -> str:
        """A path if the target is in the bundle, whether it is written as a path or as a URN."""
        named = self.by_urn.get(fold(link.target))
        return named.path if named else resolve(link.target, source.path)

    def _meaning(self, edge: Link, source: Concept) -> tuple[str, str]:
        return kebab(edge.label), self._target(edge, source)

    def _check_mirror(self, concept: Concept, report: Report) -> None:
        """The edges in the front matter and those in the body correspond (E25)."""
        if concept.mirror == concept.edges:
            return
        keys_of_lines = [self._meaning(line, concept) for line in concept.mirror]
        mirrored = dict(zip(keys_of_lines, concept.mirror, strict=True))
        unused_lines = Counter(keys_of_lines)
        declared = set()
        for edge in concept.edges:
            key = self._meaning(edge, concept)
            declared.add(key)
            if unused_lines[key]:
                unused_lines[key] -= 1
                _check_same_spelling(edge, mirrored[key], report)
                continue
            if key in mirrored:
                message = "this relationship is given again, so it needs a line of its own"
                report.error("revisions/mirror-is-exact", message, line=edge.line)
                continue
            message = (
                "this relationship has no `- type [text](target)` line under `## Relationships`"
            )
            found = f"{edge.label} {edge.target}"
            if self.root:
                report.error("bundle/edges-are-mirrored", message, found=found, line=edge.line)
            else:
                rule = "relationships/lone-file-is-mirrored"
                report.warn(rule, message, found=found, line=edge.line)
        for key, edge in mirrored.items():
            if key not in declared:
                rule = "bundle/body-edges-are-declared"
                message = (
                    "this line has no entry in the front matter's `relationships`, "
                    "and MIF's own okf_validate.py refuses that"
                )
                report.warn(rule, message, found=edge.target, line=edge.line)

    def _check_links(self, concept: Concept, root: Path, report: Report) -> None:
        by_target = {self._target(link, concept): link for link in concept.edges + concept.links}
        for target, link in by_target.items():
            if target in self.by_path or not is_path_of_a_note(target):
                continue
            if not _exists(root / target[1:]):
                message = "this link points at no file in the bundle"
                report.warn("bundle/links-resolve", message, found=link.target, line=link.line)

    def _check_derivations(self, concept: Concept, report: Report) -> None:
        for edge in concept.edges:
            if kebab(edge.label) not in _DERIVATIONS:
                continue
            source = self.by_path.get(self._target(edge, concept))
            if source and is_before(concept.created, source.created):
                message = f"this memory builds on {source.path}, which was created later"
                report.warn("bundle/sources-come-first", message, line=edge.line)

    def _check_urn_targets(self, concept: Concept, report: Report) -> None:
        for edge in concept.edges:
            target = self.by_urn.get(fold(edge.target))
            if target and not target.is_json:
                rule = "revisions/target-in-bundle-is-path"
                message = f"this target is in the bundle; name it by its path, {target.path}"
                report.warn(rule, message, found=edge.target, line=edge.line)


def _check_same_spelling(edge: Link, line: Link, report: Report) -> None:
    """A link has to escape what a path need not, such as a space."""
    is_same_type = line.label in (edge.label, kebab(edge.label))
    if not is_same_type or fold(unquote(line.target)) != fold(unquote(edge.target)):
        message = "this line must give the type and the target as the front matter does"
        found = f"{line.label} {line.target}"
        report.error("revisions/mirror-is-exact", message, found=found, line=line.line)


def _report_repeat(repeat: Repeat[Concept], line: int, report: Report) -> None:
    other = repeat.earlier.path
    if repeat.is_other_form:
        if not repeat.says_the_same:
            message = f"this differs from its source {other}, which wins; convert it again"
            report.warn("bundle/projection-is-current", message, line=line)
    elif repeat.says_the_same:
        report.warn("bundle/no-copies", f"this is a copy of {other}", line=line)
    else:
        message = f"a different memory, {other}, has the same id"
        report.error("bundle/ids-are-unique", message, line=line)


def _as_written(links: list[Link]) -> list[tuple[str, str]]:
    return [(link.label, link.target) for link in links]


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a name too long for the file system
        return False
