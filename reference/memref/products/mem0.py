"""What mem0 gives back from `get_all` and `search`, in its Python and JavaScript clients.

- Old clients give a bare list, or one under `memories`.
- Today's give it under `results`, with the graph's `relations` beside it.
- The hosted service gives one page at a time, and adds `count`, `next` and `previous`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from memref.io.accounting import Account, InputFile
from memref.io.errors import InputError
from memref.io.pointer import Place, dig
from memref.products.entry import Entry, entries

_LIST_KEYS = ("results", "memories", "items", "records", "data")
_PAGING_KEYS = ("count", "next", "previous")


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
            with file.attempt(entry.place):
                found.append(_memory(entry, takes_blank))
    _check_pages(account, files, len(listed))
    return found


def _entries(file: InputFile) -> Iterator[Entry]:
    if file.data is None:
        return
    if isinstance(dig(file.data, ["memory"]), str):  # one memory, as `get` gives it
        yield Entry(file, (), file.data)
        return
    with file.attempt():
        place = _place_of_list(file.data)
        yield from entries(file, place, dig(file.data, place))


def _place_of_list(data: Any) -> Place:
    if isinstance(data, list):
        return ()
    for key in _LIST_KEYS:
        if isinstance(dig(data, [key]), list):
            return (key,)
    # With the graph turned on, a page of the hosted service wraps the whole reply again.
    if isinstance(dig(data, ["results", "results"]), list):
        return ("results", "results")
    raise InputError("holds no list of mem0 records")


def _memory(entry: Entry, takes_blank: bool) -> Memory:
    # The reply to `add` has the text one level down.
    text = entry.take_text("memory") or dig(entry.rest, ["data", "memory"], None)
    if text is None:
        text = entry.take(str, "memory")
    if not isinstance(text, str) or not (text.strip() or takes_blank):
        raise InputError("has no `memory` text")
    return Memory(
        id=entry.take_id("id"),
        text=text,
        created=entry.take_time("created_at"),
        updated=entry.take_time("updated_at"),
        entry=entry,
    )


def _check_pages(account: Account, files: Sequence[InputFile], listed: int) -> None:
    """Say so when the pages that were given are not all the pages that there are."""
    pages = [file for file in files if isinstance(file.data, dict) and "results" in file.data]
    totals = [page.data["count"] for page in pages if type(page.data.get("count")) is int]
    for page in pages:
        for key in _PAGING_KEYS:
            page.translated((key,))
    if totals and max(totals) > listed:
        account.is_incomplete(f"this is {listed} of {max(totals)} memories; fetch every page")
    elif not totals and pages and all(page.data.get("next") for page in pages):
        account.is_incomplete("`next` names a further page; fetch every page")
