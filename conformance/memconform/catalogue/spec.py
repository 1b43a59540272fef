"""A format's spec as we hold it: its levels, roles and operations, its requirements and its errata."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from memconform.catalogue.schemas import read_yaml
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.rules.schema import Schema

Strength = Literal["MUST", "SHOULD", "MAY"]


@dataclass(frozen=True)
class Requirement:
    id: str
    statement: str
    strength: (
        Strength  # a broken MUST fails, a broken SHOULD warns, and a MAY is shown but never scored
    )
    basis: Literal["keyword", "schema", "claim", "ruling"]
    level: str
    section: str
    fingerprints: list[str] = field(default_factory=list)
    errata: list[str] = field(default_factory=list)
    fix: str | None = None
    untested: str | None = None  # why no case can test it
    revisions: str | None = (
        None  # those of the spec that it holds for: "1.4.2-" or "1.0-1.3". None means all
    )


@dataclass(frozen=True)
class Erratum:
    id: str
    title: str
    conflict: str
    ruling: str
    proposal: str  # what the spec's maintainer could change


@dataclass(frozen=True)
class Role:
    summary: str
    levels: list[str]
    ops: list[str]
    fix: str  # the advice for a failure whose requirement has none of its own
    optional_ops: list[str] = field(default_factory=list)
    one_of: list[str] = field(default_factory=list)  # features, of which a claim needs at least one
    all_of: list[str] = field(
        default_factory=list
    )  # features without which cases run, but no level is awarded
    destructive: bool = False  # its cases wipe the target's data


@dataclass(frozen=True)
class Operation:
    summary: str
    inputs: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)  # the inputs that it may write to
    options: Json = field(default_factory=dict)
    result: Json = field(default_factory=dict)

    @cached_property
    def result_schema(self) -> Schema:
        return Schema(self.result)


class Spec:
    def __init__(self, id: str, folder: Path) -> None:
        self.id, self.folder = id, folder
        self.about = read_yaml(folder / "format.yaml", "format")
        self._siblings: dict[
            str, Spec
        ] = {}  # the formats that it shares requirements and errata with
        self.levels: dict[str, str] = self.about["levels"]
        self.features: dict[str, Json] = self.about.get("features", {})
        self.roles = {name: Role(**role) for name, role in self.about["roles"].items()}
        self.operations = {
            name: Operation(**operation) for name, operation in self.about["operations"].items()
        }

    @cached_property
    def requirements(self) -> dict[str, Requirement]:
        found: dict[str, Requirement] = {}
        for path in sorted(self.folder.glob("requirements/*.yaml")):
            data = read_yaml(path, "requirements")
            for entry in data["requirements"]:
                fields = data.get("defaults", {}) | entry | {"id": f"{self.id}/{entry['id']}"}
                if other := fields.pop("same_as", None):
                    fields = self._shared(other, entry["id"], path) | fields
                if (
                    missing := {"statement", "strength", "basis", "level", "section"}
                    - fields.keys()
                ):
                    raise InputError(f"gives {entry['id']} no {', '.join(sorted(missing))}", path)
                if fields["id"] in found:
                    raise InputError(f"repeats the requirement id {fields['id']}", path)
                found[fields["id"]] = Requirement(**fields)
        return found

    @cached_property
    def errata(self) -> dict[str, Erratum]:
        entries = read_yaml(self.folder / "errata.yaml", "errata")["errata"]
        found = {id: Erratum(id, **entry) for id, entry in entries.items()}
        named = {name for requirement in self.requirements.values() for name in requirement.errata}
        for other in self._siblings.values():
            found = {id: erratum for id, erratum in other.errata.items() if id in named} | found
        return (
            dict(sorted(found.items(), key=lambda item: (item[0][0], int(item[0][1:]))))
            if self._siblings
            else found
        )

    def _shared(self, format: str, rule: str, path: Path) -> Json:
        """A requirement of another version of the format. Its fingerprints and revisions belong to that text alone."""
        if format not in self._siblings:
            self._siblings[format] = Spec(format, self.folder.parent / format)
        if not (requirement := self._siblings[format].requirements.get(f"{format}/{rule}")):
            raise InputError(f"takes {rule} from {format}, which has no such requirement", path)
        return vars(requirement) | {"fingerprints": [], "revisions": None}
