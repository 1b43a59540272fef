"""The ways into and out of an implementation of laplaspack, and a recipe (packs.py) as the input of each."""

from memconform.formats.laplaspack import packs
from memref.io.pointer import Json

VALIDATE = {"roles": ["validator"], "op": "validate"}
READ = {"roles": ["reader"], "op": "read"}
BUILD = {"roles": ["writer"], "op": "build", "output": "memory.laplaspack"}
VERIFY = {"roles": ["verifier"], "op": "verify"}
MERGE = {"roles": ["merger"], "op": "merge", "output": "merged.laplaspack"}
# The pack stands first among the inputs, so that `input_of` gives it.
SEAL = {
    "roles": ["signer"],
    "op": "seal",
    "inputs": {
        "document": "",
        "key": {"name": "private.key", "text": f"{packs.PRIVATE_KEY.hex()}\n"},
    },
}


def pack(recipe: Json, name: str = "memory") -> Json:
    return {"name": f"{name}.laplaspack", "build": "pack", "with": recipe}


def lmd(recipe: Json) -> Json:
    text = packs.source_text(recipe["nodes"], recipe.get("links", []), recipe.get("thinks", []))
    return {"name": "notes.lmd", "text": text}


def stable_id(number: int) -> str:
    return f"lp_01JP{number:022}"


def contents(recipe: Json) -> Json:
    """The expectation that a graph is that of the recipe, whose thinks have one version each."""
    entities = {
        label: {
            "id": packs.slug(label),
            "fields": {key: own[key] for key in own if key not in ("id", "type")},
        }
        | {
            column: own[key]
            for column, key in (("stable_id", "id"), ("type", "type"))
            if key in own
        }
        for label, own in recipe["nodes"].items()
    }
    graph = {"edges": recipe.get("links", []), "thinks": recipe.get("thinks", [])}
    return {"labels": list(entities), "entities": entities, **graph}
