"""Seeded faults: the reference with one realistic flaw. A format lists its own in `faults.FAULTS`.

A flaw stands between a request and the reference, for that request only, so the judge always uses the sound one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest.mock import patch

from memref.core.pointer import Json

Handler = Callable[[Json], Json]
Flaw = Callable[[Json, Handler], Json]


@dataclass(frozen=True)
class Fault:
    rule: str  # the requirement that it breaks, without the format in front
    description: str
    flaw: Flaw


def skips_rule(rule: str) -> Fault:
    """A validator that lacks one rule. It is caught only by a document that has no other fault."""

    def flaw(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        errors = {found["requirement"] for found in reply.get("findings", []) if found["severity"] == "error"}
        return {"status": "ok"} if errors == {f"{request['format']}/{rule}"} else reply

    return Fault(rule, "The validator does not check it.", flaw)


def rejects_on(rule: str) -> Flaw:
    """Rejects a document for what only deserves a warning."""

    def flaw(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        broken = any(found["requirement"] == f"{request['format']}/{rule}" for found in reply.get("findings", []))
        return {"status": "rejected"} if broken else reply

    return flaw


def refuses(disliked: Callable[[bytes], Any]) -> Flaw:
    """Rejects a request when one of its files has such content."""

    def flaw(request: Json, reference: Handler) -> Json:
        roots = [Path(path) for path in request["inputs"].values()]
        files = (file for root in roots for file in (root, *root.rglob("*")) if file.is_file())
        return {"status": "rejected"} if any(disliked(file.read_bytes()) for file in files) else reference(request)

    return flaw


def replaces(target: str, replacement: Any) -> Flaw:
    """Swaps one name in the reference, given as `package.module:name` or `package.module:Class.name`."""
    return _patches(target, lambda original: replacement)


def wraps(target: str, wrapper: Callable[..., Any]) -> Flaw:
    """Calls `wrapper(original, *arguments)` in place of a function of the reference."""
    return _patches(target, lambda original: lambda *args, **named: wrapper(original, *args, **named))


def alters(target: str, change: Callable[[Any], Any]) -> Flaw:
    """Changes what a function of the reference returns."""
    return wraps(target, lambda original, *args, **named: change(original(*args, **named)))


def _patches(target: str, stand_in: Callable[[Any], Any]) -> Flaw:
    module, _, dotted = target.partition(":")
    *owners, name = dotted.split(".")

    def flaw(request: Json, reference: Handler) -> Json:
        owner = reduce(getattr, owners, import_module(module))
        with patch.object(owner, name, stand_in(getattr(owner, name))):
            return reference(request)

    return flaw
