"""Keeps secret values out of everything that is shown."""

import json
import re
from collections.abc import Iterable
from urllib.parse import quote, quote_plus

MASKED = "***"

_PIECE_LENGTH = 8  # a stretch of a secret this long is hidden wherever it stands
_STUB_LENGTH = 3  # and its start or end from this length on, where a text was cut
_ELLIPSIS = re.compile(r"…|\.\.\.")
_FIRST_WORD = re.compile(r"\A\w+")
_LAST_WORD = re.compile(r"\b\w+\Z")

Span = tuple[int, int]


class Mask:
    """Hides secrets in a text, whole or in part, as they are or escaped.

    It is for what is shown. A reply is judged as it came, or a secret could change a verdict.
    """

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._secrets = [secret for secret in secrets if secret]
        self._pieces: set[str] = set()
        self._heads: set[str] = set()
        self._tails: set[str] = set()
        for secret in self._secrets:
            for spelling in _spellings(secret):
                self._learn(spelling)
        self._piece_lengths = {len(piece) for piece in self._pieces}

    def __or__(self, other: "Mask") -> "Mask":
        """A mask for the secrets of both."""
        return Mask([*self._secrets, *other._secrets])

    def __call__(self, text: str, public: str = "") -> str:
        """The text, masked. What also stands in `public` is no secret, and stays."""
        if not self._secrets:
            return text
        spans = []
        for start, end in [*self._find_pieces(text), *self._find_stubs(text)]:
            if text[start:end] not in public:
                spans.append((start, end))
        return _with_spans_masked(text, spans)

    def in_name(self, name: str) -> str:
        """A name, masked. It was not cut, so it may well start as a secret does."""
        return _with_spans_masked(name, self._find_pieces(name))

    def _learn(self, spelling: str) -> None:
        last_start = max(0, len(spelling) - _PIECE_LENGTH)
        for start in range(last_start + 1):
            self._pieces.add(spelling[start : start + _PIECE_LENGTH])
        for length in range(_STUB_LENGTH, _PIECE_LENGTH):
            self._heads.add(spelling[:length])
            self._tails.add(spelling[-length:])

    def _find_pieces(self, text: str) -> list[Span]:
        spans = []
        for length in self._piece_lengths:
            for start in range(len(text) - length + 1):
                if text[start : start + length] in self._pieces:
                    spans.append((start, start + length))
        return spans

    def _find_stubs(self, text: str) -> list[Span]:
        """What is left of a secret beside an ellipsis, or as the text's first or last word."""
        spans = []
        for cut in _ELLIPSIS.finditer(text):
            for length in range(_STUB_LENGTH, _PIECE_LENGTH):
                before = max(0, cut.start() - length)
                if text[before : cut.start()] in self._heads:
                    spans.append((before, cut.start()))
                if text[cut.end() : cut.end() + length] in self._tails:
                    spans.append((cut.end(), cut.end() + length))
        first_word = _FIRST_WORD.match(text)
        if first_word and first_word[0] in self._tails:
            spans.append(first_word.span())
        last_word = _LAST_WORD.search(text)
        if last_word and last_word[0] in self._heads:
            spans.append(last_word.span())
        return spans


def _with_spans_masked(text: str, spans: list[Span]) -> str:
    """Spans that overlap or touch become one mark."""
    parts: list[str] = []
    done = 0
    for start, end in sorted(spans):
        if start > done or not parts:
            parts += [text[done:start], MASKED]
        done = max(done, end)
    parts.append(text[done:])
    return "".join(parts)


def _spellings(secret: str) -> set[str]:
    """The ways in which a program is likely to print a value."""
    raw = secret.encode("utf-8", "surrogateescape")
    spellings = {
        secret,
        secret.strip(),
        quote(raw),
        quote(raw, safe=""),
        quote_plus(raw),
        repr(raw)[2:-1],
        json.dumps(secret)[1:-1].replace("/", "\\/"),
    }
    for _ in range(2):  # a log line may hold JSON, and then be quoted itself
        for one in list(spellings):
            for quoted in (json.dumps(one), json.dumps(one, ensure_ascii=False), repr(one)):
                spellings.add(quoted[1:-1])
    return spellings - {""}
