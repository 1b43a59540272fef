"""Makes a document as small as it can be while it still shows something."""

from collections.abc import Callable, Iterator
from typing import Any

_LONGEST_SHRUNK_LIST = 20  # a longer list is long because some rule asks for that


def shrunk(document: Any, is_still_good: Callable[[Any], bool]) -> Any:
    """Take members away, one at a time, until no more can go."""
    while True:
        for smaller in _with_one_member_less(document):
            if is_still_good(smaller):
                document = smaller
                break
        else:
            return document


def _with_one_member_less(value: Any) -> Iterator[Any]:
    """Each copy of a value that lacks one member, at any depth."""
    if isinstance(value, dict):
        for dropped in value:
            yield {key: member for key, member in value.items() if key != dropped}
        for key, member in value.items():
            for smaller in _with_one_member_less(member):
                yield {**value, key: smaller}
    elif isinstance(value, list) and len(value) <= _LONGEST_SHRUNK_LIST:
        for index, item in enumerate(value):
            before = value[:index]
            after = value[index + 1 :]
            yield before + after
            for smaller in _with_one_member_less(item):
                yield [*before, smaller, *after]
