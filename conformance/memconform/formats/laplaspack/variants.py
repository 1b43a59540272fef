"""Correct variants for laplaspack."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Container
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from memconform.api.faults import Flaw, Handler, alters, replaces, wraps
from memconform.api.variants import (
    Change,
    Variant,
    answers,
    backwards,
    in_another_zone,
    insists,
    keys_reversed,
    together,
    under,
)
from memref.formats.laplaspack import compiler, container, lmd, names, redact, seal, union, writer
from memref.formats.laplaspack.graph import Edge, Entity
from memref.formats.laplaspack.recall import Recall
from memref.formats.laplaspack.tables import COLUMNS, Row
from memref.formats.laplaspack.tiers import Tiers
from memref.frontends.laplaspack import building
from memref.io.pointer import Json

_VALIDATE = ("validate",)
_BUILD = ("build",)
_WRITING = ("build", "merge", "redact")
_RECALL = ("find", "expand", "why", "match")
# Cues: what a case's steps hold when its source has a ref in a value, or a link of any kind.
_REF_IN_A_VALUE = r">>[\w-]+:[^\\]*\[\["
_LINKS = f"→|->|'links'|{_REF_IN_A_VALUE}"


def _then(script: str, **functions: Change) -> Flaw:
    """Runs SQL on the pack that was written. It may call these functions."""

    def change(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        if reply["status"] == "ok":
            with closing(sqlite3.connect(request["output"])) as pack:
                for name, function in functions.items():
                    pack.create_function(name, 1, function)
                pack.executescript(f"PRAGMA synchronous = OFF; {script}")
        return reply

    return change


def _ends_as(column: str) -> Flaw:
    src = f"coalesce((SELECT {column} FROM entities WHERE label = src), src)"
    dst = f"coalesce((SELECT {column} FROM entities WHERE label = dst), dst)"
    return _then(f"UPDATE edges SET src = {src}, dst = {dst}")


def _documents(change: Callable[[lmd.Document], None]) -> Flaw:
    """Each source is changed in place as it is parsed."""

    def changed(document: lmd.Document) -> lmd.Document:
        change(document)
        return document

    return alters(lmd.parse, changed)


def _every_ref_is_an_edge(document: lmd.Document) -> None:
    for node in document.nodes:
        for one in node.properties:
            if names.edge_role(one.key):
                continue
            for label in lmd.refs_in(one.value):
                document.links.append(lmd.Link(node.label, label, one.key, one.line))


def _arrows_have_a_role(document: lmd.Document) -> None:
    for link in document.links:
        link.spelling = link.spelling or "relates"


def _first_value_wins(document: lmd.Document) -> None:
    for node in document.nodes:
        node.properties.reverse()


def _only_plain_links(document: lmd.Document) -> None:
    document.links = [link for link in document.links if link.is_strict]


def _unswapped(edge: Edge) -> Edge:
    return replace(edge, src=edge.link.src, dst=edge.link.dst) if edge.link else edge


def _with_contradictions(
    why: Callable[..., list[Json]], recall: Recall, id: str, **options: Any
) -> list[Json]:
    cards = why(recall, id, **options)
    given = {card["id"] for card in cards}
    for neighbour in recall.neighbours[recall.graph.id_of(id)]:
        if neighbour.role == "contradicts" and neighbour.entity.handle not in given:
            cards.append(recall.card(neighbour.entity))
    return cards


def _listed_conflicts(entity: Entity) -> Entity:
    records = [{**record, "field": key} for key, record in union.conflicts_of(entity.fields)]
    if not records:
        return entity
    return replace(entity, fields={**entity.fields, names.CONFLICTS: records})


def _masks_nothing(
    original: Callable[..., list[str]], path: Path, output: Path, tiers: Tiers
) -> list[str]:
    def stricter(tier: str) -> str:
        return "secret" if tier == "masked" else tier

    fields = {key: stricter(tier) for key, tier in tiers.fields.items()}
    return original(path, output, Tiers(fields, stricter(tiers.thinks)))


def _another_hash(shards: list[Row], taken: Container[str] = ()) -> str:
    text = "".join(shard["content"] for shard in shards)
    sha = hashlib.blake2s(text.encode()).hexdigest()
    while sha in taken:
        sha = hashlib.blake2s(sha.encode()).hexdigest()
    return sha


def _allows_dangling(build: Callable[..., Any], paths: list[Path], output: Path) -> Any:
    return build(paths, output, allow_dangling=True)


def _respelled(fields_json: str) -> str:
    return json.dumps(keys_reversed(json.loads(fields_json)), indent=1)


def _rows_reversed(table: str) -> str:
    return (
        f"CREATE TEMP TABLE kept AS SELECT * FROM {table} ORDER BY rowid DESC;"
        f"DELETE FROM {table};"
        f"INSERT INTO {table} SELECT * FROM kept; DROP TABLE kept;"
    )


VARIANTS = [
    insists("E1", _VALIDATE, "tables/derived-exist"),
    Variant(
        "It writes only the canonical tables.",
        _BUILD,
        _then("DROP TABLE entities; DROP TABLE edges; DROP TABLE thinks; DROP TABLE schema_types"),
        "E1",
    ),
    insists("E2", _VALIDATE, "manifest/version-is-current"),
    Variant(
        "It calls its packs version 2.",
        _BUILD,
        _then("UPDATE manifest SET value = '2' WHERE key = 'format_version'"),
        "E2",
    ),
    Variant(
        "It hashes the source otherwise.",
        _WRITING,
        replaces(writer.new_sha, _another_hash),
        "E3",
    ),
    Variant(
        "It writes no `head_sha`.",
        _BUILD,
        _then("DELETE FROM manifest WHERE key = 'head_sha'"),
        "E3",
    ),
    insists("E4", _VALIDATE, "rebuild/is-up-to-date", "manifest/is-fresh"),
    insists("E5", _VALIDATE, "identity/has-stable-id", "identity/is-ulid"),
    Variant("It writes an edge's ends as slugs.", _WRITING, _ends_as("id"), "E6", cue=_LINKS),
    Variant(
        "It writes an edge's ends as stable ids.", _WRITING, _ends_as("stable_id"), "E6", cue=_LINKS
    ),
    Variant(
        "It follows `contradicts` too.",
        ("why",),
        wraps(Recall.why, _with_contradictions),
        "E7",
    ),
    Variant(
        "It gives the farthest ancestor first.",
        ("why",),
        answers(under(("cards",), backwards)),
        "E7",
    ),
    Variant(
        "It swaps no ends for an inverse role.",
        _BUILD,
        alters(compiler.edge_of, _unswapped),
        "E8",
        cue="raised",
    ),
    Variant(
        "It makes an edge of every ref in a value.",
        _BUILD,
        _documents(_every_ref_is_an_edge),
        "E9",
        cue=_REF_IN_A_VALUE,
    ),
    Variant(
        "It gives a bare arrow a role.", _BUILD, _documents(_arrows_have_a_role), "E9", cue="→|->"
    ),
    insists("E10", _VALIDATE, "source/attributes-follow-grammar"),
    insists("E12", _VALIDATE, "seal/covers-every-table"),
    Variant(
        "It calls a seal valid whenever the signature matches.",
        ("verify",),
        alters(seal.state, lambda state: "valid" if state == "partial" else state),
        "E12",
    ),
    insists("E13", _VALIDATE, "seal/scheme-is-known"),
    Variant(
        "It leaves out what it could mask.",
        ("redact",),
        wraps(redact.redact, _masks_nothing),
        "E14",
    ),
    Variant(
        "It knows one layer, and no types.",
        _WRITING,
        _then("UPDATE entities SET layer = 'subject'; DELETE FROM schema_types"),
        "E15",
    ),
    Variant(
        "It lists conflicts without grouping them.",
        ("merge",),
        alters(union.unify, _listed_conflicts),
        "E16",
    ),
    Variant(
        "It keeps a status only on todos.",
        _BUILD,
        _then("UPDATE thinks SET status = NULL WHERE type != 'todo'"),
        "E18",
        cue="status=",
    ),
    Variant(
        "It sets no flags.",
        _RECALL,
        replaces(Recall.flags, lambda recall, entity: []),
        "E18",
    ),
    insists(
        "E20",
        _VALIDATE,
        "manifest/counts-match",
        "provenance/has-commit",
        "provenance/rows-are-stamped",
        "source/is-acyclic",
    ),
    insists("E21", _VALIDATE, "manifest/has-head-sha"),
    Variant(
        "The first of a repeated key wins.", _BUILD, _documents(_first_value_wins), "E22", cue=">>"
    ),
    Variant(
        "It makes an edge only of a lone ref.",
        _BUILD,
        _documents(_only_plain_links),
        "E22",
        cue=_REF_IN_A_VALUE,
    ),
    Variant(
        "It builds a source with a dangling ref.",
        _BUILD,
        wraps(building.build, _allows_dangling),
        "E23",
    ),
    Variant(
        "It trusts SQLite on a file's size.",
        ("validate",),
        replaces(container.require_whole, lambda header, size, path: None),
        "E24",
        cue="'cut'",
    ),
    Variant(
        "It writes rows in another order.",
        _WRITING,
        _then("".join(_rows_reversed(table) for table in COLUMNS)),
    ),
    Variant(
        "It spells `fields_json` otherwise.",
        _WRITING,
        _then("UPDATE entities SET fields_json = respelled(fields_json)", respelled=_respelled),
    ),
    Variant("It stamps times in another zone.", _WRITING, alters(writer.now, in_another_zone)),
    Variant(
        "It orders rows and keys otherwise.",
        ("read", "expand", "match"),
        together(
            answers(keys_reversed),
            answers(under(("entities", "edges", "thinks", "cards", "stubs"), backwards)),
        ),
    ),
    Variant(
        "It gives a think's time in another zone.",
        ("read", "expand"),
        answers(under(("at",), in_another_zone)),
    ),
]

WITHOUT_A_VARIANT = {
    "E11": "Newest can only mean the later instant, and no case has a tie or an id-less think.",
    "E17": "A merge that matched such rows by slug would break the MUST in the same sentence.",
    "E19": "It is about what may be claimed, and changes no answer.",
}
