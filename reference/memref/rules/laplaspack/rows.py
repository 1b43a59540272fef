"""What each derived row must be, whatever the source says."""

from memref.formats.laplaspack import names
from memref.formats.laplaspack.compiler import Source
from memref.formats.laplaspack.graph import Entity, parsed
from memref.formats.laplaspack.tables import Pack, Row
from memref.rules.findings import Report


def check(pack: Pack, source: Source, report: Report) -> None:
    if pack.can_use("entities"):
        _check_entities(pack, source, report)
    for number, row in enumerate(pack.rows("edges") if pack.can_use("edges") else []):
        _check_edge(row, ("edges", number), report)
    for number, row in enumerate(pack.rows("thinks") if pack.can_use("thinks") else []):
        if row["type"] not in names.THINK_TYPES:
            message = f"a think's `type` must be one of {', '.join(names.THINK_TYPES)}"
            report.error("rows/think-type", message, ("thinks", number, "type"), row["type"])
        for column in ("mentions_json", "then_json"):
            if row.get(column) and parsed(row[column], list) is None:
                message = f"`{column}` should be a JSON array"
                report.warn("rows/lists-are-json", message, ("thinks", number, column), row[column])


def _check_entities(pack: Pack, source: Source, report: Report) -> None:
    seen: set[str] = set()
    for number, row in enumerate(pack.rows("entities")):
        entity, at = Entity.from_row(row), ("entities", number)
        if not entity.label or entity.id != names.slug(entity.label) or entity.id in seen:
            message = "`id` must be unique, and be the label in lower case with `_` for each space"
            report.error(
                "identity/id-is-slug",
                message,
                (*at, "id"),
                {"id": row["id"], "label": row["label"]},
            )
        seen.add(entity.id)
        if row["fields_json"] and parsed(row["fields_json"], dict) is None:
            message = "`fields_json` must be a JSON object"
            report.error(
                "rows/fields-are-an-object", message, (*at, "fields_json"), row["fields_json"]
            )
        declared = source.graph.resolve(entity.label)
        if entity.stable_id and declared and entity.stable_id not in _ids_given_to(declared):
            message = (
                "the source does not give this node its `stable_id`; write it there as `>>id:`"
            )
            report.error(
                "identity/is-authored",
                message,
                (*at, "stable_id"),
                {entity.label: entity.stable_id},
            )
    layers = [
        row["layer"]
        for row in pack.rows("entities")
        if row.get("layer", "subject") not in ("subject", "knowing")
    ]
    if layers:
        message = (
            f"`layer` should be `subject` or `knowing`, and is not in {len(layers)} of the entities"
        )
        report.warn("rows/layer", message, ("entities",), layers[0])


def _ids_given_to(entity: Entity) -> set[str]:
    return {one.value for node in entity.nodes for one in node.properties if one.key == "id"}


def _check_edge(row: Row, at: tuple[str, int], report: Report) -> None:
    role, found = row["role"] or "", {key: row[key] for key in ("role", "kind", "src", "dst")}
    if (
        role.islower()
        and role not in names.CAUSAL
        and (proper := names.edge_role(role)) in names.CAUSAL
    ):
        report.error(
            "rows/edge-kind", f"the role must be stored as `{proper}`", (*at, "role"), found
        )
    elif row["kind"] != names.kind_of(role):
        message = "`kind` must be `knowing` for the six causal roles, and `subject` for every other"
        report.error("rows/edge-kind", message, (*at, "kind"), found)
