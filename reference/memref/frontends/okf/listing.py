"""A bundle as the JSON that `read` gives and `write` takes."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from memref.formats.okf import links, names, trust
from memref.formats.okf.concept import Concept
from memref.io import strict_json
from memref.io.accounting import Account, LeftBehind
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.io.schema import Schema
from memref.products import saved

_LISTING = Schema(
    {
        "type": "object",
        "required": ["concepts"],
        "properties": {
            "concepts": {
                "type": "array",
                "items": {
                    "type": "object",
                    "required": ["id", "fields", "body"],
                    "properties": {
                        "id": {"type": "string"},
                        "fields": {"type": "object"},
                        "body": {"type": "string"},
                    },
                },
            }
        },
    }
)


def as_json(concepts: Sequence[Concept], now: datetime) -> Json:
    """Each concept, with the answers to a consumer's questions at the instant `now`."""
    ids = {concept.id for concept in concepts}
    listed = []
    for concept in concepts:
        fields = concept.fields
        entry = {
            "id": concept.id,
            "fields": fields,
            "body": concept.body,
            "links": links.linked_ids(concept, ids),
            "attributions": links.attributions(concept),
            "trust": trust.tier(fields),
            "status": trust.status(fields),
            "stale": trust.is_stale(fields, now),
            "last_changed": trust.last_changed(fields),
        }
        listed.append(entry)
    return {"concepts": listed}


def left_behind(root: Path) -> list[LeftBehind]:
    """What a bundle holds beside its concepts, so that `read` and `write` pass for no full copy."""
    account = Account(root)
    for path in account.paths:
        if path.name == names.INDEX:  # `write` makes these anew
            account.open(path)
        elif names.is_concept(path.name):
            saved.account_for_copy(account.open(path), path)
    return account.left_behind()


def read(file: Path) -> list[Concept]:
    """The concepts in such JSON. The answers follow from the rest, so they are not read."""
    parsed = strict_json.read(file)
    for quirk in parsed.quirks:
        if quirk.kind == "duplicate-key":
            raise InputError("repeats a key", file, parsed.line_of(quirk.place))
    if problem := _LISTING.problem(parsed.data):
        raise InputError(f"is not a list of concepts: {problem}", file)
    return [Concept(one["id"], one["fields"], one["body"]) for one in parsed.data["concepts"]]
