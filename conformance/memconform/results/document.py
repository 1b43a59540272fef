"""Makes and reads the result file. It carries the text of its requirements, so that it can be read by itself."""

import hashlib
import json
import os
import shlex
from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import memconform
import memref
from memconform.api import Format
from memconform.catalogue.schemas import conforming
from memref.io import strict_json
from memref.io.data import FIXTURES, SPEC
from memref.io.pointer import Json

EXIT_STATUS = {"conforms": 0, "does-not-conform": 1, "could-not-run": 2}

_NOT_THE_SUITE = ("__pycache__", "_data")


def new(
    kind: str, command: list[str], formats: Iterable[Format], only: Collection[str] | None = None
) -> Json:
    """A result with no verdict in its favour yet. `only` narrows the requirements and errata that it carries."""
    formats = list(formats)
    cited = [
        format
        for format in formats
        if only is None or any(format_of(id) == format.id for id in only)
    ]
    return {
        "version": 1,
        "kind": kind,
        "created": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "suite": {"version": memconform.__version__, "digest": suite_digest()},
        "command": command,
        "verdict": "could-not-run",
        "partial": None,
        "problems": [],
        "formats": {format.id: _about(format, with_errata=format in cited) for format in formats},
        "requirements": {
            id: {
                key: value
                for key, value in vars(requirement).items()
                if value and key not in ("id", "fingerprints")
            }
            for format in cited
            for id, requirement in format.spec.requirements.items()
            if only is None or id in only
        },
    }


def read(path: Path) -> Json:
    return conforming(strict_json.read(path).data, "result", path)


def dump(result: Json) -> str:
    return json.dumps(result, indent=1) + "\n"


def format_of(id: str) -> str:
    """The format that a requirement or a case belongs to."""
    return id.partition("/")[0]


def rerun_command(result: Json, *flags: str) -> str:
    """Runs the result's target again, with these flags."""
    return shlex.join(["memconform", "run", *result["target"]["arguments"], *flags])


@cache
def suite_digest() -> str:
    """Names the catalogue, the cases and the code that judges, whether installed or in a checkout."""
    digest = hashlib.sha256()
    for root in (SPEC, FIXTURES, Path(memref.__file__).parent, Path(memconform.__file__).parent):
        for name, path in _files(str(root), root.name):
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (pathlib doubles the cost, on every check)
                content = file.read()
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return f"sha256:{digest.hexdigest()}"


def _files(folder: str, name: str) -> Iterator[tuple[str, str]]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name not in _NOT_THE_SUITE and not entry.name.startswith("."):
            inner = f"{name}/{entry.name}"
            yield from _files(entry.path, inner) if entry.is_dir() else [(inner, entry.path)]


def _about(format: Format, *, with_errata: bool) -> Json:
    spec = format.spec
    return {
        **{
            key: spec.about[key]
            for key in ("title", "note", "upstream", "levels", "cumulative")
            if key in spec.about
        },
        "roles": {name: asdict(role) for name, role in spec.roles.items()},
        "errata": {id: asdict(erratum) for id, erratum in spec.errata.items()}
        if with_errata
        else {},
    }
