"""What each derived row must be, whatever the source says."""

from memref.formats.laplaspack import names
from memref.formats.laplaspack.compiler import Source
from memref.formats.laplaspack.graph import Entity, parsed
from memref.formats.laplaspack.tables import Pack, Row
from memref.io.pointer import Place
from memref.rules.findings import Report


def check(pack: Pack, source: Source, report: Report) -> None:
    if pack.can_use("entities"):
        _check_entities(pack.rows("entities"), source, report)
        _check_layers(pack.rows("entities"), report)
    if pack.can_use("edges"):
        for number, row in enumerate(pack.rows("edges")):
            _check_edge(row, ("edges", number), report)
    if pack.can_use("thinks"):
        for number, row in enumerate(pack.rows("thinks")):
            _check_think(row, ("thinks", number), report)


def _check_entities(rows: list[Row], source: Source, report: Report) -> None:
    seen: set[str] = set()
    for number, row in enumerate(rows):
        entity = Entity.from_row(row)
        at = ("entities", number)
        if not entity.label or entity.id != names.slug(entity.label) or entity.id in seen:
            message = "`id` must be unique, and be the label in lower case with `_` for each space"
            found = {"id": row["id"], "label": row["label"]}
            report.error("identity/id-is-slug", message, (*at, "id"), found)
        seen.add(entity.id)

        text = row["fields_json"]
        if text and not entity.fields and parsed(text, dict) is None:
            message = "`fields_json` must be a JSON object"
            report.error("rows/fields-are-an-object", message, (*at, "fields_json"), text)

        declared = source.graph.resolve(entity.label)
        if entity.stable_id and declared and entity.stable_id not in declared.values_of("id"):
            message = (
                "the source does not give this node its `stable_id`; write it there as `>>id:`"
            )
            found = {entity.label: entity.stable_id}
            report.error("identity/is-authored", message, (*at, "stable_id"), found)


def _check_layers(rows: list[Row], report: Report) -> None:
    wrong = []
    for row in rows:
        if "layer" in row and row["layer"] not in ("subject", "knowing"):
            wrong.append(row["layer"])
    if wrong:
        message = (
            f"`layer` should be `subject` or `knowing`, and is not in {len(wrong)} of the entities"
        )
        report.warn("rows/layer", message, ("entities",), wrong[0])


def _check_edge(row: Row, at: Place, report: Report) -> None:
    role = row["role"] or ""
    canonical = names.edge_role(role)
    found = {column: row[column] for column in ("role", "kind", "src", "dst")}
    # A role in capitals may be a free one (E22).
    if role.islower() and role != canonical and canonical in names.CAUSAL:
        message = f"the role must be stored as `{canonical}`"
        report.error("rows/edge-kind", message, (*at, "role"), found)
    elif row["kind"] != names.kind_of(role):
        message = "`kind` must be `knowing` for the six causal roles, and `subject` for every other"
        report.error("rows/edge-kind", message, (*at, "kind"), found)


def _check_think(row: Row, at: Place, report: Report) -> None:
    if row["type"] not in names.THINK_TYPES:
        message = f"a think's `type` must be one of {', '.join(names.THINK_TYPES)}"
        report.error("rows/think-type", message, (*at, "type"), row["type"])
    for column in ("mentions_json", "then_json"):
        if row.get(column) and parsed(row[column], list) is None:
            message = f"`{column}` should be a JSON array"
            report.warn("rows/lists-are-json", message, (*at, column), row[column])
