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
_DOCUMENTED_IDS = ("shodh", "mem0", "crewai", "langchain", "generic", "markdown")


def fits(found: Any) -> bool:
    return all(callable(getattr(found, name, None)) for name in _METHODS)


def adapt(found: Any) -> Bridge:
    return Bridge(found() if inspect.isclass(found) else found)


class Bridge:
    """An adapter with a documented id is held to that id's mapping. Any other is `custom`."""

    def __init__(self, adapter: Any) -> None:
        own_id = adapter.format_id()
        self._adapter = adapter
        self._id = own_id if own_id in _DOCUMENTED_IDS else "custom"
        self.name = adapter.name() if callable(getattr(adapter, "name", None)) else own_id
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
        return _answer(self._detect, request)

    def read(self, request: Json) -> Json:
        return _answer(self._read, request)

    def convert(self, request: Json) -> Json:
        return _answer(self._convert, request)

    def roundtrip(self, request: Json) -> Json:
        return self.convert({**request, "options": {"from": self._id, "to": self._id}})

    def _detect(self, text: str, request: Json) -> Json:
        detected = self._id if self._adapter.detect(text) else None
        return {"status": "ok", "result": {"format": detected}}

    def _read(self, text: str, request: Json) -> Json:
        return {"status": "ok", "result": self._adapter.to_mif(text).to_dict()}

    def _convert(self, text: str, request: Json) -> Json:
        """One end is the adapter's own format. The other is that too, or a MIF document."""
        source = request["options"]["from"]
        if source == "auto" and not self._adapter.detect(text):
            return {"status": "rejected", "message": "the adapter does not recognise the input"}

        if source in ("auto", self._id):
            document = self._adapter.to_mif(text)
        else:
            document = import_module("mif.models").MifDocument.from_dict(json.loads(text))

        if request["options"]["to"] == self._id:
            written = self._adapter.from_mif(document)
        else:
            written = json.dumps(document.to_dict())
        Path(request["output"]).write_bytes(written.encode("utf-8"))
        return {"status": "ok"}


def _answer(operation: Callable[[str, Json], Json], request: Json) -> Json:
    """An adapter refuses input with a `ValueError`. Any other exception is a crash."""
    try:
        text = Path(request["inputs"]["document"]).read_bytes().decode("utf-8")
        return operation(text, request)
    except NotImplementedError:
        return {"status": "unsupported"}
    except ValueError as error:
        return {"status": "rejected", "message": str(error)}
