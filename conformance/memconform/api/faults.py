"""Seeded faults: the reference with one realistic flaw. `Format.faults` lists a format's own.

A flaw stands between a request and the reference, for that request only, so the judge always
uses the sound reference. Like the implementation that it stands for, it sees the wire's JSON.
"""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest.mock import patch

from memref.io.pointer import Json

Handler = Callable[[Json], Json]  # takes a request and gives the reply
Flaw = Callable[[Json, Handler], Json]  # does the same, with the help of the reference


@dataclass(frozen=True)
class Fault:
    """A flaw that some case of one requirement must catch."""

    rule: str  # the requirement that it breaks, without the format in front
    description: str
    flaw: Flaw
    # It only turns the reference's verdict around, so any case of its requirement catches it.
    is_flip: bool = False


def skips_rule(rule: str) -> Fault:
    """A validator that lacks one rule. It is caught only by a document that has no other fault."""

    def flaw(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        broken = set()
        for finding in reply.get("findings", []):
            if finding["severity"] == "error":
                broken.add(finding["requirement"])
        if broken == {f"{request['format']}/{rule}"}:
            return {"status": "ok"}
        return reply

    return Fault(rule, "The validator does not check it.", flaw, is_flip=True)


def rejects_on(rule: str) -> Flaw:
    """Rejects a document for what only deserves a warning."""

    def flaw(request: Json, reference: Handler) -> Json:
        reply = reference(request)
        for finding in reply.get("findings", []):
            if finding["requirement"] == f"{request['format']}/{rule}":
                return {"status": "rejected"}
        return reply

    return flaw


def refuses(disliked: Callable[[bytes], Any]) -> Flaw:
    """Rejects a request when one of its files has such content."""

    def flaw(request: Json, reference: Handler) -> Json:
        for path in request["inputs"].values():
            if any(disliked(file.read_bytes()) for file in files_at(Path(path))):
                return {"status": "rejected"}
        return reference(request)

    return flaw


def files_at(path: Path) -> list[Path]:
    """The file itself, or the files in the folder at any depth."""
    return sorted(file for file in (path, *path.rglob("*")) if file.is_file())


def replaces(function: Callable[..., Any], replacement: Any) -> Flaw:
    """Calls `replacement` in place of a public function or method of the reference."""
    return _patches(function, lambda original: replacement)


def wraps(function: Callable[..., Any], wrapper: Callable[..., Any]) -> Flaw:
    """Calls `wrapper(original, *arguments)` in place of a function or method of the reference."""

    def around(original: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *arguments, **named: wrapper(original, *arguments, **named)

    return _patches(function, around)


def alters(function: Callable[..., Any], change: Callable[[Any], Any]) -> Flaw:
    """Changes what a function or method of the reference returns."""

    def altered(original: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        return change(original(*arguments, **named))

    return wraps(function, altered)


def _patches(function: Callable[..., Any], stand_in_for: Callable[[Any], Any]) -> Flaw:
    *classes, name = function.__qualname__.split(".")
    if not all(part.isidentifier() and part[0] != "_" for part in (*classes, name)):
        raise ValueError(f"{function.__qualname__} is not a public function or method")
    home = sys.modules[function.__module__]
    owner = reduce(getattr, classes, home)

    def flaw(request: Json, reference: Handler) -> Json:
        original = getattr(owner, name)  # another flaw may have patched it already
        stand_in = stand_in_for(original)
        with ExitStack() as patches:
            for holder in [owner] if classes else _modules_holding(name, original, home):
                patches.enter_context(patch.object(holder, name, stand_in))
            return reference(request)

    return flaw


def _modules_holding(name: str, function: Any, home: ModuleType) -> list[ModuleType]:
    """A function's own module, and those of its package that imported it by name."""
    package = home.__name__.partition(".")[0]
    holders = []
    for module_name, module in list(sys.modules.items()):
        if module_name.startswith(package) and vars(module).get(name) is function:
            holders.append(module)
    return holders


def without_empty_values(fields: Json) -> Json:
    """What a careless `if value:` leaves: it also drops 0, false and empty text."""
    return {key: value for key, value in fields.items() if value}
