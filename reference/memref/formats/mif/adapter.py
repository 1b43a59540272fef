"""MIF over the adapter protocol."""

from memref.core.pointer import Json
from memref.core.protocol import Adapter, Operation, Request, ok, verdict
from memref.core.validator import Validator
from memref.formats.mif import queries, storage
from memref.formats.mif.legacy.validator import Mif01Validator
from memref.formats.mif.validator import Mif1Validator
from memref.formats.mif.versions import Version

_LEVELS = ["1", "2", "3"]
_CLAIMS: list[Json] = [
    {"role": "validator", "levels": _LEVELS, "ops": ["validate"]},
    {"role": "reader", "levels": _LEVELS, "ops": ["read", "as_of", "decay", "lineage"]},
    {"role": "writer", "levels": _LEVELS, "ops": ["write"]},
    {"role": "converter", "levels": _LEVELS, "ops": ["convert"]},
]


def _operations(version: Version, validator: type[Validator]) -> dict[str, Operation]:
    def convert(request: Request) -> Json:
        storage.save(storage.load(request.document, version), request.output, request.options["to"], version)
        return ok()

    return {
        "validate": lambda request: verdict(validator(request.document, request.options.get("revision"))),
        "read": lambda request: ok(storage.load(request.document, version)),
        "write": convert,  # `load` takes the JSON view as readily as JSON-LD
        "convert": convert,
        "as_of": lambda request: ok(queries.as_of(request.document, **request.options)),
        "decay": lambda request: ok(queries.decay(request.document, **request.options)),
        "lineage": lambda request: ok(queries.lineage(request.document, **request.options)),
    }


ADAPTERS = [
    Adapter("mif-0.1", _CLAIMS, _operations("0.1", Mif01Validator)),
    Adapter(
        "mif-1",
        [*_CLAIMS, {"role": "okf-validator", "levels": ["1"], "ops": ["validate"]}],
        _operations("1", Mif1Validator),
    ),
]
