"""Finds ontology files, and gives an ontology what it inherits. Nothing is fetched (E15)."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from memref.formats.mif.versions import sniff
from memref.io import yaml12
from memref.io.data import SPEC
from memref.io.errors import InputError
from memref.io.pointer import Json, dig
from memref.rules.schema import Schema

FOLDER = Path(".mif", "ontologies")
SCHEMA = Schema(SPEC / "mif-1" / "schemas" / "ontology.schema.json")

_BASE = SPEC / "mif-1" / "base.ontology.yaml"
_ONTOLOGY_KEYS = re.compile(
    rb"(?m)^(\xef\xbb\xbf)?(entity_types:|ontology:\s+(#.*\s+)*\{?(id|version):)"
)


def is_ontology(path: Path) -> bool:
    name = path.name.lower()
    if name in ("ontology.yaml", "ontology.yml"):  # a name that other tools use too
        return bool(_ONTOLOGY_KEYS.search(sniff(path)))
    return name.endswith((".ontology.yaml", ".ontology.yml", ".ontology.jsonld"))


def names(value: object) -> list[str]:
    """The texts in a list that the schema of 0.1 does not check."""
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


@dataclass
class Ontology:
    """An ontology laid over its ancestors."""

    traits: dict[str, Json] = field(default_factory=dict)
    types: dict[str, Json] = field(default_factory=dict)
    namespaces: set[str] = field(
        default_factory=set
    )  # as paths, without the leading underscore (E22)
    missing: list[str] = field(default_factory=list)  # ancestors that are not at hand

    def add(self, data: Json) -> None:
        self.traits |= data.get("traits", {})
        self.types |= {type["name"]: type for type in data.get("entity_types", [])}
        pending = list(data.get("namespaces", {}).items())
        while pending:
            path, namespace = pending.pop()
            self.namespaces.add(path.removeprefix("_"))
            pending += [
                (f"{path}/{name}", child) for name, child in namespace.get("children", {}).items()
            ]


class Library:
    """The ontologies in these files. One that cannot be read, or breaks the schema, is left out."""

    def __init__(self, files: Iterable[Path]) -> None:
        self.by_file: dict[Path, Json] = {}
        for file in (_BASE, *files):
            with suppress(InputError):
                if file.suffix.lower() != ".jsonld" and not _has_error(
                    data := yaml12.read(file).data
                ):
                    self.by_file[file] = data
        self.by_id = {dig(data, ("ontology", "id"), None): data for data in self.by_file.values()}

    @classmethod
    def around(cls, file: Path) -> "Library":
        """A lone ontology's parents are looked for beside it."""
        return cls(
            [
                *sorted(
                    path for path in file.parent.glob("*") if is_ontology(path) and path != file
                ),
                file,
            ]
        )

    def resolve(self, data: Json) -> Ontology:
        ontology, seen = Ontology(), {dig(data, ("ontology", "id"), None)}

        def inherit(parents: list[str]) -> None:
            for id in (id for id in parents if id not in seen):
                seen.add(id)
                if id in self.by_id:
                    inherit(dig(self.by_id[id], ("ontology", "extends"), []))
                    ontology.add(self.by_id[id])
                else:
                    ontology.missing.append(id)

        inherit(["mif-base", *dig(data, ("ontology", "extends"), [])])
        ontology.add(data)
        return ontology


def read(file: Path) -> Json:
    data: Json = yaml12.read(file).data
    if _has_error(data):
        raise InputError(f"is not a valid ontology: {SCHEMA.problem(data)}", file)
    return data


def _has_error(data: object) -> bool:
    return any(violation.severity == "error" for violation in SCHEMA.violations(data))
