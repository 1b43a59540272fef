"""Where the reference's stores keep their data: in the folder that MEMREF_STORE names, or else only in memory."""

import json
import os
from pathlib import Path

from memref.io.output import Writer
from memref.io.pointer import Json

_IN_MEMORY: dict[str, str] = {}


def load(name: str) -> Json:
    file = _file(name)
    return dict(
        json.loads(file.read_bytes() if file and file.exists() else _IN_MEMORY.get(name, "{}"))
    )


def save(name: str, data: Json) -> None:
    if file := _file(name):
        Writer(inputs=[], overwrite=True).write_text(file, json.dumps(data))
    else:
        _IN_MEMORY[name] = json.dumps(data)


def _file(name: str) -> Path | None:
    return Path(folder, f"{name}.json") if (folder := os.environ.get("MEMREF_STORE")) else None
