"""Drives @remember-md/remember through its hook scripts, with no model."""

from __future__ import annotations

import json
import os
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_PACKAGE = "@remember-md/remember"


class Adapter:
    name = _PACKAGE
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
        self.package = _find_package(Path(os.environ["REMEMBER_ROOT"]))
        self.version = json.loads((self.package / "package.json").read_bytes())["version"]

    def resolve(self, request: Json) -> Json:
        printed = self._run_hook("user_prompt.js", request)
        if not printed.strip():
            message = "the hook printed nothing, so it did not see the brain or the prompt"
            return {"status": "error", "message": message}
        text = json.loads(printed)["hookSpecificOutput"]["additionalContext"]
        return {"status": "ok", "result": {"text": text}}

    def maintain(self, request: Json) -> Json:
        self._run_hook("session_start.js", request)
        self._run_hook("build-index.js", request)
        return {"status": "ok"}

    def _run_hook(self, script: str, request: Json) -> bytes:
        env = dict(os.environ)
        env["REMEMBER_BRAIN_PATH"] = request["inputs"]["global"]
        # Someone who uses the plugin may have these set, and the hooks heed them.
        env.pop("REMEMBER_PROCESSING", None)
        env.pop("CLAUDE_PLUGIN_ROOT", None)
        done = subprocess.run(
            ["node", str(self.package / "scripts" / script)],
            input=b'{"prompt": "remember this"}',
            cwd=request["inputs"]["project"],
            env=env,
            stdout=subprocess.PIPE,
            check=True,
        )
        return done.stdout


def _find_package(root: Path) -> Path:
    """The root is the package, an npm prefix, a node_modules folder or an unpacked tarball."""
    for place in (root, root / "node_modules" / _PACKAGE, root / _PACKAGE, root / "package"):
        if (place / "scripts" / "user_prompt.js").is_file():
            return place
    install = f"npm install --prefix {root} {_PACKAGE}@2.0.6"
    raise FileNotFoundError(f"{root} does not hold it; run: {install}")
