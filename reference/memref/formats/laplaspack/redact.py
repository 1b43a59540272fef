"""Level 3: a partial view (§3.8).

The view is built anew from redacted source, so no index, hash or free page holds the rest.
"""

import re
from pathlib import Path

from memref.formats.laplaspack import container, lmd, reader, store, writer
from memref.formats.laplaspack.compiler import compile_source, edge_of
from memref.formats.laplaspack.copies import Withheld
from memref.formats.laplaspack.graph import Graph, as_text
from memref.formats.laplaspack.tables import (
    COLUMNS,
    MANIFEST_KEYS,
    Pack,
    Row,
    builds_of,
    shard_id,
    stamp_of,
)
from memref.formats.laplaspack.tiers import Line, Split, Tiers, keys_in, split
from memref.io.errors import InputError
from memref.io.output import Writer

_KEPT_MANIFEST_KEYS = ("name", "owner", "merged_from")
# Where markup holds a short value only by chance: a stable id, a time, or an attribute's name.
_NOT_WORDS = re.compile(r"\blp_\w+|(?<==)\d{4}-\d\d-\d\d\S*|\b\w+=")


def redact(path: Path, output: Path, tiers: Tiers, *, overwrite: bool = False) -> list[str]:
    """Write the view and return warnings, or write nothing if it would give a value away."""
    destination = Writer(inputs=[path], overwrite=overwrite)
    destination.require_allowed(output)
    pack = container.load(path, everything=True)
    reader.require_source(pack)
    _require_known_keys(pack, tiers)

    # 1. Take the withheld values out of their own places.
    places = [f"{path}: {shard_id(shard)}" for shard in pack.shards]
    splits = []
    for shard, place in zip(pack.shards, places, strict=True):
        splits.append(split(shard["content"], tiers, place))
    field_values = _field_values(pack, splits)
    withheld = Withheld(field_values.union(*(one.think_lines for one in splits)))

    # 2. Mask their copies, and refuse those that cannot be masked.
    shards = []
    for shard, one, place in zip(pack.shards, splits, places, strict=True):
        id = _without_copies(shard_id(shard), "the name of a shard", withheld, path)
        content = _content(one.kept, withheld, place)
        shards.append({"shard_id": id, "content": content, **stamp_of(shard)})
    manifest = {}
    for key in _KEPT_MANIFEST_KEYS:
        if key in pack.manifest:
            place = f"the manifest's `{key}`"
            manifest[key] = _without_copies(pack.manifest[key], place, withheld, path)

    # 3. Build a new pack from what is left.
    commits = _restamp(shards, pack, withheld)
    manifest.update(writer.new_manifest(commits[-1]["sha"], writer.now()))
    graph = compile_source(shards, is_merged=pack.is_merged).graph
    _require_no_withheld_link(pack, tiers, graph)
    store.write(store.Contents(manifest, shards, commits, graph), output, destination)
    return _parts_that_recur(field_values, shards) + _left_out(pack)


def _require_known_keys(pack: Pack, tiers: Tiers) -> None:
    """A mistyped key would leave the field that was meant in the view."""
    known: set[str] = set()
    for shard in pack.shards:
        for line in lmd.lines_of(shard["content"]):
            known.update(key.lower() for key in keys_in(line))
    for key, tier in tiers.fields.items():
        if tier != "open" and key.lower() not in known:
            advice = f"give each key by itself, from these: {', '.join(sorted(known)) or 'none'}"
            raise InputError(f"has no field with the key {as_text(key)}; {advice}", pack.path)


def _field_values(pack: Pack, splits: list[Split]) -> set[str]:
    """A lone ref hides only a relation if it names a node, since that node stays."""
    values: set[str] = set()
    refs: set[str] = set()
    for one in splits:
        refs.update(value for value in one.field_values if lmd.is_ref(value))
        values.update(one.field_values)
    if not refs:
        return values
    nodes = compile_source(pack.shards, is_merged=pack.is_merged).graph
    for ref in refs:
        values.remove(ref)
        values.update(label for label in lmd.refs_in(ref) if not nodes.resolve(label))
    return values


def _content(kept: list[Line], withheld: Withheld, place: str) -> str:
    """The text of one shard of the view."""
    lines = []
    words = []
    for line in kept:
        text = withheld.masked(line.text)
        lines.append(line.markup + text)
        words.append(_NOT_WORDS.sub(" ", line.markup) + text)

    index = withheld.first_copy(lines, words)
    if index is not None:
        cause = f"repeats a withheld value on line {kept[index].number}"
        advice = "it cannot be masked there, so change that line and build the pack again"
        raise InputError(f"{cause}; {advice}", place)
    return "\n".join(lines)


def _without_copies(text: str, place: str, withheld: Withheld, path: Path) -> str:
    """A name that goes into the view from outside the source."""
    masked = withheld.masked(text)
    if withheld.first_copy([masked], [masked]) is not None:
        raise InputError(f"repeats a withheld value in {place}; build it with another", path)
    return masked


def _parts_that_recur(values: set[str], shards: list[Row]) -> list[str]:
    """A part between commas may be a second phone number, or only the town of an address."""
    parts = []
    for value in values:
        pieces = re.split(r"[,;] ", value)
        if len(pieces) > 1:
            parts += pieces
    listed = Withheld(parts)
    warnings = []
    for shard in shards:
        index = listed.first_long_copy(lmd.lines_of(shard["content"]))
        if index is not None:
            place = f"{shard_id(shard)}: line {index + 1} of the view"
            warnings.append(f"{place} repeats a part of a withheld value; read it before sharing")
    return warnings


def _left_out(pack: Pack) -> list[str]:
    parts = []
    for name, table in pack.tables.items():
        if name not in COLUMNS:
            parts.append(f"the table {as_text(name)}")
            continue
        for column in table.columns:
            if column not in COLUMNS[name]:
                parts.append(f"the column {as_text(f'{name}.{column}')}")
    for key in pack.manifest:
        if key not in MANIFEST_KEYS:
            parts.append(f"the manifest's {as_text(key)}")
    return [f"{part} is left out, since it may hold a copy" for part in parts]


def _require_no_withheld_link(pack: Pack, tiers: Tiers, view: Graph) -> None:
    """A link is often stated twice, and an arrow line would give the withheld property away."""
    in_view = set()
    for edge in view.edges:
        src = view.id_of(edge.src)
        dst = view.id_of(edge.dst)
        in_view.add((src, dst, (edge.role or "").lower()))
        if edge.role == "contradicts":
            in_view.add((dst, src, edge.role))
    for link in _withheld_links(pack, tiers):
        edge = edge_of(link, {})
        if (view.id_of(edge.src), view.id_of(edge.dst), (edge.role or "").lower()) in in_view:
            cause = f"states the withheld link of line {link.line} a second time"
            raise InputError(f"{cause}; remove the other and build the pack again", pack.path)


def _withheld_links(pack: Pack, tiers: Tiers) -> list[lmd.Link]:
    links = []
    for shard in pack.shards:
        for node in lmd.parse(shard["content"]).nodes:
            for one in node.properties:
                if tiers.of_field(one.key) != "open":
                    labels = lmd.refs_in(one.value)
                    links += [lmd.Link(node.label, label, one.key, one.line) for label in labels]
    return links


def _restamp(shards: list[Row], pack: Pack, withheld: Withheld) -> list[Row]:
    """Give the shards new commits, and return those with the head last.

    An old hash would confirm a guess at what was withheld.
    """
    authors = {commit.get("sha"): commit.get("author") for commit in pack.rows("commits")}
    builds = list(builds_of(shards).values()) if pack.is_merged else [shards]
    commits: dict[str, Row] = {}
    for build in builds:
        sha = writer.new_sha(build, taken=commits)
        time = build[-1]["time"] or writer.now()
        author = authors.get(build[-1]["commit_sha"])
        if author:
            author = _without_copies(author, "the author of a commit", withheld, pack.path)
        commits[sha] = writer.commit(sha, time, author, [])
        for shard in build:
            shard["commit_sha"] = sha
            shard["time"] = shard["time"] or time
    if pack.is_merged:
        parents = list(commits)
        if len(parents) == 1:  # it was merged with itself
            parents.append(parents[0])
        sha = writer.new_sha(shards, taken=commits)
        commits[sha] = writer.commit(sha, writer.now(), None, parents)
    return list(commits.values())
