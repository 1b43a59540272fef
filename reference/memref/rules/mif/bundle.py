"""Rules across the files of a bundle: identity, the body mirror, links and the order of derivation."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from memref.formats.mif import storage
from memref.formats.mif.body import Link
from memref.formats.mif.links import kebab, resolve
from memref.formats.mif.meaning import meaning
from memref.io.errors import InputError
from memref.rules.findings import Finding, Report
from memref.rules.mif.fields import UUID, is_before
from memref.rules.mif.references import Reference

_DERIVATIONS = ("derived-from", "supersedes")


@dataclass(slots=True)
class Concept:
    """As much of a memory as these rules need."""

    file: str
    path: str  # from the bundle's root, with a leading slash
    urn: str | None
    id_line: int
    created: object
    level: str  # the highest whose features it uses
    edges: list[Link]
    mirror: list[Link] | None  # None for JSON-LD, which needs no mirror
    links: list[Link]
    reference: Reference | None


class Bundle:
    def __init__(self, format: str, concepts: list[Concept], root: Path | None) -> None:
        """`root` is None for a lone file, which has no neighbours to point at."""
        self.format, self.concepts, self.root = format, concepts, root
        self.by_path = {concept.path: concept for concept in concepts}
        self.by_urn: dict[str, list[Concept]] = {}
        for concept in sorted(concepts, key=lambda concept: concept.mirror is None):
            if concept.urn:
                self.by_urn.setdefault(fold(concept.urn), []).append(concept)

    def findings(self) -> Iterator[Finding]:
        for concept in self.concepts:
            report = Report(self.format, concept.file)
            self._check_mirror(concept, report)
            if self.root:
                self._check_identity(concept, report)
                self._check_links(concept, self.root, report)
            yield from report.findings

    def _target(self, link: Link, source: Concept) -> str:
        """A link's target, as a path when it is in the bundle, whether it was written as a path or as a URN."""
        named = self.by_urn.get(fold(link.target))
        return named[0].path if named else resolve(link.target, source.path)

    def _check_mirror(self, concept: Concept, report: Report) -> None:
        if concept.mirror is None or _as_written(concept.mirror) == _as_written(concept.edges):
            return
        edges, mirror = (
            {(kebab(link.label), self._target(link, concept)): link for link in links}
            for links in (concept.edges, concept.mirror)
        )
        for key in [key for key in edges if key not in mirror]:
            message = (
                "this relationship has no `- type [text](target)` line under `## Relationships`"
            )
            found, line = f"{edges[key].label} {edges[key].target}", edges[key].line
            if self.root:
                report.error("bundle/edges-are-mirrored", message, found=found, line=line)
            else:
                report.warn("relationships/lone-file-is-mirrored", message, found=found, line=line)
        for key in [key for key in mirror if key not in edges]:
            message = "this line has no entry in the front matter's `relationships`"
            report.warn(
                "bundle/body-edges-are-declared",
                message,
                found=mirror[key].target,
                line=mirror[key].line,
            )

    def _check_identity(self, concept: Concept, report: Report) -> None:
        holders = self.by_urn.get(fold(concept.urn or ""), [concept])
        if holders[0] is concept:
            return
        peer = next(
            holder for holder in holders if (holder.mirror is None) == (concept.mirror is None)
        )
        first, line = holders[0] if peer is concept else peer, concept.id_line
        same = _same_memory(first, concept)
        if peer is concept:
            if not same:
                message = f"this differs from its source {first.path}, which wins; convert it again"
                report.warn("bundle/projection-is-current", message, line=line)
        elif same:
            report.warn("bundle/no-copies", f"this is a copy of {first.path}", line=line)
        else:
            report.error(
                "bundle/ids-are-unique",
                f"a different memory, {first.path}, has the same id",
                line=line,
            )

    def _check_links(self, concept: Concept, root: Path, report: Report) -> None:
        for target, link in {
            self._target(link, concept): link for link in concept.edges + concept.links
        }.items():
            is_note = (
                target.startswith("/") and target.endswith(".md") and not target.startswith("//")
            )
            if is_note and target not in self.by_path and not _exists(root / target[1:]):
                message = "this link points at no file in the bundle"
                report.warn("bundle/links-resolve", message, found=link.target, line=link.line)
        for edge in concept.edges:
            source = (
                self.by_path.get(self._target(edge, concept))
                if kebab(edge.label) in _DERIVATIONS
                else None
            )
            if source and is_before(concept.created, source.created):
                message = f"this memory builds on {source.path}, which was created later"
                report.warn("bundle/sources-come-first", message, line=edge.line)


def fold(urn: str) -> str:
    """A UUID is the same in either case."""
    return urn.lower() if UUID.fullmatch(urn, max(0, len(urn) - 36)) else urn


def _as_written(links: list[Link]) -> list[tuple[str, str]]:
    return [(link.label, link.target) for link in links]


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a name too long for the file system
        return False


def _same_memory(one: Concept, other: Concept) -> bool:
    try:
        first, second = (meaning(storage.load(Path(concept.file))) for concept in (one, other))
    except InputError:
        return False
    return first == second
