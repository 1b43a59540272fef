"""Takes what is not `open` out of one text of LMD (§3.8).

LMD cannot record a tier (E14), so the caller gives them. This module is looser than the grammar,
because a property or a think that is mistyped is as private as any other.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property

from memref.formats.laplaspack import lmd, names
from memref.formats.laplaspack.copies import MASK
from memref.io.errors import InputError

_KEY = re.compile(r">>\s*([\w-]+(?: [\w-]+)*)\s*[:\N{FULLWIDTH COLON}]")
_PROPERTY = re.compile(rf"(\s*{_KEY.pattern}\s*)(.*)")
_LOOKS_LIKE_AN_OPENER = re.compile(r"[\s>*-]*@@ ?\w")
_ATTRIBUTES = ("on", "by", "at", "status", "due", "id", "deleted")  # §4.4
_VALUE_FOLLOWS = ("", "|", ">", "|-", ">-")  # as people write it who know YAML


@dataclass(frozen=True)
class Tiers:
    """Each tier is "open", "masked" (replaced by a mask) or "secret" (left out)."""

    fields: dict[str, str]  # by key; a field that is not named is open
    thinks: str = "open"  # of every think's body

    def of_field(self, key: str) -> str:
        """The tier of `home-address` is also that of `Home_Address`."""
        tier = self._by_plain_key.get(_plain_key(key), "open")
        if tier == "masked" and key == "id":
            return "secret"  # with one mask for every stable id, all nodes would be one
        return tier

    @cached_property
    def _by_plain_key(self) -> dict[str, str]:
        return {_plain_key(key): tier for key, tier in self.fields.items() if tier != "open"}


@dataclass(frozen=True, slots=True)
class Line:
    """A line of the view: markup that must stay as it is, then free text that may be masked."""

    number: int  # in the original
    markup: str = ""
    text: str = ""


@dataclass
class Split:
    """One text, as the lines that stay and the values that were taken out."""

    kept: list[Line] = field(default_factory=list)
    field_values: set[str] = field(default_factory=set)
    think_lines: set[str] = field(default_factory=set)


def keys_in(text: str) -> list[str]:
    """The key of all that looks like a property, wherever it stands."""
    return _KEY.findall(text)


def split(text: str, tiers: Tiers, place: str) -> Split:
    """`place` names the text in an error."""
    lines = lmd.lines_of(text)
    document = lmd.parse(text)
    openers = {fence.line: fence for fence in document.fences}
    in_a_body: set[int] = set()
    for fence in document.fences:
        in_a_body.update(range(fence.line + 1, fence.line + 1 + len(fence.body)))
    hides_thinks = tiers.thinks != "open"

    result = Split()
    for number, line in enumerate(lines, 1):
        # 1. A withheld value is noted wherever it stands, so that its copies can be found.
        found = _PROPERTY.fullmatch(line)
        start, key, value = found.groups() if found else ("", "", "")
        tier = tiers.of_field(key) if found else "open"
        if tier != "open":
            result.field_values.add(value.strip())

        # 2. A withheld think keeps its fence.
        if hides_thinks and number in in_a_body:
            if any(character.isalnum() for character in line):  # a rule such as --- says nothing
                result.think_lines.update(lmd.prose_in(line))
            if tiers.thinks == "masked" and number - 1 in openers:
                result.kept.append(Line(number, markup=MASK))
        elif hides_thinks and number in openers:
            result.kept.append(Line(number, markup=_bare_opener(openers[number])))

        # 3. A withheld field keeps its key at most.
        elif tier != "open":
            if number < len(lines) and _goes_on(value, next_line=lines[number]):
                cause = f"has a withheld field that seems to go on in line {number + 1}"
                raise _unsafe(cause, "join the two lines or put a blank one between them", place)
            if tier == "masked":
                result.kept.append(Line(number, markup=start + MASK))

        # 4. All else stays. A mask would change the graph in an id, a link or a declaration.
        elif found and key != "id" and not names.edge_role(key):
            _require_plain_text(value, number, tiers, place)
            result.kept.append(Line(number, start, value))
        elif not found and (number in document.prose or number in in_a_body):
            _require_plain_text(line, number, tiers, place)
            result.kept.append(Line(number, text=line))
        else:
            _require_no_withheld_field(value, number, tiers, place)
            result.kept.append(Line(number, markup=line))
    return result


def _plain_key(key: str) -> str:
    return re.sub(r"[-_ ]", "", key.lower())


def _bare_opener(fence: lmd.Fence) -> str:
    """Without the words that a parser passes over, which may be the thought itself."""
    parts = [f"@@{fence.type}"]
    for key, value in fence.attributes.items():
        if key in _ATTRIBUTES:
            needs_quotes = " " in value or "\t" in value
            parts.append(f'{key}="{value}"' if needs_quotes else f"{key}={value}")
    return " ".join(parts)


def _goes_on(value: str, next_line: str) -> bool:
    """LMD has no value of several lines. What was meant as one would stay as prose."""
    text = next_line.strip()
    if not text or text.startswith((">>", "@@", "#")):
        return False
    is_indented = next_line[0].isspace()
    return is_indented or (value.strip() in _VALUE_FOLLOWS and not text.startswith("[["))


def _require_plain_text(text: str, number: int, tiers: Tiers, place: str) -> None:
    _require_no_withheld_field(text, number, tiers, place)
    if tiers.thinks != "open" and _LOOKS_LIKE_AN_OPENER.match(text):
        cause = f"has what looks like a think on line {number}, but is prose and would stay"
        raise _unsafe(cause, "start it with a known type at column 0, close it with @@", place)


def _require_no_withheld_field(text: str, number: int, tiers: Tiers, place: str) -> None:
    if any(tiers.of_field(key) != "open" for key in keys_in(text)):
        cause = f"has a withheld field in the middle of line {number}"
        raise _unsafe(cause, "give it a line of its own", place)


def _unsafe(cause: str, advice: str, place: str) -> InputError:
    return InputError(f"{cause}; {advice} and build the pack again", place)
