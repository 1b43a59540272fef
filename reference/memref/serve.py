"""The reference as an adapter: one JSON request a line in, one reply a line out."""

import json
import pkgutil
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

from memref import __version__
from memref.core.errors import InputError
from memref.core.pointer import Json
from memref.core.protocol import Adapter, Request


def format_packages() -> list[str]:
    return [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent / "formats")])]


@cache
def adapters() -> dict[str, Adapter]:
    modules = (import_module(f"memref.formats.{package}.adapter") for package in format_packages())
    return {adapter.format: adapter for module in modules for adapter in module.ADAPTERS}


def answer(message: Json) -> Json:
    """The reply to one request, without its id."""
    if message["op"] == "hello":
        claims = [{"format": name, **claim} for name, adapter in adapters().items() for claim in adapter.claims]
        return {"protocol": 1, "name": "memref", "version": __version__, "claims": claims}
    request = Request.from_json(message)
    adapter = adapters().get(request.format)
    if adapter is None or request.op not in adapter.operations:
        return {"status": "unsupported"}
    try:
        return adapter.operations[request.op](request)
    except InputError as error:
        return {"status": "rejected", "message": str(error)}


def serve() -> None:
    """Answer memconform's adapter protocol on standard input and output."""
    for line in sys.stdin.buffer:
        message = None
        try:
            message = json.loads(line)
            reply = answer(message)
        except Exception as error:  # the protocol has a status for this, and the next request may be fine
            reply = {"status": "error", "message": f"{type(error).__name__}: {error}"}
        print(json.dumps({"id": message.get("id") if isinstance(message, dict) else None, **reply}), flush=True)


if __name__ == "__main__":
    serve()
