"""Seeded faults for laplaspack."""

from memconform.api.faults import (
    Fault,
    alters,
    rejects_on,
    replaces,
    skips_rule,
    wraps,
)
from memconform.formats.laplaspack import flaws
from memref.formats.laplaspack import (
    address,
    compiler,
    digest,
    lmd,
    merge,
    names,
    reader,
    recall,
    union,
)
from memref.formats.laplaspack.graph import Graph
from memref.formats.laplaspack.recall import Recall
from memref.formats.laplaspack.tables import moment
from memref.rules.laplaspack.rebuild import Comparison

_VALIDATOR_RULES = (
    "container/opens",
    "source/is-utf-8",
    "tables/canonical-exist",
    "tables/keys-hold",
    "tables/are-tables",
    "tables/are-readable",
    "identity/id-is-slug",
    "identity/is-authored",
    "rows/fields-are-an-object",
    "rows/edge-kind",
    "rows/think-type",
    "rebuild/source-is-present",
    "rebuild/entities",
    "rebuild/edges",
    "rebuild/thinks",
    "seal/matches",
    "merged/has-merge-commit",
    "merged/keeps-conflicts",
    "merged/later-won",
)

FAULTS = [
    # Validators
    *(skips_rule(rule) for rule in _VALIDATOR_RULES),
    Fault("tables/accelerators-are-optional", "It demands the FTS table.", flaws.NEEDS_FTS),
    Fault("tables/extensions-are-allowed", "It refuses a vendor's table.", flaws.REFUSES_VENDORS),
    Fault("source/any-text-is-valid", "It has syntax errors.", rejects_on("source/no-near-miss")),
    Fault(
        "rebuild/spelling-is-free",
        "It compares the ends of an edge as text.",
        replaces(Comparison.slug_in_source, lambda self, name: names.slug(name)),
    ),
    # Readers
    Fault(
        "read/lists-contents",
        "It lists only causal edges.",
        alters(reader.graph_of, flaws.only_causal_edges),
    ),
    Fault("read/opens-any-pack", "It puts the path into a URI as it is.", flaws.unescaped_uri),
    Fault("read/rebuilds-absent-tables", "An absent table is an empty one.", flaws.TRUSTS_TABLES),
    Fault("read/rebuilds-damaged-tables", "It passes over a damaged table.", flaws.TRUSTS_TABLES),
    Fault("read/needs-no-accelerator", "It demands the FTS table.", flaws.NEEDS_FTS),
    Fault("read/rebuilds-when-stale", "It has no freshness gate.", flaws.TRUSTS_TABLES),
    Fault("read/opens-every-version", "It never rebuilds an old pack.", flaws.TRUSTS_TABLES),
    Fault("read/ignores-unknown", "It refuses a vendor's table.", flaws.REFUSES_VENDORS),
    Fault(
        "read/never-changes-the-pack",
        "It upgrades on read.",
        flaws.afterwards("UPDATE manifest SET value = '3' WHERE key = 'format_version'"),
    ),
    Fault(
        "fold/newest-wins", "The last row wins.", flaws.folds(flaws.host_and_id, lambda think: 0)
    ),
    Fault(
        "fold/by-host-and-id",
        "It groups by id alone.",
        flaws.folds(lambda think: think.id, lambda think: moment(think.at)),
    ),
    Fault(
        "fold/tombstones-remove",
        "It skips tombstones.",
        flaws.folds(flaws.host_and_id, lambda think: not think.deleted),
    ),
    Fault(
        "fold/compares-instants",
        "It compares times as text.",
        flaws.folds(flaws.host_and_id, lambda think: think.at or ""),
    ),
    # Recall
    Fault(
        "why/follows-each-role",
        "Every role points at its ancestor.",
        flaws.walks_to_the_target("supports", "raises"),
    ),
    Fault(
        "why/follows-nothing-else",
        "It climbs containment too.",
        flaws.walks_to_the_target("part_of"),
    ),
    Fault(
        "why/is-transitive",
        "It gives only the parents.",
        flaws.always("depth", 1),
    ),
    Fault("why/stops-at-depth", "It ignores the depth.", flaws.ignores("depth")),
    Fault(
        "find/locates",
        "It searches only labels.",
        wraps(recall.term_weights, flaws.weights_of_label),
    ),
    Fault(
        "expand/opens-the-node",
        "It shows raw thinks.",
        replaces(Graph.current_thinks, lambda graph: graph.thinks),
    ),
    Fault("match/filters-exactly", "It ignores the target's type.", flaws.ignores("target_type")),
    Fault("recall/is-bounded", "It ignores the limit.", flaws.ignores("limit")),
    Fault(
        "recall/cards-have-handles",
        "A card's id is the slug.",
        alters(Recall.card, flaws.with_slug_as_id),
    ),
    Fault("recall/is-repeatable", "Cards carry a count of their uses.", flaws.counts_uses()),
    Fault("recall/serves-any-pack", "An absent table is an empty one.", flaws.TRUSTS_TABLES),
    # Writers
    Fault("lmd/declarations", "A label ends at any bracket.", flaws.sees(r"^\[\[.*\].+\]\]$", "")),
    Fault(
        "lmd/slugs",
        "It drops punctuation.",
        flaws.afterwards("UPDATE entities SET id = replace(id, '.', '')"),
    ),
    Fault(
        "lmd/sigils", "It knows two sigils.", replaces(lmd.is_sigil, lambda glyph: glyph in "!*")
    ),
    Fault(
        "lmd/properties",
        "A value ends at the next colon.",
        flaws.sees(r"^(>>\w+:[^:\n]*):.*", r"\1"),
    ),
    Fault("lmd/prose-is-inert", "It strips each line first.", flaws.sees(r"^[ \t]+", "")),
    Fault("lmd/line-ends", "It uses `splitlines`.", replaces(lmd.lines_of, str.splitlines)),
    Fault("lmd/arrows", "It knows no ASCII arrow.", flaws.sees("-+>", "")),
    Fault(
        "lmd/link-fields",
        "Only causal keys give edges.",
        flaws.afterwards("DELETE FROM edges WHERE kind = 'subject'"),
    ),
    Fault(
        "lmd/roles-normalise",
        "It stores roles as typed.",
        replaces(names.edge_role, lambda role: role),
    ),
    Fault(
        "lmd/fences",
        "Any `@@` closes.",
        replaces(lmd.closes_think, lambda line: line.strip() == "@@"),
    ),
    Fault(
        "lmd/attributes", "It reads only quoted values.", flaws.sees(r' (?!on=)\w+=[^" \n]+', "")
    ),
    Fault(
        "lmd/think-links",
        "It leaves `then>` in the body.",
        flaws.afterwards("UPDATE thinks SET then_json = '[]'"),
    ),
    Fault(
        "build/is-a-valid-pack", "It writes no `commits`.", flaws.afterwards("DROP TABLE commits")
    ),
    Fault(
        "build/keeps-the-source",
        "It stores the source from the first node on.",
        flaws.afterwards("UPDATE lmd_source SET content = substr(content, instr(content, '## '))"),
    ),
    Fault(
        "build/keeps-stable-ids",
        "It mints the ids that are missing.",
        flaws.afterwards(
            "UPDATE entities SET stable_id = 'lp_' || hex(id) WHERE stable_id IS NULL"
        ),
    ),
    Fault(
        "build/keeps-raw-thinks",
        "It drops tombstones.",
        flaws.afterwards("DELETE FROM thinks WHERE deleted"),
    ),
    Fault(
        "build/stamps", "It stamps no edge.", flaws.afterwards("UPDATE edges SET commit_sha = NULL")
    ),
    Fault(
        "build/merges-shards",
        "The last declaration replaces the others.",
        wraps(compiler.declare, flaws.declares_anew),
    ),
    # Trust
    Fault(
        "verify/accepts-a-good-seal",
        "It drops only `sig_*`, and so hashes `sig`.",
        replaces(digest.is_seal_key, lambda key: key.startswith("sig_")),
    ),
    Fault(
        "verify/goes-by-content",
        "It rejects a pack with a table that it does not hash.",
        flaws.rejects_embeddings,
    ),
    Fault("verify/sees-every-edit", "It only looks for a signature.", flaws.calls_valid("invalid")),
    Fault(
        "verify/rejects-a-bad-seal",
        "It trusts a scheme that it does not know.",
        flaws.calls_valid("unknown"),
    ),
    Fault("verify/tells-unsigned", "No seal counts as a good one.", flaws.calls_valid("unsigned")),
    Fault("redact/withholds", "It ignores the tier of thinks.", flaws.ignores("thinks")),
    Fault("redact/leaves-no-copy", "It edits a copy of the file.", flaws.redacts_in_place),
    Fault(
        "redact/keeps-the-rest",
        "It withholds every think.",
        flaws.always("thinks", "secret"),
    ),
    Fault(
        "sign/follows-digest-v1",
        "It hashes the stamps too.",
        wraps(digest.hashed_columns, flaws.hashes_edge_times),
    ),
    Fault(
        "sign/changes-nothing-else",
        "It drops a vendor's table.",
        flaws.afterwards("DROP TABLE IF EXISTS x_notes"),
    ),
    # Merging
    Fault(
        "merge/unifies-by-stable-id",
        "It goes by slug.",
        replaces(union.identity, lambda entity: entity.id),
    ),
    Fault(
        "merge/refuses-collisions",
        "It guesses that equal slugs are one node.",
        replaces(merge.refuse_collisions, lambda packs, graphs: None),
    ),
    Fault(
        "merge/later-wins",
        "It compares times as text.",
        replaces(union.rank, lambda entity: entity.row["time"]),
    ),
    Fault(
        "merge/keeps-losers",
        "It only picks a winner.",
        flaws.afterwards(
            "UPDATE entities SET fields_json = json_remove(fields_json, '$._conflicts')"
        ),
    ),
    Fault(
        "merge/keeps-old-labels",
        "It forgets the older label.",
        flaws.afterwards("UPDATE entities SET fields_json = json_remove(fields_json, '$.aka')"),
    ),
    Fault(
        "merge/unites-edges",
        "It appends the edges.",
        replaces(union.distinct_edges, list),
    ),
    Fault(
        "merge/unites-thinks",
        "It drops tombstones.",
        flaws.afterwards("DELETE FROM thinks WHERE deleted"),
    ),
    Fault(
        "merge/records-provenance",
        "It squashes history.",
        flaws.afterwards("DELETE FROM commits WHERE parents = '[]'"),
    ),
    Fault("merge/voids-the-seal", "It seals the result in the author's name.", flaws.reseals),
    Fault(
        "merge/is-a-valid-pack",
        "One shard replaces the other.",
        flaws.afterwards("DELETE FROM lmd_source WHERE rowid = 1"),
    ),
    Fault(
        "merge/ignores-order",
        "The first pack always wins.",
        flaws.FIRST_PACK_WINS,
    ),
    Fault(
        "merge/keeps-unknown",
        "It writes only the spec's tables.",
        flaws.afterwards("DROP TABLE IF EXISTS x_notes"),
    ),
    # Addresses
    Fault(
        "address/parts",
        "No version means the first.",
        alters(address.parse, flaws.first_version_by_default),
    ),
    Fault(
        "address/refuses-others",
        "It ignores the scheme.",
        wraps(address.parse, flaws.any_scheme),
    ),
]
