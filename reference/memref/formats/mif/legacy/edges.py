"""Relationships and entity references as wiki-links, and back (§7.5, §8.4, Appendices B and C)."""

import re
from urllib.parse import quote, unquote

from memref.formats.mif.legacy.wikilinks import LINK, WikiLink, parse
from memref.formats.mif.links import kebab, slug
from memref.formats.mif.projection import ENTITY_URN, URN
from memref.io.pointer import Json, dig

ENTITY_TYPES = ("Person", "Organization", "Technology", "Concept", "File")
EDGE_KEYS = ("type", "target", "strength", "metadata")
# As Markdown and as JSON-LD spell them.
CORE_TYPES = {
    "relates-to": "RelatesTo",
    "derived-from": "DerivedFrom",
    "supersedes": "Supersedes",
    "conflicts-with": "ConflictsWith",
    "part-of": "PartOf",
    "implements": "Implements",
    "uses": "Uses",
    "created-by": "Created",
    "mentioned-in": "MentionedIn",
}

_SYNONYMS = {"derives-from": "derived-from", "created": "created-by"}  # E18
_WORD = re.compile(r"[^\W\d][\w:-]*")
_PREFIXED_TYPE = re.compile(r"[A-Za-z][A-Za-z0-9]*:[A-Za-z][A-Za-z0-9-]*")
_ENTITY_TYPE = re.compile(r"[A-Za-z][a-z0-9-]*")
_LINK_SYNTAX = re.compile(r"[\[\]|`\\\s]+")


# Relationships


def relationship(link: WikiLink) -> Json:
    return {"type": json_type(_type_of(link)), "target": target_of(link.name)}


def relationship_line(edge: Json) -> str:
    type = markdown_type(str(edge.get("type")))
    if not _WORD.fullmatch(type):
        type = "relates-to"
    name = _linkable(name_of(urn_of(edge)))
    return f"- {type} [[{name}]]"


def markdown_type(name: str) -> str:
    """`DerivedFrom` becomes `derived-from`."""
    word = kebab(name).replace("_", "-")
    return _SYNONYMS.get(word, word)


def json_type(name: str) -> str:
    """`derived-from` becomes `DerivedFrom`, and `farm:breeds-with` becomes `farm:BreedsWith`."""
    word = markdown_type(name)
    if word in CORE_TYPES:
        return CORE_TYPES[word]
    prefix, colon, local = word.rpartition(":")
    return prefix + colon + "".join(part.capitalize() for part in local.split("-"))


def is_type(part: str) -> bool:
    """After a pipe, a known or prefixed type is a type, and all else is display text (E18)."""
    return markdown_type(part) in CORE_TYPES or bool(_PREFIXED_TYPE.fullmatch(part))


def target_of(name: str) -> str:
    """The spec gives no rule from a name to a URN (E17). Escaping the name loses nothing."""
    return name if name.startswith(URN) else URN + quote(name, safe=":/#")


def name_of(target: str) -> str:
    return unquote(target.removeprefix(URN))


def urn_of(edge: Json) -> str:
    """A target is text, unless its JSON-LD node has more than an `@id`."""
    return str(dig(edge, ("target", "@id"), edge.get("target")))


def _type_of(link: WikiLink) -> str:
    """The word before a link is its type only under the Relationships heading."""
    if link.section == "relationships" and link.label:
        return link.label
    for part in link.parts:
        if is_type(part):
            return part
    return "relates-to"


# Entities


def entity(link: WikiLink) -> Json:
    """After the name comes a type, a role, or both. A role may also stand before the link (E18)."""
    role = link.label if link.section == "entities" else ""
    if not link.parts:
        return reference(link.name, role=role)
    first = link.parts[0]
    if len(link.parts) > 1:
        return reference(link.name, type=first, role=role or link.parts[1])
    looks_like_a_type = not first.islower() or first.capitalize() in ENTITY_TYPES
    if role or looks_like_a_type:
        return reference(link.name, type=first, role=role)
    return reference(link.name, role=first)


def reference(name: str, type: str = "", role: str = "") -> Json:
    """An entity reference, whose URN is made of its type and its name."""
    is_core = type.capitalize() in ENTITY_TYPES
    type = type.capitalize() if is_core else slug(kebab(type))
    parts = [type.lower(), slug(name) or name]
    urn = ENTITY_URN + ":".join(quote(part) for part in parts if part)
    node: Json = {"@type": "EntityReference", "entity": {"@id": urn}}
    if _ENTITY_TYPE.fullmatch(type):
        node["entityType"] = type
    if name:
        node["name"] = name
    if role:
        node["role"] = role
    return node


def authors(text: str) -> Json | list[Json] | str:
    """A citation's author: references if it is only entity links and commas (§5.5.6), or text."""
    found = [parse(match) for match in LINK.finditer(text)]
    has_other_text = bool(LINK.sub("", text).strip(", "))
    if not found or has_other_text or any(link.mark != "@" for link in found):
        return text
    if len(found) == 1:
        return entity(found[0])
    return [entity(link) for link in found]


def entity_line(reference: Json) -> str:
    role = str(reference.get("role", ""))
    if _WORD.fullmatch(role):
        return f"- {role} {entity_link(reference)}"
    return f"- {entity_link(reference)}"


def entity_link(reference: Json) -> str:
    name, type = name_and_type(reference)
    if not type:
        return f"@[[{_linkable(name)}]]"
    capitalized = type[0].upper() + type[1:]  # or it would be read as a role
    return f"@[[{_linkable(name)}|{_linkable(capitalized)}]]"


def name_and_type(reference: Json) -> tuple[str, str]:
    """Where a reference states none, its URN has them."""
    urn = str(dig(reference, ("entity", "@id"), ""))
    type, _, name = urn.removeprefix(ENTITY_URN).rpartition(":")
    return str(reference.get("name") or unquote(name)), str(reference.get("entityType") or type)


def _linkable(text: str) -> str:
    """The text without the characters that would end a wiki-link."""
    return _LINK_SYNTAX.sub(" ", text).strip() or "untitled"
