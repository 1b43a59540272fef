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

# One line of the reader's `--why` output, such as "  1. (decision) Use SQLite  [2026-03-01]".
_ANCESTOR = re.compile(r"^  \d+\. \([\w-]+\) (.*)  \[.*\]$", re.MULTILINE)
_WARNING = re.compile(r"^warning: (.*)", re.MULTILINE)
_SEAL_BY_EXIT_STATUS = {0: "valid", 1: "invalid", 2: "unsigned"}
_HIGHEST_EXIT_STATUS = 2


def _claim(role: str, level: str, **more: list[str]) -> Json:
    return {"format": "laplaspack", "role": role, "levels": [level], **more}


class Adapter:
    name = "laplaspack tools"
    version = "writer 0.2, merge 0.1"
    note = (
        "The scripts have only the why-walk of level 1 and no redaction, "
        "so levels 1 and 3 are tested in part."
    )
    claims = [
        _claim("reader", "0", features=["fold"]),
        _claim("consumer", "1", ops=["why"], features=[]),
        _claim("writer", "2", features=[]),
        _claim("verifier", "3", ops=["verify"], features=[]),
        _claim("signer", "seal", features=[]),
        _claim("merger", "merge", features=["materialize"]),
    ]

    def read(self, request: Json) -> Json:
        summary = _summary(request["inputs"]["document"])
        summary["entities"] = list(summary["entities"].values())
        return {"status": "ok", "result": summary}

    def why(self, request: Json) -> Json:
        pack = request["inputs"]["document"]
        label = _label_of(request["options"]["id"], pack)  # the script takes a label, not an id
        printed = _run("reader", pack, f"--why={label}").stdout
        cards = [{"label": ancestor} for ancestor in _ANCESTOR.findall(printed)]
        return {"status": "ok", "result": {"cards": cards}}

    def build(self, request: Json) -> Json:
        return _reply(_run("writer", request["inputs"]["document"], "-o", request["output"]))

    def merge(self, request: Json) -> Json:
        packs = [request["inputs"]["document"], request["inputs"]["other"]]
        mode = "materialize" if request["options"].get("materialize") else "record"
        return _reply(_run("merge", *packs, "-o", request["output"], "--conflicts", mode))

    def seal(self, request: Json) -> Json:
        inputs = request["inputs"]
        return _reply(_run("seal", "sign", inputs["document"], "--key", inputs["key"]))

    def verify(self, request: Json) -> Json:
        done = _run("seal", "verify", request["inputs"]["document"])
        return {"status": "ok", "result": {"seal": _SEAL_BY_EXIT_STATUS[done.returncode]}}


def _run(tool: str, *args: str) -> subprocess.CompletedProcess[str]:
    """Run one script. A crash raises, so that it is never taken for a rejection."""
    script = Path(os.environ["LAPLASPACK_ROOT"]) / f"laplaspack_{tool}.py"
    done = subprocess.run(
        [sys.executable, str(script), *args], capture_output=True, encoding="utf-8", check=False
    )
    has_traceback = "Traceback (most recent call last)" in done.stderr
    if has_traceback or not 0 <= done.returncode <= _HIGHEST_EXIT_STATUS:
        last_line = done.stderr.strip().rpartition("\n")[2]
        raise RuntimeError(f"{script.name} crashed: {last_line}")
    return done


def _summary(pack: str) -> Json:
    return dict(json.loads(_run("reader", pack, "--json").stdout))


def _label_of(id: str, pack: str) -> str:
    for entity in _summary(pack)["entities"].values():
        if id in (entity["id"], entity["stable_id"]):
            return str(entity["label"])
    return id


def _reply(done: subprocess.CompletedProcess[str]) -> Json:
    if done.returncode != 0:
        return {"status": "rejected", "message": done.stderr}
    return {"status": "ok", "warnings": _WARNING.findall(done.stderr)}
