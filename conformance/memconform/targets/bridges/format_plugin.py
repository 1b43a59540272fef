"""Tests a memlink `FormatPlugin` as it stands. Given its reader or its writer, this finds the other."""

from __future__ import annotations

import contextlib
import importlib
import inspect
import json
import math
import sys
import tempfile
from collections.abc import Callable, Iterator
from datetime import date, datetime
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace
from typing import Any

Json = dict[str, Any]

KNOWN = ("ombre", "openclaw", "generic", "mem0", "zep", "chatgpt", "claude_export")
_FLAGS = {"emotion": False, "summary": True, "importance_label": False, "relationships": False}
_FLAGS["preserve_unknown_fields"] = True
_LONG_BODY = 100_000
_LEVELS = ["schema", "semantic"]


def adapt(found: Any) -> Any:
    has_methods = all(
        callable(getattr(found, name, None)) for name in ("read", "write", "validate")
    )
    if (
        not has_methods
        or not hasattr(found, "capabilities")
        or not isinstance(getattr(found, "name", None), str)
    ):
        return None
    plugin = found() if inspect.isclass(found) else found
    return Adapter(_able("read", plugin), _able("write", plugin))


class Adapter:
    """Its loss report is its capabilities: what it does not declare, it has said that it loses."""

    def __init__(self, reader: Any, writer: Any) -> None:
        self.reader, self.writer, self.name = reader, writer, (reader or writer).name
        # A built-in name promises that format's files. Of OpenClaw's, a writer's default is the daily notes.
        feature = self.name if self.name in KNOWN else "custom"
        if getattr(writer, "output_mode", None) == "daily-notes":
            feature = "openclaw-daily"
        self.claims = list(claims(feature, reader, writer))
        if feature == "custom" and not (reader and writer):
            self.note = (
                "Only half of this plugin was found, so no record of its own format was read back."
            )

    def read(self, request: Json) -> Json:
        return read(self.reader, request)

    def write(self, request: Json) -> Json:
        memories, features = load(request), set(declared(self.writer))
        lost = [flag for flag in _FLAGS if flag.replace("_", "-") not in features]
        lost += ["extensions"] * ("preserve_unknown_fields" in lost)
        kinds, limit = (
            getattr(self.writer.capabilities, key, None)
            for key in ("supported_kinds", "max_body_size")
        )
        lost += ["kind"] * any(
            kinds is not None and memory.kind not in kinds for memory in memories
        )
        lost += ["body"] * any(
            limit is not None and len((memory.body or "").encode()) > limit for memory in memories
        )
        return {**write(self.writer, memories, request), "lost": lost}

    def convert(self, request: Json) -> Json:
        result = self.reader.read(Path(request["inputs"]["document"]))
        return write(self.writer, result.memories, request)


def claims(feature: str, reader: Any, writer: Any) -> Iterator[Json]:
    """Of a store that the suite does not know, only a round trip can show the mapping."""
    claim = {
        "format": "memlink",
        "levels": _LEVELS[:1] if feature == "custom" else _LEVELS,
        "features": [feature],
    }
    if reader:
        yield {**claim, "role": "reader", "ops": ["read", "write"] if writer else ["read"]}
    if writer:
        yield {**claim, "role": "writer"}
    if reader and writer:
        shared = [name for name in declared(writer) if name in set(declared(reader))]
        converter = {
            "role": "converter",
            "levels": ["roundtrip"],
            "ops": ["read", "write", "convert"],
        }
        yield {**claim, **converter, "features": [feature, *shared]}


def declared(plugin: Any) -> Iterator[str]:
    """A default counts as a declaration."""
    own = plugin.capabilities
    yield from (
        flag.replace("_", "-") for flag, default in _FLAGS.items() if getattr(own, flag, default)
    )
    kinds, limit = getattr(own, "supported_kinds", None), getattr(own, "max_body_size", None)
    yield from (
        f"kind-{kind}" for kind in ("permanent", "emotion", "any") if kinds is None or kind in kinds
    )
    if limit is None or limit >= _LONG_BODY:
        yield "long-body"


def read(reader: Any, request: Json) -> Json:
    def call() -> Json:
        result = reader.read(Path(request["inputs"]["document"]))
        strangers = [
            name
            for memory in result.memories
            for name in _not_json(getattr(memory, "metadata", {}))
        ]
        return {
            "result": {"memories": _plain(result.memories), "not_json": strangers},
            "warnings": result.warnings,
        }

    return answered(call)


def write(writer: Any, memories: list[Any], request: Json) -> Json:
    target = Path(request["inputs"].get("into", request["output"]))
    target.mkdir(parents=True, exist_ok=True)
    return answered(lambda: {"result": {}, "warnings": writer.write(memories, target)})


def answered(call: Callable[[], Json]) -> Json:
    """A plugin that raises has refused its input, which the contract forbids."""
    try:
        return {"status": "ok", **call()}
    except Exception as error:
        return {"status": "rejected", "message": f"it raised {type(error).__name__}: {error}"}


def load(request: Json) -> list[Any]:
    return [
        _memory(record) for record in json.loads(Path(request["inputs"]["document"]).read_bytes())
    ]


def _memory(record: Json) -> Any:
    fields: Json = dict.fromkeys(
        ("name", "source", "summary", "body", "valence", "arousal", "checksum")
    )
    fields.update(
        importance_score=None, importance_label=None, kind="dynamic", status="active", pinned=False
    )
    fields.update({"tags": [], "domains": [], "metadata": {}, "extensions": {}, **record})
    for key in ("created_at", "updated_at"):
        fields[key] = record.get(key) and datetime.fromisoformat(record[key].replace("Z", "+00:00"))
    fields["source"] = fields["source"] and _model("Source")(**{"uri": None, **fields["source"]})
    links = record.get("relationships", [])
    fields["relationships"] = [_model("Relationship")(**{"weight": None, **link}) for link in links]
    return _model("Memory")(**fields)


def _model(name: str) -> Any:
    """A plugin that does not import memlink gets objects with the same attributes."""
    return getattr(sys.modules.get("memlink.models"), name, SimpleNamespace)


def _plain(data: Any) -> Any:
    if isinstance(data, dict):
        return {str(key): _plain(item) for key, item in data.items()}
    if isinstance(data, (list, tuple)):
        return [_plain(item) for item in data]
    if isinstance(data, date):
        return data.isoformat()
    if not any(_not_json(data)):
        return data
    names = getattr(data, "__dataclass_fields__", None) or getattr(data, "__dict__", None)
    return {name: _plain(getattr(data, name)) for name in names} if names else repr(data)


def _not_json(data: Any) -> Iterator[str]:
    if isinstance(data, (dict, list, tuple)):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _not_json(item)
    elif not (
        data is None
        or isinstance(data, (str, int))
        or (isinstance(data, float) and math.isfinite(data))
    ):
        yield type(data).__name__


def _able(method: str, plugin: Any) -> Any:
    """The plugin, or one of the same name, that offers this method. `NotImplementedError` says that it does not."""
    for candidate in _namesakes(plugin):
        with tempfile.TemporaryDirectory() as empty:
            try:
                getattr(candidate, method)(*([[]] if method == "write" else []), Path(empty))
            except NotImplementedError:
                continue
            except Exception:  # offered, though faulty: the cases will show how
                pass
        return candidate
    return None


def _namesakes(plugin: Any) -> Iterator[Any]:
    """The plugin, then those of its name in its module, its package and its distribution's entry points."""
    yield plugin
    module = type(plugin).__module__
    package = module.partition(".")[0]
    classes = [
        one for name in (module, package) for one in vars(importlib.import_module(name)).values()
    ]
    for point in (point for found in metadata.distributions() for point in found.entry_points):
        if point.group in ("memlink.readers", "memlink.writers") and point.name == plugin.name:
            with contextlib.suppress(ImportError):
                classes += (
                    [point.load()]
                    if point.value.replace(":", ".").partition(".")[0] == package
                    else []
                )
    for one in classes:
        if (
            inspect.isclass(one)
            and getattr(one, "name", None) == plugin.name
            and not inspect.isabstract(one)
        ):
            yield one()
