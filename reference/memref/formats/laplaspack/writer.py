"""Level 2: builds a pack from LMD."""

from datetime import UTC, datetime
from pathlib import Path

from memref import __version__
from memref.formats.laplaspack import store
from memref.formats.laplaspack.compiler import Source
from memref.formats.laplaspack.graph import as_text
from memref.formats.laplaspack.tables import SHA_DIGITS, Row, source_hash
from memref.io import files
from memref.io.errors import InputError
from memref.rules.findings import Finding, Report
from memref.rules.laplaspack import source as source_rules

_AMBIGUOUS = {"laplaspack/identity/is-unambiguous"}
_DANGLING = {"laplaspack/source/refs-resolve"}


def build(
    paths: list[Path],
    output: Path,
    *,
    name: str | None = None,
    owner: str = "",
    allow_dangling: bool = False,
) -> list[Finding]:
    """Each file becomes a shard. Returns the warnings."""
    named = _shard_files(paths, output)
    shards: list[Row] = [
        {"shard_id": id, "content": files.read_text(path)} for id, path in named.items()
    ]
    head, time = source_hash(shards)[:SHA_DIGITS], now()
    shards = [shard | {"commit_sha": head, "time": time} for shard in shards]
    source = Source(shards)
    reports = [Report("laplaspack", str(named[shard["shard_id"]])) for shard in source.shards]
    source_rules.check(source, reports)
    warnings = [finding for report in reports for finding in report.findings]
    for finding in warnings:
        if finding.requirement in (_AMBIGUOUS if allow_dangling else _AMBIGUOUS | _DANGLING):
            raise InputError(finding.message, finding.path, finding.line)
    manifest = new_manifest(head, time) | {
        "name": name or Path(next(iter(named))).stem,
        "owner": owner,
    }
    store.write(output, manifest, shards, [commit(head, time, owner, [])], source.graph)
    return warnings


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def new_manifest(head: str, time: str) -> dict[str, str]:
    return {"head_sha": head, "created_at": time, "writer_version": f"memref/{__version__}"}


def commit(sha: str, time: str | None, author: str | None, parents: list[str]) -> Row:
    return {"sha": sha, "time": time, "author": author, "parents": as_text(parents)}


def unused_head(shards: list[Row], commits: list[Row]) -> str:
    """The hash of the source. A merge may add no source, and then takes more digits to be a commit of its own."""
    whole, taken = source_hash(shards), {one["sha"] for one in commits}
    return next(
        (whole[:digits] for digits in range(SHA_DIGITS, len(whole)) if whole[:digits] not in taken),
        whole,
    )


def _shard_files(paths: list[Path], output: Path) -> dict[str, Path]:
    named: dict[str, Path] = {}
    for path in paths:
        found = (
            [file for file in files.walk(path) if file.suffix.lower() == ".lmd"]
            if path.is_dir()
            else [path]
        )
        if not found:
            raise InputError("holds no .lmd file", path)
        for file in found:
            id = file.relative_to(path).as_posix() if path.is_dir() else file.name
            if file.resolve() == output.resolve():
                raise InputError("would be replaced by the pack; choose another output", file)
            if named.setdefault(id.encode("utf-8", "replace").decode(), file) != file:
                raise InputError(
                    "has the name of another shard; rename it, or give the folder that holds both",
                    file,
                )
    return named
