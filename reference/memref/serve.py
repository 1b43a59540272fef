"""The reference as an adapter. The adapter that `memconform init` writes calls `answer`."""

import json
import os
import pkgutil
import sys
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from memref import __version__, frontends
from memref.frontends import protocol
from memref.frontends.protocol import Adapter
from memref.frontends.terminal import fail
from memref.io.display import printable
from memref.io.pointer import Json

# The suite names a file in this variable, and `answer` makes it. So the suite knows when memref
# stands in for another tool, whatever the adapter between them does with the reply.
STAND_IN_VARIABLE = "MEMREF_STAND_IN_TRACE"


@cache
def format_packages() -> list[str]:
    """The folders of `memref.frontends`. Each has a `cli.app` and an `adapter.ADAPTERS`."""
    return [module.name for module in pkgutil.iter_modules(frontends.__path__) if module.ispkg]


def answer(message: Json) -> Json:
    """The reply to one request, without its id."""
    if STAND_IN_VARIABLE in os.environ:
        Path(os.environ[STAND_IN_VARIABLE]).touch()
    return answer_with(_adapters(message.get("format")), message)


def answer_with(adapters: Mapping[str, Adapter], message: Json) -> Json:
    """The same, from these adapters, which are given by their format's id."""
    if message["op"] == "hello":
        claims = []
        for adapter in adapters.values():
            claims += adapter.hello_claims(allow_reset=bool(message.get("allow_reset")))
        return {"protocol": 1, "name": "memref", "version": __version__, "claims": claims}
    if message["format"] not in adapters:
        return {"status": "unsupported"}
    return adapters[message["format"]].answer(message)


def serve() -> None:
    """Answer memconform's adapter protocol on standard input and output."""
    protocol.answer_lines(answer)


def call(format: str, op: str, inputs: str, output: str, options: str) -> None:
    """Run one operation of the protocol. INPUTS and OPTIONS are JSON objects.

    Exits 1 on a rejection.
    """
    request = {"format": format, "op": op, "output": output}
    try:
        request["inputs"] = json.loads(inputs)
        request["options"] = json.loads(options)
    except ValueError as error:
        fail(f"INPUTS and OPTIONS must be JSON: {error}", 2)
    reply = answer(request)
    if reply["status"] != "ok":
        print(f"{reply['status']}: {printable(reply.get('message', op))}", file=sys.stderr)
        sys.exit(1 if reply["status"] == "rejected" else 2)
    for warning in [*reply.get("warnings", []), *reply.get("lost", [])]:
        print(f"warning: {printable(warning)}", file=sys.stderr)
    print(json.dumps(reply.get("result")))


@cache
def _adapters(format: str | None) -> dict[str, Adapter]:
    """All adapters, or only those that could be this format's, which is quicker to load."""
    adapters = {}
    for package in format_packages():
        # A package is named after the start of its ids: `mif` has mif-0.1 and mif-1.
        if format is None or format.replace("-", "_").startswith(package):
            for adapter in import_module(f"memref.frontends.{package}.adapter").ADAPTERS:
                adapters[adapter.format] = adapter
    return adapters
