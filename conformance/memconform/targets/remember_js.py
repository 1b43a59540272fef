"""Drives @remember-md/remember through its hook scripts, with no model."""

from __future__ import annotations

import json
import os
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]


class Adapter:
    name = "@remember-md/remember"
    note = (
        "This release is older than the spec, so it claims only what its own guide documents: "
        "four sections at capture time, a global and a project file, and no Override."
    )
    claims = [
        {
            "format": "remember",
            "role": "engine",
            "levels": ["engine"],
            "ops": ["resolve", "maintain"],
            "features": ["global"],
        }
    ]

    def __init__(self) -> None:
        root = Path(os.environ["REMEMBER_ROOT"])
        places = (root, root / "node_modules" / self.name, root / self.name, root / "package")
        found = [place for place in places if (place / "scripts" / "user_prompt.js").is_file()]
        if not found:
            raise FileNotFoundError(
                f"{root} does not hold it; run: npm install --prefix {root} {self.name}@2.0.6"
            )
        self.package = found[0]
        self.version = json.loads((self.package / "package.json").read_bytes())["version"]

    def resolve(self, request: Json) -> Json:
        printed = self._run("user_prompt.js", request)
        if not printed.strip():
            return {
                "status": "error",
                "message": "the hook printed nothing, so it did not see the brain or the prompt",
            }
        return {
            "status": "ok",
            "result": {"text": json.loads(printed)["hookSpecificOutput"]["additionalContext"]},
        }

    def maintain(self, request: Json) -> Json:
        for script in ("session_start.js", "build-index.js"):
            self._run(script, request)
        return {"status": "ok"}

    def _run(self, script: str, request: Json) -> bytes:
        env = {
            key: value
            for key, value in os.environ.items()
            if key not in ("REMEMBER_PROCESSING", "CLAUDE_PLUGIN_ROOT")
        }
        return subprocess.run(
            ["node", str(self.package / "scripts" / script)],
            input=b'{"prompt": "remember this"}',
            cwd=request["inputs"]["project"],
            env={**env, "REMEMBER_BRAIN_PATH": request["inputs"]["global"]},
            stdout=subprocess.PIPE,
            check=True,
        ).stdout
