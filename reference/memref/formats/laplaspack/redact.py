"""Level 3: a partial view. It is built anew from redacted source, so no index, hash or free page has the rest.

LMD cannot record a tier (E14), so the caller gives them.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from memref.formats.laplaspack import container, lmd, names, reader, store, writer
from memref.formats.laplaspack.compiler import Source
from memref.formats.laplaspack.tables import COLUMNS, STAMP, Pack, Row, builds_of
from memref.io.errors import InputError
from memref.rules.findings import excerpt

MASK = "(withheld)"
SHORTEST_COPY = 4  # a shorter value turns up by chance, so it is only taken out of its own field

_KEPT_KEYS = ("name", "owner", "merged_from")
_PROPERTY = re.compile(
    r"(\s*+>>\s*+([\w-]++)\s*:\s*)(.*)"
)  # looser than the grammar: a misplaced one is as private


@dataclass(frozen=True)
class Tiers:
    fields: dict[str, str]  # by key; a field that is not named is open
    thinks: str = "open"  # of every think's body


def redact(path: Path, output: Path, tiers: Tiers) -> list[str]:
    """A secret value is left out, and a masked one replaced. Returns warnings."""
    pack = container.load(path, everything=True)
    reader.require_source(pack)
    if output.resolve() == path.resolve():
        raise InputError("would be replaced by its partial view; choose another output", path)
    tiers = Tiers({key.lower(): tier for key, tier in tiers.fields.items()}, tiers.thinks)
    hidden: set[str] = set()
    drafts = [list(_withhold(shard["content"], tiers, hidden)) for shard in pack.shards]
    scrub = _scrubber(hidden)
    shards = [
        {column: shard.get(column) for column in STAMP}
        | {
            "shard_id": scrub(shard["shard_id"] or ""),
            "content": _without_copies(draft, scrub, path),
        }
        for shard, draft in zip(pack.shards, drafts, strict=True)
    ]
    manifest = {key: scrub(pack.manifest[key]) for key in _KEPT_KEYS if key in pack.manifest}
    commits = _restamp(shards, pack, scrub)
    manifest |= writer.new_manifest(commits[-1]["sha"], writer.now())
    store.write(output, manifest, shards, commits, Source(shards, is_merged=pack.is_merged).graph)
    return _warnings(pack, tiers)


def _withhold(text: str, tiers: Tiers, hidden: set[str]) -> Iterator[tuple[int, str, str]]:
    """Each line that stays, as its number, its markup and its free text. What is taken out goes to `hidden`."""
    document = lmd.parse(text)
    bodies = {
        fence.line + offset: offset
        for fence in document.fences
        for offset in range(1, len(fence.body) + 1)
    }
    prose = {number for number, _ in document.prose}
    for number, line in enumerate(lmd.lines_of(text), 1):
        found = _PROPERTY.fullmatch(line)
        tier = tiers.fields.get(found[2].lower(), "open") if found else "open"
        if found and tier != "open":
            hidden.add(found[3].strip())
        if number in bodies and tiers.thinks != "open":
            hidden.update(lmd.prose_in(line))
            if tiers.thinks == "masked" and bodies[number] == 1:
                yield number, "", MASK
        elif found and tier == "masked":
            yield number, found[1], MASK
        elif found and tier == "open":
            is_markup = found[2] == "id" or names.edge_role(found[2])
            yield (number, line, "") if is_markup else (number, found[1], found[3])
        elif not found:
            yield (number, "", line) if number in prose or number in bodies else (number, line, "")


def _scrubber(hidden: set[str]) -> Callable[[str], str]:
    # A value that is only a ref hides a relation, and the node that it names stays.
    values = [
        one
        for one in hidden
        if len(one) >= SHORTEST_COPY and lmd.refs_in(one) != [one[2:-2]] and one != MASK
    ]
    pattern = re.compile(
        "|".join(map(re.escape, sorted(values, key=len, reverse=True))) or "(?!)", re.IGNORECASE
    )
    return lambda text: pattern.sub(MASK, text)


def _without_copies(
    draft: list[tuple[int, str, str]], scrub: Callable[[str], str], path: Path
) -> str:
    for number, markup, _ in draft:
        if scrub(markup) != markup:
            cause = f"repeats a withheld value in a label, key or attribute, on line {number} of its source"
            raise InputError(f"{cause}; change that line and build it again", path)
    return "\n".join(markup + scrub(text) for _, markup, text in draft)


def _restamp(shards: list[Row], pack: Pack, scrub: Callable[[str], str]) -> list[Row]:
    """New commits, the head last. An old hash would confirm a guess at what was withheld."""
    authors = {
        commit.get("sha"): scrub(commit.get("author") or "") for commit in pack.rows("commits")
    }
    commits: list[Row] = []
    for build in builds_of(shards).values() if pack.is_merged else [shards]:
        sha = writer.unused_head(build, commits)
        time = build[-1]["time"] or writer.now()
        commits.append(writer.commit(sha, time, authors.get(build[-1]["commit_sha"]), []))
        for shard in build:
            shard |= {"commit_sha": sha, "time": shard["time"] or time}
    if pack.is_merged:
        parents = [commit["sha"] for commit in commits] * (1 if commits[1:] else 2)
        commits.append(
            writer.commit(writer.unused_head(shards, commits), writer.now(), None, parents)
        )
    return commits


def _warnings(pack: Pack, tiers: Tiers) -> list[str]:
    lines = (line for shard in pack.shards for line in lmd.lines_of(shard["content"]))
    keys = {found[2].lower() for line in lines if (found := _PROPERTY.fullmatch(line))}
    return [f"no field has the key {excerpt(key)}" for key in tiers.fields if key not in keys] + [
        f"the table {excerpt(name)} is left out, since it may hold a copy"
        for name in pack.tables
        if name not in COLUMNS
    ]
