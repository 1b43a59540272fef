"""The ways in which faults.py spoils the reference."""

import re
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from memconform.api.faults import (
    Flaw,
    Handler,
    alters,
    refuses,
    replaces,
    wraps,
)
from memconform.api.variants import together
from memconform.formats.laplaspack import packs
from memref.formats.laplaspack import (
    address,
    lmd,
    merge,
    names,
    reader,
    seal,
    union,
)
from memref.formats.laplaspack.graph import Entity, Graph, Think
from memref.formats.laplaspack.recall import Recall
from memref.formats.laplaspack.tables import Row
from memref.io.pointer import Json

# Flaws of any operation


def afterwards(script: str) -> Flaw:
    """The pack that is written, or else the one that was given, differs by this SQL."""

    def flaw(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        if reply["status"] == "ok":
            path = Path(request["output"])
            if not path.exists():
                path = Path(request["inputs"]["document"])
            with closing(sqlite3.connect(path)) as connection:
                connection.executescript(script)
        return reply

    return flaw


def always(option: str, value: Any) -> Flaw:
    def flaw(request: Json, reference: Handler) -> Json:
        return reference({**request, "options": {**request["options"], option: value}})

    return flaw


def ignores(option: str) -> Flaw:
    def flaw(request: Json, reference: Handler) -> Json:
        options = {key: value for key, value in request["options"].items() if key != option}
        return reference({**request, "options": options})

    return flaw


TRUSTS_TABLES = replaces(reader.needs_rebuild, lambda pack: False)
NEEDS_FTS = refuses(lambda raw: b"entities_fts" not in raw)
REFUSES_VENDORS = refuses(lambda raw: b"x_" in raw)

# Flaws of reading and recall


def only_causal_edges(graph: Graph) -> Graph:
    return replace(graph, edges=[edge for edge in graph.edges if edge.role in names.CAUSAL])


def unescaped_uri(request: Json, reference: Handler) -> Json:
    path, _, _ = request["inputs"]["document"].partition("#")
    return reference({**request, "inputs": {"document": path}})


def folds(key: Callable[[Think], Any], rank: Callable[[Think], Any]) -> Flaw:
    """Of the thinks with one key, that of the highest rank wins, and then the last."""

    def fold(graph: Graph) -> list[Think]:
        winners = {key(think): think for think in sorted(graph.thinks, key=rank)}
        return [think for think in winners.values() if not think.deleted]

    return replaces(Graph.current_thinks, fold)


def host_and_id(think: Think) -> tuple[str, str | None]:
    return think.host, think.id


def walks_to_the_target(*roles: str) -> Flaw:
    def ancestor_end(original: Callable[[str], Any], role: str) -> Any:
        return "dst" if role in roles else original(role)

    return wraps(names.ancestor_end, ancestor_end)


def weights_of_label(original: Callable[..., Any], terms: set[str], entity: Entity) -> Any:
    return original(terms, replace(entity, fields={}))


def with_slug_as_id(card: Json) -> Json:
    return {**card, "id": names.slug(card["label"])}


def counts_uses() -> Flaw:
    uses = count(1)
    return alters(Recall.card, lambda card: {**card, "hits": next(uses)})


# Flaws of writing


def sees(pattern: str, replacement: str) -> Flaw:
    """The parser behaves as if the text were different."""

    def parse(original: Callable[[str], lmd.Document], text: str) -> lmd.Document:
        return original(re.sub(pattern, replacement, text, flags=re.MULTILINE))

    return wraps(lmd.parse, parse)


def declares_anew(
    original: Callable[..., None], entity: Entity, node: lmd.Node, stamp: Row
) -> None:
    entity.fields.clear()
    original(entity, node, stamp)


# Flaws of seals and partial views


def calls_valid(state: seal.State) -> Flaw:
    return alters(seal.state, lambda found: "valid" if found == state else found)


def rejects_embeddings(request: Json, reference: Handler) -> Json:
    if b"embeddings" in Path(request["inputs"]["document"]).read_bytes():
        return {"status": "ok", "result": {"seal": "invalid"}}
    return reference(request)


def hashes_edge_times(original: Callable[[str], tuple[str, ...]], table: str) -> tuple[str, ...]:
    return (*original(table), "time") if table == "edges" else original(table)


def redacts_in_place(request: Json, reference: Handler) -> Json:
    """It overwrites the spec's tables in a copy, which keeps the indexes and free pages."""
    reply = reference(request)
    if reply["status"] != "ok":
        return reply
    output = Path(request["output"])
    clean = output.replace(output.with_name("clean"))
    shutil.copyfile(request["inputs"]["document"], output)
    with closing(sqlite3.connect(output, isolation_level=None)) as connection:
        connection.execute("ATTACH ? AS clean", [str(clean)])
        for table in packs.DIGESTED:
            connection.execute(f"DELETE FROM {table}")
            connection.execute(f"INSERT INTO {table} SELECT * FROM clean.{table}")
    return reply


# Flaws of merging and of addresses


def reseals(request: Json, reference: Handler) -> Json:
    reply = reference(request)
    output = Path(request["output"])
    key = output.with_name("key")
    key.write_text(packs.PRIVATE_KEY.hex())
    seal.sign(seal.load(output), key)
    return reply


FIRST_PACK_WINS = together(
    replaces(union.rank, lambda entity: 0), replaces(merge.age, lambda pack: 0)
)


def first_version_by_default(parts: address.Address) -> address.Address:
    return replace(parts, version=parts.version or 1)


def any_scheme(original: Callable[[str], address.Address], text: str) -> address.Address:
    return original(re.sub(r"^\w+:", "laplas:", text))
