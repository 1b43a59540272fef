"""What the tests share."""

import json
import os
import subprocess
import sys
import uuid
from dataclasses import dataclass
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
ADAPTERS = Path(__file__).with_name("adapters")
CORPUS = CHECKOUT.parent / "shared" / "corpus"

needs_corpus = pytest.mark.skipif(
    not CORPUS.is_dir(), reason="other people's files are not beside this checkout"
)


@dataclass
class Ran:
    status: int
    stdout: str
    stderr: str
    result: dict | None = None

    def requirements(self, severity):
        """The rules that have a finding of this severity, without the format in front."""
        found = (finding for finding in self.result["findings"] if finding["severity"] == severity)
        return {finding["requirement"].partition("/")[2] for finding in found}

    def outcomes(self):
        return {entry["id"]: entry["outcome"] for entry in self.result["results"]}

    def reached(self):
        rows = (row for row in self.result["levels"] if row["status"] == "reached")
        return {(row["format"], row["role"], row["level"]) for row in rows}


def command(module, *args, cwd=None, env=None):
    """Run `memconform` or `memref` as a user would. No input may end in a traceback."""
    done = subprocess.run(
        [sys.executable, "-m", module, *map(str, args)],
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | (env or {}),
        timeout=600,
        check=False,
    )
    assert "Traceback (most recent call last)" not in done.stderr, done.stderr
    assert "internal error" not in done.stdout + done.stderr, done.stdout + done.stderr
    return Ran(done.returncode, done.stdout, done.stderr)


def bash(script, folder, **env):
    """The exit status of a script that finds our commands on its PATH, as in a workflow's step."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "GITHUB_STEP_SUMMARY": str(folder / "summary.md")} | env
    return subprocess.run(["bash", "-ec", script], cwd=folder, env=env, check=False).returncode


def with_result(folder, *args, **named):
    """Run `memconform`, and read the result file that it writes into `folder`."""
    path = folder / f".result-{os.urandom(4).hex()}.json"
    ran = command("memconform", *args, "--json", path, **named)
    ran.result = json.loads(path.read_bytes()) if path.exists() else None
    return ran


def tunable(folder, *args, **settings):
    """`run` against the parser in adapters/tunable.py. The keywords are its settings."""
    env = {name.upper(): value for name, value in settings.items()}
    return with_result(
        folder, "run", "--import", "tunable:Adapter", "--root", ADAPTERS, *args, cwd=folder, env=env
    )


def write_memory(path, **fields):
    """A valid MIF 1.x memory, unless the fields spoil it."""
    fields = {
        "id": str(uuid.uuid4()),
        "type": "semantic",
        "created": "2026-03-01T09:30:00Z",
    } | fields
    body = fields.pop("content", "Nine.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        "---\n"
        + "".join(f"{key}: {json.dumps(value)}\n" for key, value in fields.items())
        + f"---\n{body}\n",
        "utf-8",
    )
    return path
