"""Sample texts for a `pattern`, which between them use each branch, character and repeat count.

A pattern is an ECMA-262 regular expression. Only its structure is parsed here. Which characters
a class or an escape stands for is left to the validator's own engine.
"""

import re
import string
import sys
from collections import deque
from dataclasses import dataclass
from functools import cache

from memconform.tools.spec.schemas.nodes import matches

ALPHABET = (
    string.ascii_lowercase
    + string.digits
    + string.ascii_uppercase
    + string.punctuation
    + " \t\né中😀"
)
LONGEST_TEXT = 2**21

_UNBOUNDED = 2**32
_TOKEN = re.compile(
    r"""
      (?P<no_text>     [\^$] | \\[bBAzZ] | \\[1-9]\d* | \\k<\w+> | \(\?[a-z]+\) )
    | (?P<look_around> \(\?<?[=!] )
    | (?P<group>       \( (?: \?[a-z-]*: | \?P?<\w+> )? )
    | (?P<end>         [|)] )
    | (?P<repeat>      (?: [*+?] | \{\d+(?:,\d*)?\} ) \?? )
    | (?P<set>         \[ (?: \\. | [^\]\\] )* \] | \\[pPux]\{[^}]*\} | \\u\w{4} | \\x\w{2}
                       | \\c\w | \\. | \. )
    | (?P<literal>     . )
    """,
    re.VERBOSE | re.DOTALL,
)
_CODE_POINT = re.compile(r"\\[ux]\{([0-9a-fA-F]+)\}|\\u([0-9a-fA-F]{4})|\\x([0-9a-fA-F]{2})")
_CONTROL_ESCAPES = {r"\r": "\r", r"\f": "\f", r"\v": "\v"}
_SIMPLE_REPEATS = {"*": (0, _UNBOUNDED), "+": (1, _UNBOUNDED), "?": (0, 1)}


@dataclass(frozen=True)
class _Characters:
    """A literal, a class or an escape. An anchor or a back-reference has no options."""

    options: list[str]


@dataclass(frozen=True)
class _Group:
    branches: list[list["_Part"]]
    is_look_around: bool = False


@dataclass(frozen=True)
class _Repeat:
    part: "_Part"
    least: int
    most: int


_Part = _Characters | _Group | _Repeat


@cache
def samples(pattern: str, lengths: tuple[int, ...] = ()) -> list[str]:
    """Texts to try on a pattern, the plainest first. Each repeat is also tried at `lengths`.

    Not all of them match: a look-around is only tried with its text and without.
    """
    branches = _parse_branches(deque(_TOKEN.finditer(pattern)))
    return _texts_of(_Group(branches), lengths)


def _parse_branches(tokens: deque[re.Match[str]]) -> list[list[_Part]]:
    """Take tokens up to the end of the current group, and split them at each `|`."""
    branches: list[list[_Part]] = [[]]
    while tokens:
        token = tokens.popleft()
        parts = branches[-1]
        if token[0] == ")":
            break
        if token[0] == "|":
            branches.append([])
        elif token["group"] or token["look_around"]:
            parts.append(_Group(_parse_branches(tokens), bool(token["look_around"])))
        elif token["repeat"] and parts:
            parts.append(_Repeat(parts.pop(), *_repeat_counts(token[0])))
        elif token["set"]:
            parts.append(_Characters(_members(token[0])))
        elif token["literal"]:
            parts.append(_Characters([token[0]]))
        else:
            parts.append(_Characters([]))
    return branches


def _repeat_counts(quantifier: str) -> tuple[int, int]:
    """The least and the greatest count of `*`, `{2}`, `{2,}` and the like."""
    if quantifier[0] in _SIMPLE_REPEATS:
        return _SIMPLE_REPEATS[quantifier[0]]
    least, comma, most = quantifier.strip("{}?").partition(",")
    if not comma:
        return int(least), int(least)
    return int(least), int(most or _UNBOUNDED)


def _members(character_set: str) -> list[str]:
    """The characters in a set, out of our alphabet and those that the set itself names."""
    candidates = [*ALPHABET, *character_set]
    for escape in _CODE_POINT.finditer(character_set):
        code = int(escape[1] or escape[2] or escape[3], 16)
        is_surrogate = 0xD800 <= code <= 0xDFFF
        if code <= sys.maxunicode and not is_surrogate:
            candidates.append(chr(code))
    for spelling, character in _CONTROL_ESCAPES.items():
        if spelling in character_set:
            candidates.append(character)
    try:
        return [one for one in candidates if matches(character_set, one)]
    except ValueError:  # it means something only in its place, as half a surrogate pair does
        return []


def _texts_of(part: _Part, lengths: tuple[int, ...]) -> list[str]:
    """At least one text for a part, and none twice."""
    if isinstance(part, _Characters):
        texts = part.options
    elif isinstance(part, _Group):
        texts = _texts_of_group(part, lengths)
    else:
        texts = _texts_of_repeat(part, lengths)
    return list(dict.fromkeys(texts)) or [""]


def _texts_of_group(group: _Group, lengths: tuple[int, ...]) -> list[str]:
    """The plainest text of each branch, and then the others."""
    plain = [""] if group.is_look_around else []
    varied = []
    for branch in group.branches:
        first, *others = _texts_of_sequence(branch, lengths)
        plain.append(first)
        varied += others
    return plain + varied


def _texts_of_sequence(parts: list[_Part], lengths: tuple[int, ...]) -> list[str]:
    """The plainest text of every part, and then that with one part at a time varied."""
    options = [_texts_of(part, lengths) for part in parts]
    plain = [texts[0] for texts in options]
    found = ["".join(plain)]
    for index, texts in enumerate(options):
        before = "".join(plain[:index])
        after = "".join(plain[index + 1 :])
        found += [before + other + after for other in texts[1:]]
    return found


def _texts_of_repeat(repeat: _Repeat, lengths: tuple[int, ...]) -> list[str]:
    """The plainest text at each count of interest, and then each other text, alone and last."""
    plain = _texts_of(repeat.part, ())[0]
    found = []
    for count in (repeat.least, repeat.least + 1, repeat.least + 2, repeat.most, *lengths):
        if repeat.least <= count <= repeat.most and count * len(plain) <= LONGEST_TEXT:
            found.append(plain * count)

    fewest = max(repeat.least, 1)
    if fewest > min(repeat.most, LONGEST_TEXT):
        return found
    for other in _texts_of(repeat.part, lengths)[1:]:
        found.append(other * fewest)
        if repeat.most > fewest:
            found.append(plain * fewest + other)
    return found
