"""MIF v2 over the adapter protocol."""

from typing import Any

from memref.formats.mif_v2 import importing, privacy
from memref.formats.mif_v2.adapters.base import parse_json
from memref.formats.mif_v2.adapters.json_lines import JsonLines
from memref.formats.mif_v2.document import with_version_first
from memref.formats.mif_v2.registry import Registry
from memref.frontends.mif_v2 import store
from memref.frontends.protocol import Adapter, Request, ok, verdict
from memref.io import strict_json
from memref.io.files import decode, read_bytes
from memref.io.pointer import Json
from memref.rules.mif_v2.validator import MifV2Validator

_LEVELS = ["core", "roundtrip", "lossless"]
_REGISTRY = Registry()
_REGISTRY.register(JsonLines())


def _validate(request: Request) -> Json:
    return verdict(MifV2Validator(request.document))


def _read(request: Request) -> Json:
    warnings: list[str] = []
    document = _REGISTRY.load(_input_text(request), warnings, "shodh")
    return ok(document, warnings=warnings)


def _write(request: Request) -> Json:
    usable = importing.usable_part(_producers_data(request))
    return _written(request, usable.document, usable.errors())


def _redact(request: Request) -> Json:
    usable = importing.usable_part(_producers_data(request))
    return _written(request, privacy.redact(usable.document), usable.errors())


def _roundtrip(request: Request) -> Json:
    warnings: list[str] = []
    usable = importing.usable_part(parse_json(_input_text(request), warnings))
    return _written(request, usable.document, warnings + usable.errors())


def _deduplicate(request: Request) -> Json:
    warnings: list[str] = []
    imported = importing.import_document(parse_json(_input_text(request), warnings))
    return _written(request, imported.document, warnings + imported.errors)


def _detect(request: Request) -> Json:
    adapter = _REGISTRY.detect(_input_text(request))
    return ok({"format": adapter.id if adapter else None})


def _convert(request: Request) -> Json:
    options = request.options
    converted = _REGISTRY.convert(_input_text(request), options["from"], options["to"])
    request.writer.write_text(request.output, converted.text)
    return ok(warnings=converted.warnings)


def _reset(request: Request) -> Json:
    store.reset()
    return ok()


def _import(request: Request) -> Json:
    return ok(store.import_document(strict_json.read(request.document).data))


def _export(request: Request) -> Json:
    request.writer.write_text(request.output, strict_json.dump(store.export()))
    return ok()


def _add(request: Request) -> Json:
    return ok(store.add(request.options["content"]))


def _add_memories(request: Request) -> Json:
    return ok(store.import_document(_producers_data(request)))


def _input_text(request: Request) -> str:
    return decode(read_bytes(request.document, document=True), request.document)


def _producers_data(request: Request) -> Any:
    """A producer is given a document's fields, and supplies the version itself."""
    data = strict_json.read(request.document).data
    return with_version_first(data) if isinstance(data, dict) else data


def _written(request: Request, document: Json, warnings: list[str]) -> Json:
    request.writer.write_text(request.output, strict_json.dump(document))
    return ok(warnings=warnings)


def _claims() -> list[Json]:
    claims = [
        {"role": "validator", "levels": ["core"], "ops": ["validate"]},
        {"role": "producer", "levels": _LEVELS, "ops": ["write", "redact"]},
        {"role": "consumer", "levels": _LEVELS, "ops": ["read", "roundtrip", "deduplicate"]},
        {"role": "store", "levels": _LEVELS, "ops": ["reset", "import", "export", "add"]},
        {"role": "exporter", "levels": _LEVELS, "ops": ["reset", "add_memories", "export"]},
    ]
    for adapter in _REGISTRY.adapters:
        role = f"{adapter.id}-adapter"
        claims.append({"role": role, "levels": ["core"], "ops": ["convert", "detect"]})
    return claims


ADAPTER = Adapter(
    format="mif-v2",
    claims=_claims(),
    operations={
        "validate": _validate,
        "read": _read,
        "write": _write,
        "redact": _redact,
        "roundtrip": _roundtrip,
        "deduplicate": _deduplicate,
        "detect": _detect,
        "convert": _convert,
        "reset": _reset,
        "import": _import,
        "export": _export,
        "add": _add,
        "add_memories": _add_memories,
    },
)
ADAPTERS = [ADAPTER]
