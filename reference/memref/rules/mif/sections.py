"""Rules on a Markdown body by itself."""

from urllib.parse import unquote

from memref.formats.mif import body
from memref.formats.mif.body import Link, Outline
from memref.io.front_matter import Note
from memref.io.pointer import Json, objects
from memref.rules.findings import Report


def check_wiki_links(outline: Outline, report: Report) -> None:
    if outline.wiki_link_line:
        message = "a wiki-link is plain text since MIF 1.1; write a Markdown link"
        report.warn("core/no-wiki-links", message, line=outline.wiki_link_line)


def check_mirror_lines(edges: list[Link], outline: Outline, note: Note, report: Report) -> None:
    """A line in another form does no harm beside a plain one, or if it mirrors nothing."""
    plain = body.plain_edges(outline, note.body, note.body_line)
    if len(plain) == len(outline.edges):
        return
    declared = {unquote(edge.target) for edge in edges}
    covered = {(mirror.label, mirror.target) for mirror in plain}
    for mirror in outline.edges:
        if unquote(mirror.target) in declared and (mirror.label, mirror.target) not in covered:
            rule = "revisions/mirror-line-is-plain"
            message = "write this line as `- type [text](target)`, with nothing else on it"
            report.error(rule, message, found=mirror.target, line=mirror.line)


def check_citations(document: Json, outline: Outline, report: Report) -> None:
    """Each citation in the body needs an entry with its URL or its title (§5.4)."""
    if outline.citations_line is None:
        return
    rule = "citations/section-has-entries"
    entries = [entry for _, entry in objects(document.get("citations"))]
    if not entries:
        message = "the body lists citations, but the front matter has none"
        report.error(rule, message, line=outline.citations_line)
        return
    urls = _texts(entries, "url")
    titles = _texts(entries, "title")
    for link in outline.citations:
        if link.target not in urls and link.label not in titles:
            message = "this citation has no entry in the front matter"
            report.error(rule, message, found=link.target, line=link.line)


def _texts(entries: list[Json], key: str) -> set[str]:
    return {entry[key] for entry in entries if isinstance(entry.get(key), str)}
