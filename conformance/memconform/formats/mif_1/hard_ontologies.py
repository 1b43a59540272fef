"""What a loader of ontologies carries, in either version of MIF."""

from memconform.api.hard_values import MANY_RECORDS, Carrier, Declaration, Field, kinds, late_fault
from memconform.api.judge import Observation
from memref.io.pointer import Json


def _ontology(entity_types: list[Json], traits: Json) -> Json:
    header = {"id": "harbour", "version": "1.0.0"}
    data = {"ontology": header, "traits": traits, "entity_types": entity_types}
    return {"name": "harbour.ontology.yaml", "yaml": data}


def _send_definitions(definitions: list[Json]) -> Json:
    fields = {f"field{number}": definition for number, definition in enumerate(definitions)}
    vessel = {"name": "vessel", "base": "semantic", "traits": ["logged"]}
    return {"input": _ontology([vessel], {"logged": {"fields": fields}})}


def _composed(seen: Observation) -> list[Json]:
    return list(seen.reply.result["fields"].values())


def _many_types(is_faulty: bool) -> Json:
    types = [{"name": f"type-{number}", "base": "semantic"} for number in range(MANY_RECORDS)]
    if is_faulty:
        del types[-1]["base"]
    return _ontology(types, {})


DECLARATIONS: list[Declaration] = [
    Carrier(
        "compose",
        {"roles": ["ontology-loader"], "op": "compose", "options": {"entity_type": "vessel"}},
        lambda number: {"type": "string", "description": f"Entry {number}"},
        [
            Field("/description", kinds.text(in_yaml=True), "traits/are-inherited"),
            Field("/enum", kinds.labels(), "traits/are-inherited"),
        ],
        _send_definitions,
        _composed,
        marked="/description",
        count_rule="traits/are-inherited",
    ),
    late_fault(
        "last-entity-type",
        f"No base type in the last of {MANY_RECORDS:,} entity types",
        {"roles": ["ontology-loader"], "op": "validate"},
        "ontologies/entity-type-shape",
        _many_types,
    ),
]
