"""The fields that an entity type gets from its traits (§10.8.6)."""

from memref.formats.mif.ontology.library import Ontology, names
from memref.io.errors import InputError
from memref.io.pointer import Json, dig


def compose(ontology: Ontology, entity_type: str) -> Json:
    """Every field of an entity type, with the definition that wins."""
    type = ontology.types.get(entity_type)
    if type is None:
        raise InputError("defines no entity type of that name")
    unknown = _all_traits(type, ontology) - ontology.traits.keys()
    if unknown:
        advice = "put the ontology that defines it beside this one"
        raise InputError(f"needs the trait {min(unknown)}; {advice}")
    fields = {}
    for field, traits in sources(type, ontology).items():
        definitions = {name: ontology.traits[name]["fields"][field] for name in traits}
        if disagree(field, traits, ontology):
            rivals = " and ".join(f"{name} ({shape})" for name, shape in definitions.items())
            advice = "define it in the entity type's own schema"
            raise InputError(f"gets `{field}` from {rivals}; {advice}")
        fields[field] = definitions[traits[0]]
    fields.update(_own_fields(type))
    return fields


def sources(type: Json, ontology: Ontology) -> dict[str, list[str]]:
    """For each field that a type leaves to its traits, those whose definition is in force."""
    own_fields = _own_fields(type)
    definers: dict[str, list[str]] = {}
    for name in sorted(_all_traits(type, ontology)):
        for field in dig(ontology.traits, (name, "fields"), {}):
            if field not in own_fields:
                definers.setdefault(field, []).append(name)
    return {field: not_overridden(definers[field], ontology) for field in sorted(definers)}


def not_overridden(traits: list[str], ontology: Ontology) -> list[str]:
    """Of the traits that define one field, those that no other extends: a child wins."""
    overridden = set()
    for name in traits:
        overridden |= ancestors(name, ontology.traits, "extends")
    remaining = [name for name in traits if name not in overridden]
    return remaining or traits  # in a cycle, each extends the others


def disagree(field: str, traits: list[str], ontology: Ontology) -> bool:
    """Definitions that differ only in their description say the same (E35)."""
    shapes = []
    for name in traits:
        shape = dict(ontology.traits[name]["fields"][field])
        shape.pop("description", None)
        shapes.append(shape)
    return any(shape != shapes[0] for shape in shapes)


def ancestors(name: str, definitions: dict[str, Json], key: str) -> set[str]:
    """All that a definition reaches through `key`. It is among them only if it is in a cycle."""
    reached: set[str] = set()
    pending = [name]
    while pending:
        definition = definitions.get(pending.pop(), {})
        parents = set(names(definition.get(key))) - reached
        reached |= parents
        pending += parents
    return reached


def _all_traits(type: Json, ontology: Ontology) -> set[str]:
    """The traits that a type names, and those that they extend."""
    traits = set()
    for name in type.get("traits", []):
        traits.add(name)
        traits |= ancestors(name, ontology.traits, "extends")
    return traits


def _own_fields(type: Json) -> Json:
    return dict(dig(type, ("schema", "properties"), {}))
