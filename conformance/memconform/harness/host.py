"""Hosts a Python object as an adapter: `python host.py MODULE:OBJECT [FOLDER]`.

It runs in the implementation's own environment, so it needs only the standard library of Python 3.9.
"""

from __future__ import annotations

import functools
import importlib
import inspect
import json
import keyword
import os
import runpy
import sys
import traceback
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
# A bridge lets an object with an interface of its own be tested as it stands. Its `adapt` gives an adapter or None.
BRIDGES = HERE.parent / "targets" / "bridges"


def find(location: str, name: str) -> Any:
    """An object of a module or, when there is no such module, the entry point of that group and name."""
    try:
        module = importlib.import_module(location)
    except ModuleNotFoundError:
        from importlib.metadata import distributions

        for point in (point for found in distributions() for point in found.entry_points):
            if (point.group, point.name) == (location, name):
                return point.load()
        raise
    return functools.reduce(getattr, name.split("."), module)


def load(reference: str) -> Any:
    location, _, name = reference.rpartition(":")
    if location.endswith(".py"):
        sys.path.insert(0, str(Path(location).resolve().parent))
        location = Path(location).stem
    found = find(location, name)
    if not hasattr(found, "claims"):
        for bridge in sorted(BRIDGES.glob("[!_]*.py")):
            adapter = runpy.run_path(str(bridge))["adapt"](found)
            if adapter is not None:
                return adapter
    return found() if inspect.isclass(found) else found


def answer(adapter: Any, request: dict[str, Any]) -> Any:
    op = request["op"]
    if not hasattr(adapter, "claims"):
        if not callable(adapter):
            raise TypeError(
                "the object has no `claims`, and is not a function that takes a request"
            )
        return adapter(request)
    if op == "hello":
        about = {
            key: str(getattr(adapter, key))
            for key in ("name", "version", "note")
            if hasattr(adapter, key)
        }
        return {"protocol": 1, "name": type(adapter).__name__, **about, "claims": adapter.claims}
    method = getattr(adapter, op + "_" if keyword.iskeyword(op) else op, None)
    return method(request) if method else {"status": "unsupported"}


def main(reference: str, *folders: str) -> None:
    # The protocol keeps the real pipes. What the object prints goes to stderr, and it reads nothing.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.dont_write_bytecode = True
    sys.path[:] = [*folders, str(Path.cwd()), *(entry for entry in sys.path if entry != str(HERE))]
    adapter = None
    for line in requests:
        request = json.loads(line)
        try:
            adapter = load(reference) if adapter is None else adapter
            reply = json.dumps({**answer(adapter, request), "id": request["id"]})
        except (Exception, SystemExit) as error:
            message = f"{type(error).__name__}: {error}"
            reply = json.dumps(
                {
                    "id": request["id"],
                    "status": "error",
                    "message": message,
                    "stderr": traceback.format_exc(),
                }
            )
        print(reply, file=replies, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
