"""Makes and reads the result file. It carries the text of its requirements, so that it can be read by itself."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import memconform
import memref
from memconform.catalogue.schemas import conforming
from memconform.plugins.registry import Format
from memref.core import strict_json
from memref.core.data import FIXTURES, SPEC
from memref.core.pointer import Json

EXIT_STATUS = {"conforms": 0, "does-not-conform": 1, "could-not-run": 2}

_NOT_THE_SUITE = ("__pycache__", "_data")


def new(kind: str, command: list[str], formats: Iterable[Format]) -> Json:
    """A result with no verdict in its favour yet."""
    formats = list(formats)
    return {
        "version": 1,
        "kind": kind,
        "created": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "suite": {"version": memconform.__version__, "digest": suite_digest()},
        "command": command,
        "verdict": "could-not-run",
        "partial": None,
        "problems": [],
        "formats": {format.id: _about(format) for format in formats},
        "requirements": {
            id: {key: value for key, value in vars(requirement).items() if value and key not in ("id", "fingerprints")}
            for format in formats
            for id, requirement in format.spec.requirements.items()
        },
    }


def read(path: Path) -> Json:
    return conforming(strict_json.read(path).data, "result", path)


def dump(result: Json) -> str:
    return json.dumps(result, indent=1) + "\n"


def format_of(id: str) -> str:
    """The format that a requirement or a case belongs to."""
    return id.partition("/")[0]


@cache
def suite_digest() -> str:
    """Names the catalogue, the cases and the code that judges, whether installed or in a checkout."""
    digest = hashlib.sha256()
    for root in (SPEC, FIXTURES, Path(memref.__file__).parent, Path(memconform.__file__).parent):
        _add_folder(digest, root, root.name)
    return f"sha256:{digest.hexdigest()}"


def _add_folder(digest: "hashlib._Hash", folder: Path, name: str) -> None:
    for path in sorted(folder.iterdir(), key=lambda path: path.name):
        if path.name in _NOT_THE_SUITE or path.name.startswith("."):
            continue
        if path.is_dir():
            _add_folder(digest, path, f"{name}/{path.name}")
        else:
            digest.update(f"{name}/{path.name}\0".encode() + hashlib.sha256(path.read_bytes()).digest())


def _about(format: Format) -> Json:
    spec = format.spec
    return {
        **{key: spec.about[key] for key in ("title", "note", "upstream", "levels", "cumulative") if key in spec.about},
        "roles": {name: asdict(role) for name, role in spec.roles.items()},
        "errata": {id: asdict(erratum) for id, erratum in spec.errata.items()},
    }
