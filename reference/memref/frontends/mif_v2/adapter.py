"""MIF v2 over the adapter protocol."""

from collections.abc import Callable
from pathlib import Path

from memref.formats.mif_v2 import importing, privacy
from memref.formats.mif_v2.adapters.json_lines import JsonLines
from memref.formats.mif_v2.registry import Registry
from memref.frontends.mif_v2 import store
from memref.frontends.protocol import Adapter, Operation, Request, ok, verdict
from memref.io import strict_json
from memref.io.files import decode, read_bytes
from memref.io.pointer import Json
from memref.rules.mif_v2.validator import MifV2Validator

_LEVELS = ["core", "roundtrip", "lossless"]
_REGISTRY = Registry()
_REGISTRY.register(JsonLines())


def _text(path: Path) -> str:
    return decode(read_bytes(path, document=True), path)


def _read(request: Request) -> Json:
    warnings: list[str] = []
    return ok(_REGISTRY.load(_text(request.document), warnings, "shodh"), warnings=warnings)


def _writes(change: Callable[[Json], Json], **supplied: str) -> Operation:
    """An operation that takes a document's fields, less those that it supplies itself, and writes a document."""

    def operation(request: Request) -> Json:
        data = strict_json.read(request.document).data
        document, errors = importing.usable_part(
            supplied | data if isinstance(data, dict) else data
        )
        request.writer.write_text(request.output, strict_json.dump(change(document)))
        return ok(warnings=errors)

    return operation


def _detect(request: Request) -> Json:
    adapter = _REGISTRY.detect(_text(request.document))
    return ok({"format": adapter and adapter.id})


def _convert(request: Request) -> Json:
    converted = _REGISTRY.convert(
        _text(request.document), request.options["from"], request.options["to"]
    )
    request.writer.write_text(request.output, converted.text)
    return ok(warnings=converted.warnings)


def _reset(request: Request) -> Json:
    store.reset()
    return ok()


def _export(request: Request) -> Json:
    request.writer.write_text(request.output, strict_json.dump(store.export()))
    return ok()


ADAPTER = Adapter(
    format="mif-v2",
    claims=[
        {"role": "validator", "levels": ["core"], "ops": ["validate"]},
        {"role": "producer", "levels": _LEVELS, "ops": ["write", "redact"]},
        {"role": "consumer", "levels": _LEVELS, "ops": ["read", "roundtrip", "deduplicate"]},
        {"role": "store", "levels": _LEVELS, "ops": ["reset", "import", "export", "add"]},
        *(
            {"role": f"{adapter.id}-adapter", "levels": ["core"], "ops": ["convert", "detect"]}
            for adapter in _REGISTRY.adapters
        ),
    ],
    operations={
        "validate": lambda request: verdict(MifV2Validator(request.document)),
        "read": _read,
        "write": _writes(lambda document: document, mif_version="2.0"),
        "redact": _writes(privacy.redact, mif_version="2.0"),
        "roundtrip": _writes(lambda document: document),
        "deduplicate": _writes(lambda document: importing.import_document(document).document),
        "detect": _detect,
        "convert": _convert,
        "reset": _reset,
        "import": lambda request: ok(
            store.import_document(strict_json.read(request.document).data)
        ),
        "export": _export,
        "add": lambda request: ok(store.add(**request.options)),
    },
)
ADAPTERS = [ADAPTER]
