"""Rules on a Markdown body by itself."""

from memref.formats.mif.body import Outline
from memref.io.pointer import Json, objects
from memref.rules.findings import Report


def check(document: Json, outline: Outline, report: Report) -> None:
    if outline.wiki_link_line:
        message = "a wiki-link is plain text since MIF 1.1; write a Markdown link"
        report.warn("core/no-wiki-links", message, line=outline.wiki_link_line)
    check_citations(document, outline, report)


def check_citations(document: Json, outline: Outline, report: Report) -> None:
    rule, citations = (
        "citations/section-has-entries",
        [citation for _, citation in objects(document.get("citations"))],
    )
    if outline.citations_line and not citations:
        report.error(
            rule,
            "the body lists citations, but the front matter has none",
            line=outline.citations_line,
        )
        return
    for link in outline.citations:
        if not any(
            link.target == citation.get("url") or link.label == citation.get("title")
            for citation in citations
        ):
            report.error(
                rule,
                "this citation has no entry in the front matter",
                found=link.target,
                line=link.line,
            )
