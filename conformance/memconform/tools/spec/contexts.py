"""JSON-LD contexts: the terms whose meaning changed, and the fields that expansion would drop."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memconform.tools.spec.schemas.bundle import Bundle
from memconform.tools.spec.schemas.nodes import Node, Nodes, as_text, children, values_of
from memconform.tools.spec.schemas.references import read_data
from memref.io.pointer import Json, Place, dig

_KEYS_OF_DATA = {"@id", "@type", "@graph", "id", "type"}
_MAP_CONTAINERS = {"@index", "@language", "@id", "@type"}  # their keys are data, not terms


def is_context(data: Any) -> bool:
    """Whether a file holds a context, and nothing beside it but remarks."""
    if not isinstance(dig(data, ["@context"]), dict | list):
        return False
    return _KEYS_OF_DATA.isdisjoint(data)


class Context:
    """The terms that a file defines itself. A context that it names by URL is not read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._parsed = read_data(path)
        self.terms = _with_context({}, self._parsed.data["@context"])

    def line_of(self, term: str) -> int:
        return self._parsed.line_of(("@context", term))

    def meaning(self, term: str) -> Json | None:
        """A term's definition with each IRI written out, or None if it has none."""
        return _meaning(self.terms, term, self.terms.get(term))

    def dropped_fields(self, schema: Bundle) -> Iterator[Place]:
        """The fields of a schema for which there is no term."""
        nodes = Nodes(schema)
        seen = set()
        pending: list[tuple[Place, list[Node], Json]] = [((), [schema.root], self.terms)]
        for place, rules, terms in pending:
            state = as_text([rules, terms])
            if not rules or state in seen:
                continue
            seen.add(state)

            here = nodes.possible(rules)
            for type_name in _type_names(nodes, here):
                terms = _with_scoped_context(terms, type_name)
            pending.append((place, children(here, 0), terms))  # the items, if this is a list
            for field in _fields(here):
                # A field without a term of its own may still expand, by `@vocab` or a prefix.
                meaning = _meaning(terms, field, terms.get(field, {}))
                if meaning is None or not _expands(meaning):
                    yield (*place, field)
                elif _has_terms_inside(meaning):
                    inner_terms = _with_scoped_context(terms, field)
                    pending.append(((*place, field), children(here, field), inner_terms))


@dataclass(frozen=True)
class TermChange:
    term: str
    before: Json
    after: Json | None  # None when it is no longer defined


def changed_terms(old: Context, new: Context) -> Iterator[TermChange]:
    """A term that is only added changes nothing."""
    for term in old.terms:
        before = old.meaning(term)
        after = new.meaning(term)
        if before and before != after and term != "@version":
            yield TermChange(term, before, after)


def _with_context(terms: Json, context: Any) -> Json:
    """The terms that hold once a context is applied."""
    for part in _as_list(context):
        if part is None:
            terms = {}
        elif isinstance(part, dict):
            terms = {**terms, **part}
    return terms


def _with_scoped_context(terms: Json, term: str) -> Json:
    return _with_context(terms, dig(terms, (term, "@context"), {}))


def _meaning(terms: Json, term: str, definition: Any) -> Json | None:
    """A definition in one spelling, so that two can be compared."""
    meaning = dict(definition) if isinstance(definition, dict) else {"@id": definition}
    if "@reverse" not in meaning:
        meaning.setdefault("@id", term)
    if "@id" in meaning and meaning["@id"] is None:
        return None
    for keyword in ("@id", "@type", "@reverse"):
        if keyword in meaning:
            meaning[keyword] = _expanded_iri(terms, str(meaning[keyword]))
    if meaning.get("@container"):
        meaning["@container"] = sorted(map(str, _as_list(meaning["@container"])))
    meaning.pop("@protected", None)
    return meaning


def _expanded_iri(terms: Json, name: str) -> str:
    if name.startswith("@"):
        return name
    prefix, colon, rest = name.partition(":")
    base = dig(terms, (prefix, "@id"), terms.get(prefix))
    if isinstance(base, str) and not rest.startswith("//"):
        # Without the prefix itself, so that a definition in a circle comes to an end.
        other_terms = {term: value for term, value in terms.items() if term != prefix}
        return _expanded_iri(other_terms, base) + rest
    if colon:
        return name
    return f"{terms.get('@vocab') or ''}{name}"


def _expands(meaning: Json) -> bool:
    """Whether a field of this meaning becomes an IRI or a keyword."""
    iri = meaning.get("@id", "")
    return ":" in iri or iri.startswith("@") or "@reverse" in meaning


def _has_terms_inside(meaning: Json) -> bool:
    """Whether the keys in a field's value are expanded too."""
    if meaning.get("@type") == "@json":
        return False
    return _MAP_CONTAINERS.isdisjoint(meaning.get("@container") or ())


def _fields(nodes: list[Json]) -> list[str]:
    names = []
    for properties in values_of(nodes, "properties"):
        names += [name for name in properties if not name.startswith("@")]
    return list(dict.fromkeys(names))


def _type_names(nodes: Nodes, here: list[Json]) -> list[str]:
    """The types that an object may have, each of which may bring a context of its own."""
    names = []
    for key in ("@type", "type"):
        for node in nodes.possible(children(here, key)):
            names += [node.get("const"), *node.get("enum", ())]
    return [name for name in names if isinstance(name, str)]


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
