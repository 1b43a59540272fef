"""Where the reference's stores keep their data.

That is the folder that MEMREF_STORE names, or else the one that the suite lends to a run. Without
either, the data lasts as long as the process.
"""

import json
import os
from pathlib import Path

from memref.io.output import Writer
from memref.io.pointer import Json

SCRATCH_VARIABLE = "MEMREF_SCRATCH"  # the suite sets it, so that a stand-in outlasts a restart

_in_memory: dict[str, str] = {}  # as JSON, so that no caller shares an object with another


def load(name: str) -> Json:
    file = _file(name)
    if file is None:
        return dict(json.loads(_in_memory.get(name, "{}")))
    return dict(json.loads(file.read_bytes())) if file.exists() else {}


def save(name: str, data: Json) -> None:
    file = _file(name)
    if file is None:
        _in_memory[name] = json.dumps(data)
    else:
        Writer(inputs=[], overwrite=True).write_text(file, json.dumps(data))


def _file(name: str) -> Path | None:
    folder = os.environ.get("MEMREF_STORE") or os.environ.get(SCRATCH_VARIABLE)
    return Path(folder, f"{name}.json") if folder else None
