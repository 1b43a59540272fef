"""What Zep and Graphiti, the graph library under it, give back.

- A session has `facts`, `messages` and a `summary`.
- A graph has `edges`, each of which states a fact, and `nodes`, `episodes` and `communities`.
- A search or a listing has its records under `results` or `items`, or is a bare list.
- A search of sessions puts each record under `fact`, `message` or `summary`, beside its score.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from memref.io.accounting import Account, InputFile
from memref.io.errors import InputError
from memref.io.pointer import dig
from memref.products.entry import Entry, entries

Kind = Literal["fact", "node", "episode", "message", "summary"]

_KIND_IN_LIST: dict[str, Kind] = {
    "facts": "fact",
    "relevant_facts": "fact",
    "edges": "fact",
    "results": "fact",
    "items": "fact",
    "memories": "fact",
    "nodes": "node",
    "communities": "node",
    "episodes": "episode",
    "messages": "message",
    "summaries": "summary",
}
_TEXT_KEYS = ("fact", "content", "summary")
_KIND_IN_A_MATCH: dict[str, Kind] = {"fact": "fact", "message": "message", "summary": "summary"}
_NO_TIME = "0001-01-01T00:00:00Z"  # what Go writes for a time that was never set


@dataclass(frozen=True)
class Item:
    kind: Kind
    id: str | None
    text: str
    created: str | None
    updated: str | None
    # Its `rest` may have `metadata`, `session_id`, `name`, and an edge's `valid_at`, `invalid_at`,
    # `expired_at`, `source_node_uuid` and `target_node_uuid`.
    entry: Entry


def items(account: Account, file: InputFile, *, takes_blank: bool = False) -> list[Item]:
    """Everything in the file that has a text of its own. A blank text may be unreadable."""
    if file.data is None:
        return []
    found = []
    with file.attempt():
        for kind, entry in _entries(file):
            with file.attempt(entry.place):
                found.append(_item(kind, entry, takes_blank))
    _check_page(account, file, len(found))
    return found


def _entries(file: InputFile) -> Iterator[tuple[Kind, Entry]]:
    data = file.data
    if isinstance(data, list):
        yield from _listed("fact", file, None)
        return
    if not isinstance(data, dict):
        raise InputError("holds no list of Zep records")
    if isinstance(data.get("fact"), str) or isinstance(data.get("content"), str):
        yield "fact", Entry(file, (), data)  # one record, whose own `episodes` are only ids
        return

    lists = [key for key in _KIND_IN_LIST if isinstance(data.get(key), list)]
    has_summary = isinstance(data.get("summary"), dict)
    if not lists and not has_summary:
        raise InputError("holds no list of Zep records")
    for key in lists:
        yield from _listed(_KIND_IN_LIST[key], file, key)
    if has_summary:
        yield "summary", Entry(file, ("summary",), data["summary"])


def _listed(kind: Kind, file: InputFile, key: str | None) -> Iterator[tuple[Kind, Entry]]:
    place = (key,) if key else ()
    rows = []
    for row in dig(file.data, place):
        # An old session gives its facts as bare sentences.
        is_sentence = key == "facts" and isinstance(row, str)
        rows.append({"fact": row} if is_sentence else row)
    for entry in entries(file, place, rows):
        if kind == "fact":  # such a list may be any listing or search
            yield _unwrapped(entry) or _kind_by_keys(entry) or kind, entry
        else:
            yield kind, entry


def _unwrapped(entry: Entry) -> Kind | None:
    """Join the record in a search's match to the match, and give its kind."""
    for key, kind in _KIND_IN_A_MATCH.items():
        record = entry.peek(dict, key)
        if record is None:
            continue
        others = {name: item for name, item in entry.rest.items() if name != key}
        clashes = [name for name in record if others.get(name) not in (None, record[name])]
        if not clashes:
            entry.rest = others | record
            return kind
    return None


def _kind_by_keys(entry: Entry) -> Kind | None:
    """A listing of nodes or episodes is a bare list, as one of edges is."""
    keys = entry.rest.keys()
    if "fact" in keys:
        return None
    if "content" not in keys:
        return "node" if "name" in keys else None
    if "source" in keys:
        return "episode"
    return "message" if "role" in keys else None


def _item(kind: Kind, entry: Entry, takes_blank: bool) -> Item:
    for key in ("created_at", "updated_at"):
        if entry.rest.get(key) == _NO_TIME:
            del entry.rest[key]
            entry.became(_NO_TIME)  # so it is no loss
    text = entry.take_text(*_TEXT_KEYS)
    if text is None and kind == "node":  # one that has no summary yet
        text = entry.peek(str, "name")
    if not text and takes_blank:
        text = entry.take(str, *_TEXT_KEYS)
    if text is None or not (text or takes_blank):
        raise InputError("has no `fact` or `content` text")
    return Item(
        kind=kind,
        id=entry.take_id("uuid", "uuid_", "id"),  # the Python client's models dump it as `uuid_`
        text=text,
        created=entry.take_time("created_at"),
        updated=entry.take_time("updated_at"),
        entry=entry,
    )


def _check_page(account: Account, file: InputFile, listed: int) -> None:
    """Say so when the file is one page of a longer listing."""
    for key in ("total_count", "totalCount", "total_size"):
        total = dig(file.data, [key])
        if type(total) is int:
            file.translated((key,))
            account.holds_page(file, listed, total)
    for key in ("row_count", "rowCount"):
        file.translated((key,))
    for key in ("next_cursor", "nextCursor"):
        if dig(file.data, [key], None):
            file.leave("it names a further page; fetch every page", (key,))
