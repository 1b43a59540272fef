"""MIF over the adapter protocol."""

from collections.abc import Callable

from memref.formats.mif import storage
from memref.formats.mif.ontology import export, library, traits
from memref.formats.mif.versions import Version
from memref.frontends.mif import queries
from memref.frontends.mif.migration import bundle
from memref.frontends.mif.store import Store
from memref.frontends.protocol import Adapter, Operation, Request, ok, verdict
from memref.io import strict_json
from memref.io.pointer import Json
from memref.rules.mif.legacy import Mif01Validator
from memref.rules.mif.validator import Mif1Validator
from memref.rules.validator import Validator

_LEVELS = ["1", "2", "3"]
_CLAIMS: list[Json] = [
    {"role": "reader", "levels": _LEVELS, "ops": ["read", "as_of", "decay", "lineage"]},
    {"role": "writer", "levels": _LEVELS, "ops": ["write"]},
    {"role": "converter", "levels": _LEVELS, "ops": ["convert"]},
    {"role": "store", "levels": _LEVELS, "ops": ["reset", "import", "export", "add"]},
]


def _done(action: Callable[[Request], None]) -> Operation:
    def operation(request: Request) -> Json:
        action(request)
        return ok()

    return operation


def _operations(version: Version, validator: type[Validator]) -> dict[str, Operation]:
    store = Store(version)

    def convert(request: Request) -> Json:
        storage.save(
            storage.load(request.document, version), request.output, request.options["to"], version
        )
        return ok()

    def export_ontology(request: Request) -> Json:
        request.writer.write_text(
            request.output,
            strict_json.dump(export.to_jsonld(library.read(request.document), version)),
        )
        return ok()

    return {
        "compose": lambda request: ok(traits.compose(request.document, **request.options)),
        "export_ontology": export_ontology,
        "validate": lambda request: verdict(
            validator(request.document, request.options.get("revision"))
        ),
        "read": lambda request: ok(storage.load(request.document, version)),
        "write": convert,  # `load` takes the JSON view as readily as JSON-LD
        "convert": convert,
        "as_of": lambda request: ok(queries.as_of(request.document, **request.options)),
        "decay": lambda request: ok(queries.decay(request.document, **request.options)),
        "lineage": lambda request: ok(queries.lineage(request.document, **request.options)),
        "reset": _done(lambda request: store.reset()),
        "import": lambda request: ok(warnings=store.import_from(request.document)),
        "export": _done(lambda request: store.export_to(request.output)),
        "add": _done(lambda request: store.add(**request.options)),
    }


def _migrate(request: Request) -> Json:
    return ok(
        warnings=bundle.migrate(request.document, request.output, request.options["from"])[
            "remarks"
        ]
    )


_VALIDATOR = {"role": "validator", "levels": _LEVELS, "ops": ["validate"]}
_LOADER = {
    "role": "ontology-loader",
    "levels": ["2"],
    "ops": ["validate", "compose", "export_ontology"],
}
_SOURCES = [f"from-{name}" for name in bundle.SOURCES]

MIF_0_1 = Adapter("mif-0.1", [_VALIDATOR, *_CLAIMS, _LOADER], _operations("0.1", Mif01Validator))
MIF_1 = Adapter(
    "mif-1",
    [
        _VALIDATOR | {"features": ["markdown", "jsonld", "bundle", "revisions", "container"]},
        {"role": "okf-validator", "levels": ["1"], "ops": ["validate"]},
        *_CLAIMS,
        _LOADER | {"features": ["revisions"]},
        {"role": "migrator", "levels": _LEVELS, "ops": ["migrate"], "features": _SOURCES},
    ],
    _operations("1", Mif1Validator) | {"migrate": _migrate},
)
ADAPTERS = [MIF_0_1, MIF_1]
