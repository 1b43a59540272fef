"""Drives okf-parser through its Python API, and through `okf-parser apply` for an edit."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_CLAIM = {"format": "okf", "levels": ["core"], "revision": "0.2"}


class Adapter:
    name = "okf-parser"
    claims = [
        {**_CLAIM, "role": "validator"},
        {**_CLAIM, "role": "reader", "features": ["links"]},
        {**_CLAIM, "role": "editor"},
    ]

    def __init__(self) -> None:
        self.version = metadata.version("okf-parser")
        self.okf = import_module("okf_parser")

    def validate(self, request: Json) -> Json:
        report = self.okf.validate_path(Path(request["inputs"]["document"]))
        if report.is_conformant:
            return {"status": "ok"}
        message = "\n".join(violation.message for violation in report.violations)
        return {"status": "rejected", "message": message}

    def read(self, request: Json) -> Json:
        bundle = self.okf.load_bundle(request["inputs"]["document"])
        concepts = {}
        for concept in bundle.concepts:
            concepts[concept.concept_id] = {
                "id": concept.concept_id,
                "fields": json.loads(concept.frontmatter_json),
                "body": concept.body,
                "links": [],
            }
        for link in bundle.links:
            if link.target_id is not None:
                concepts[link.source_id]["links"].append(link.target_id)
        return {"status": "ok", "result": {"concepts": list(concepts.values())}}

    def edit(self, request: Json) -> Json:
        output = request["output"]
        shutil.copytree(request["inputs"]["document"], output)
        id = request["options"]["id"]
        types = {one.concept_id: one.concept_type for one in self.okf.load_bundle(output).concepts}

        # The command has a table for each type, and takes no parameters beside its SQL.
        table = _quoted(types[id], '"')
        title = _quoted(request["options"]["title"], "'")
        row = _quoted(id, "'")
        sql = f"UPDATE {table} SET title = {title} WHERE __okf_concept_id = {row}"
        program = Path(sys.executable).with_name("okf-parser")
        command = [str(program), "apply", output, "--sql", sql, "--write"]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        if done.returncode == 0:
            return {"status": "ok"}
        if done.returncode == 1:
            return {"status": "rejected", "message": done.stdout + done.stderr}
        raise RuntimeError(f"okf-parser apply crashed: {done.stderr}")


def _quoted(text: str, quote: str) -> str:
    """A name or a value in SQL."""
    return quote + text.replace(quote, quote * 2) + quote
