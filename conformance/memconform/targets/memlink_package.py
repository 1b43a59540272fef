"""Drives the package memlink-bridge through its Python API, and its command for --fail-on-loss."""

from __future__ import annotations

import inspect
import runpy
from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path
from types import SimpleNamespace
from typing import Any

Json = dict[str, Any]

_BRIDGE = SimpleNamespace(
    **runpy.run_path(str(Path(__file__).parent / "bridges" / "format_plugin.py"))
)
_MODES = {"openclaw": "structured", "openclaw-daily": "daily-notes"}
_WOULD_LOSE = 5


class Adapter:
    name = "memlink-bridge"
    note = "No command or function of it validates a Canonical file, so it claims none."

    def __init__(self) -> None:
        self.version = metadata.version(self.name)  # `memlink.__version__` lags behind
        modules = ("registry", "converter", "validators", "plugin", "cli")
        self.registry, self.converter, self.validators, self.plugin, self.cli = (
            import_module(f"memlink.{name}") for name in modules
        )
        self.claims = list(self._claims())

    def _claims(self) -> Iterator[Json]:
        formats = self.registry.list_formats()
        names = [name for name in (*_BRIDGE.KNOWN, "openclaw-daily") if _format(name) in formats]
        writers = [name for name in names if formats[_format(name)]["writer"]]
        for name in names:
            yield from _BRIDGE.claims(
                name, self._reader(name), self._writer(name) if name in writers else None
            )
        gate = ["fail-on-loss"] * ("--fail-on-loss" in inspect.getsource(self.cli))
        yield {
            "format": "memlink",
            "role": "converter",
            "levels": ["roundtrip"],
            "ops": ["read", "write", "convert", "diagnose"],
            "features": [*writers, "loss-report", "ml-codes", *gate],
        }
        yield {
            "format": "memlink",
            "role": "validator",
            "levels": ["schema", "semantic"],
            "ops": ["validate", "diagnose"],
            "features": ["ombre", "openclaw", "ml-codes"],
        }

    def validate(self, request: Json) -> Json:
        errors = [
            issue["message"] for issue in self._issues(request) if issue["severity"] == "error"
        ]
        return {"status": "rejected", "message": errors[0]} if errors else {"status": "ok"}

    def diagnose(self, request: Json) -> Json:
        return {"status": "ok", "result": {"issues": self._issues(request)}}

    def read(self, request: Json) -> Any:
        return _BRIDGE.read(self._reader(request["options"]["plugin"]), request)

    def write(self, request: Json) -> Any:
        memories, writer = _BRIDGE.load(request), self._writer(request["options"]["plugin"])
        # The report is made from the capabilities of both ends, and Canonical can hold everything.
        whole = self.plugin.Capabilities(emotion=True, relationships=True, importance_label=True)
        analysis = self.converter.analyze_conversion(
            memories, SimpleNamespace(capabilities=whole), writer
        )
        return {**_BRIDGE.write(writer, memories, request), "result": _report(analysis)}

    def convert(self, request: Json) -> Any:
        options, source, target = (
            request["options"],
            Path(request["inputs"]["document"]),
            Path(request["output"]),
        )
        if options.get("fail_on_loss"):
            return self._convert_unless_lossy(options, source, target)

        def call() -> Json:
            target.mkdir(parents=True)
            done = self.converter.convert(
                self._reader(options["from"]), self._writer(options["to"]), source, target
            )
            return {"result": _report(done["analysis"]), "warnings": done["warnings"]}

        return _BRIDGE.answered(call)

    def _convert_unless_lossy(self, options: Json, source: Path, target: Path) -> Json:
        args = [
            "convert",
            "-f",
            _format(options["from"]),
            "-t",
            _format(options["to"]),
            "--fail-on-loss",
        ]
        args += ["--output-mode", _MODES[options["to"]]] if options["to"] in _MODES else []
        try:
            self.cli.main([*args, "-s", str(source), "-T", str(target)])
        except SystemExit as ended:
            if ended.code:
                is_gate = ended.code == _WOULD_LOSE
                return {
                    "status": "ok" if is_gate else "error",
                    "result": {"refused": True},
                    "message": f"exit {ended.code}",
                }
        return {"status": "ok", "result": {"refused": False}}

    def _issues(self, request: Json) -> list[Json]:
        options, path = request["options"], Path(request["inputs"]["document"])
        if options["level"] == "roundtrip":
            issues = self.validators.validate_roundtrip(path, options["plugin"], options["via"])
        else:
            issues = getattr(self.validators, f"validate_{options['level']}")(path)
        keys = ("code", "severity", "message")
        return [
            {key: getattr(getattr(one, key), "value", getattr(one, key)) for key in keys}
            for one in issues
        ]

    def _reader(self, name: str) -> Any:
        return self.registry.get_reader(_format(name))

    def _writer(self, name: str) -> Any:
        return self.registry.get_writer(
            _format(name), **({"output_mode": _MODES[name]} if name in _MODES else {})
        )


def _format(name: str) -> str:
    return "openclaw" if name in _MODES else name


def _report(analysis: Any) -> Json:
    keys = ("feature", "count", "severity", "recoverable")
    return {"impacts": [{key: getattr(impact, key) for key in keys} for impact in analysis.impacts]}
