"""How each role is asked, and the inputs that carry concepts to it.

A concept is here an object with an `id`, `fields` and a `body`, as in the protocol.
"""

from memref.formats.okf import names
from memref.io import front_matter
from memref.io.pointer import Json

NEW_TITLE = "Night ferry"

VALIDATE = {"roles": ["validator"], "op": "validate"}
READ = {"roles": ["reader"], "op": "read"}
WRITE = {"roles": ["writer"], "op": "write", "output": "bundle"}


def edit(id: str) -> Json:
    options = {"id": id, "title": NEW_TITLE}
    return {"roles": ["editor"], "op": "edit", "output": "bundle", "options": options}


def as_bundle(*concepts: Json) -> Json:
    """The input of a validator, a reader or an editor."""
    files = {}
    for concept in concepts:
        text = front_matter.dump(concept["fields"], concept["body"])
        files[concept["id"] + names.SUFFIX] = {"text": text}
    return {"name": "bundle", "files": files}


def as_listing(*concepts: Json) -> Json:
    """The input of a writer."""
    return {"name": "concepts.json", "json": {"concepts": list(concepts)}}
