"""Drives the `dna memory` commands of dna-cli, on a store in a scratch folder."""

from __future__ import annotations

import json
import os
import shutil
import sys
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_SCOPE = "conformance"
# A scope is a folder that has this file. JSON is YAML too.
_GENOME = {
    "apiVersion": "github.com/ruinosus/dna/v1",
    "kind": "Genome",
    "metadata": {"name": _SCOPE},
    "spec": {},
}


class Adapter:
    name = "dna-cli"
    note = (
        "It was written against MIF 1.0. It documents that its export leaves out entities, which "
        "Level 2 needs, and it reads no `.jsonld` files. It is slow on a large store, so a "
        "time-out there shows no loss."
    )
    claims = [
        {
            "format": "mif-1",
            "revision": "1.0",
            "role": "store",
            "levels": ["1"],
            "ops": ["reset", "import", "export", "add"],
            "features": ["markdown"],
        }
    ]

    def __init__(self) -> None:
        self.project = Path(os.environ["MEMCONFORM_DNA_PROJECT"])
        # Someone who uses dna may have a variable set that leads to their own memories.
        for name in list(os.environ):
            if name.startswith("DNA_"):
                del os.environ[name]
        os.environ["DNA_BASE_DIR"] = str(self.project)
        try:
            self.version = metadata.version("dna-cli")
            self.main = import_module("dna_cli").main
            self.veto = import_module("dna.kernel.protocols").SpecValidationError
            self.runner = import_module("click.testing").CliRunner()
        except ImportError:
            install = f"{sys.executable} -m pip install dna-cli==0.80.0"
            raise ImportError(f"dna-cli is missing; with Python 3.12, run: {install}") from None

    def reset(self, request: Json) -> Json:
        if self.project.exists():
            shutil.rmtree(self.project)
        scope = self.project / ".dna" / _SCOPE
        scope.mkdir(parents=True)
        (scope / "Genome.yaml").write_text(json.dumps(_GENOME), "utf-8")
        return {"status": "ok"}

    def import_(self, request: Json) -> Json:
        return self._memory("import", request["inputs"]["document"])

    def export(self, request: Json) -> Json:
        return self._memory("export", "--out", request["output"])

    def add(self, request: Json) -> Json:
        return self._memory("remember", "--", request["options"]["content"])

    def _memory(self, command: str, *arguments: str) -> Json:
        """It refuses a text over its limit by raising a veto. Any other exception is a crash."""
        words = ["memory", command, "--scope", _SCOPE, "--json", *arguments]
        try:
            done = self.runner.invoke(self.main, words, catch_exceptions=False)
        except self.veto as error:
            return {"status": "rejected", "message": str(error)}
        if done.exit_code != 0:
            return {"status": "rejected", "message": done.stderr}
        warnings = done.stderr.splitlines()
        for failure in json.loads(done.stdout).get("errors", []):
            warnings.append(f"{failure['id']}: {failure['error']}")
        return {"status": "ok", "warnings": warnings}
