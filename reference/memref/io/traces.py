"""Whether a value of a reader's input can still be found in its output."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from memref.io import times

# Emoji and other symbols beyond ASCII count as words. Punctuation may be a format's syntax.
_WORD = re.compile(r"[^\W_]+|[^\x00-\x7f\s]")


class Traces:
    """The keys and values of an output. Each index is built when it is first needed."""

    def __init__(self, output: Any) -> None:
        self._values = list(_keys_and_values(output))
        self._spellings = {_spelling(value) for value in self._values}

    def has(self, value: Any) -> bool:
        """The value stands by itself, as the same instant, or inside a longer text."""
        if _spelling(value) in self._spellings:
            return True
        if _instant(value) in self._instants:
            return True
        if isinstance(value, bool):
            return False
        if not _words(str(value)):  # such as "?"
            return any(str(value).strip() in str(other) for other in self._values)
        return self.take_words(str(value))

    def has_all(self, data: Any) -> bool:
        """The same for each value in a list or an object, at any depth."""
        if isinstance(data, dict):
            data = list(data.values())
        if isinstance(data, list):
            return all(self.has_all(item) for item in data)
        return is_empty(data) or self.has(data)

    def take_words(self, text: str) -> bool:
        """Whether the output has the words of this text.

        Each word of the output answers for one word of the input. Otherwise a second "Yes" could
        be dropped behind the first.
        """
        wanted = Counter(_words(text))
        if any(self._unused_words[word] < count for word, count in wanted.items()):
            return False
        self._unused_words.subtract(wanted)
        return True

    @cached_property
    def _unused_words(self) -> Counter[str]:
        return Counter(_words("\n".join(map(str, self._values))))

    @cached_property
    def _instants(self) -> set[int | None]:
        return {_instant(value) for value in self._values} - {None}


def is_empty(value: Any) -> bool:
    """Null, blank text and an empty list or object have nothing to lose."""
    if isinstance(value, str):
        return not value.strip()
    return value is None or value == [] or value == {}


def _keys_and_values(data: Any) -> Iterator[Any]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield key
            yield from _keys_and_values(value)
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _keys_and_values(item)
    elif data is not None:
        yield data


def _spelling(value: Any) -> str:
    """One text for 7, 7.0 and "7", and for a word in any letter case."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip().casefold()


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _instant(value: Any) -> int | None:
    """The moment that a value names, in milliseconds. Unix seconds are no finer as a float."""
    moment = times.from_export(value)
    return round(moment.timestamp() * 1000) if moment else None
