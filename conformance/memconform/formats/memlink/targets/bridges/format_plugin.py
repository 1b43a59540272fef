"""Tests a memlink `FormatPlugin` as it stands. Given its reader or writer, this finds the other."""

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

BUILT_IN_NAMES = ("ombre", "openclaw", "generic", "mem0", "zep", "chatgpt", "claude_export")

# The flags of `Capabilities`, each with its default.
_CAPABILITIES = {
    "emotion": False,
    "summary": True,
    "importance_label": False,
    "relationships": False,
    "preserve_unknown_fields": True,
}
_ENTRY_POINT_GROUPS = ("memlink.readers", "memlink.writers")
_LONG_BODY = 100_000


def fits(found: Any) -> bool:
    for method in ("read", "write", "validate"):
        if not callable(getattr(found, method, None)):
            return False
    return hasattr(found, "capabilities") and isinstance(getattr(found, "name", None), str)


def adapt(found: Any) -> Adapter:
    plugin = found() if inspect.isclass(found) else found
    reader = _first_that_offers(_read_from, plugin)
    writer = _first_that_offers(_write_to, plugin)
    return Adapter(reader, writer)


class Adapter:
    """A plugin's capabilities are its loss report: what it does not declare, it says it loses."""

    def __init__(self, reader: Any, writer: Any) -> None:
        self.reader = reader
        self.writer = writer
        self.name = (reader or writer).name
        # A built-in name promises that format's files. OpenClaw has two kinds of file.
        feature = self.name if self.name in BUILT_IN_NAMES else "custom"
        if getattr(writer, "output_mode", None) == "daily-notes":
            feature = "openclaw-daily"
        self.claims = claims(feature, reader, writer)
        if feature == "custom" and not (reader and writer):
            self.note = (
                "Only half of this plugin was found, so no record of its own format was read back."
            )

    def read(self, request: Json) -> Json:
        return read(self.reader, request)

    def write(self, request: Json) -> Json:
        memories = load_memories(request)
        lost = _declared_losses(self.writer.capabilities, memories)
        reply = write(self.writer, memories, request)
        reply["lost"] = lost
        return reply

    def convert(self, request: Json) -> Json:
        result = self.reader.read(Path(request["inputs"]["document"]))
        return write(self.writer, result.memories, request)


# What a plugin claims


def claims(feature: str, reader: Any, writer: Any) -> list[Json]:
    """Of a store that the suite does not know, only a round trip can show the mapping."""
    levels = ["schema"] if feature == "custom" else ["schema", "semantic"]
    found = []
    if reader:
        ops = ["read", "write"] if writer else ["read"]
        found.append(_claim("reader", levels, [feature], ops=ops))
    if writer:
        found.append(_claim("writer", levels, [feature]))
    if reader and writer:
        readable = _declared_features(reader.capabilities)
        shared = [name for name in _declared_features(writer.capabilities) if name in readable]
        ops = ["read", "write", "convert"]
        found.append(_claim("converter", ["roundtrip"], [feature, *shared], ops=ops))
    return found


def _claim(role: str, levels: list[str], features: list[str], **more: list[str]) -> Json:
    claim = {"format": "memlink", "role": role, "levels": levels, "features": features, **more}
    return {**claim, **installed_revision()}


def installed_revision() -> Json:
    """A claim's `revision`: that of the installed memlink, inside which a plugin runs."""
    try:
        version = metadata.version("memlink-bridge")
    except metadata.PackageNotFoundError:
        return {}
    # The suite knows one text of each line, and the releases before 1.0 belong to the first.
    return {"revision": "1" if version.startswith(("0.", "1.")) else "2"}


def _declared_features(capabilities: Any) -> list[str]:
    """The suite's names for what a plugin declares. A default counts as a declaration."""
    features = []
    for flag, default in _CAPABILITIES.items():
        if getattr(capabilities, flag, default):
            features.append(flag.replace("_", "-"))
    kinds = getattr(capabilities, "supported_kinds", None)
    for kind in ("permanent", "emotion", "any"):
        if kinds is None or kind in kinds:
            features.append(f"kind-{kind}")
    limit = getattr(capabilities, "max_body_size", None)
    if limit is None or limit >= _LONG_BODY:
        features.append("long-body")
    return features


def _declared_losses(capabilities: Any, memories: list[Any]) -> list[str]:
    lost = []
    for flag, default in _CAPABILITIES.items():
        if not getattr(capabilities, flag, default):
            lost.append(flag)
    if "preserve_unknown_fields" in lost:
        lost.append("extensions")
    kinds = getattr(capabilities, "supported_kinds", None)
    if kinds is not None and any(memory.kind not in kinds for memory in memories):
        lost.append("kind")
    limit = getattr(capabilities, "max_body_size", None)
    if limit is not None and any(len((memory.body or "").encode()) > limit for memory in memories):
        lost.append("body")
    return lost


# The operations


def read(reader: Any, request: Json) -> Json:
    try:
        result = reader.read(Path(request["inputs"]["document"]))
        not_json = []
        for memory in result.memories:
            not_json += _types_outside_json(getattr(memory, "metadata", {}))
        found = {"memories": _as_json(result.memories), "not_json": not_json}
        return {"status": "ok", "result": found, "warnings": result.warnings}
    except Exception as error:
        return refusal(error)


def write(writer: Any, memories: list[Any], request: Json) -> Json:
    target = Path(request["inputs"].get("into", request["output"]))
    target.mkdir(parents=True, exist_ok=True)
    try:
        warnings = writer.write(memories, target)
    except Exception as error:
        return refusal(error)
    return {"status": "ok", "result": {}, "warnings": warnings}


def refusal(error: Exception) -> Json:
    """A plugin that raises has refused its input, which the contract forbids."""
    return {"status": "rejected", "message": f"it raised {type(error).__name__}: {error}"}


# From JSON to the package's objects, and back


def load_memories(request: Json) -> list[Any]:
    records = json.loads(Path(request["inputs"]["document"]).read_bytes())
    return [_memory(record) for record in records]


def _memory(record: Json) -> Any:
    fields: Json = {
        "name": None,
        "source": None,
        "summary": None,
        "body": None,
        "valence": None,
        "arousal": None,
        "checksum": None,
        "importance_score": None,
        "importance_label": None,
        "created_at": None,
        "updated_at": None,
        "kind": "dynamic",
        "status": "active",
        "pinned": False,
        "tags": [],
        "domains": [],
        "relationships": [],
        "metadata": {},
        "extensions": {},
    }
    fields.update(record)
    for key in ("created_at", "updated_at"):
        if fields[key]:
            # Before Python 3.11, `fromisoformat` does not read a Z.
            fields[key] = datetime.fromisoformat(fields[key].replace("Z", "+00:00"))
    if fields["source"]:
        fields["source"] = _make("Source", {"uri": None, **fields["source"]})
    fields["relationships"] = [
        _make("Relationship", {"weight": None, **link}) for link in fields["relationships"]
    ]
    return _make("Memory", fields)


def _make(model: str, fields: Json) -> Any:
    """A plugin that does not import memlink gets objects with the same attributes."""
    make = getattr(sys.modules.get("memlink.models"), model, SimpleNamespace)
    return make(**fields)


def _as_json(data: Any) -> Any:
    if isinstance(data, dict):
        return {str(key): _as_json(item) for key, item in data.items()}
    if isinstance(data, (list, tuple)):
        return [_as_json(item) for item in data]
    if isinstance(data, date):
        return data.isoformat()
    if _is_json_scalar(data):
        return data
    names = getattr(data, "__dataclass_fields__", None) or getattr(data, "__dict__", None)
    if not names:
        return repr(data)
    return {name: _as_json(getattr(data, name)) for name in names}


def _types_outside_json(data: Any) -> list[str]:
    """The type's name for each value, at any depth, that JSON cannot hold."""
    if isinstance(data, dict):
        data = list(data.values())
    if isinstance(data, (list, tuple)):
        found = []
        for item in data:
            found += _types_outside_json(item)
        return found
    return [] if _is_json_scalar(data) else [type(data).__name__]


def _is_json_scalar(value: Any) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    return value is None or isinstance(value, (str, int))


# Finding a plugin's other half


def _read_from(plugin: Any, folder: Path) -> None:
    plugin.read(folder)


def _write_to(plugin: Any, folder: Path) -> None:
    plugin.write([], folder)


def _first_that_offers(attempt: Callable[[Any, Path], None], plugin: Any) -> Any:
    """The plugin, or one of the same name, on which the attempt is implemented. Or else None."""
    for candidate in _plugins_named_like(plugin):
        with tempfile.TemporaryDirectory() as empty:
            try:
                attempt(candidate, Path(empty))
            except NotImplementedError:
                continue
            except Exception:  # offered, though faulty: the cases will show how
                pass
        return candidate
    return None


def _plugins_named_like(plugin: Any) -> Iterator[Any]:
    """The plugin, then those of its name in its module, its package and their entry points."""
    yield plugin
    module = type(plugin).__module__
    package = module.partition(".")[0]
    candidates = [
        *vars(importlib.import_module(module)).values(),
        *vars(importlib.import_module(package)).values(),
        *_registered_as(plugin.name, package),
    ]
    for candidate in candidates:
        is_concrete_class = inspect.isclass(candidate) and not inspect.isabstract(candidate)
        if is_concrete_class and getattr(candidate, "name", None) == plugin.name:
            yield candidate()


def _registered_as(name: str, package: str) -> list[Any]:
    found = []
    for distribution in metadata.distributions():
        for point in distribution.entry_points:
            is_namesake = point.group in _ENTRY_POINT_GROUPS and point.name == name
            if is_namesake and point.module.partition(".")[0] == package:
                with contextlib.suppress(ImportError):
                    found.append(point.load())
    return found
