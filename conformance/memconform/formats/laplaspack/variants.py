"""Correct variants for laplaspack."""

import hashlib
import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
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
from memref.formats.laplaspack import lmd, names, union
from memref.formats.laplaspack.graph import Edge, Entity
from memref.formats.laplaspack.recall import Recall
from memref.formats.laplaspack.redact import Tiers
from memref.io.pointer import Json

_PACK = "memref.formats.laplaspack"
_VALIDATE, _BUILD = ("validate",), ("build",)
_WRITING, _RECALL = ("build", "merge", "redact"), ("find", "expand", "why", "match")
_REF_IN_A_VALUE = r">>[\w-]+:[^\\]*\[\["
_LINKS = f"→|->|'links'|{_REF_IN_A_VALUE}"
_TABLES = ("manifest", "lmd_source", "commits", "entities", "edges", "thinks", "schema_types")


def _then(script: str, **functions: Change) -> Flaw:
    """Runs SQL on the pack that was written."""

    def change(request: Json, reference: Handler) -> Json:
        if (reply := reference(request))["status"] == "ok":
            with closing(sqlite3.connect(request["output"])) as pack:
                for name, function in functions.items():
                    pack.create_function(name, 1, function)
                pack.executescript(f"PRAGMA synchronous = OFF; {script}")
        return reply

    return change


def _ends_as(column: str) -> Flaw:
    ends = (
        f"{end} = coalesce((SELECT {column} FROM entities WHERE label = {end}), {end})"
        for end in ("src", "dst")
    )
    return _then(f"UPDATE edges SET {', '.join(ends)}")


def _documents(change: Callable[[lmd.Document], Any]) -> Flaw:
    """Each source is changed in place as it is parsed."""

    def changed(document: lmd.Document) -> lmd.Document:
        change(document)
        return document

    return alters(f"{_PACK}.lmd:parse", changed)


def _every_ref_is_an_edge(document: lmd.Document) -> None:
    for node in document.nodes:
        for one in (one for one in node.properties if not names.edge_role(one.key)):
            document.links += (
                lmd.Link(node.label, ref, one.key, one.line) for ref in lmd.refs_in(one.value)
            )


def _arrows_have_a_role(document: lmd.Document) -> None:
    document.links = [replace(link, spelling=link.spelling or "relates") for link in document.links]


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
    cards, start = why(recall, id, **options), recall.graph.id_of(id)
    others = [
        recall.card(other) for role, other, _ in recall.neighbours[start] if role == "contradicts"
    ]
    return cards + [card for card in others if card["id"] not in {one["id"] for one in cards}]


def _listed_conflicts(entity: Entity) -> Entity:
    records = [record | {"field": key} for key, record in union.conflicts_of(entity.fields)]
    return replace(entity, fields=entity.fields | {names.CONFLICTS: records}) if records else entity


def _all_secret(fields: dict[str, str], thinks: str) -> Tiers:
    hide = {"masked": "secret"}
    return Tiers(
        {key: hide.get(tier, tier) for key, tier in fields.items()}, hide.get(thinks, thinks)
    )


def _masks_nothing(redact: Callable[..., Any], path: Any, output: Any, tiers: Tiers) -> Any:
    return redact(path, output, _all_secret(tiers.fields, tiers.thinks))


def _another_hash(shards: list[Json]) -> str:
    return hashlib.blake2s("".join(shard["content"] for shard in shards).encode()).hexdigest()


def _rows_reversed(table: str) -> str:
    return (
        f"CREATE TEMP TABLE kept AS SELECT * FROM {table} ORDER BY rowid DESC; DELETE FROM {table};"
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
        replaces(f"{_PACK}.writer:source_hash", _another_hash),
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
        wraps(f"{_PACK}.recall:Recall.why", _with_contradictions),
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
        alters(f"{_PACK}.compiler:_edge", _unswapped),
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
    insists("E13", _VALIDATE, "seal/scheme-is-known"),
    Variant(
        "It leaves out what it could mask.",
        ("redact",),
        wraps(f"{_PACK}.redact:redact", _masks_nothing),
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
        alters(f"{_PACK}.union:_unify", _listed_conflicts),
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
        replaces(f"{_PACK}.recall:Recall._flags", lambda recall, entity: []),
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
        replaces(f"{_PACK}.writer:_DANGLING", set()),
        "E23",
    ),
    Variant(
        "It trusts SQLite on a file's size.",
        ("validate",),
        replaces(f"{_PACK}.container:_require_whole", lambda *_: None),
        "E24",
        cue="'cut'",
    ),
    Variant(
        "It writes rows in another order.", _WRITING, _then("".join(map(_rows_reversed, _TABLES)))
    ),
    Variant(
        "It spells `fields_json` otherwise.",
        _WRITING,
        _then(
            "UPDATE entities SET fields_json = respelled(fields_json)",
            respelled=lambda text: json.dumps(keys_reversed(json.loads(text)), indent=1),
        ),
    ),
    Variant(
        "It stamps times in another zone.", _WRITING, alters(f"{_PACK}.writer:now", in_another_zone)
    ),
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
    "E11": "Newest can only mean the later instant, and no case has a tie or a think without an id.",
    "E17": "A merge that matched such rows by slug would break the MUST in the same sentence.",
    "E19": "It is about what may be claimed, and changes no answer.",
}
