"""The adapter for Markdown: for each memory, YAML between `---` lines and then its text."""

import json
import re
from typing import Any

from memref.formats.mif_v2.adapters import markdown_blocks
from memref.formats.mif_v2.adapters.base import Reading
from memref.formats.mif_v2.adapters.markdown_blocks import Block
from memref.formats.mif_v2.adapters.rows import Row, RowAdapter, id_fields, take_tags, warn
from memref.io import yaml12
from memref.io.files import unix_lines
from memref.io.front_matter import trim_blank_lines
from memref.io.parsed import Parsed
from memref.io.pointer import Json
from memref.products.entry import Entry

# As in mif-tools, a `---` line of the content is written with a backslash before it (E19).
_RULE = re.compile(r"^([ \t]*)(\\*---[ \t]*)$", re.MULTILINE)
_ESCAPED_RULE = re.compile(r"^([ \t]*)\\(\\*---[ \t]*)$", re.MULTILINE)
_COMMENT = re.compile(r"(^|\s)#")
_MAPPED = ("id", "type", "created_at", "date", "updated_at", "tags", "content")


class Markdown(RowAdapter):
    id = "markdown"

    def detect(self, text: str) -> bool:
        return text.lstrip().startswith("---")

    def read_rows(self, text: str, reading: Reading) -> list[Row]:
        text = unix_lines(text)
        file = reading.file
        file.holds_text(text)
        rows = []
        records = []
        line_numbers = []
        for index, block in enumerate(markdown_blocks.blocks(text)):
            # The account checks the front matter as data. A comment is no data, and stays a line.
            for number, line in enumerate(block.front, block.line + 1):
                if not _COMMENT.search(line):
                    file.translated_lines([number])
            warnings: list[str] = []
            records.append(_record(block, warnings))
            line_numbers.append(block.line)
            entry = Entry(file, (index,), records[-1])
            for warning in warnings:
                warn(reading, entry, warning)
            rows.append(Row(entry, self.memory_from(entry)))
        file.holds_data(Parsed(records, lambda place: line_numbers[int(place[0])]))
        return rows

    def memory_from(self, entry: Entry) -> Json:
        fields = {
            **id_fields(entry.take_id("id")),
            "content": entry.take(str, "content"),
            "created_at": entry.take_time("created_at", "date"),
            "updated_at": entry.take_time("updated_at"),
            "memory_type": entry.take(str, "type"),
            "tags": take_tags(entry),
        }
        if fields["id"]:  # the `id` of this format is MIF's own
            fields["external_id"] = None
        fields["metadata"] = entry.rest or None
        entry.rest = {}
        return fields

    def row_from(self, memory: Json, kept: Json, document: Json) -> Json:
        row = {
            "id": memory["id"],
            "type": memory.get("memory_type"),
            "created_at": memory["created_at"],
            "updated_at": memory.get("updated_at"),
            "tags": memory.get("tags"),
            "content": memory["content"],
        }
        for key, value in memory.get("metadata", {}).items():
            if key not in _MAPPED:
                row[key] = value
        kept.clear()  # this adapter keeps nothing aside
        return row

    def write_rows(self, rows: list[Json]) -> str:
        return "\n".join(_block_text(row) for row in rows)


def escaped(content: str) -> str:
    """A memory's content as a body, in which no line can be taken for front matter."""
    return _RULE.sub(r"\1\\\2", unix_lines(content))


def _record(block: Block, warnings: list[str]) -> Json:
    """A block's front matter, with its body as `content`."""
    fields = markdown_blocks.fields_of(block.front)
    if fields is None:
        warnings.append("its front matter is no sound YAML mapping, so it is kept as text")
        fields = markdown_blocks.salvaged_fields(block.front)
        fields["front_matter"] = "\n".join([*block.front, ""])
    if any(markdown_blocks.DASHES.fullmatch(line) for line in block.body):
        warnings.append("a `---` line that starts no front matter is kept in its text")
    if "content" in fields:
        name = "front_matter_content"
        while name in fields:
            name += "_"
        fields[name] = fields["content"]
    fields["content"] = _ESCAPED_RULE.sub(r"\1\2", trim_blank_lines("\n".join(block.body)))
    return fields


def _block_text(row: Json) -> str:
    front = "".join(_line(key, value) for key, value in row.items() if key != "content")
    return f"---\n{front}---\n{escaped(row['content'])}\n"


def _line(key: str, value: Any) -> str:
    """The mapped keys stand as in the documented example, since mif-tools reads no other YAML."""
    if key in ("created_at", "updated_at"):
        return f"{key}: {value}\n"
    if key == "tags":
        tags = ", ".join(_quoted(tag) for tag in value)
        return f"tags: [{tags}]\n"
    return yaml12.dump({key: value})


def _quoted(text: str) -> str:
    """YAML has no surrogate pairs, so JSON's escapes will not do for every character."""
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(_escaped(character) for character in quoted)


def _escaped(character: str) -> str:
    if character.isprintable():
        return character
    return f"\\U{ord(character):08x}"
