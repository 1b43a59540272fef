"""Seeded faults for MIF 0.1: those of 1.x wherever the requirement is shared, and its own."""

from memconform.api.faults import Fault, alters, refuses, replaces, skips_rule
from memconform.formats.mif_0_1 import FORMAT
from memconform.formats.mif_1 import faults as current
from memref.formats.mif.legacy import edges, note, wikilinks

_OWN = [
    skips_rule("jsonld/type-is-memory"),
    skips_rule("blocks/are-texts"),
    skips_rule("vault/ids-are-unique"),
    skips_rule("relationships/block-type"),
    skips_rule("relationships/type-is-name"),
    skips_rule("relationships/target-is-urn"),
    skips_rule("embedding/vector-uri-is-text"),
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
        replaces(edges.is_type, lambda part: False),
    ),
    Fault("links/become-entities", "It drops an entity's role.", current.drops("entities", "role")),
    Fault(
        "links/code-holds-none",
        "It finds links in code.",
        replaces(wikilinks.without_code, str),
    ),
    Fault(
        "links/sections-are-appended",
        "It appends nothing.",
        alters(note.appended_sections, lambda _: ""),
    ),
    Fault(
        "citations/keys-are-mapped",
        "It leaves linked authors as text.",
        replaces(edges.authors, str),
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


def _shared_faults() -> list[Fault]:
    """The faults of 1.x whose requirement is a MUST in 0.1 too, unless 0.1 has its own."""
    own_rules = {fault.rule for fault in _OWN}
    shared = []
    for fault in current.FAULTS:
        requirement = FORMAT.spec.requirements.get(f"{FORMAT.id}/{fault.rule}")
        if requirement and requirement.strength == "MUST" and fault.rule not in own_rules:
            shared.append(fault)
    return shared


FAULTS = [*_OWN, *_shared_faults()]
