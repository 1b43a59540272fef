"""Drives the four scripts of the laplaspack repository through their command lines."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_ANCESTOR = re.compile(r"^  \d+\. \([\w-]+\) (.*)  \[.*\]$", re.MULTILINE)
_SEALS = {0: "valid", 1: "invalid", 2: "unsigned"}


class Adapter:
    name = "laplaspack tools"
    version = "writer 0.2, merge 0.1"
    note = "The scripts have only the why-walk of level 1 and no redaction, so levels 1 and 3 are tested in part."
    claims = [
        {"format": "laplaspack", "role": "reader", "levels": ["0"], "features": ["fold"]},
        {
            "format": "laplaspack",
            "role": "consumer",
            "levels": ["1"],
            "ops": ["why"],
            "features": [],
        },
        {"format": "laplaspack", "role": "writer", "levels": ["2"], "features": []},
        {
            "format": "laplaspack",
            "role": "verifier",
            "levels": ["3"],
            "ops": ["verify"],
            "features": [],
        },
        {"format": "laplaspack", "role": "signer", "levels": ["seal"], "features": []},
        {
            "format": "laplaspack",
            "role": "merger",
            "levels": ["merge"],
            "features": ["materialize"],
        },
    ]

    def read(self, request: Json) -> Json:
        summary = _summary(request)
        return {
            "status": "ok",
            "result": {**summary, "entities": list(summary["entities"].values())},
        }

    def why(self, request: Json) -> Json:
        """The script takes a label."""
        id, entities = request["options"]["id"], _summary(request)["entities"].values()
        label = next((one["label"] for one in entities if id in (one["id"], one["stable_id"])), id)
        printed = _run("reader", request["inputs"]["document"], f"--why={label}").stdout
        return {
            "status": "ok",
            "result": {"cards": [{"label": label} for label in _ANCESTOR.findall(printed)]},
        }

    def build(self, request: Json) -> Json:
        return _reply(_run("writer", request["inputs"]["document"], "-o", request["output"]))

    def merge(self, request: Json) -> Json:
        inputs, mode = (
            request["inputs"],
            "materialize" if request["options"].get("materialize") else "record",
        )
        return _reply(
            _run(
                "merge",
                inputs["document"],
                inputs["other"],
                "-o",
                request["output"],
                "--conflicts",
                mode,
            )
        )

    def seal(self, request: Json) -> Json:
        return _reply(
            _run("seal", "sign", request["inputs"]["document"], "--key", request["inputs"]["key"])
        )

    def verify(self, request: Json) -> Json:
        done = _run("seal", "verify", request["inputs"]["document"])
        return {"status": "ok", "result": {"seal": _SEALS[done.returncode]}}


def _run(tool: str, *args: str) -> subprocess.CompletedProcess[str]:
    script = Path(os.environ["LAPLASPACK_ROOT"]) / f"laplaspack_{tool}.py"
    done = subprocess.run(
        [sys.executable, str(script), *args], capture_output=True, encoding="utf-8", check=False
    )
    if "Traceback (most recent call last)" in done.stderr or done.returncode not in _SEALS:
        raise RuntimeError(f"{script.name} crashed: {done.stderr.strip().rpartition(chr(10))[2]}")
    return done


def _summary(request: Json) -> Json:
    return dict(json.loads(_run("reader", request["inputs"]["document"], "--json").stdout))


def _reply(done: subprocess.CompletedProcess[str]) -> Json:
    if done.returncode:
        return {"status": "rejected", "message": done.stderr}
    return {"status": "ok", "warnings": re.findall(r"^warning: (.*)", done.stderr, re.MULTILINE)}
