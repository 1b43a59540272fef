"""A pack or an LMD file as records, for `compare`.

Every line of the source belongs to an entity, an edge, a think or the header. A pack adds its
earlier commits and any rows that the spec does not know. Only accelerators, and what describes the
latest build alone, are left out.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from memconform.api.records import HEADER, Link, Record, Unordered, unordered
from memref.formats.laplaspack import container, coverage, lmd, names, reader
from memref.formats.laplaspack.compiler import Source, compile_source
from memref.formats.laplaspack.graph import Edge, Entity, Graph, Think, as_text
from memref.formats.laplaspack.tables import (
    CANONICAL,
    COLUMNS,
    COUNTS,
    GRAPH_TABLES,
    Pack,
    Row,
    is_accelerator,
)
from memref.io import times
from memref.io.errors import InputError
from memref.io.files import read_text
from memref.io.pointer import Json
from memref.rules.laplaspack.validator import SOURCE_SUFFIXES, PackValidator

# These manifest keys tell of one build, not of what it holds.
_OF_THIS_BUILD = ("format_version", "head_sha", "created_at", "writer_version", "sig", *COUNTS)
_KNOWN_ATTRIBUTES = ("on", "by", "at", "status", "due", "id", "deleted")


def records(path: Path) -> Iterator[Record]:
    """LMD files are the shards of one source. Each pack stands alone."""
    shards = []
    for file in PackValidator(path).members():
        if file.suffix.lower() in SOURCE_SUFFIXES:
            shards.append({"content": read_text(file)})
        else:
            yield from _pack_records(file)
    if shards:
        source = compile_source(shards)
        header = {"manifest": {}, "tables": Unordered(["lmd_source"])}
        yield from _graph_records(source.graph, source, header, path)


def _pack_records(file: Path) -> Iterator[Record]:
    pack = container.load(file, everything=True)
    for table, cause in pack.unreadable.items():
        if table not in GRAPH_TABLES:  # those are rebuilt
            raise InputError(f"has a table, {as_text(table)}, that {cause}", file)

    manifest = {key: value for key, value in pack.manifest.items() if key not in _OF_THIS_BUILD}
    # The source and the history can go although the derived tables still say the same.
    filled = Unordered(table for table in CANONICAL if pack.rows(table))
    header: Json = {"manifest": manifest, "tables": filled}
    if pack.has_seal:
        header["is_sealed"] = True
    for name, kind in pack.others.items():
        if not is_accelerator(name):
            header.setdefault(f"{kind}s", Unordered()).append(name)

    source = compile_source(pack.shards, is_merged=pack.is_merged)
    yield from _graph_records(reader.graph_of(pack), source, header, file)
    for table, row in _further_rows(pack):
        fields = {"table": table, "row": _plain_row(row)}
        yield Record("row", None, f"{table} {as_text(fields['row'])}", fields, file)


def _graph_records(graph: Graph, source: Source, header: Json, path: Path) -> Iterator[Record]:
    """The graph that a reader serves, and whatever more the source says."""
    prose = _prose_by_owner(source)
    yield Record(HEADER, HEADER, "", {**header, "prose": prose[None]}, path)

    matched = set()
    for entity in graph.entities:
        declared = source.graph.resolve(entity.handle) or source.graph.resolve(entity.label)
        if declared:
            matched.add(declared.id)
        yield _entity_record(entity, declared, prose, path)
    for entity in source.graph.entities:
        if entity.id not in matched:
            yield _unserved(_entity_record(entity, entity, prose, path))

    served = list(_edge_and_think_records(graph, path))
    yield from served
    held = {repr(record.fields) for record in served}
    for record in _edge_and_think_records(source.graph, path):
        if repr(record.fields) not in held:
            yield _unserved(record)
    yield from _ignored_attributes(source, path)


def _unserved(record: Record) -> Record:
    """What only the source has is of another kind, so that a row that has gone is still missed."""
    return replace(record, kind=f"{record.kind} without a row")


def _prose_by_owner(source: Source) -> dict[str | None, list[str]]:
    """The lines of prose, by the slug of the node that they tell of. None stands for no node.

    That is the node above a line, or the node that a heading stands directly above. Below a link
    or a think, it is the link's source or the think's host.
    """
    prose: dict[str | None, list[str]] = defaultdict(list)
    for shard in source.shards:
        document = shard.document
        subjects = {link.line: link.src for link in document.links}
        subjects.update({fence.line: fence.attributes.get("on", "") for fence in document.fences})
        for node in document.nodes:
            has_heading = document.prose.get(node.line - 1, "").startswith("#")
            subjects[node.line - 1 if has_heading else node.line] = node.label

        owner = None
        for line in sorted({*subjects, *document.prose}):
            if line in subjects:
                entity = source.graph.resolve(subjects[line])
                owner = entity.id if entity else None
            text = document.prose.get(line, "").rstrip()
            if text:
                prose[owner].append(text)
    return prose


def _entity_record(
    entity: Entity, declared: Entity | None, prose: dict[str | None, list[str]], path: Path
) -> Record:
    properties = {}
    for key, value in entity.fields.items():
        if (key, value) not in (("id", entity.stable_id), ("type", entity.type)):
            properties[key] = value
    fields: Json = {
        "id": entity.stable_id,
        "label": entity.label,
        "type": entity.type,
        "fields": properties,
        **_further_columns(entity.row, "entities"),
    }
    if entity.layer != names.layer_of(entity.type):
        fields["layer"] = entity.layer
    if declared:
        fields["sigil"] = declared.row.get("sigil")
        fields["prose"] = prose[declared.id]
        fields["hidden_values"] = _hidden_values(declared, entity)
    return Record("entity", entity.handle, entity.id, _filled(fields), path)


def _hidden_values(declared: Entity, entity: Entity) -> Unordered:
    """The properties that the entity does not show, such as the first of a repeated key."""
    shown = {"id": entity.stable_id, "type": entity.type, **entity.fields}
    hidden = set()
    for node in declared.nodes:
        for one in node.properties:
            is_an_edge = names.edge_role(one.key) and lmd.is_ref(one.value)
            if str(shown.get(one.key)) != one.value and not is_an_edge:
                hidden.add(f"{one.key}: {one.value}")
    return Unordered(sorted(hidden))


def _edge_and_think_records(graph: Graph, path: Path) -> Iterator[Record]:
    for edge in graph.edges:
        yield _edge_record(edge, graph, path)
    current = {id(think) for think in graph.current_thinks()}
    for think in graph.thinks:
        # A pack keeps every version (§3.5), so one that has gone is a loss too.
        kind = "think" if id(think) in current else "past think"
        yield _think_record(kind, think, graph, path)


def _edge_record(edge: Edge, graph: Graph, path: Path) -> Record:
    fields = {
        "src": _link(edge.src, graph),
        "dst": _link(edge.dst, graph),
        "role": edge.role,
        **_further_columns(edge.row, "edges"),
    }
    likeness = f"{graph.id_of(edge.src)} {edge.role or '->'} {graph.id_of(edge.dst)}"
    return Record("edge", None, likeness, _filled(fields), path)


def _think_record(kind: str, think: Think, graph: Graph, path: Path) -> Record:
    fields = {
        **think.as_json(),
        "host": _link(think.host, graph),
        "at": times.comparable(think.at),
        "deleted": think.deleted or None,
        **_further_columns(think.row, "thinks"),
    }
    return Record(kind, think.id, think.body, unordered(_filled(fields), "mentions", "then"), path)


def _ignored_attributes(source: Source, path: Path) -> Iterator[Record]:
    """What the first line of a think says beyond the attributes that a reader takes from it."""
    for shard in source.shards:
        lines = lmd.lines_of(shard.row["content"])
        for fence in shard.document.fences:
            rest = " ".join(lines[fence.line - 1].split()[1:])
            for key in _KNOWN_ATTRIBUTES:
                value = " ".join(fence.attributes.get(key, "").split())
                rest = rest.replace(f'{key}="{value}"', "").replace(f"{key}={value}", "")
            if rest.strip():
                host = _link(fence.attributes.get("on", ""), source.graph)
                fields = {"host": host, "think": fence.attributes.get("id"), "words": rest.split()}
                yield Record("ignored attributes", None, rest, fields, path)


def _further_rows(pack: Pack) -> Iterator[tuple[str, Row]]:
    """Each row that the source cannot give back, after its table."""
    head = pack.head
    for name, table in pack.tables.items():
        for row in table.rows:
            is_past_commit = name == "commits" and row.get("sha") != head
            is_styled_type = name == "schema_types" and not coverage.is_plain_type(row)
            if name not in COLUMNS or is_past_commit or is_styled_type:
                yield name, row
            elif name in CANONICAL and _further_columns(row, name):
                yield name, _further_columns(row, name)


def _further_columns(row: Row, table: str) -> Json:
    """The columns that the spec does not know, under a key that no other field has."""
    further = {column: value for column, value in row.items() if column not in COLUMNS[table]}
    filled = _plain_row(further)
    return {"columns": filled} if filled else {}


def _plain_row(row: Row) -> Json:
    plain = {}
    for column, value in row.items():
        if value is not None:
            plain[column] = value.hex() if isinstance(value, bytes) else value
    return plain


def _link(name: str, graph: Graph) -> Link:
    return Link("entity", graph.handle_of(name))


def _filled(fields: dict[str, Any]) -> Json:
    return {key: value for key, value in fields.items() if value not in (None, [])}
