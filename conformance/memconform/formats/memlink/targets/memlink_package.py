"""Drives the package memlink-bridge through its Python API, and its command for --fail-on-loss."""

from __future__ import annotations

import inspect
import runpy
from enum import Enum
from importlib import import_module, metadata
from pathlib import Path
from types import SimpleNamespace
from typing import Any

Json = dict[str, Any]

# This file runs where memconform is not installed, so it loads its neighbour by path.
_BRIDGE_FILE = Path(__file__).parent / "bridges" / "format_plugin.py"
bridge = SimpleNamespace(**runpy.run_path(str(_BRIDGE_FILE)))

# The suite has two names for OpenClaw. The package has one, and an output mode.
_OPENCLAW_MODES = {"openclaw": "structured", "openclaw-daily": "daily-notes"}
_EXIT_STATUS_OF_A_LOSS = 5


class Adapter:
    name = "memlink-bridge"
    note = "No command or function of it validates a Canonical file, so it claims none."

    def __init__(self) -> None:
        self.version = metadata.version(self.name)  # `memlink.__version__` lags behind
        self.registry = import_module("memlink.registry")
        self.converter = import_module("memlink.converter")
        self.validators = import_module("memlink.validators")
        self.plugin = import_module("memlink.plugin")
        self.cli = import_module("memlink.cli")
        self.claims = self._claims()

    def validate(self, request: Json) -> Json:
        for issue in self._issues(request):
            if issue["severity"] == "error":
                return {"status": "rejected", "message": issue["message"]}
        return {"status": "ok"}

    def diagnose(self, request: Json) -> Json:
        return {"status": "ok", "result": {"issues": self._issues(request)}}

    def read(self, request: Json) -> Any:
        return bridge.read(self._reader(request["options"]["plugin"]), request)

    def write(self, request: Json) -> Any:
        memories = bridge.load_memories(request)
        writer = self._writer(request["options"]["plugin"])
        # The report is made from the capabilities of both ends, and Canonical can hold everything.
        all_of = self.plugin.Capabilities(emotion=True, relationships=True, importance_label=True)
        canonical = SimpleNamespace(capabilities=all_of)
        analysis = self.converter.analyze_conversion(memories, canonical, writer)
        reply = bridge.write(writer, memories, request)
        reply["result"] = _loss_report(analysis)
        return reply

    def convert(self, request: Json) -> Any:
        options = request["options"]
        source = Path(request["inputs"]["document"])
        target = Path(request["output"])
        if options.get("fail_on_loss"):
            return self._convert_unless_lossy(options, source, target)
        target.mkdir(parents=True)
        try:
            reader = self._reader(options["from"])
            writer = self._writer(options["to"])
            done = self.converter.convert(reader, writer, source, target)
        except Exception as error:
            return bridge.refusal(error)
        report = _loss_report(done["analysis"])
        return {"status": "ok", "result": report, "warnings": done["warnings"]}

    def _claims(self) -> list[Json]:
        """The releases differ in their formats and flags, so the installed one is asked."""
        formats = self.registry.list_formats()
        claims = []
        writable = []
        names = [*bridge.BUILT_IN_NAMES, "openclaw-daily"]
        validated = ["ombre", "openclaw"]
        revision = bridge.installed_revision()
        if revision == {"revision": "2"}:
            names.append("stream-summary")
            validated += ["generic", "mem0", "zep"]
        for name in names:
            if _format_of(name) not in formats:
                continue
            writer = None
            if formats[_format_of(name)]["writer"]:
                writer = self._writer(name)
                writable.append(name)
            claims += bridge.claims(name, self._reader(name), writer)

        features = [*writable, "loss-report", "ml-codes"]
        if "--fail-on-loss" in inspect.getsource(self.cli):
            features.append("fail-on-loss")
        converter = {
            "format": "memlink",
            "role": "converter",
            "levels": ["roundtrip"],
            "ops": ["read", "write", "convert", "diagnose"],
            "features": features,
        }
        validator = {
            "format": "memlink",
            "role": "validator",
            "levels": ["schema", "semantic"],
            "ops": ["validate", "diagnose"],
            "features": [*validated, "ml-codes"],
        }
        return [*claims, {**converter, **revision}, {**validator, **revision}]

    def _convert_unless_lossy(self, options: Json, source: Path, target: Path) -> Json:
        args = ["convert", "--fail-on-loss", "-s", str(source), "-T", str(target)]
        args += ["-f", _format_of(options["from"]), "-t", _format_of(options["to"])]
        if options["to"] in _OPENCLAW_MODES:
            args += ["--output-mode", _OPENCLAW_MODES[options["to"]]]
        try:
            self.cli.main(args)
        except SystemExit as ended:
            if ended.code:
                status = "ok" if ended.code == _EXIT_STATUS_OF_A_LOSS else "error"
                message = f"exit {ended.code}"
                return {"status": status, "result": {"refused": True}, "message": message}
        return {"status": "ok", "result": {"refused": False}}

    def _issues(self, request: Json) -> list[Json]:
        options = request["options"]
        path = Path(request["inputs"]["document"])
        if options["level"] == "roundtrip":
            issues = self.validators.validate_roundtrip(path, options["plugin"], options["via"])
        else:
            validate = getattr(self.validators, f"validate_{options['level']}")
            if "source_format" in inspect.signature(validate).parameters:  # from 2.0 on
                issues = validate(path, source_format=options["plugin"])
            else:
                issues = validate(path)
        return [_attributes(issue, "code", "severity", "message") for issue in issues]

    def _reader(self, name: str) -> Any:
        return self.registry.get_reader(_format_of(name))

    def _writer(self, name: str) -> Any:
        if name in _OPENCLAW_MODES:
            return self.registry.get_writer("openclaw", output_mode=_OPENCLAW_MODES[name])
        return self.registry.get_writer(name)


def _format_of(name: str) -> str:
    """The package's name for a format of the suite."""
    return "openclaw" if name in _OPENCLAW_MODES else name


def _loss_report(analysis: Any) -> Json:
    names = ("feature", "count", "severity", "recoverable")
    return {"impacts": [_attributes(impact, *names) for impact in analysis.impacts]}


def _attributes(owner: Any, *names: str) -> Json:
    found = {}
    for name in names:
        value = getattr(owner, name)
        found[name] = value.value if isinstance(value, Enum) else value
    return found
