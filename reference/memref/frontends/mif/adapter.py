"""MIF over the adapter protocol."""

from memref.formats.mif import storage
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


class _Operations:
    """The operations that both versions have."""

    def __init__(self, version: Version, validator: type[Validator]) -> None:
        self.version = version
        self.validator = validator
        self.store = Store(version)

    def by_name(self) -> dict[str, Operation]:
        return {
            "validate": self.validate,
            "read": self.read,
            "write": self.convert,  # `load` takes the JSON view as readily as JSON-LD
            "convert": self.convert,
            "as_of": lambda request: ok(queries.as_of(request.document, **request.options)),
            "decay": lambda request: ok(queries.decay(request.document, **request.options)),
            "lineage": lambda request: ok(queries.lineage(request.document, **request.options)),
            "compose": lambda request: ok(queries.compose(request.document, **request.options)),
            "export_ontology": self.export_ontology,
            "reset": self.reset,
            "import": self.import_,
            "export": self.export,
            "add": self.add,
            "add_memories": self.add_memories,
        }

    def validate(self, request: Request) -> Json:
        return verdict(self.validator(request.document, request.options.get("revision")))

    def read(self, request: Request) -> Json:
        return ok(storage.load(request.document, self.version))

    def convert(self, request: Request) -> Json:
        memory = storage.load(request.document, self.version)
        text = storage.dump(memory, request.options["to"], self.version)
        request.writer.write_text(request.output, text)
        return ok()

    def export_ontology(self, request: Request) -> Json:
        text = queries.ontology_as_jsonld(request.document, self.version)
        request.writer.write_text(request.output, text)
        return ok()

    def reset(self, request: Request) -> Json:
        self.store.reset()
        return ok()

    def import_(self, request: Request) -> Json:
        return ok(warnings=self.store.import_from(request.document))

    def export(self, request: Request) -> Json:
        request.writer.write_folder(request.output, self.store.exported_files())
        return ok()

    def add(self, request: Request) -> Json:
        self.store.add(**request.options)
        return ok()

    def add_memories(self, request: Request) -> Json:
        self.store.add_memories(strict_json.read(request.document).data["memories"])
        return ok()


def _migrate(request: Request) -> Json:
    migration = bundle.migrate(request.document, request.output, request.options["from"])
    return ok(warnings=migration.warnings)


_LEVELS = ["1", "2", "3"]
_VALIDATOR: Json = {"role": "validator", "levels": _LEVELS, "ops": ["validate"]}
_READER = {"role": "reader", "levels": _LEVELS, "ops": ["read", "as_of", "decay", "lineage"]}
_WRITER = {"role": "writer", "levels": _LEVELS, "ops": ["write"]}
_CONVERTER = {"role": "converter", "levels": _LEVELS, "ops": ["convert"]}
_STORE = {"role": "store", "levels": _LEVELS, "ops": ["reset", "import", "export", "add"]}
_EXPORTER = {"role": "exporter", "levels": _LEVELS, "ops": ["reset", "add_memories", "export"]}
_ONTOLOGY_LOADER: Json = {
    "role": "ontology-loader",
    "levels": ["2"],
    "ops": ["validate", "compose", "export_ontology"],
}
_MIGRATOR = {
    "role": "migrator",
    "levels": _LEVELS,
    "ops": ["migrate"],
    "features": [f"from-{name}" for name in bundle.SOURCES],
}

MIF_0_1 = Adapter(
    format="mif-0.1",
    claims=[_VALIDATOR, _READER, _WRITER, _CONVERTER, _STORE, _EXPORTER, _ONTOLOGY_LOADER],
    operations=_Operations("0.1", Mif01Validator).by_name(),
)
MIF_1 = Adapter(
    format="mif-1",
    claims=[
        {**_VALIDATOR, "features": ["markdown", "jsonld", "bundle", "revisions", "container"]},
        {"role": "okf-validator", "levels": ["1"], "ops": ["validate"]},
        _READER,
        _WRITER,
        _CONVERTER,
        _STORE,
        _EXPORTER,
        {**_ONTOLOGY_LOADER, "features": ["revisions"]},
        _MIGRATOR,
    ],
    operations={**_Operations("1", Mif1Validator).by_name(), "migrate": _migrate},
)
ADAPTERS = [MIF_0_1, MIF_1]
