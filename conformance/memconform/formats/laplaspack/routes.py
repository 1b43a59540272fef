"""The ways into and out of an implementation of laplaspack, and a recipe as the input of each."""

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
    """The recipe as a pack that a case gives."""
    return {"name": f"{name}.laplaspack", "build": "pack", "with": recipe}


def lmd(recipe: Json) -> Json:
    """The recipe as an LMD file that a case gives."""
    return {"name": "notes.lmd", "text": packs.source_text(recipe)}


def stable_id(number: int) -> str:
    return f"lp_01JP{number:022}"


def contents(recipe: Json) -> Json:
    """The expectation that a graph is that of the recipe, whose thinks have one version each."""
    nodes = {}
    for label, given in recipe["nodes"].items():
        fields = dict(given)
        node = {"id": packs.slug(label), "fields": fields}
        # These two have columns, and a writer need not repeat them among the fields.
        if "id" in fields:
            node["stable_id"] = fields.pop("id")
        if "type" in fields:
            node["type"] = fields.pop("type")
        nodes[label] = node
    return {
        "labels": list(nodes),
        "nodes": nodes,
        "edges": recipe.get("links", []),
        "thinks": recipe.get("thinks", []),
    }
