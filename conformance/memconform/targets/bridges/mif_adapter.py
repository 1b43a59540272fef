"""Lets an implementation of mif-tools' `MifAdapter` be tested as it stands."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_METHODS = ("format_id", "detect", "to_mif", "from_mif")
_DOCUMENTED = ("shodh", "mem0", "crewai", "langchain", "generic", "markdown")


def adapt(found: Any) -> Bridge | None:
    if not all(callable(getattr(found, name, None)) for name in _METHODS):
        return None
    return Bridge(found() if inspect.isclass(found) else found)


class Bridge:
    """An adapter with one of the six documented ids is held to that mapping. Any other is `custom`."""

    def __init__(self, adapter: Any) -> None:
        self._adapter, id = adapter, adapter.format_id()
        self._id = id if id in _DOCUMENTED else "custom"
        self.name = adapter.name() if callable(getattr(adapter, "name", None)) else id
        self.claims = [
            {
                "format": "mif-v2",
                "role": f"{self._id}-adapter",
                "levels": ["core"],
                "ops": ["convert", "detect"],
            }
        ]
        if self._id == "shodh":  # the native format, whose round trip is documented as lossless
            self.claims.append({"format": "mif-v2", "role": "consumer", "levels": ["lossless"]})

    def detect(self, request: Json) -> Json:
        return _reply(
            request,
            lambda text: {"result": {"format": self._id if self._adapter.detect(text) else None}},
        )

    def read(self, request: Json) -> Json:
        return _reply(request, lambda text: {"result": self._adapter.to_mif(text).to_dict()})

    def roundtrip(self, request: Json) -> Json:
        return self.convert({**request, "options": {"from": self._id, "to": self._id}})

    def convert(self, request: Json) -> Json:
        source, to = request["options"]["from"], request["options"]["to"]

        def write(text: str) -> Json:
            if source == "auto" and not self._adapter.detect(text):
                return {"status": "rejected", "message": "the adapter does not recognise the input"}
            if source in ("auto", self._id):
                document = self._adapter.to_mif(text)
            else:
                document = import_module("mif.models").MifDocument.from_dict(json.loads(text))
            written = (
                self._adapter.from_mif(document)
                if to == self._id
                else json.dumps(document.to_dict())
            )
            Path(request["output"]).write_bytes(written.encode("utf-8"))
            return {}

        return _reply(request, write)


def _reply(request: Json, act: Callable[[str], Json]) -> Json:
    """An adapter refuses input with a `ValueError`. Any other exception is a crash."""
    try:
        return {
            "status": "ok",
            **act(Path(request["inputs"]["document"]).read_bytes().decode("utf-8")),
        }
    except NotImplementedError:
        return {"status": "unsupported"}
    except ValueError as error:
        return {"status": "rejected", "message": str(error)}
