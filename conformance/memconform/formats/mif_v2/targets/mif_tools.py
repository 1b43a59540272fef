"""Drives mif-tools through its Python API."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Method = Callable[[Any, Json], Json]

_ADAPTERS = ("shodh", "mem0", "crewai", "langchain", "generic", "markdown")


def _claims() -> list[Json]:
    claims = [
        _claim("validator", "core"),
        _claim("producer", "lossless"),
        _claim("consumer", "lossless", ops=["read", "roundtrip", "deduplicate"]),
    ]
    for name in _ADAPTERS:
        claims.append(_claim(f"{name}-adapter", "core", ops=["convert", "detect"]))
    return claims


def _claim(role: str, level: str, **more: list[str]) -> Json:
    return {"format": "mif-v2", "role": role, "levels": [level], **more}


def _value_error_rejects(method: Method) -> Method:
    """The package refuses input with a `ValueError`. Any other exception is a crash."""

    def answer(adapter: Any, request: Json) -> Json:
        try:
            return method(adapter, request)
        except ValueError as error:
            return {"status": "rejected", "message": str(error)}

    return answer


class Adapter:
    name = "mif-tools"
    note = "As in `mif validate`, the schema gives the verdict and the deep check only warns."
    claims = _claims()

    def __init__(self) -> None:
        try:
            self.version = metadata.version("mif-tools")
            self.mif = import_module("mif")
            import_module("jsonschema")  # without it, the package calls every document invalid
        except ImportError:
            install = f'{sys.executable} -m pip install "mif-tools[validate]==0.2.2"'
            message = f"mif-tools or its `validate` extra is missing; run: {install}"
            raise ImportError(message) from None

    @_value_error_rejects
    def validate(self, request: Json) -> Json:
        text = _input_text(request)
        is_valid, errors = self.mif.validate(text)
        if not is_valid:
            return {"status": "rejected", "message": "\n".join(errors)}
        _, warnings = self.mif.validate_deep(text)
        message = "\n".join(f"warning: {warning}" for warning in warnings)
        return {"status": "ok", "warnings": warnings, "message": message}

    @_value_error_rejects
    def read(self, request: Json) -> Json:
        return {"status": "ok", "result": self._load(request).to_dict()}

    @_value_error_rejects
    def write(self, request: Json) -> Json:
        document = self.mif.MifDocument.from_dict(json.loads(_input_text(request)))
        return _write_output(request, self.mif.dump(document))

    @_value_error_rejects
    def roundtrip(self, request: Json) -> Json:
        return _write_output(request, self.mif.dump(self._load(request)))

    @_value_error_rejects
    def deduplicate(self, request: Json) -> Json:
        document = self.mif.deduplicate(self._load(request))[0]
        return _write_output(request, self.mif.dump(document))

    @_value_error_rejects
    def detect(self, request: Json) -> Json:
        adapter = self.mif.AdapterRegistry().auto_detect(_input_text(request))
        detected = adapter.format_id() if adapter else None
        return {"status": "ok", "result": {"format": detected}}

    @_value_error_rejects
    def convert(self, request: Json) -> Json:
        options = request["options"]
        source = None if options["from"] == "auto" else options["from"]
        text = self.mif.convert(_input_text(request), from_format=source, to_format=options["to"])
        return _write_output(request, text)

    def _load(self, request: Json) -> Any:
        return self.mif.load(_input_text(request), format="shodh")


def _input_text(request: Json) -> str:
    return Path(request["inputs"]["document"]).read_text("utf-8")


def _write_output(request: Json, text: str) -> Json:
    Path(request["output"]).write_bytes(text.encode("utf-8"))
    return {"status": "ok"}
