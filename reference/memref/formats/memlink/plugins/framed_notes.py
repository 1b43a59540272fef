"""OpenClaw's daily notes as memlink 2 lays them out (E14).

After a header line, each record is a comment and a payload. The comment holds the record but for
its body, and the length of the payload, which is a heading and the body. So nothing in a body can
be taken for markup, and a file that was cut short shows it.
"""

import base64
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from memref.formats.memlink.fields import as_time
from memref.formats.memlink.plugin import Files
from memref.formats.memlink.plugins import workspace
from memref.formats.memlink.reading import Reading
from memref.formats.memlink.record import SCHEMA as RECORD_SCHEMA
from memref.formats.memlink.record import value
from memref.io import strict_json
from memref.io.accounting import InputFile
from memref.io.data import SPEC
from memref.io.errors import InputError, LimitError
from memref.io.files import BOM, read_text
from memref.io.pointer import Json
from memref.io.schema import Schema
from memref.products.entry import Entry

HEADER = "# MemLink notes v1\n"

_SCHEMA = Schema(SPEC / "memlink" / "schemas" / "frame.schema.json")
_OPENING = "<!-- memlink-record-v1:"
_COMMENT = re.compile(rf"{_OPENING}([\w=-]+) -->\n", re.ASCII)
# A note whose header is cut, gone or of another version must not pass for one plain record.
_START = re.compile(rf"# MemLink notes v[0-9]|\n*{_OPENING}")
_HEADING = re.compile(r"## ([^\r\n]*)\n\n")
_LINE_FEEDS = re.compile(r"\n*")


class FrameError(InputError):
    """A fault after which nothing shows where the next record begins."""


@dataclass(frozen=True)
class Frame:
    """One record of a note, with its body. It may not be valid Canonical."""

    line: int
    record: Json


def text_of(file: Path) -> str | None:
    """The text of a framed note, with the line ends that its lengths count. None for any other."""
    text = read_text(file).removeprefix(BOM)
    if text.startswith(HEADER.replace("\n", "\r\n")):  # an editor has changed every line end
        text = text.replace("\r\n", "\n")
    return text if _START.match(text) else None


def frames(text: str) -> Iterator[Frame]:
    """The records in their order, up to the first `FrameError`."""
    if not text.startswith(HEADER):
        raise FrameError(f"must begin with the line `{HEADER.strip()}`; export it again", line=1)
    line = 1
    counted_up_to = 0
    start = _after_line_feeds(text, len(HEADER))
    while start < len(text):
        line += text.count("\n", counted_up_to, start)
        counted_up_to = start
        record, end = _frame_at(text, start, line)
        yield Frame(line, record)
        start = _after_line_feeds(text, end)


def _after_line_feeds(text: str, position: int) -> int:
    found = _LINE_FEEDS.match(text, position)
    return found.end() if found else position


def _frame_at(text: str, start: int, line: int) -> tuple[Json, int]:
    """The record whose comment starts here, and where its payload ends."""
    comment = _COMMENT.match(text, start)
    if comment is None:
        cause = "has text outside its records, as if it was edited or cut short; export it again"
        raise FrameError(cause, line=line)
    data = _decoded(comment[1], line)

    end = comment.end() + int(data["payload_length"])
    if end > len(text):
        raise FrameError("ends inside a record, as if it was cut short; export it again", line=line)
    payload = text[comment.end() : end]
    heading = _HEADING.match(payload)
    if heading is None or heading.end() != data["prefix_length"]:
        cause = "has a record whose `prefix_length` is not that of a `## ` line and a blank line"
        raise FrameError(cause, line=line)
    body = payload[heading.end() :]
    if data["body_is_null"] and body:
        raise FrameError("has a record with text, though `body_is_null` is true", line=line)

    record = {**data["memory"], "body": None if data["body_is_null"] else body}
    if heading[1] != _heading_of(record):  # the heading is what a person reads and edits
        record["name"] = heading[1]
    return record, end


def _decoded(digits: str, line: int) -> Json:
    try:
        parsed = strict_json.parse(base64.urlsafe_b64decode(digits))
    except LimitError:
        raise
    except (ValueError, InputError):
        raise FrameError("has a record whose comment is not JSON in base64", line=line) from None
    data: Json = parsed.data
    problem = _SCHEMA.problem(data)
    if any(quirk.kind == "duplicate-key" for quirk in parsed.quirks):
        problem = "a key is given twice"
    if problem:
        raise FrameError(f"has a record whose comment is faulty: {problem}", line=line)
    return data


def _heading_of(record: Json) -> str:
    return re.sub(r"[\r\n]", " ", str(record.get("name") or record.get("id")))


def read(text: str, file: InputFile, reading: Reading) -> None:
    """Raises `FrameError` once the records before the fault have been added."""
    file.data = []
    for index, frame in enumerate(frames(text)):
        file.data.append(frame.record)
        with file.attempt((index,)):
            problem = RECORD_SCHEMA.problem(frame.record)
            if problem:
                raise InputError(f"is no valid record: {problem}")
            reading.add(Entry(file, (index,), {}), frame.record, "openclaw", {})


def render(memories: list[Json]) -> Files:
    notes = defaultdict(list)
    for record in memories:
        notes[path_for(record)].append(_framed(record))
    return {path: "\n".join([HEADER, *parts]) for path, parts in notes.items()}


def path_for(record: Json) -> str:
    """An emotion goes by its day too, since DREAMS.md is the app's own."""
    if value(record, "kind") == "permanent":
        return workspace.INDEX
    created = as_time(value(record, "created_at"))
    day = created[: len("YYYY-MM-DD")] if created else "undated"
    return f"memory/{day}.md"


def _framed(record: Json) -> str:
    body = value(record, "body")
    prefix = _as_written(f"## {_heading_of(record)}\n\n")
    payload = prefix + _as_written(body or "")
    data = {
        "version": "1",
        "prefix_length": len(prefix),
        "payload_length": len(payload),
        "body_is_null": body is None,
        "memory": {key: item for key, item in record.items() if key != "body"},
    }
    digits = base64.urlsafe_b64encode(json.dumps(data).encode()).decode()
    return f"{_OPENING}{digits} -->\n{payload}\n"


def _as_written(text: str) -> str:
    """A lone surrogate reaches the file as an escape, which is longer."""
    return text.encode("utf-8", "backslashreplace").decode()
