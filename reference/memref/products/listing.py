"""A service's list of records, which may be one page of several."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from memref.io.accounting import Account, InputFile
from memref.io.pointer import Place, dig

# Where a reply or a home-made dump has its list of records.
_LIST_PLACES: tuple[Place, ...] = (
    ("results",),
    ("memories",),
    ("items",),
    ("records",),
    ("data",),
    ("results", "results"),  # mem0's hosted service, with the graph turned on
    ("data", "memories"),
    ("data", "results"),
    ("result", "points"),  # Qdrant, in which mem0 keeps its memories
)
_TOTAL_KEYS = ("count", "total", "total_count", "totalCount")
_NEXT_KEYS = ("next", "next_cursor", "nextCursor", "has_more", "hasMore")
_NUMBER_KEYS = ("page", "pages", "page_size", "pageSize", "size", "limit", "offset")
_KEYS_OF_A_PAGE = {
    *(place[0] for place in _LIST_PLACES),
    *_TOTAL_KEYS,
    *_NEXT_KEYS,
    *_NUMBER_KEYS,
    "previous",
    "relations",
}


@dataclass(frozen=True)
class Page:
    """One reply in a file."""

    place: Place
    place_of_list: Place


def pages_in(data: Any) -> list[Page]:
    """A file holds a bare list, one reply, or a list of the replies to several requests."""
    if isinstance(data, list):
        pages = [_page((index,), item) for index, item in enumerate(data) if _is_a_reply(item)]
        if pages and len(pages) == len(data):
            return [page for page in pages if page]
        return [Page((), ())]
    page = _page((), data)
    return [page] if page else []


def _is_a_reply(item: Any) -> bool:
    """A record may have a list under `items` too, but it has keys that no reply has."""
    if not isinstance(item, dict) or not item.keys() <= _KEYS_OF_A_PAGE:
        return False
    return _page((), item) is not None


def _page(place: Place, reply: Any) -> Page | None:
    """An empty list does not hide a later one that has records."""
    lists = [inner for inner in _LIST_PLACES if isinstance(dig(reply, inner), list)]
    if not lists:
        return None
    filled = [inner for inner in lists if dig(reply, inner)]
    return Page(place, (*place, *(filled or lists)[0]))


def check_pages(account: Account, files: Sequence[InputFile], listed: int) -> None:
    """Say so when the pages that were given are not all the pages that there are.

    The keys that only say which page this is are no loss.
    """
    totals = []
    has_last_page = False
    has_page = False
    for file in files:
        for page in pages_in(file.data):
            reply = dig(file.data, page.place)
            if not isinstance(reply, dict):
                continue
            has_page = True
            numbers = [key for key in (*_TOTAL_KEYS, *_NUMBER_KEYS) if type(reply.get(key)) is int]
            for key in (*numbers, *_NEXT_KEYS, "previous"):
                file.translated((*page.place, key))
            totals += [reply[key] for key in numbers if key in _TOTAL_KEYS]
            if not any(reply.get(key) for key in _NEXT_KEYS):
                has_last_page = True
    if totals and max(totals) > listed:
        account.is_incomplete(f"this is {listed} of {max(totals)} memories; fetch every page")
    elif has_page and not has_last_page:
        account.is_incomplete("it names a further page; fetch every page")
