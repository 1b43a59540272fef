"""Drives agentmove's command line, on an OpenClaw workspace in a scratch folder."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
from datetime import date, timedelta
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_BAD_DATA = 3  # its exit status for input that it refuses
_FIRST_DAY = date(2026, 3, 1)


class Adapter:
    name = "agentmove"
    note = (
        "It keeps memories in the files of an agent's client, here OpenClaw. It documents only "
        "an exchange of memories as MIF, so it claims the lowest level."
    )
    claims = [
        {
            "format": "mif-v2",
            "role": "store",
            "levels": ["core"],
            "ops": ["reset", "import", "export", "add"],
        }
    ]

    def __init__(self) -> None:
        self.package = Path(os.environ["AGENTMOVE_ROOT"])
        self.version = json.loads((self.package / "package.json").read_bytes())["version"]
        self.home = Path(os.environ["AGENTMOVE_SCRATCH"])
        self.daily_notes = self.home / ".openclaw" / "workspace" / "memory"

    def reset(self, request: Json) -> Json:
        if self.home.exists():
            shutil.rmtree(self.home)
        self.daily_notes.mkdir(parents=True)
        return {"status": "ok"}

    def import_(self, request: Json) -> Json:
        return self._run("import", "--mif", request["inputs"]["document"], "--apply")

    def export(self, request: Json) -> Json:
        return self._run("export", "-o", str(self.home / "bundle"), "--mif", request["output"])

    def add(self, request: Json) -> Json:
        """agentmove takes each of OpenClaw's daily notes for one memory."""
        day = _FIRST_DAY + timedelta(days=len(list(self.daily_notes.iterdir())))
        (self.daily_notes / f"{day}.md").write_bytes(request["options"]["content"].encode())
        return {"status": "ok"}

    def _run(self, command: str, *arguments: str) -> Json:
        program = ["node", str(self.package / "dist" / "cli.js"), "--home", str(self.home)]
        done = subprocess.run(
            [*program, command, "openclaw", *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode == 0:
            return {"status": "ok", "warnings": done.stderr.splitlines()}
        status = "rejected" if done.returncode == _BAD_DATA else "error"
        return {"status": status, "message": done.stderr}
