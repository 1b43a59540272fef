"""The fields that an entity type gets from its traits (§10.8.6)."""

from collections.abc import Iterable
from pathlib import Path

from memref.formats.mif.ontology import library
from memref.formats.mif.ontology.library import Library, Ontology, names
from memref.io.errors import InputError
from memref.io.pointer import Json, dig


def ancestors(name: str, definitions: dict[str, Json], key: str) -> set[str]:
    """All that a definition reaches through `key`. It is among them only if it is part of a cycle."""
    reached: set[str] = set()
    pending = [name]
    while pending:
        parents = set(names(definitions.get(pending.pop(), {}).get(key))) - reached
        reached |= parents
        pending += parents
    return reached


def sources(type: Json, ontology: Ontology) -> dict[str, list[str]]:
    """For each field that the type leaves to its traits, those that define it and that no child overrides."""
    used = set(type.get("traits", []))
    used |= {parent for name in used for parent in ancestors(name, ontology.traits, "extends")}
    definers: dict[str, list[str]] = {}
    for name in sorted(used):
        for field in (
            dig(ontology.traits, (name, "fields"), {}).keys()
            - dig(type, ("schema", "properties"), {}).keys()
        ):
            definers.setdefault(field, []).append(name)
    return {field: _youngest(traits, ontology) for field, traits in sorted(definers.items())}


def disagree(field: str, traits: Iterable[str], ontology: Ontology) -> bool:
    """Definitions that differ only in their description say the same (E35)."""
    first, *others = (
        ontology.traits[name]["fields"][field] | {"description": ""} for name in traits
    )
    return any(other != first for other in others)


def compose(file: Path, entity_type: str) -> Json:
    """Every field of an entity type, with the definition that wins."""
    ontology = Library.around(file).resolve(library.read(file))
    if (type := ontology.types.get(entity_type)) is None:
        raise InputError("defines no entity type of that name", file)
    for name in type.get("traits", []):
        if unknown := {name, *ancestors(name, ontology.traits, "extends")} - ontology.traits.keys():
            raise InputError(
                f"needs the trait {min(unknown)}; put the ontology that defines it beside this one",
                file,
            )
    fields = {}
    for field, traits in sources(type, ontology).items():
        if disagree(field, traits, ontology):
            rivals = " and ".join(
                f"{name} ({ontology.traits[name]['fields'][field]})" for name in traits
            )
            raise InputError(
                f"gets `{field}` from {rivals}; define it in the entity type's own schema", file
            )
        fields[field] = ontology.traits[traits[0]]["fields"][field]
    return {"fields": fields | dig(type, ("schema", "properties"), {})}


def _youngest(traits: list[str], ontology: Ontology) -> list[str]:
    overridden = {
        parent for name in traits for parent in ancestors(name, ontology.traits, "extends")
    }
    return [name for name in traits if name not in overridden] or traits
