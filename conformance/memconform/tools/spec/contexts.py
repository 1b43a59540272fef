"""JSON-LD contexts: the terms whose meaning changed, and the fields of a schema that expansion would drop."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memconform.tools.spec.schemas.bundle import Bundle
from memconform.tools.spec.schemas.nodes import Node, Nodes, as_text, children
from memconform.tools.spec.schemas.references import read_data
from memref.io.pointer import Json, Place, dig

_MAPS = {"@index", "@language", "@id", "@type"}  # containers whose keys are data, not terms


def is_context(data: Any) -> bool:
    """Whether a file holds a context and no data beside remarks."""
    is_object = isinstance(data, dict) and isinstance(data.get("@context"), dict | list)
    return is_object and not data.keys() & {"@id", "@type", "@graph", "id", "type"}


class Context:
    """The terms that a file defines itself. A context that it names by URL is not read."""

    def __init__(self, path: Path) -> None:
        self.path, self._parsed = path, read_data(path)
        self.terms = _with_terms({}, self._parsed.data["@context"])

    def line_of(self, term: str) -> int:
        return self._parsed.line_of(("@context", term))

    def meaning(self, term: str) -> Json | None:
        """Its definition, with each IRI written out."""
        return _meaning(self.terms, term, self.terms.get(term))

    def dropped(self, schema: Bundle) -> Iterator[Place]:
        nodes, seen = Nodes(schema), set()
        pending: list[tuple[Place, list[Node], Json]] = [((), [schema.root], self.terms)]
        for place, rules, terms in pending:
            if not rules or (state := as_text([rules, terms])) in seen:
                continue
            seen.add(state)
            here = nodes.possible(rules)
            for name in _types(nodes, here):
                terms = _with_terms(terms, dig(terms, (name, "@context"), {}))
            pending.append((place, children(here, 0), terms))
            for key in dict.fromkeys(
                key for node in here for key in node.get("properties", ()) if key[:1] != "@"
            ):
                meaning = _meaning(terms, key, terms.get(key, {})) or {}
                if not (
                    ":" in meaning.get("@id", "")
                    or meaning.get("@id", "").startswith("@")
                    or "@reverse" in meaning
                ):
                    yield (*place, key)
                elif meaning.get("@type") != "@json" and _MAPS.isdisjoint(
                    meaning.get("@container", ())
                ):
                    inner = _with_terms(terms, dig(terms, (key, "@context"), {}))
                    pending.append(((*place, key), children(here, key), inner))


def changed_terms(old: Context, new: Context) -> Iterator[tuple[str, Json | None, Json | None]]:
    """Each term with its old meaning and its new one. A term that is only added changes nothing."""
    for term in old.terms:
        before, after = old.meaning(term), new.meaning(term)
        if before and before != after and term != "@version":
            yield term, before, after


def _with_terms(terms: Json, context: Any) -> Json:
    for part in context if isinstance(context, list) else [context]:
        terms = terms | part if isinstance(part, dict) else {} if part is None else terms
    return terms


def _meaning(terms: Json, term: str, definition: Any) -> Json | None:
    if definition is None or dig(definition, ("@id",)) is None:
        return None
    meaning = dict(definition) if isinstance(definition, dict) else {"@id": definition}
    if "@reverse" not in meaning:
        meaning["@id"] = meaning.get("@id", term)
    meaning |= {
        key: _iri(terms, str(meaning[key]))
        for key in ("@id", "@type", "@reverse")
        if key in meaning
    }
    if container := meaning.get("@container"):
        meaning["@container"] = sorted(
            map(str, container if isinstance(container, list) else [container])
        )
    return {key: value for key, value in meaning.items() if key != "@protected"}


def _iri(terms: Json, name: str) -> str:
    prefix, colon, rest = name.partition(":")
    base = dig(terms, (prefix, "@id"), terms.get(prefix))
    if isinstance(base, str) and not rest.startswith("//") and not name.startswith("@"):
        return _iri({term: value for term, value in terms.items() if term != prefix}, base) + rest
    return name if colon or name.startswith("@") else f"{terms.get('@vocab') or ''}{name}"


def _types(nodes: Nodes, here: list[Json]) -> list[str]:
    named = (node for key in ("@type", "type") for node in nodes.possible(children(here, key)))
    return [
        name
        for node in named
        for name in (node.get("const"), *node.get("enum", ()))
        if isinstance(name, str)
    ]
