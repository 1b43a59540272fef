"""Repairs of relationships, which stand both in the front matter and in the body (§5.3)."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from urllib.parse import quote

from memconform.api.fixes import Edit, Repair, Source
from memref.formats.mif import body, storage
from memref.formats.mif.links import kebab
from memref.formats.mif.projection import URN
from memref.io import front_matter, markdown
from memref.io.markdown import Event
from memref.io.pointer import objects
from memref.rules.findings import Finding, excerpt

# A run of capitals, as in SeeURL, can be split in more than one way.
_PASCAL_CASE = re.compile(r"([A-Z][a-z0-9]+)+")
_TYPE = re.compile(r"[A-Za-z0-9][A-Za-z0-9:_-]*")
_ENDS_A_DESTINATION = re.compile(r"[\s()<>\\]")
_MARKUP = re.compile(r"[\\`*_\[\]<>&]")


def type_as_token(source: Source, findings: Sequence[Finding]) -> Iterator[Repair]:
    """`DerivedFrom` becomes `derived-from` (§8.1.1), also in the lines that mirror it."""
    findings_by_type: dict[str, list[Finding]] = {}
    edits_by_type: dict[str, list[Edit]] = {}
    for finding in findings:
        member = source.at(finding.pointer)
        if member and member.value and _PASCAL_CASE.fullmatch(member.value.text):
            type = member.value.text
            findings_by_type.setdefault(type, []).append(finding)
            edits_by_type.setdefault(type, []).append(Edit.replacing(member.value, kebab(type)))
    for type, start in _types_in_the_body(source):
        if type in edits_by_type:
            edits_by_type[type].append(Edit(start, start + len(type), kebab(type)))
    for type, edits in edits_by_type.items():
        yield Repair(findings_by_type[type], edits)


def _types_in_the_body(source: Source) -> Iterator[tuple[str, int]]:
    """The type of each `- type [text](target)` line, and its offset."""
    if storage.is_json(source.path):
        return
    note = front_matter.parse(source.text)
    lines = source.text.split("\n")
    line_starts = [0, *accumulate(len(line) + 1 for line in lines)]
    for edge in body.outline(note.body, note.body_line).edges:
        before_the_link = lines[edge.line - 1].partition("[")[0]
        if edge.label in before_the_link:
            yield edge.label, line_starts[edge.line - 1] + before_the_link.index(edge.label)


def add_missing_lines(source: Source, findings: Sequence[Finding]) -> Iterator[Repair]:
    """The front matter is the authority, so the body gets a line for each edge that it lacks."""
    note = front_matter.parse(source.text)
    if note.front is None or not note.body.strip():  # the lines would pass for its content
        return
    unmatched = {(finding.line, finding.found): finding for finding in findings}
    repaired = []
    lines = []
    for index, edge in objects(note.front.data.get("relationships")):
        type = str(edge.get("type"))
        target = str(edge.get("target"))
        key = note.front.line_of(("relationships", index)), excerpt(f"{type} {target}")
        if key in unmatched and _TYPE.fullmatch(type) and target.isprintable() and target.strip():
            repaired.append(unmatched.pop(key))
            lines.append(_line(type, target))
    if lines:
        offset, opening = _place_for_lines(note.body)
        offset += len(source.text) - len(note.body)
        yield Repair(repaired, [Edit(offset, offset, opening + "\n".join(lines))])


def _line(type: str, target: str) -> str:
    """The link's text is the target's own name, so that nothing is made up."""
    name = target.removeprefix(URN).rpartition("/")[2].removesuffix(".md") or target
    text = _MARKUP.sub(r"\\\g<0>", name)
    destination = _ENDS_A_DESTINATION.sub(lambda match: quote(match[0]), target)
    return f"- {kebab(type)} [{text}]({destination})"


def _place_for_lines(text: str) -> tuple[int, str]:
    """The offset in a body at which new lines go, and what must come before them."""
    last = _last_block_of_the_section(text)
    if last is None:
        return _end_of_last_line(text), "\n\n## Relationships\n\n"
    up_to_its_end = text.encode()[: last.end].decode()
    return _end_of_last_line(up_to_its_end), "\n" if last.tag == "List" else "\n\n"


def _last_block_of_the_section(text: str) -> Event | None:
    """Under `## Relationships`, the last block before any other heading. It may be the heading."""
    source = text.encode()
    last = None
    for block in _blocks(text):
        if block.tag == "Heading" and last:
            break
        title = source[block.start : block.end].strip(b"#*_- \t\n").lower()
        is_the_heading = block.tag == "Heading" and block.detail["level"] == "H2"
        if last or (is_the_heading and title == b"relationships"):
            last = block
    return last


def _blocks(text: str) -> Iterator[Event]:
    """The start of each block at the top level."""
    depth = 0
    for event in markdown.events(text):
        if event.kind == "Start":
            if depth == 0:
                yield event
            depth += 1
        elif event.kind == "End":
            depth -= 1


def _end_of_last_line(text: str) -> int:
    """Of the last line that is not blank, before its line feed."""
    line_feed = text.find("\n", len(text.rstrip(" \t\n")))
    return line_feed if line_feed >= 0 else len(text)
