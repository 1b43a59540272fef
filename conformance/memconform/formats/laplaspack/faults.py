"""Seeded faults for laplaspack."""

import re
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from memconform.api.faults import (
    Fault,
    Flaw,
    Handler,
    alters,
    refuses,
    rejects_on,
    replaces,
    skips_rule,
    wraps,
)
from memconform.formats.laplaspack.packs import PRIVATE_KEY
from memref.formats.laplaspack import names, seal
from memref.formats.laplaspack.graph import Graph, Think
from memref.formats.laplaspack.tables import moment
from memref.io.pointer import Json

_PACK = "memref.formats.laplaspack"


def _run(path: str, script: str) -> None:
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def _afterwards(script: str) -> Flaw:
    """The pack that is written, or else the one that was given, differs by this SQL."""

    def flaw(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        if reply["status"] == "ok":
            _run(
                request["output"]
                if Path(request["output"]).exists()
                else request["inputs"]["document"],
                script,
            )
        return reply

    return flaw


def _sees(pattern: str, replacement: str) -> Flaw:
    """The parser behaves as if the text were different."""
    return wraps(
        f"{_PACK}.lmd:parse",
        lambda parse, text: parse(re.sub(pattern, replacement, text, flags=re.M)),
    )


def _options(change: Callable[[Json], Json]) -> Flaw:
    return lambda request, reference: reference(request | {"options": change(request["options"])})


def _ignores(option: str) -> Flaw:
    return _options(lambda options: {key: value for key, value in options.items() if key != option})


def _folds(key: Callable[[Think], Any], rank: Callable[[Think], Any]) -> Flaw:
    def fold(graph: Graph) -> list[Think]:
        return [
            one
            for one in {key(one): one for one in sorted(graph.thinks, key=rank)}.values()
            if not one.deleted
        ]

    return replaces(f"{_PACK}.graph:Graph.current_thinks", fold)


def _think_key(think: Think) -> tuple[str, str | None]:
    return think.host, think.id


def _walks(**ends: str) -> Flaw:
    return replaces(f"{_PACK}.names:ANCESTOR_END", names.ANCESTOR_END | ends)


def _seal_state(wrong: str, right: str) -> Flaw:
    return alters(f"{_PACK}.seal:state", lambda state: wrong if state == right else state)


def _digests(**tables: tuple[str, ...]) -> Flaw:
    return replaces(f"{_PACK}.seal:SEALED", seal.SEALED | tables)


def _unescaped_uri(request: Json, reference: Handler) -> Json:
    return reference(
        request | {"inputs": {"document": request["inputs"]["document"].partition("#")[0]}}
    )


def _redacts_in_place(request: Json, reference: Handler) -> Json:
    """It overwrites the spec's tables in a copy, which keeps the indexes and free pages."""
    reply, clean = reference(request), Path(request["output"]).with_name("clean")
    Path(request["output"]).replace(clean)
    shutil.copyfile(request["inputs"]["document"], request["output"])
    with closing(sqlite3.connect(request["output"], isolation_level=None)) as connection:
        connection.execute("ATTACH ? AS clean", [str(clean)])
        for table in seal.SEALED:
            connection.executescript(
                f"DELETE FROM {table}; INSERT INTO {table} SELECT * FROM clean.{table}"
            )
    return reply


def _reseals(request: Json, reference: Handler) -> Json:
    reply, key = reference(request), Path(request["output"]).with_name("key")
    key.write_text(PRIVATE_KEY.hex())
    seal.sign(Path(request["output"]), key)
    return reply


def _remembers_calls() -> Flaw:
    calls: list[None] = []

    def stamp(card: Json) -> Json:
        calls.append(None)
        return card | {"hits": len(calls)}

    return alters(f"{_PACK}.recall:Recall.card", stamp)


_TRUSTS_TABLES = replaces(f"{_PACK}.reader:needs_rebuild", lambda pack: False)
_NEEDS_FTS = refuses(lambda raw: b"entities_fts" not in raw)
_REFUSES_VENDORS = refuses(lambda raw: b"x_" in raw)
_FIRST_WINS = replaces(f"{_PACK}.union:_rank", lambda entity: 0)
_CHECKED = (
    *(
        "container/opens",
        "source/is-utf-8",
        "tables/canonical-exist",
        "tables/keys-hold",
        "tables/are-tables",
    ),
    *(
        "tables/are-readable",
        "identity/id-is-slug",
        "identity/is-authored",
        "rows/fields-are-an-object",
    ),
    *(
        "rows/edge-kind",
        "rows/think-type",
        "rebuild/source-is-present",
        "rebuild/entities",
        "rebuild/edges",
    ),
    *(
        "rebuild/thinks",
        "seal/matches",
        "merged/has-merge-commit",
        "merged/keeps-conflicts",
        "merged/later-won",
    ),
)

FAULTS = [
    *map(skips_rule, _CHECKED),
    Fault("tables/accelerators-are-optional", "It demands the FTS table.", _NEEDS_FTS),
    Fault("tables/extensions-are-allowed", "It refuses a vendor's table.", _REFUSES_VENDORS),
    Fault("source/any-text-is-valid", "It has syntax errors.", rejects_on("source/no-near-miss")),
    Fault(
        "rebuild/spelling-is-free",
        "It compares the ends of an edge as text.",
        replaces(
            "memref.rules.laplaspack.rebuild:_Comparison._stored_id",
            lambda self, name: names.slug(name),
        ),
    ),
    # Readers
    Fault(
        "read/lists-contents",
        "It lists only causal edges.",
        alters(
            f"{_PACK}.reader:graph_of",
            lambda g: replace(g, edges=[e for e in g.edges if e.role in names.CAUSAL]),
        ),
    ),
    Fault("read/opens-any-pack", "It puts the path into a URI as it is.", _unescaped_uri),
    Fault("read/rebuilds-absent-tables", "An absent table is an empty one.", _TRUSTS_TABLES),
    Fault("read/needs-no-accelerator", "It demands the FTS table.", _NEEDS_FTS),
    Fault("read/rebuilds-when-stale", "It has no freshness gate.", _TRUSTS_TABLES),
    Fault("read/opens-every-version", "It never rebuilds an old pack.", _TRUSTS_TABLES),
    Fault("read/ignores-unknown", "It refuses a vendor's table.", _REFUSES_VENDORS),
    Fault(
        "read/never-changes-the-pack",
        "It upgrades on read.",
        _afterwards("UPDATE manifest SET value = '3' WHERE key = 'format_version'"),
    ),
    Fault("fold/newest-wins", "The last row wins.", _folds(_think_key, lambda think: 0)),
    Fault(
        "fold/by-host-and-id",
        "It groups by id alone.",
        _folds(lambda one: one.id, lambda one: moment(one.at)),
    ),
    Fault(
        "fold/tombstones-remove",
        "It skips tombstones.",
        _folds(_think_key, lambda think: not think.deleted),
    ),
    Fault(
        "fold/compares-instants",
        "It compares times as text.",
        _folds(_think_key, lambda think: think.at or ""),
    ),
    # Recall
    Fault(
        "why/follows-each-role",
        "Every role points at its ancestor.",
        _walks(supports="dst", raises="dst"),
    ),
    Fault("why/follows-nothing-else", "It climbs containment too.", _walks(part_of="dst")),
    Fault(
        "why/is-transitive",
        "It gives only the parents.",
        _options(lambda options: options | {"depth": 1}),
    ),
    Fault("why/stops-at-depth", "It ignores the depth.", _ignores("depth")),
    Fault(
        "find/locates",
        "It searches only labels.",
        wraps(
            f"{_PACK}.recall:_hits",
            lambda hits, terms, entity: hits(terms, replace(entity, fields={})),
        ),
    ),
    Fault(
        "expand/opens-the-node",
        "It shows raw thinks.",
        replaces(f"{_PACK}.graph:Graph.current_thinks", lambda graph: graph.thinks),
    ),
    Fault("match/filters-exactly", "It ignores the target's type.", _ignores("target_type")),
    Fault("recall/is-bounded", "It ignores the limit.", _ignores("limit")),
    Fault(
        "recall/cards-have-handles",
        "A card's id is the slug.",
        alters(
            f"{_PACK}.recall:Recall.card", lambda card: card | {"id": names.slug(card["label"])}
        ),
    ),
    Fault("recall/is-repeatable", "Cards carry a count of their uses.", _remembers_calls()),
    Fault("recall/serves-any-pack", "An absent table is an empty one.", _TRUSTS_TABLES),
    # Writers
    Fault("lmd/declarations", "A label ends at any bracket.", _sees(r"^\[\[.*\].+\]\]$", "")),
    Fault(
        "lmd/slugs",
        "It drops punctuation.",
        _afterwards("UPDATE entities SET id = replace(id, '.', '')"),
    ),
    Fault("lmd/sigils", "It knows two sigils.", replaces(f"{_PACK}.lmd:SIGILS", "!*")),
    Fault(
        "lmd/properties", "A value ends at the next colon.", _sees(r"^(>>\w+:[^:\n]*):.*", r"\1")
    ),
    Fault("lmd/prose-is-inert", "It strips each line first.", _sees(r"^[ \t]+", "")),
    Fault(
        "lmd/line-ends", "It uses `splitlines`.", replaces(f"{_PACK}.lmd:lines_of", str.splitlines)
    ),
    Fault("lmd/arrows", "It knows no ASCII arrow.", _sees("-+>", "")),
    Fault(
        "lmd/link-fields",
        "Only causal keys give edges.",
        _afterwards("DELETE FROM edges WHERE kind = 'subject'"),
    ),
    Fault(
        "lmd/roles-normalise",
        "It stores roles as typed.",
        replaces(f"{_PACK}.names:edge_role", lambda role: role),
    ),
    Fault(
        "lmd/fences",
        "Any `@@` closes.",
        replaces(f"{_PACK}.lmd:_closes", lambda line: line.strip() == "@@"),
    ),
    Fault("lmd/attributes", "It reads only quoted values.", _sees(r' (?!on=)\w+=[^" \n]+', "")),
    Fault(
        "lmd/think-links",
        "It leaves `then>` in the body.",
        _afterwards("UPDATE thinks SET then_json = '[]'"),
    ),
    Fault("build/is-a-valid-pack", "It writes no `commits`.", _afterwards("DROP TABLE commits")),
    Fault(
        "build/keeps-the-source",
        "It stores the source from the first node on.",
        _afterwards("UPDATE lmd_source SET content = substr(content, instr(content, '## '))"),
    ),
    Fault(
        "build/keeps-stable-ids",
        "It mints the ids that are missing.",
        _afterwards("UPDATE entities SET stable_id = 'lp_' || hex(id) WHERE stable_id IS NULL"),
    ),
    Fault(
        "build/keeps-raw-thinks",
        "It drops tombstones.",
        _afterwards("DELETE FROM thinks WHERE deleted"),
    ),
    Fault("build/stamps", "It stamps no edge.", _afterwards("UPDATE edges SET commit_sha = NULL")),
    Fault(
        "build/merges-shards",
        "The last declaration replaces the others.",
        wraps(
            f"{_PACK}.compiler:_declare",
            lambda declare, entities, node, stamp: (
                [
                    entity.fields.clear()
                    for entity in entities.values()
                    if entity.label == node.label
                ],
                declare(entities, node, stamp),
            ),
        ),
    ),
    # Trust
    Fault(
        "verify/accepts-a-good-seal",
        "It drops only `sig_*`, and so hashes `sig`.",
        replaces(f"{_PACK}.seal:KEYS", seal.KEYS[1:]),
    ),
    Fault(
        "verify/goes-by-content",
        "It rejects a pack with a table that it does not hash.",
        lambda request, reference: (
            {"status": "ok", "result": {"seal": "invalid"}}
            if b"embeddings" in Path(request["inputs"]["document"]).read_bytes()
            else reference(request)
        ),
    ),
    Fault(
        "verify/sees-every-edit", "It only looks for a signature.", _seal_state("valid", "invalid")
    ),
    Fault(
        "verify/rejects-a-bad-seal",
        "It trusts a scheme that it does not know.",
        _seal_state("valid", "unknown"),
    ),
    Fault(
        "verify/tells-unsigned", "No seal counts as a good one.", _seal_state("valid", "unsigned")
    ),
    Fault("redact/withholds", "It ignores the tier of thinks.", _ignores("thinks")),
    Fault("redact/leaves-no-copy", "It edits a copy of the file.", _redacts_in_place),
    Fault(
        "redact/keeps-the-rest",
        "It withholds every think.",
        _options(lambda given: given | {"thinks": "secret"}),
    ),
    Fault(
        "sign/follows-digest-v1",
        "It hashes the stamps too.",
        _digests(edges=(*seal.SEALED["edges"], "time")),
    ),
    Fault(
        "sign/changes-nothing-else",
        "It drops a vendor's table.",
        _afterwards("DROP TABLE IF EXISTS x_notes"),
    ),
    # Merging
    Fault(
        "merge/unifies-by-stable-id",
        "It goes by slug.",
        replaces(f"{_PACK}.union:_identity", lambda one: one.id),
    ),
    Fault(
        "merge/refuses-collisions",
        "It guesses that equal slugs are one node.",
        replaces(f"{_PACK}.merge:refuse_collisions", lambda packs, graphs: None),
    ),
    Fault(
        "merge/later-wins",
        "It compares times as text.",
        replaces(f"{_PACK}.union:_rank", lambda entity: entity.row["time"]),
    ),
    Fault(
        "merge/keeps-losers",
        "It only picks a winner.",
        _afterwards("UPDATE entities SET fields_json = json_remove(fields_json, '$._conflicts')"),
    ),
    Fault(
        "merge/keeps-old-labels",
        "It forgets the older label.",
        _afterwards("UPDATE entities SET fields_json = json_remove(fields_json, '$.aka')"),
    ),
    Fault(
        "merge/unites-edges",
        "It appends the edges.",
        replaces(f"{_PACK}.union:distinct_edges", list),
    ),
    Fault(
        "merge/unites-thinks",
        "It drops tombstones.",
        _afterwards("DELETE FROM thinks WHERE deleted"),
    ),
    Fault(
        "merge/records-provenance",
        "It squashes history.",
        _afterwards("DELETE FROM commits WHERE parents = '[]'"),
    ),
    Fault("merge/voids-the-seal", "It seals the result in the author's name.", _reseals),
    Fault(
        "merge/is-a-valid-pack",
        "One shard replaces the other.",
        _afterwards("DELETE FROM lmd_source WHERE rowid = 1"),
    ),
    Fault(
        "merge/ignores-order",
        "The first pack always wins.",
        lambda request, reference: replaces(f"{_PACK}.merge:_age", lambda pack: 0)(
            request, lambda same: _FIRST_WINS(same, reference)
        ),
    ),
    Fault(
        "merge/keeps-unknown",
        "It writes only the spec's tables.",
        _afterwards("DROP TABLE IF EXISTS x_notes"),
    ),
    # Addresses
    Fault(
        "address/parts",
        "No version means the first.",
        alters(f"{_PACK}.address:parse", lambda parts: parts | {"version": parts["version"] or 1}),
    ),
    Fault(
        "address/refuses-others",
        "It ignores the scheme.",
        _options(lambda options: {"address": re.sub(r"^\w+:", "laplas:", options["address"])}),
    ),
]
