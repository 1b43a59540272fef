"""What an ontology inherits from those that it extends. Nothing is fetched (E15)."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from memref.formats.mif.versions import sniff
from memref.io.pointer import Json, dig

FOLDER = Path(".mif", "ontologies")  # where a bundle keeps its ontologies

_BASE_ID = "mif-base"  # every ontology extends it
_ONTOLOGY_KEYS = re.compile(
    rb"(?m)^(\xef\xbb\xbf)?(entity_types:|ontology:\s+(#.*\s+)*\{?(id|version):)"
)


def is_ontology(path: Path) -> bool:
    name = path.name.lower()
    if name in ("ontology.yaml", "ontology.yml"):  # a name that other tools use too
        return bool(_ONTOLOGY_KEYS.search(sniff(path)))
    return name.endswith((".ontology.yaml", ".ontology.yml", ".ontology.jsonld"))


def id_of(data: Json) -> str | None:
    id: str | None = dig(data, ("ontology", "id"), None)
    return id


def names(value: object) -> list[str]:
    """The texts in a list that the schema of 0.1 does not check."""
    if not isinstance(value, list):
        return []
    return [item for item in value if isinstance(item, str)]


@dataclass
class Ontology:
    """An ontology laid over its ancestors."""

    traits: dict[str, Json] = field(default_factory=dict)
    types: dict[str, Json] = field(default_factory=dict)
    namespaces: set[str] = field(default_factory=set)  # paths, without the underscore (E22)
    missing: list[str] = field(default_factory=list)  # ancestors that are not at hand

    def add(self, data: Json) -> None:
        """Lay one ontology's definitions over those that are there (§10.8.5)."""
        self.traits.update(data.get("traits", {}))
        for type in data.get("entity_types", []):
            self.types[type["name"]] = type
        pending = list(data.get("namespaces", {}).items())
        while pending:
            path, namespace = pending.pop()
            self.namespaces.add(path.removeprefix("_"))
            for name, child in namespace.get("children", {}).items():
                pending.append((f"{path}/{name}", child))


class Library:
    """The ontologies at hand. Of two with one id, the later counts."""

    def __init__(self, ontologies: Iterable[Json]) -> None:
        self.by_id = {id_of(data): data for data in ontologies}

    def resolve(self, data: Json) -> Ontology:
        ontology = Ontology()
        self._inherit([_BASE_ID, *_parents(data)], ontology, seen={id_of(data)})
        ontology.add(data)
        return ontology

    def _inherit(self, parents: list[str], ontology: Ontology, seen: set[str | None]) -> None:
        for id in parents:
            if id in seen:
                continue
            seen.add(id)
            if id in self.by_id:
                self._inherit(_parents(self.by_id[id]), ontology, seen)
                ontology.add(self.by_id[id])
            else:
                ontology.missing.append(id)


def _parents(data: Json) -> list[str]:
    return list(dig(data, ("ontology", "extends"), []))
