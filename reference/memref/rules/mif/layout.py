"""Rules on which files a bundle holds, and where (§3.2, §3.3, §13.1)."""

from collections.abc import Iterator
from pathlib import Path

from memref.formats.mif.config import bundle_around
from memref.formats.mif.versions import LEGACY_SUFFIXES
from memref.io.files import walk
from memref.rules.findings import Finding, Report
from memref.rules.mif.bundle import Concept


def findings(format: str, concepts: list[Concept], root: Path) -> Iterator[Finding]:
    """Each rule gives one finding for the whole bundle."""
    report = Report(format, str(root))
    _check_forms(concepts, report)
    _check_folders(concepts, report)
    _check_legacy_files(root, report)
    yield from report.findings


def _check_legacy_files(root: Path, report: Report) -> None:
    legacy = [file for file in walk(root) if file.name.lower().endswith(LEGACY_SUFFIXES)]
    if not legacy:
        return
    message = (
        f"files of MIF 0.1 are no part of this bundle, which holds {len(legacy):,}; "
        "`memref mif migrate` converts them"
    )
    report.warn("bundle/has-no-legacy-files", message)
    own_mark = bundle_around(root)
    for file in legacy:
        # A vault with a `.mif` folder of its own is another export.
        if file.suffix.lower() == ".md" and bundle_around(file) == own_mark:
            message = "each `.md` file of a bundle is a memory of 1.x, whose name has no `.memory`"
            found = "/" + file.relative_to(root).as_posix()
            report.error("revisions/has-no-legacy-notes", message, found=found)
            return


def _check_forms(concepts: list[Concept], report: Report) -> None:
    projections = [concept for concept in concepts if concept.is_json]
    if not projections:
        return
    if len(projections) == len(concepts):
        message = "the bundle has only JSON-LD; add the `.md` files that it derives from"
        report.warn("bundle/has-markdown", message)
    else:
        message = f"JSON-LD files belong outside the bundle, which holds {len(projections):,}"
        report.warn("revisions/jsonld-is-kept-outside", message, found=projections[0].path)


def _check_folders(concepts: list[Concept], report: Report) -> None:
    misplaced = []
    for concept in concepts:
        if concept.is_json or not concept.type:
            continue
        if not concept.path.startswith(f"/{concept.type}/"):
            misplaced.append(concept)
    if misplaced:
        message = (
            "a memory belongs in the folder of its type, such as semantic/; "
            f"the bundle has {len(misplaced):,} elsewhere"
        )
        report.warn("revisions/concepts-are-in-type-folders", message, found=misplaced[0].path)
