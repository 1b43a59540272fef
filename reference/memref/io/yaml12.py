"""YAML 1.2. A native parser decides what is valid and what it means, and PyYAML writes."""

import re
from collections.abc import Container
from pathlib import Path
from typing import Any

import yaml_rs

from memref.io import yaml_limits, yaml_values
from memref.io.errors import InputError, LimitError
from memref.io.files import BOM, read_text
from memref.io.parsed import Parsed, Quirk
from memref.io.yaml_outline import Outline

# The parser lets these through, and takes a NUL for the end of the text.
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
_OPENS_QUOTE_TO_END_OF_LINE = re.compile(r""":\s+(?:"(?:[^"\\\n]|\\.)*\\?|'(?:[^'\n]|'')*)\n""")
_DOCUMENT_MARKER = re.compile(r"^(---|\.\.\.)", re.MULTILINE)


def read(path: Path) -> Parsed:
    text = read_text(path)
    parsed = parse(text.removeprefix(BOM), path)
    if text.startswith(BOM):
        parsed.quirks.append(Quirk("bom", line=1))
    return parsed


def parse(
    text: str, path: Path | None = None, *, first_line: int = 1, text_keys: Container[str] = ()
) -> Parsed:
    """One document as JSON-like data.

    Keys are always text. So are the values of the top-level `text_keys`, the items of
    their lists, the same keys in their mappings, and timestamps.
    """
    if control := _CONTROL_CHARACTER.search(text):
        line = first_line + text.count("\n", 0, control.start())
        raise InputError("is not YAML: it holds a control character", path, line)
    yaml_limits.require_readable_depth(text, path)
    outline = Outline(text, first_line)
    aliases = yaml_limits.alias_limits(text, outline, path)

    try:
        data, repeats_a_key = _load(_with_quoted_values_indented(text, outline), aliases)
    except ValueError as error:
        raise _explained(error, text, path, first_line) from None
    if isinstance(data, list) and _has_several_documents(text, aliases):
        raise InputError("holds more than one YAML document", path, first_line)
    if not repeats_a_key and yaml_values.is_ordinary(data, text, text_keys):
        return Parsed(data, outline.line_of)

    converter = yaml_values.Converter(outline, path, text_keys)
    data = converter.convert(data, outline.root)
    if repeats_a_key and outline.root is None:
        raise InputError("repeats a key", path, first_line)
    return Parsed(data, outline.line_of, converter.quirks)


def _with_quoted_values_indented(text: str, outline: Outline) -> str:
    """Where a key's quoted value goes on in the next line, the parser wants a space too many.

    1.2 asks for one space more than the key has, and the parser for two. Spaces at the start of
    such a line mean nothing, so one is added.
    """
    if not _OPENS_QUOTE_TO_END_OF_LINE.search(text) or outline.root is None:
        return text
    lines = text.split("\n")
    for index in outline.lines_that_continue_quoted_values():
        if index < len(lines) and lines[index].startswith(" "):
            lines[index] = " " + lines[index]
    return "\n".join(lines)


def _load(text: str, aliases: yaml_rs.AliasLimits) -> tuple[Any, bool]:
    """The data, and whether a key is repeated. Each format rules on that, so it is no error."""
    try:
        return yaml_rs.loads(text, parse_datetime=False, alias_limits=aliases), False
    except yaml_rs.YAMLDecodeError:
        last_wins = yaml_rs.DuplicateKeyPolicy.LastWins
        data = yaml_rs.loads(
            text, parse_datetime=False, alias_limits=aliases, duplicate_key_policy=last_wins
        )
        return data, True


def _has_several_documents(text: str, aliases: yaml_rs.AliasLimits) -> bool:
    """The parser gives one list for a list and for several documents. One more tells them apart."""
    if not _DOCUMENT_MARKER.search(text):
        return False
    documents, _ = _load(f"{text}\n--- last\n", aliases)
    return len(documents) > 2


def _explained(error: ValueError, text: str, path: Path | None, first_line: int) -> InputError:
    """The parser's error as ours. Its message is all that it gives, and quotes the text."""
    if not isinstance(error, yaml_rs.YAMLDecodeError):
        return LimitError("holds an integer of more than 4,300 digits", path)
    message = str(error)
    place = re.match(r"YAML parse error at line (\d+)", message)
    if place is None and message.startswith("alias"):
        return yaml_limits.too_many_aliases(path)
    if place is None:
        return InputError("has a YAML tag that JSON cannot express", path, first_line)
    problem = message.rpartition("\n")[2]
    if "recursion limit" in problem:
        return yaml_limits.too_deep_to_read(path)
    lines = text.rstrip("\n").split("\n")
    index = min(int(place[1]), len(lines)) - 1
    return InputError(f"is not YAML: {_cause(problem, lines[index])}", path, first_line + index)


def _cause(problem: str, line: str) -> str:
    """The mistakes that people make, in their own words."""
    if re.match(r" *\t", line):
        return "a tab is used for indentation; use spaces"
    if line.lstrip(" -").startswith("@"):
        return "a key that starts with @ needs quotes"
    if "mapping values are not allowed" in problem:
        return (
            "a value that holds a colon and a space needs quotes, or the line is indented wrongly"
        )
    if "unknown anchor" in problem:
        return "an alias names no anchor; quote a leading *"
    return problem


def dump(data: Any) -> str:
    """Block YAML that 1.1 and 1.2 readers both give back unchanged."""
    from memref.io import pyyaml

    return pyyaml.dump(data)
