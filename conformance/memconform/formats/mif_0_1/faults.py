"""Seeded faults for MIF 0.1: those of 1.x wherever the requirement is shared, and its own."""

from memconform.api.faults import Fault, alters, refuses, replaces, skips_rule
from memconform.formats.mif_1 import faults as current
from memconform.registry import format_named

_LEGACY = "memref.formats.mif.legacy"

_DOCUMENT_RULES = (
    "jsonld/type-is-memory blocks/are-texts vault/ids-are-unique relationships/block-type relationships/type-is-name "
    "relationships/target-is-urn embedding/vector-uri-is-text"
)

_OWN = [
    *map(skips_rule, _DOCUMENT_RULES.split()),
    Fault(
        "obsidian/syntax-is-valid",
        "It takes an anchor for a broken link.",
        refuses(lambda raw: b"#^" in raw),
    ),
    Fault(
        "vault/tree-is-valid",
        "It wants front matter in every note.",
        refuses(lambda raw: raw.startswith(b"# ")),
    ),
    Fault(
        "links/become-relationships",
        "It knows no type after a pipe.",
        replaces(f"{_LEGACY}.edges:CORE_TYPES", {}),
    ),
    Fault("links/become-entities", "It drops an entity's role.", current.drops("entities", "role")),
    Fault(
        "links/code-holds-none",
        "It finds links in code.",
        replaces(f"{_LEGACY}.wikilinks:_without_code", str),
    ),
    Fault(
        "links/sections-are-appended",
        "It appends nothing.",
        alters(f"{_LEGACY}.note:_appended", lambda _: ""),
    ),
    Fault(
        "citations/keys-are-mapped",
        "It leaves linked authors as text.",
        replaces(f"{_LEGACY}.edges:authors", str),
    ),
    Fault(
        "keeps/relationships",
        "It writes every edge as a plain link.",
        current.writes(r"- \S+ \[\[", "- [["),
    ),
    Fault(
        "keeps/provenance",
        "It drops the agent's version.",
        current.drops("provenance", "agentVersion"),
    ),
    Fault(
        "output/level-3-is-valid",
        "It leaves snake_case in JSON-LD.",
        current.writes('"validFrom', '"valid_from'),
    ),
]

_MUSTS = {
    id for id, one in format_named("mif-0.1").spec.requirements.items() if one.strength == "MUST"
}
_SHARED = {id.partition("/")[2] for id in _MUSTS} - {fault.rule for fault in _OWN}

FAULTS = [*_OWN, *(fault for fault in current.FAULTS if fault.rule in _SHARED)]
