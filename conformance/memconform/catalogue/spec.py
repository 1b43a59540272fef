"""Reads `spec/FORMAT/`: levels, roles, operations, requirements, errata and keys of `expect`."""

import re
from functools import cache, cached_property
from pathlib import Path

from memconform.catalogue.schemas import PROTOCOL, read_yaml
from memconform.model.spec import Erratum, Expectation, Operation, Requirement, Role
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.io.schema import Schema

_REQUIRED_KEYS = {"statement", "strength", "basis", "level", "section"}


class Spec:
    """One format's spec. Each of its files is read when it is first needed."""

    def __init__(self, id: str, folder: Path) -> None:
        self.id = id
        self.folder = folder
        self.about = read_yaml(folder / "format.yaml", "format")
        self.levels: dict[str, str] = self.about["levels"]
        self.features: dict[str, Json] = self.about.get("features", {})
        self.roles = {name: Role(**role) for name, role in self.about["roles"].items()}
        self.operations = {
            name: Operation(**operation) for name, operation in self.about["operations"].items()
        }
        # The other versions of the format, from which `same_as` has taken a requirement.
        self._other_versions: dict[str, Spec] = {}

    @cached_property
    def requirements(self) -> dict[str, Requirement]:
        requirements: dict[str, Requirement] = {}
        for path in sorted(self.folder.glob("requirements/*.yaml")):
            data = read_yaml(path, "requirements")
            for entry in data["requirements"]:
                requirement = self._requirement(data.get("defaults", {}) | entry, path)
                if requirement.id in requirements:
                    raise InputError(f"repeats the requirement id {requirement.id}", path)
                requirements[requirement.id] = requirement
        return requirements

    @cached_property
    def errata(self) -> dict[str, Erratum]:
        """Its own, and those that come with a requirement of another version."""
        named = set()
        for requirement in self.requirements.values():
            named.update(requirement.errata)
        errata: dict[str, Erratum] = {}
        for other in self._other_versions.values():
            errata |= {id: erratum for id, erratum in other.errata.items() if id in named}
        for id, entry in read_yaml(self.folder / "errata.yaml", "errata")["errata"].items():
            errata[id] = Erratum(id, **entry)
        return {id: errata[id] for id in sorted(errata, key=_letter_and_number)}

    @cached_property
    def expectations(self) -> dict[str, Expectation]:
        """The keys of `expect` that only this format has."""
        path = self.folder / "expectations.yaml"
        return _read_expectations(path) if path.exists() else {}

    def _requirement(self, entry: Json, path: Path) -> Requirement:
        rule = entry["id"]
        fields: Json = entry | {"id": f"{self.id}/{rule}"}
        if "source" in fields:
            fields["link"] = self._link(fields.pop("source"), rule, path)
        if "same_as" in fields:
            other_version = fields.pop("same_as")
            fields = self._fields_from(other_version, rule, path) | fields
        if missing := _REQUIRED_KEYS - fields.keys():
            raise InputError(f"gives {rule} no {', '.join(sorted(missing))}", path)
        return Requirement(**fields)

    def _link(self, source: str, rule: str, path: Path) -> str:
        """A source is a name under `sources` in format.yaml, and what follows in the address."""
        name, _, place = source.partition("#")
        name, slash, rest = name.partition("/")
        addresses = self.about.get("sources", {})
        if name not in addresses:
            raise InputError(f"gives {rule} the source {name}, which format.yaml lacks", path)
        address: str = addresses[name].format(**self.about["upstream"]) + slash + rest
        if address.endswith(".md") and re.fullmatch(r"L[0-9]+(-L[0-9]+)?", place):
            address += "?plain=1"  # a rendered page has no lines
        return f"{address}#{place}" if place else address

    def _fields_from(self, format: str, rule: str, path: Path) -> Json:
        """The fields of a requirement in another version of the format."""
        if format not in self._other_versions:
            self._other_versions[format] = Spec(format, self.folder.parent / format)
        requirement = self._other_versions[format].requirements.get(f"{format}/{rule}")
        if requirement is None:
            raise InputError(f"takes {rule} from {format}, which has no such requirement", path)
        # Fingerprints, revisions and the link belong to that version's text alone.
        return vars(requirement) | {"fingerprints": [], "revisions": None, "link": None}


@cache
def common_expectations() -> dict[str, Expectation]:
    """The keys of `expect` that every format has."""
    return _read_expectations(PROTOCOL / "common-expectations.yaml")


@cache
def store_expectations() -> dict[str, Expectation]:
    """The keys of `expect` that every format has in a case for a store."""
    return _read_expectations(PROTOCOL / "store-expectations.yaml")


def _read_expectations(path: Path) -> dict[str, Expectation]:
    expectations = {}
    for key, entry in read_yaml(path, "expectations")["keys"].items():
        # Wrapped, so that a message about a faulty value names the key.
        schema = Schema({"properties": {key: entry["schema"]}})
        expectations[key] = Expectation(entry["summary"], schema)
    return expectations


def _letter_and_number(erratum: str) -> tuple[str, int]:
    """So that E9 comes before E10."""
    return erratum[0], int(erratum[1:])
