"""MIF over the adapter protocol."""

from memref.core.pointer import Json
from memref.core.protocol import Adapter, Request, ok, verdict
from memref.formats.mif import queries, storage
from memref.formats.mif.validator import Mif1Validator

_LEVELS = ["1", "2", "3"]


def _convert(request: Request) -> Json:
    storage.save(storage.load(request.document), request.output, request.options["to"])
    return ok()


ADAPTERS = [
    Adapter(
        format="mif-1",
        claims=[
            {"role": "validator", "levels": _LEVELS, "ops": ["validate"]},
            {"role": "okf-validator", "levels": ["1"], "ops": ["validate"]},
            {"role": "reader", "levels": _LEVELS, "ops": ["read", "as_of", "decay", "lineage"]},
            {"role": "writer", "levels": _LEVELS, "ops": ["write"]},
            {"role": "converter", "levels": _LEVELS, "ops": ["convert"]},
        ],
        operations={
            "validate": lambda request: verdict(Mif1Validator(request.document)),
            "read": lambda request: ok(storage.load(request.document)),
            "write": _convert,  # `load` takes the JSON view as readily as JSON-LD
            "convert": _convert,
            "as_of": lambda request: ok(queries.as_of(request.document, **request.options)),
            "decay": lambda request: ok(queries.decay(request.document, **request.options)),
            "lineage": lambda request: ok(queries.lineage(request.document, **request.options)),
        },
    )
]
