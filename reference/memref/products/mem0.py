"""What mem0 gives back from `get_all` and `search`, in its Python and JavaScript clients.

- Old clients give a bare list, or one under `memories`.
- Today's give it under `results`, with the graph's `relations` beside it.
- The hosted service gives one page at a time, and adds `count`, `next` and `previous`.
- OpenMemory, mem0's own server, has the text under `content`, and keeps deleted memories.
- A dump of the vector store has each memory's fields under `payload`, and its text as `data`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memref.io.accounting import Account, InputFile
from memref.io.errors import InputError
from memref.io.pointer import dig
from memref.products import listing
from memref.products.entry import Entry, entries


@dataclass(frozen=True)
class Memory:
    id: str | None
    text: str
    created: str | None
    updated: str | None
    # Its `rest` may have `metadata`, `categories`, `user_id`, `agent_id`, `run_id` and `hash`.
    entry: Entry


def memories(
    account: Account, files: Sequence[InputFile], *, takes_blank: bool = False
) -> list[Memory]:
    """The memories in these files, which may be the pages of one export.

    One whose text is blank is unreadable, unless the output's format can hold it.
    """
    found = []
    listed = set()  # a page that was saved twice must not stand in for one that is missing
    for file in files:
        for entry in _entries(file):
            listed.add(entry.peek(str, "id") or (file.name, entry.place))
            if entry.rest.get("state") == "deleted" or entry.rest.get("event") == "DELETE":
                file.leave("the export marks it as deleted", entry.place)
                continue
            with file.attempt(entry.place):
                found.append(_memory(entry, takes_blank))
    listing.check_pages(account, files, len(listed))
    return found


def _entries(file: InputFile) -> Iterator[Entry]:
    if file.data is None:
        return
    if isinstance(dig(file.data, ["memory"]), str):  # one memory, as `get` gives it
        yield Entry(file, (), file.data)
        return
    with file.attempt():
        pages = listing.pages_in(file.data)
        if not pages:
            raise InputError("holds no list of mem0 records")
        for page in pages:
            yield from entries(file, page.place_of_list, dig(file.data, page.place_of_list))


def _memory(entry: Entry, takes_blank: bool) -> Memory:
    payload = entry.peek(dict, "payload")
    if payload and "data" in payload and entry.rest.keys().isdisjoint(payload):
        entry.rest.update(entry.rest.pop("payload"))
    # The reply to `add` has the text one level down.
    text = entry.take_text("memory") or dig(entry.rest, ["data", "memory"], None)
    if text is None:
        text = entry.take(str, "memory", "content", "data")
    if not isinstance(text, str) or not (text.strip() or takes_blank):
        raise InputError("has no `memory` text")
    return Memory(
        id=entry.take_id("id"),
        text=text,
        created=entry.take_time("created_at"),
        updated=entry.take_time("updated_at"),
        entry=entry,
    )
