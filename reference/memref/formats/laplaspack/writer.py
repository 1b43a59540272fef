"""Level 2 (§6): from LMD files to a pack, with one commit as its provenance (§3.6)."""

from collections.abc import Container
from datetime import UTC, datetime
from pathlib import Path

from memref import __version__
from memref.formats.laplaspack import store
from memref.formats.laplaspack.compiler import Source, compile_source
from memref.formats.laplaspack.graph import as_text
from memref.formats.laplaspack.tables import SHA_DIGITS, Row, source_hash
from memref.io import files
from memref.io.errors import InputError


def shard_files(paths: list[Path]) -> dict[str, Path]:
    """The LMD files at these paths, by the id of the shard that each becomes."""
    by_id: dict[str, Path] = {}
    for path in paths:
        for name, file in _files_at(path).items():
            id = name.encode("utf-8", "replace").decode()  # a file's name need not be UTF-8
            if by_id.setdefault(id, file) != file:
                advice = "rename it, or give the folder that holds both"
                raise InputError(f"has the name of another shard; {advice}", file)
    return by_id


def _files_at(path: Path) -> dict[str, Path]:
    if not path.is_dir():
        return {path.name: path}
    found = {}
    for file in files.walk(path):
        if file.suffix.lower() == ".lmd":
            found[file.relative_to(path).as_posix()] = file
    if not found:
        raise InputError("holds no .lmd file", path)
    return found


def read_source(files_by_id: dict[str, Path]) -> Source:
    """The files as the shards of a new build. Their text is kept byte for byte."""
    shards: list[Row] = []
    for id, file in files_by_id.items():
        shards.append({"shard_id": id, "content": files.read_text(file)})
    stamp = {"commit_sha": new_sha(shards), "time": now()}
    for shard in shards:
        shard.update(stamp)
    return compile_source(shards)


def contents_of(source: Source, name: str, owner: str) -> store.Contents:
    """The pack of a source that `read_source` gave."""
    shards = [shard.row for shard in source.shards]
    head = shards[0]["commit_sha"]
    time = shards[0]["time"]
    manifest = {**new_manifest(head, time), "name": name, "owner": owner}
    return store.Contents(manifest, shards, [commit(head, time, owner, [])], source.graph)


def new_sha(shards: list[Row], taken: Container[str] = ()) -> str:
    """The hash of a new commit (E3).

    A merge may add no source. It then takes more digits, to be a commit of its own.
    """
    whole = source_hash(shards)
    for digits in range(SHA_DIGITS, len(whole)):
        if whole[:digits] not in taken:
            return whole[:digits]
    return whole


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def new_manifest(head: str, time: str) -> dict[str, str]:
    return {"head_sha": head, "created_at": time, "writer_version": f"memref/{__version__}"}


def commit(sha: str, time: str | None, author: str | None, parents: list[str]) -> Row:
    return {"sha": sha, "time": time, "author": author, "parents": as_text(parents)}
