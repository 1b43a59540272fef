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
from memref.core.terminal import fail, printable


@cache
def format_packages() -> list[str]:
    return [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent / "formats")])]


@cache
def _adapters_in(package: str) -> list[Adapter]:
    return list(import_module(f"memref.formats.{package}.adapter").ADAPTERS)


def adapters(format: str | None = None) -> dict[str, Adapter]:
    """All of them, or only those that could be this format's: a package is named after the start of its ids."""
    packages = [name for name in format_packages() if format is None or format.replace("-", "_").startswith(name)]
    return {adapter.format: adapter for package in packages for adapter in _adapters_in(package)}


def answer(message: Json) -> Json:
    """The reply to one request, without its id."""
    if message["op"] == "hello":
        claims = [{"format": name, **claim} for name, adapter in adapters().items() for claim in adapter.claims]
        # A store that may not be tested would only stand in the way of a required level.
        claims = [claim for claim in claims if claim["role"] != "store" or message.get("allow_reset")]
        return {"protocol": 1, "name": "memref", "version": __version__, "claims": claims}
    request = Request.from_json(message)
    adapter = adapters(request.format).get(request.format)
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


def call(format: str, op: str, inputs: str, output: str, options: str) -> None:
    """Run one operation of the protocol. INPUTS and OPTIONS are JSON objects. Exits 1 on a rejection."""
    try:
        request = {"format": format, "op": op, "inputs": json.loads(inputs), "options": json.loads(options)}
    except ValueError as error:
        fail(f"INPUTS and OPTIONS must be JSON: {error}", 2)
    reply = answer(request | {"output": output})
    if reply["status"] != "ok":
        print(f"{reply['status']}: {printable(reply.get('message', op))}", file=sys.stderr)
        sys.exit(1 if reply["status"] == "rejected" else 2)
    for warning in [*reply.get("warnings", []), *reply.get("lost", [])]:
        print(f"warning: {printable(warning)}", file=sys.stderr)
    print(json.dumps(reply.get("result")))


if __name__ == "__main__":
    serve()
