"""Where the fields of mem0, Zep, Letta and Subcog go, following MIF's guides (E37).

None of these has wiki-links, so their text is never rewritten.
"""

from collections.abc import Iterator
from pathlib import Path

from memref.formats.mif.legacy.edges import target_of
from memref.formats.mif.links import slug
from memref.formats.mif.projection import ENTITY_URN, URN
from memref.frontends.mif.migration import facts
from memref.frontends.mif.migration.draft import Draft
from memref.frontends.mif.migration.records import classified, draft_of
from memref.io.accounting import Account, InputFile
from memref.io.errors import InputError
from memref.io.pointer import Json, dig, objects
from memref.products import creation, letta, listing, mem0, saved, subcog, zep
from memref.products.entry import Entry

_SUFFIXES = (*saved.JSON_SUFFIXES, ".af")
_LONGEST_NAME = 100  # bytes
_ZEP_CATEGORIES = {"node": "entities", "episode": "episodes", "message": "conversation"}


class _Export:
    """The files of one product's export, and the drafts that were made of them."""

    def __init__(self, product: str, account: Account) -> None:
        self.product = product
        self.files: dict[InputFile, Path] = {}
        for path in account.paths:
            if path == account.source or path.suffix.lower() in _SUFFIXES:
                self.files[saved.open_json(account, path)] = path
        self.drafts: list[Draft] = []
        self._records = 0

    def add(self, entry: Entry, fields: Json, texts: list[str], *remarks: str) -> None:
        """Make a memory with these fields of each text of one record."""
        self._records += 1
        if not any(text.strip() for text in texts):
            entry.file.leave("its text is empty", entry.place)
            return
        source = self.files[entry.file]
        with entry.file.attempt(entry.place):
            for part, text in enumerate(texts, 1):
                id = fields["id"] or self._made_up_id(source, part)
                name = slug(id).encode()[:_LONGEST_NAME].decode(errors="ignore")
                path = f"{fields['type']}/{name or self._records}"
                memory = {**fields, "id": id, "content": text}
                draft = draft_of(entry, memory, product=self.product, path=path, source=source)
                draft.remarks += remarks
                self.drafts.append(draft)

    def _made_up_id(self, source: Path, part: int) -> str:
        return f"{self.product}-{source.stem}-{self._records}-{part}"


def from_mem0(account: Account) -> list[Draft]:
    export = _Export("mem0", account)
    for memory in mem0.memories(account, list(export.files), takes_blank=True):
        rest = memory.entry.rest
        category = dig(rest, ("metadata", "category"), None) or dig(rest, ("categories", 0), None)
        fields = _core_fields(memory.id, category, memory.created, memory.updated)
        export.add(memory.entry, fields, [memory.text])
    return export.drafts


def from_subcog(account: Account) -> list[Draft]:
    export = _Export("subcog", account)
    for path in account.paths:
        if path != account.source and path.suffix.lower() in subcog.OTHER_SUFFIXES:
            with account.open(path).attempt():
                raise InputError("is not JSON; export the memories again, as JSON")
    for file in export.files:
        for memory in subcog.memories(file):
            entry = memory.entry
            category = entry.peek(str, "namespace")
            fields = _core_fields(memory.id, category, memory.created, memory.updated)
            fields["tags"] = entry.take(list, "tags")
            confidence = dig(entry.rest, ("metadata", "confidence"), None)
            if confidence is not None:
                fields["provenance"] = {"confidence": confidence}
            export.add(entry, fields, [memory.text])
    return export.drafts


def from_letta(account: Account) -> list[Draft]:
    export = _Export("letta", account)
    items = []
    for file in export.files:
        items += letta.items(file)
    listing.check_pages(account, list(export.files), len(items))
    for item in items:
        entry = item.entry
        created = item.created
        remarks = []
        has_own_time = created or item.updated or creation.stated_in(entry.rest)
        if item.holder and not has_own_time:
            created = item.holder.created
            entry.file.translated((*item.holder.place, "created_at"))
            remarks.append("has no creation time, so `created` is that of its agent or agent file")
        category = "conversation" if item.kind == "message" else entry.peek(str, "label")
        fields = _core_fields(None, category, created, item.updated)
        fields["tags"] = entry.take(list, "tags")
        if item.kind == "block":
            export.add(entry, fields, facts.split(item.text), *remarks)
        else:
            fields["id"] = entry.take_id("id")
            export.add(entry, fields, [item.text], *remarks)
    return export.drafts


def from_zep(account: Account) -> list[Draft]:
    export = _Export("zep", account)
    items = []
    for file in export.files:
        items += zep.items(account, file, takes_blank=True)
    ids = {item.id for item in items if item.id and item.text.strip()}
    for item in items:
        entry = item.entry
        fields = _core_fields(item.id, _ZEP_CATEGORIES.get(item.kind), item.created, item.updated)
        if item.kind == "node":
            fields["title"] = entry.take_text("name")
        fields["temporal"] = _zep_temporal(item)
        fields["relationships"] = [*_entity_edges(entry), *_graph_edges(entry, ids)]
        export.add(entry, fields, [item.text])
    return export.drafts


def _core_fields(
    id: str | None, category: object, created: str | None, updated: str | None
) -> Json:
    return {"id": id, **classified(category), "created": created, "modified": updated}


def _zep_temporal(item: zep.Item) -> Json:
    entry = item.entry
    # One of MIF's guides has the window in an object of its own.
    nested = Entry(entry.file, entry.place, entry.peek(dict, "temporal") or {})
    temporal = {
        "validFrom": entry.take_time("valid_at", "t_valid") or nested.take_time("t_valid"),
        "validUntil": entry.take_time("invalid_at", "t_invalid") or nested.take_time("t_invalid"),
        "recordedAt": item.created,
    }
    return {key: time for key, time in temporal.items() if time}


def _entity_edges(entry: Entry) -> list[Json]:
    """The edges as MIF's guide shows them. Unless each can be used, the list is also kept whole."""
    stated = entry.peek(list, "entity_edges") or []
    edges = []
    for _, stated_edge in objects(stated):
        others = dict(stated_edge)
        target = others.pop("target", None)
        if not isinstance(target, str) or not target.strip():
            continue
        edge: Json = {"type": str(others.pop("relation", "")), "target": _zep_target(target)}
        if others:
            edge["metadata"] = others
        edges.append(edge)
    if len(edges) == len(stated):
        entry.take(list, "entity_edges")
    return edges


def _zep_target(name: str) -> str:
    """`concept:radar` is an entity. From 1.4 on, a URN needs that prefix or a UUID (§6.1)."""
    if ":" in name and not name.startswith(URN):
        return target_of(name).replace(URN, ENTITY_URN, 1)
    return target_of(name)


def _graph_edges(entry: Entry, ids: set[str]) -> Iterator[Json]:
    """From a fact to its two nodes and to its episodes, as far as the export has them."""
    for key in ("source_node_uuid", "target_node_uuid"):
        node = entry.peek(str, key)
        if node in ids:
            yield {"type": "relates-to", "target": target_of(node)}
    for episode in entry.peek(list, "episodes") or []:
        if isinstance(episode, str) and episode in ids:
            yield {"type": "derived-from", "target": target_of(episode)}
