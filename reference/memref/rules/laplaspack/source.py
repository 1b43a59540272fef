"""Advice on LMD. No text breaks the grammar, so these are all warnings."""

import re
from graphlib import CycleError, TopologicalSorter

from memref.formats.laplaspack import lmd, names
from memref.formats.laplaspack.compiler import Source
from memref.formats.laplaspack.graph import Entity, Graph
from memref.io.times import spelling
from memref.rules.findings import Report

_ULID = re.compile(r"lp_[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}")
# How a line of prose starts, and what its author probably meant.
_NEAR_MISSES = [
    (
        re.compile(r".*\r(?:\[\[|>>|@@)"),
        "several lines; a lone CR ends no line, so save the file with LF",
    ),
    (
        re.compile(r"\s*>>\s*[\w-]+\s*:"),
        "a property; write `>>key: value` directly under its node or another property",
    ),
    (
        re.compile(r"\s*@@"),
        "a think; open one of the six types at column 0, and close it with a line of `@@`",
    ),
    (
        re.compile(rf"\s*(?:{lmd.REF}|\[\[\]\])\s*(?:$|>>|→|-+>)"),
        "a node or link; put it alone on a line, at column 0",
    ),
]


def check(source: Source, reports: list[Report]) -> None:
    """Each shard has its own report."""
    graph = source.graph
    owners: dict[str, str] = {}  # the slug of the first node that has each stable id
    for shard, report in zip(source.shards, reports, strict=True):
        document = shard.document
        for node in document.nodes:
            entity = graph.resolve(node.label)
            assert entity is not None
            _check_properties(node, entity, owners, report)
            _check_identity(node, entity, report)
        _check_repeated_keys(document, report)
        for link in document.links:
            _check_link(link, graph, report)
        for fence in document.fences:
            _check_host(fence, graph, report)
            _check_attributes(fence, report)
        for line, text in document.prose.items():
            _check_prose(text, line, report)

    cycle = _causal_cycle(graph)
    if cycle:
        message = "the causal edges form a cycle; remove one of them"
        reports[0].warn("source/is-acyclic", message, found=cycle)


def _check_properties(
    node: lmd.Node, entity: Entity, owners: dict[str, str], report: Report
) -> None:
    for one in node.properties:
        if not names.edge_role(one.key) and lmd.refs_in(one.value):
            message = (
                "a ref under this key is plain text; write an arrow line if it should be an edge"
            )
            report.warn("source/refs-are-links", message, found=one.key, line=one.line)
        if one.key != "id" or not one.value:
            continue
        if not _ULID.fullmatch(one.value):
            message = "a stable id should be `lp_` and a ULID"
            report.warn("identity/is-ulid", message, found=one.value, line=one.line)
        owner = owners.setdefault(one.value, entity.id)
        if owner != entity.id or one.value != entity.stable_id:
            message = (
                "two nodes share a stable id, or one node has two; give each node one id of its own"
            )
            report.warn("identity/is-unambiguous", message, found=one.value, line=one.line)


def _check_identity(node: lmd.Node, entity: Entity, report: Report) -> None:
    if node is entity.nodes[0] and not entity.stable_id:
        message = "the node has no stable id, so a rename forks it; add `>>id: lp_` and a ULID"
        report.warn("identity/has-stable-id", message, found=node.label, line=node.line)
    is_respelled = node.label != entity.label and names.slug(node.label) == entity.id
    if is_respelled and names.AKA not in entity.fields:  # a merge may have renamed it
        message = "two labels have one slug, and so are one node; spell them alike, or rename one"
        found = [entity.label, node.label]
        report.warn("identity/is-unambiguous", message, found=found, line=node.line)


def _check_repeated_keys(document: lmd.Document, report: Report) -> None:
    """A later shard may override a field (§3.5), so this looks at one shard alone."""
    latest: dict[tuple[str, str], lmd.Property] = {}
    for node in document.nodes:
        slug = names.slug(node.label)
        for one in node.properties:
            earlier = latest.get((slug, one.key))
            latest[slug, one.key] = one
            if earlier is None or not earlier.value or earlier.value == one.value:
                continue
            # A second id has a finding of its own, and each link stays as an edge.
            is_link = names.edge_role(one.key) and lmd.is_ref(earlier.value)
            if one.key != "id" and not is_link:
                message = (
                    f"this key hides the value on line {earlier.line}, since a node keeps one "
                    "value for each key; join the two, or use another key"
                )
                report.warn("source/keys-are-unique", message, found=one.key, line=one.line)


def _check_link(link: lmd.Link, graph: Graph, report: Report) -> None:
    ends = [link.src] if link.src == link.dst else [link.src, link.dst]
    for end in ends:
        if not graph.resolve(end):
            message = "the link names a node that is not declared; declare it, or correct the label"
            report.warn("source/refs-resolve", message, found=end, line=link.line)
    if names.is_inverse(link.spelling):
        message = "tools differ on whether an inverse role swaps the ends; write it as `raises`"
        report.warn("source/roles-are-direct", message, line=link.line)


def _check_host(fence: lmd.Fence, graph: Graph, report: Report) -> None:
    host = fence.attributes.get("on")
    if not host:
        report.warn("source/thinks-have-hosts", "the think has no host; add `on=`", line=fence.line)
    elif not graph.resolve(host):
        message = "the think's host is not declared; declare it, and quote a label that has spaces"
        report.warn("source/refs-resolve", message, found=host, line=fence.line)


def _check_attributes(fence: lmd.Fence, report: Report) -> None:
    given = fence.attributes

    def warn(key: str, advice: str) -> None:
        message = f"`{key}=` should {advice}"
        report.warn("source/attributes-follow-grammar", message, found=given[key], line=fence.line)

    if "by" in given and not given["by"].startswith("@"):
        warn("by", "start with `@`")
    if "at" in given and spelling(given["at"]) in (None, "date"):
        warn("at", "be an ISO 8601 date and time")
    if "due" in given and spelling(given["due"]) != "date":
        warn("due", "be an ISO 8601 date")


def _check_prose(text: str, line: int, report: Report) -> None:
    for pattern, meant in _NEAR_MISSES:
        if pattern.match(text):
            message = f"this line is prose, but looks like {meant}"
            report.warn("source/no-near-miss", message, found=text, line=line)
            return


def _causal_cycle(graph: Graph) -> list[str]:
    """The labels along one cycle, or none."""
    order: TopologicalSorter[str] = TopologicalSorter()
    for edge in graph.edges:
        ancestor = names.ancestor_end(edge.role)
        if ancestor == "dst":
            order.add(edge.src, edge.dst)
        elif ancestor == "src":
            order.add(edge.dst, edge.src)
    try:
        order.prepare()
    except CycleError as error:
        return list(error.args[1])
    return []
