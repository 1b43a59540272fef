"""Advice on LMD. No text breaks the grammar, so these are all warnings."""

import re
from graphlib import CycleError, TopologicalSorter

from memref.formats.laplaspack import lmd, names
from memref.formats.laplaspack.compiler import Source
from memref.formats.laplaspack.graph import Graph
from memref.io.times import spelling
from memref.rules.findings import Report

_ULID = re.compile(r"lp_[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}")
_NEAR_MISSES = {
    re.compile(
        r".*\r(?:\[\[|>>|@@)"
    ): "several lines; a lone CR ends no line, so save the file with LF",
    re.compile(
        r"\s*+>>\s*+[\w-]++\s*:"
    ): "a property; write `>>key: value` directly under its node or another property",
    re.compile(
        r"\s*+@@"
    ): "a think; open one of the six types at column 0, and close it with a line of `@@`",
    re.compile(
        r"\s*+\[\[(?:[^\]]|\](?!\]))*+\]\]\s*+(?:$|>>|→|-+>)"
    ): "a node or link; put it alone on a line, at column 0",
}


def check(source: Source, reports: list[Report]) -> None:
    """Each shard has its own report."""
    graph = source.graph
    owners: dict[str, str] = {}
    for document, report in zip(source.documents, reports, strict=True):
        for node in document.nodes:
            _check_node(node, graph, owners, report)
        for link in document.links:
            _check_link(link, graph, report)
        for fence in document.fences:
            _check_fence(fence, graph, report)
        for line, text in document.prose:
            if meant := next(
                (words for pattern, words in _NEAR_MISSES.items() if pattern.match(text)), None
            ):
                report.warn(
                    "source/no-near-miss",
                    f"this line is prose, but looks like {meant}",
                    found=text,
                    line=line,
                )
    if reports and (cycle := _causal_cycle(graph)):
        reports[0].warn(
            "source/is-acyclic", "the causal edges form a cycle; remove one of them", found=cycle
        )


def _check_node(node: lmd.Node, graph: Graph, owners: dict[str, str], report: Report) -> None:
    entity = graph.resolve(node.label)
    assert entity is not None
    for one in node.properties:
        if not names.edge_role(one.key) and lmd.refs_in(one.value):
            message = (
                "a ref under this key is plain text; write an arrow line if it should be an edge"
            )
            report.warn("source/refs-are-links", message, found=one.key, line=one.line)
        if one.key == "id" and one.value:
            if not _ULID.fullmatch(one.value):
                report.warn(
                    "identity/is-ulid",
                    "a stable id should be `lp_` and a ULID",
                    (),
                    one.value,
                    one.line,
                )
            if (
                owners.setdefault(one.value, entity.id) != entity.id
                or one.value != entity.stable_id
            ):
                message = "two nodes share a stable id, or one node has two; give each node one id of its own"
                report.warn("identity/is-unambiguous", message, found=one.value, line=one.line)
    if node is entity.nodes[0] and not entity.stable_id:
        message = "the node has no stable id, so a rename forks it; add `>>id: lp_` and a ULID"
        report.warn("identity/has-stable-id", message, found=node.label, line=node.line)
    if (
        node.label != entity.label
        and names.slug(node.label) == entity.id
        and "aka" not in entity.fields
    ):
        message = "two labels have one slug, and so are one node; spell them alike, or rename one"
        report.warn(
            "identity/is-unambiguous", message, found=[entity.label, node.label], line=node.line
        )


def _check_link(link: lmd.Link, graph: Graph, report: Report) -> None:
    for end in dict.fromkeys((link.src, link.dst)):
        if not graph.resolve(end):
            message = "the link names a node that is not declared; declare it, or correct the label"
            report.warn("source/refs-resolve", message, found=end, line=link.line)
    if (link.spelling or "").lower() in names.INVERSES:
        message = "tools differ on whether an inverse role swaps the ends; write it as `raises`"
        report.warn("source/roles-are-direct", message, line=link.line)


def _check_fence(fence: lmd.Fence, graph: Graph, report: Report) -> None:
    given, line = fence.attributes, fence.line
    if not given.get("on"):
        report.warn("source/thinks-have-hosts", "the think has no host; add `on=`", line=line)
    elif not graph.resolve(given["on"]):
        message = "the think's host is not declared; declare it, and quote a label that has spaces"
        report.warn("source/refs-resolve", message, found=given["on"], line=line)
    if not given.get("by", "@").startswith("@"):
        report.warn(
            "source/attributes-follow-grammar", "`by=` should start with `@`", (), given["by"], line
        )
    if "at" in given and spelling(given["at"]) in (None, "date"):
        message = "`at=` should be an ISO 8601 date and time"
        report.warn("source/attributes-follow-grammar", message, found=given["at"], line=line)
    if "due" in given and spelling(given["due"]) != "date":
        report.warn(
            "source/attributes-follow-grammar",
            "`due=` should be an ISO 8601 date",
            (),
            given["due"],
            line,
        )


def _causal_cycle(graph: Graph) -> list[str]:
    order: TopologicalSorter[str] = TopologicalSorter()
    for edge in graph.edges:
        if end := names.ANCESTOR_END.get(edge.role or ""):
            order.add(*((edge.src, edge.dst) if end == "dst" else (edge.dst, edge.src)))
    try:
        order.prepare()
    except CycleError as error:
        return list(error.args[1])
    return []
