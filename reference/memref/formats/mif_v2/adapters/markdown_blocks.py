"""Splits Markdown into memories. A `---` line may open front matter, or be a rule (E19)."""

import json
import re
from dataclasses import dataclass

from memref.formats.mif_v2.document import UUID
from memref.io import yaml12
from memref.io.errors import InputError, LimitError
from memref.io.pointer import Json

DASHES = re.compile(r"---[ \t]*")

_CODE_FENCE = re.compile(r" {0,3}(`{3,}(?=[^`]*$)|~{3,})")
_MAPPED_KEY = re.compile(r"""["']?(id|type|created_at|created|date|updated_at|tags)["']?:(\s|$)""")
_ANY_KEY = re.compile(r"""["']?[\w-]+["']?:(\s|$)""")


@dataclass(frozen=True)
class Block:
    """One memory's lines."""

    line: int  # the number of the `---` line that opens it
    front: list[str]
    body: list[str]


def blocks(text: str) -> list[Block]:
    """The memories in a text with LF line ends."""
    lines = text.split("\n")
    found: list[Block] = []
    code = _CodeBlocks(lines)
    index = 0
    while index < len(lines):
        front = _up_to_next_dashes(lines, index) if DASHES.fullmatch(lines[index]) else None
        if front is not None and (not found or _starts_a_memory(front, code.is_open)):
            found.append(Block(index + 1, front, []))
            code.close()
            index += len(front) + 2
            continue
        if found:
            found[-1].body.append(lines[index])
            code.follow(index)
        elif lines[index].strip():
            cause = "is not markdown input: it must start with front matter between `---` lines"
            raise InputError(cause, line=index + 1)
        index += 1
    return found


def fields_of(front: list[str]) -> Json | None:
    """The fields of some front matter. None when it is no YAML mapping, or repeats a key."""
    try:
        parsed = yaml12.parse("\n".join([*front, ""]), text_keys=("id", "type"))
    except LimitError:
        raise
    except InputError:
        return None
    quirks = {quirk.kind for quirk in parsed.quirks}
    if parsed.data is None:
        return {}
    if not isinstance(parsed.data, dict) or "duplicate-key" in quirks:
        return None
    if "non-finite" in quirks:  # JSON has no such numbers, so they become text
        return dict(json.loads(json.dumps(parsed.data), parse_constant=str))
    return parsed.data


def salvaged_fields(front: list[str]) -> Json:
    """The mapped fields of faulty front matter that can be read from their own line alone."""
    fields: Json = {}
    for line in front:
        if _MAPPED_KEY.match(line):
            fields.update(fields_of([line]) or {})
    return fields


def _up_to_next_dashes(lines: list[str], start: int) -> list[str] | None:
    for end in range(start + 1, len(lines)):
        if DASHES.fullmatch(lines[end]):
            return lines[start + 1 : end]
    return None


def _starts_a_memory(front: list[str], is_in_code: bool) -> bool:
    """Whether the lines between two `---` in a body are the next memory's front matter."""
    if is_in_code:
        # It is an example, unless an exporter wrote it after a memory with an unclosed fence.
        fields = salvaged_fields(front)
        return "created_at" in fields and UUID.fullmatch(str(fields.get("id"))) is not None
    uncommented = [line for line in front if not line.startswith("#")]
    if not uncommented:
        return not front
    if not _ANY_KEY.match(uncommented[0]):
        return False
    if any(_MAPPED_KEY.match(line) for line in front):
        return True
    # "Note: bring cash" between two rules is prose, although it is YAML too.
    keys = fields_of(front) or {}
    return bool(keys) and not any(key[:1].isupper() or " " in key for key in keys)


class _CodeBlocks:
    """Follows the code fences of a body. The whole file is no one CommonMark document."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        fences = [index for index, line in enumerate(lines) if _CODE_FENCE.match(line)]
        self._last_fence = max(fences, default=0)
        self._opened_with = ""

    @property
    def is_open(self) -> bool:
        return bool(self._opened_with)

    def close(self) -> None:
        self._opened_with = ""

    def follow(self, index: int) -> None:
        fence = _CODE_FENCE.match(self._lines[index])
        if fence is None:
            return
        if not self.is_open:
            if index < self._last_fence:  # one that nothing can close hides no memory
                self._opened_with = fence[1]
        elif fence[1].startswith(self._opened_with) and self._lines[index].strip() == fence[1]:
            self.close()
