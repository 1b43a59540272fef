"""Relationships and entity references as wiki-links, and back (§7.5, §8.4, Appendices B and C)."""

import re
from urllib.parse import quote, unquote

from memref.formats.mif.legacy.wikilinks import LINK, WikiLink, parse
from memref.formats.mif.links import kebab, slug
from memref.formats.mif.projection import URN
from memref.io.pointer import Json, dig

ENTITY_URN = URN + "entity:"
ENTITY_TYPES = ("Person", "Organization", "Technology", "Concept", "File")
EDGE_KEYS = ("type", "target", "strength", "metadata")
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
_PREFIXED = re.compile(r"[A-Za-z][A-Za-z0-9]*:[A-Za-z][A-Za-z0-9-]*")
_LINK_SYNTAX = re.compile(r"[\[\]|`\\\s]+")


def markdown_type(name: str) -> str:
    word = kebab(name).replace("_", "-")
    return _SYNONYMS.get(word, word)


def json_type(name: str) -> str:
    word = markdown_type(name)
    prefix, colon, local = word.rpartition(":")
    return CORE_TYPES.get(word) or prefix + colon + "".join(
        part.capitalize() for part in local.split("-")
    )


def target_of(name: str) -> str:
    """The spec gives no rule from a name to a URN (E17). Escaping the name loses nothing."""
    return name if name.startswith(URN) else URN + quote(name, safe=":/#")


def name_of(target: str) -> str:
    return unquote(target.removeprefix(URN))


def urn_of(edge: Json) -> str:
    """A target is text, unless its JSON-LD node has more than an `@id`."""
    return str(dig(edge, ("target", "@id"), edge.get("target")))


def is_type(part: str) -> bool:
    """After a pipe, a known or prefixed type is a type, and all else is display text (E18)."""
    return markdown_type(part) in CORE_TYPES or bool(_PREFIXED.fullmatch(part))


def relationship(link: WikiLink) -> Json:
    piped = filter(is_type, link.parts)
    type = (link.label if link.section == "relationships" else "") or next(piped, "relates-to")
    return {"type": json_type(type), "target": target_of(link.name)}


def entity(link: WikiLink) -> Json:
    """A capital marks a type, and so does a role behind it or before the link. Any other word is a role."""
    role, parts = link.label if link.section == "entities" else "", link.parts
    first = parts[0] if parts else ""
    has_type = (
        len(parts) > 1 or bool(role) or not first.islower() or first.capitalize() in ENTITY_TYPES
    )
    type, rest = (first, parts[1:]) if has_type else ("", parts)
    return reference(link.name, type, role or next(iter(rest), ""))


def reference(name: str, type: str = "", role: str = "") -> Json:
    type = type.capitalize() if type.capitalize() in ENTITY_TYPES else slug(kebab(type))
    urn = ENTITY_URN + ":".join(quote(part) for part in (type.lower(), slug(name) or name) if part)
    labels = {
        "entityType": type if re.fullmatch(r"[A-Za-z][a-z0-9-]*", type) else "",
        "name": name,
        "role": role,
    }
    return {"@type": "EntityReference", "entity": {"@id": urn}} | {
        key: text for key, text in labels.items() if text
    }


def authors(text: str) -> Json | list[Json] | str:
    """A citation's author: references when it is nothing but entity links and commas (§5.5.6), or else text."""
    found = [parse(match) for match in LINK.finditer(text)]
    if not found or LINK.sub("", text).strip(", ") or any(link.mark != "@" for link in found):
        return text
    return entity(found[0]) if len(found) == 1 else [entity(link) for link in found]


def relationship_line(edge: Json) -> str:
    type = markdown_type(str(edge.get("type")))
    return f"- {type if _WORD.fullmatch(type) else 'relates-to'} [[{_linkable(name_of(urn_of(edge)))}]]"


def entity_line(reference: Json) -> str:
    role = str(reference.get("role", ""))
    return (
        f"- {role} {entity_link(reference)}"
        if _WORD.fullmatch(role)
        else f"- {entity_link(reference)}"
    )


def entity_link(reference: Json) -> str:
    name, type = labels_of(reference)
    return (
        f"@[[{_linkable(name)}|{_linkable(type[0].upper() + type[1:])}]]"
        if type
        else f"@[[{_linkable(name)}]]"
    )


def labels_of(reference: Json) -> tuple[str, str]:
    """An entity's name and type, which its URN stands in for."""
    type, _, name = (
        str(dig(reference, ("entity", "@id"), "")).removeprefix(ENTITY_URN).rpartition(":")
    )
    return str(reference.get("name") or unquote(name)), str(reference.get("entityType") or type)


def _linkable(text: str) -> str:
    return _LINK_SYNTAX.sub(" ", text).strip() or "untitled"
