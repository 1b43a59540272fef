"""Makes the context of a new result."""

import hashlib
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import memconform
import memref
from memconform.api import Format
from memconform.model.context import Context, FormatInfo, PinnedSpec, Suite, format_of
from memref.io.data import FIXTURES, SPEC

_NOT_THE_SUITE = ("__pycache__", "_data")


def new_context(
    command: Sequence[str],
    formats: Iterable[Format],
    only: Collection[str] | None = None,
    *,
    with_digest: bool = True,
) -> Context:
    """`only` names the requirements to carry. By default it carries all those of the formats."""
    cited_formats = {format_of(id) for id in only or ()}
    infos = {}
    requirements = {}
    for format in formats:
        # Reading a format's requirements takes time, which a clean `check` does not spend.
        is_cited = only is None or format.id in cited_formats
        infos[format.id] = _info(format, with_errata=is_cited)
        if not is_cited:
            continue
        for id, requirement in format.spec.requirements.items():
            if only is None or id in only:
                requirements[id] = requirement
    return Context(
        created=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        suite=Suite(memconform.__version__, suite_digest() if with_digest else ""),
        command=command,
        formats=infos,
        requirements=requirements,
    )


def _info(format: Format, *, with_errata: bool) -> FormatInfo:
    spec = format.spec
    return FormatInfo(
        title=spec.about["title"],
        upstream=PinnedSpec(**spec.about["upstream"]),
        levels=spec.levels,
        cumulative=spec.about["cumulative"],
        roles=spec.roles,
        errata=spec.errata if with_errata else {},
        note=spec.about.get("note"),
    )


@cache
def suite_digest() -> str:
    """Names the catalogue, the cases and the code that judges, installed or in a checkout."""
    digest = hashlib.sha256()
    for root in (SPEC, FIXTURES, Path(memref.__file__).parent, Path(memconform.__file__).parent):
        for name, path in _files(str(root), root.name):
            # pathlib would double the cost, on every check.
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                content = file.read()
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return f"sha256:{digest.hexdigest()}"


def _files(folder: str, name: str) -> Iterator[tuple[str, str]]:
    """Each file's name within the suite, and its path."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name in _NOT_THE_SUITE or entry.name.startswith("."):
            continue
        inner_name = f"{name}/{entry.name}"
        if entry.is_dir():
            yield from _files(entry.path, inner_name)
        else:
            yield inner_name, entry.path
