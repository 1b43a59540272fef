"""A pack or an LMD file as records: entities, edges, current thinks, and a header of manifest and prose."""

from collections.abc import Iterator
from pathlib import Path

from memconform.api.records import HEADER, Link, Record, Unordered, unordered
from memref.formats.laplaspack import container, lmd, reader
from memref.formats.laplaspack.compiler import Source
from memref.formats.laplaspack.graph import Graph
from memref.formats.laplaspack.store import COUNTS
from memref.io import times
from memref.io.files import read_text
from memref.io.pointer import Json
from memref.rules.laplaspack.validator import PackValidator

# They tell of one build, not of what it holds.
_OF_THIS_BUILD = ("format_version", "head_sha", "created_at", "writer_version", "sig", *COUNTS)


def records(path: Path) -> Iterator[Record]:
    files = PackValidator(path).members()
    sources = [file for file in files if file.suffix.lower() in (".lmd", ".md")]
    if sources:
        texts = [read_text(file) for file in sources]
        yield from _records(Source([{"content": text} for text in texts]).graph, {}, texts, path)
    for file in (file for file in files if file not in sources):
        pack = container.load(file)
        manifest = {key: value for key, value in pack.manifest.items() if key not in _OF_THIS_BUILD}
        yield from _records(
            reader.graph_of(pack), manifest, [shard["content"] for shard in pack.shards], file
        )


def _records(graph: Graph, manifest: Json, texts: list[str], path: Path) -> Iterator[Record]:
    def link(name: str) -> Link:
        entity = graph.resolve(name)
        return Link("entity", entity.stable_id or entity.id if entity else graph.id_of(name))

    prose = Unordered(
        line.strip() for text in texts for _, line in lmd.parse(text).prose if line.strip()
    )
    yield Record(HEADER, HEADER, "", {"manifest": manifest, "prose": prose}, path)
    for entity in graph.entities:
        properties = {
            key: value
            for key, value in entity.fields.items()
            if (key, value) not in (("id", entity.stable_id), ("type", entity.type))
        }
        own = {
            "id": entity.stable_id,
            "label": entity.label,
            "type": entity.type,
            "fields": properties,
        }
        yield Record("entity", entity.stable_id or entity.id, entity.id, _filled(own), path)
    for edge in graph.edges:
        src, dst = link(edge.src), link(edge.dst)
        likeness = f"{graph.id_of(edge.src)} {edge.role or '->'} {graph.id_of(edge.dst)}"
        yield Record(
            "edge", None, likeness, _filled({"src": src, "dst": dst, "role": edge.role}), path
        )
    for think in graph.current_thinks():
        fields = think.as_json() | {"host": link(think.host), "at": times.comparable(think.at)}
        yield Record(
            "think", think.id, think.body, unordered(_filled(fields), "mentions", "then"), path
        )


def _filled(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value not in (None, [])}
