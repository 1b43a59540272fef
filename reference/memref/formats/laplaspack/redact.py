"""Level 3: a partial view (§3.8).

The view is built anew from redacted source, so no index, hash or free page holds the rest. LMD
cannot record a tier (E14), so the caller gives them.
"""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from memref.formats.laplaspack import container, lmd, names, reader, store, writer
from memref.formats.laplaspack.compiler import compile_source, edge_of
from memref.formats.laplaspack.copies import MASK, Withheld
from memref.formats.laplaspack.graph import Graph, as_text
from memref.formats.laplaspack.tables import COLUMNS, Pack, Row, builds_of, shard_id, stamp_of
from memref.io.errors import InputError
from memref.io.output import Writer

_KEPT_MANIFEST_KEYS = ("name", "owner", "merged_from")
# Looser than the grammar, since a misplaced property is as private as any other.
_KEY = re.compile(r">>\s*([\w-]+)\s*:")
_PROPERTY = re.compile(rf"(\s*{_KEY.pattern}\s*)(.*)")
# Where markup holds a short value only by chance: a stable id, a time, or an attribute's name.
_NOT_WORDS = re.compile(r"\blp_\w+|(?<==)\d{4}-\d\d-\d\d\S*|\b\w+=")


@dataclass(frozen=True)
class Tiers:
    """Each tier is "open", "masked" (replaced by a mask) or "secret" (left out)."""

    fields: dict[str, str]  # by key; a field that is not named is open
    thinks: str = "open"  # of every think's body


@dataclass(frozen=True, slots=True)
class _Line:
    """A line of the view: markup that must stay as it is, then free text that may be masked."""

    number: int  # in the original
    markup: str = ""
    text: str = ""


def redact(path: Path, output: Path, tiers: Tiers, *, overwrite: bool = False) -> list[str]:
    """Write the view and return warnings, or write nothing if it would give a value away."""
    destination = Writer(inputs=[path], overwrite=overwrite)
    destination.require_allowed(output)
    pack = container.load(path, everything=True)
    reader.require_source(pack)
    closed = {key.lower(): tier for key, tier in tiers.fields.items() if tier != "open"}
    tiers = replace(tiers, fields=closed)
    _require_known_keys(pack, tiers)

    # 1. Take the withheld values out of their own places.
    values: set[str] = set()
    drafts = [_open_lines(shard["content"], tiers, values) for shard in pack.shards]
    withheld = Withheld(values)

    # 2. Mask their copies, and refuse those that cannot be masked.
    shards = []
    for shard, draft in zip(pack.shards, drafts, strict=True):
        id = _without_copies(shard_id(shard), "the name of a shard", withheld, path)
        content = _content(draft, tiers, withheld, f"{path}: {shard_id(shard)}")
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

    left_out = [name for name in pack.tables if name not in COLUMNS]
    return [f"the table {as_text(name)} is left out, since it may hold a copy" for name in left_out]


def _require_known_keys(pack: Pack, tiers: Tiers) -> None:
    """A mistyped key would leave the field that was meant in the view."""
    known: set[str] = set()
    for shard in pack.shards:
        for line in lmd.lines_of(shard["content"]):
            known.update(key.lower() for key in _KEY.findall(line))
    for key in tiers.fields:
        if key not in known:
            advice = f"give each key by itself, from these: {', '.join(sorted(known)) or 'none'}"
            raise InputError(f"has no field with the key {as_text(key)}; {advice}", pack.path)


def _open_lines(text: str, tiers: Tiers, values: set[str]) -> list[_Line]:
    """The lines that stay. The values that are taken out are added to `values`."""
    document = lmd.parse(text)
    first_body_lines = {fence.line + 1 for fence in document.fences}
    body_lines: set[int] = set()
    for fence in document.fences:
        body_lines.update(range(fence.line + 1, fence.line + 1 + len(fence.body)))

    kept = []
    for number, line in enumerate(lmd.lines_of(text), 1):
        found = _PROPERTY.fullmatch(line)
        start, key, value = found.groups() if found else ("", "", "")
        tier = tiers.fields.get(key.lower(), "open")
        # A lone ref hides a relation, and the node that it names stays.
        if tier != "open" and not lmd.is_ref(value.strip()):
            values.add(value.strip())
            values.add(value.strip().strip("\"'`"))

        if number in body_lines and tiers.thinks != "open":
            if any(character.isalnum() for character in line):  # a rule such as --- says nothing
                values.update(lmd.prose_in(line))
            if tiers.thinks == "masked" and number in first_body_lines:
                kept.append(_Line(number, markup=MASK))
        elif tier == "masked":
            kept.append(_Line(number, markup=start + MASK))
        elif tier != "open":
            continue
        elif found and key != "id" and not names.edge_role(key):
            kept.append(_Line(number, start, value))
        elif not found and (number in document.prose or number in body_lines):
            kept.append(_Line(number, text=line))
        else:
            kept.append(_Line(number, markup=line))
    return kept


def _content(draft: list[_Line], tiers: Tiers, withheld: Withheld, place: str) -> str:
    """The text of one shard of the view."""
    lines = []
    words = []
    for line in draft:
        if any(key.lower() in tiers.fields for key in _KEY.findall(line.text)):
            cause = f"has a withheld field in the middle of line {line.number}"
            raise InputError(f"{cause}; give it a line of its own and build the pack again", place)
        text = withheld.masked(line.text)
        lines.append(line.markup + text)
        words.append(_NOT_WORDS.sub(" ", line.markup) + text)

    for index in (withheld.long_copy_in(lines), withheld.short_copy_in(words)):
        if index is not None:
            cause = f"repeats a withheld value on line {draft[index].number}"
            advice = "it cannot be masked there, so change that line and build the pack again"
            raise InputError(f"{cause}; {advice}", place)
    return "\n".join(lines)


def _without_copies(text: str, place: str, withheld: Withheld, path: Path) -> str:
    """A name that goes into the view from outside the source."""
    lines = [withheld.masked(text)]
    if withheld.long_copy_in(lines) is not None or withheld.short_copy_in(lines) is not None:
        raise InputError(f"repeats a withheld value in {place}; build it with another", path)
    return lines[0]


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
                if one.key.lower() in tiers.fields:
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
