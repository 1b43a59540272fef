"""Drives mif-tools through its Python API."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_ADAPTERS = ("shodh", "mem0", "crewai", "langchain", "generic", "markdown")


class Adapter:
    name = "mif-tools"
    note = "As in `mif validate`, the schema gives the verdict and the deep check only warns."
    claims = [
        {"format": "mif-v2", "role": "validator", "levels": ["core"]},
        {"format": "mif-v2", "role": "producer", "levels": ["lossless"]},
        {
            "format": "mif-v2",
            "role": "consumer",
            "levels": ["lossless"],
            "ops": ["read", "roundtrip", "deduplicate"],
        },
        *(
            {
                "format": "mif-v2",
                "role": f"{name}-adapter",
                "levels": ["core"],
                "ops": ["convert", "detect"],
            }
            for name in _ADAPTERS
        ),
    ]

    def __init__(self) -> None:
        try:
            self.version = metadata.version("mif-tools")
            self.mif = import_module("mif")
            import_module("jsonschema")  # without it, the package calls every document invalid
        except ImportError:
            install = f'{sys.executable} -m pip install "mif-tools[validate]==0.2.2"'
            raise ImportError(
                f"mif-tools or its `validate` extra is missing; run: {install}"
            ) from None

    def validate(self, request: Json) -> Json:
        def judge(text: str) -> Json:
            is_valid, errors = self.mif.validate(text)
            if not is_valid:
                return {"status": "rejected", "message": "\n".join(errors)}
            warnings = self.mif.validate_deep(text)[1]
            return {
                "warnings": warnings,
                "message": "\n".join(f"warning: {warning}" for warning in warnings),
            }

        return _reply(request, judge)

    def read(self, request: Json) -> Json:
        return _reply(request, lambda text: {"result": self._load(text).to_dict()})

    def write(self, request: Json) -> Json:
        return _written(
            request, lambda text: self.mif.dump(self.mif.MifDocument.from_dict(json.loads(text)))
        )

    def roundtrip(self, request: Json) -> Json:
        return _written(request, lambda text: self.mif.dump(self._load(text)))

    def deduplicate(self, request: Json) -> Json:
        return _written(
            request, lambda text: self.mif.dump(self.mif.deduplicate(self._load(text))[0])
        )

    def detect(self, request: Json) -> Json:
        def find(text: str) -> Json:
            adapter = self.mif.AdapterRegistry().auto_detect(text)
            return {"result": {"format": adapter and adapter.format_id()}}

        return _reply(request, find)

    def convert(self, request: Json) -> Json:
        source, to = request["options"]["from"], request["options"]["to"]
        named = None if source == "auto" else source
        return _written(
            request, lambda text: self.mif.convert(text, from_format=named, to_format=to)
        )

    def _load(self, text: str) -> Any:
        return self.mif.load(text, format="shodh")


def _reply(request: Json, act: Callable[[str], Json]) -> Json:
    """The package refuses input with a `ValueError`. Any other exception is a crash."""
    try:
        return {"status": "ok", **act(Path(request["inputs"]["document"]).read_text("utf-8"))}
    except ValueError as error:
        return {"status": "rejected", "message": str(error)}


def _written(request: Json, make: Callable[[str], str]) -> Json:
    def write(text: str) -> Json:
        Path(request["output"]).write_bytes(make(text).encode("utf-8"))
        return {}

    return _reply(request, write)
