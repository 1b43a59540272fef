"""Hosts a Python object as an adapter: `python host.py MODULE:OBJECT FOLDER [BRIDGE...]`.

It runs in the implementation's own environment, so it needs only the standard library of
Python 3.9. The module is looked for in FOLDER first.

A bridge lets an object with an interface of its own be tested as it stands. It is a Python file
with two functions: `fits(found)` says whether the object has that interface, and `adapt(found)`
makes an adapter of it.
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

Json = dict[str, Any]


def main(reference: str, folder: str, *bridges: str) -> None:
    # The protocol keeps the real pipes. What the object prints goes to stderr; it reads nothing.
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    # Python put this file's folder on the path, where our modules could hide the user's.
    own_folder = str(Path(__file__).resolve().parent)
    others = [entry for entry in sys.path if entry != own_folder]
    sys.path[:] = [folder, str(Path.cwd()), *others]
    sys.dont_write_bytecode = True

    adapter = None
    for line in requests:
        request = json.loads(line)
        try:
            if adapter is None:
                adapter = load_adapter(reference, bridges)
            reply = json.dumps({**answer(adapter, request), "id": request["id"]})
        except (Exception, SystemExit) as error:
            crash = {
                "id": request["id"],
                "status": "error",
                "message": f"{type(error).__name__}: {error}",
                "stderr": traceback.format_exc(),
            }
            reply = json.dumps(crash)
        print(reply, file=replies, flush=True)


def load_adapter(reference: str, bridges: tuple[str, ...]) -> Any:
    location, _, name = reference.rpartition(":")
    if location.endswith(".py"):
        sys.path.insert(0, str(Path(location).resolve().parent))
        location = Path(location).stem
    found = find_object(location, name)
    if not hasattr(found, "claims"):
        bridge = find_bridge(found, bridges)
        if bridge:
            return bridge["adapt"](found)
    return found() if inspect.isclass(found) else found


def find_object(location: str, name: str) -> Any:
    """An object of a module or, without such a module, the entry point of that group and name."""
    try:
        module = importlib.import_module(location)
    except ModuleNotFoundError:
        from importlib.metadata import distributions  # slow to import, and seldom needed

        for distribution in distributions():
            for point in distribution.entry_points:
                if point.group == location and point.name == name:
                    return point.load()
        raise
    return functools.reduce(getattr, name.split("."), module)


def find_bridge(found: Any, bridges: tuple[str, ...]) -> Json | None:
    """The functions of the first bridge that fits. One format's broken bridge stops no other."""
    for path in bridges:
        try:
            bridge = runpy.run_path(path)
            if bridge["fits"](found):
                return bridge
        except (Exception, SystemExit) as error:
            print(f"warning: the bridge {path} is broken: {error!r}", file=sys.stderr)
    return None


def answer(adapter: Any, request: Json) -> Any:
    if not hasattr(adapter, "claims"):
        if not callable(adapter):
            message = "the object has no `claims`, and is not a function that takes a request"
            raise TypeError(message)
        return adapter(request)
    op = request["op"]
    if op == "hello":
        return hello(adapter)
    method = getattr(adapter, op + "_" if keyword.iskeyword(op) else op, None)
    if method is None:
        return {"status": "unsupported"}
    return method(request)


def hello(adapter: Any) -> Json:
    reply = {"protocol": 1, "name": type(adapter).__name__, "claims": adapter.claims}
    for key in ("name", "version", "note"):
        if hasattr(adapter, key):
            reply[key] = str(getattr(adapter, key))
    return reply


if __name__ == "__main__":
    main(*sys.argv[1:])
