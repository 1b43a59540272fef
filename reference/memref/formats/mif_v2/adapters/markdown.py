"""The adapter for Markdown: for each memory, YAML between `---` lines and then its text."""

import json
import re
from collections.abc import Iterator

from memref.formats.mif_v2.adapters.base import Row, RowAdapter, as_tags
from memref.io import yaml12
from memref.io.errors import InputError
from memref.io.files import unix_lines
from memref.io.front_matter import trim_blank_lines
from memref.io.pointer import Json

# A `---` line that no key follows is a rule in the text, not the start of the next memory (E19).
_FRONT_MATTER = re.compile(
    r"""(?:\A\s*---[ \t]*\n|^---[ \t]*\n(?=(?:\#.*\n)*(?:["']?[\w-]+["']?:\s|---[ \t]*$)))((?s:.*?))^---[ \t]*$""",
    re.M,
)
_RULE = re.compile(r"^([ \t]*)(\\*---[ \t]*)$", re.MULTILINE)
_ESCAPED_RULE = re.compile(r"^([ \t]*)\\(\\*---[ \t]*)$", re.MULTILINE)
_MAPPED = ("id", "type", "created_at", "date", "updated_at", "tags", "content")


class Markdown(RowAdapter):
    id = "markdown"

    def detect(self, text: str) -> bool:
        return text.lstrip().startswith("---")

    def read_rows(self, text: str, warnings: list[str]) -> Iterator[Json]:
        before, *parts = _FRONT_MATTER.split(unix_lines(text))
        if before.strip():
            raise InputError(
                "is not markdown input: it must start with front matter between `---` lines", line=1
            )
        for number, (front, body) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
            try:
                fields = yaml12.parse(front, text_keys=("id", "type")).data or {}
            except InputError:
                fields = None
            if not isinstance(fields, dict):
                warnings.append(
                    f"record {number}: its front matter is no YAML mapping, so it is kept as text"
                )
                fields = {"front_matter": front}
            if re.search(r"^---[ \t]*$", body, re.MULTILINE):
                warnings.append(
                    f"record {number}: a `---` line that starts no front matter is kept in its text"
                )
            if "content" in fields:
                fields["front_matter_content"] = fields["content"]
            yield fields | {"content": _ESCAPED_RULE.sub(r"\1\2", trim_blank_lines(body))}

    def write_rows(self, rows: list[Json]) -> str:
        return "\n".join(map(_block, rows))

    def memory_from(self, row: Row) -> Json:
        ids = row.take_id("id")
        memory = ({"id": ids["id"]} if "id" in ids else ids) | {
            "content": row.take(str, "content"),
            "created_at": row.take_time("created_at", "date"),
            "updated_at": row.take_time("updated_at"),
            "memory_type": row.take(str, "type"),
            "tags": as_tags(row.take(list, "tags") or row.take(str, "tags")),
        }
        metadata, row.rest = row.rest, {}
        return memory | {"metadata": metadata or None}

    def row_from(self, memory: Json, document: Json) -> Json:
        own = {"id": memory["id"], "type": memory.get("memory_type")}
        own |= {key: memory.get(key) for key in ("created_at", "updated_at", "tags", "content")}
        return own | {
            key: value for key, value in memory.get("metadata", {}).items() if key not in _MAPPED
        }


def _block(row: Json) -> str:
    """One line for each key, as in the documented example, since mif-tools reads no other YAML."""
    front = "".join(_line(key, value) for key, value in row.items() if key != "content")
    return f"---\n{front}---\n" + _RULE.sub(r"\1\\\2", unix_lines(row["content"])) + "\n"


def _line(key: str, value: object) -> str:
    if key in ("created_at", "updated_at"):
        return f"{key}: {value}\n"
    if key == "tags" and isinstance(value, list):
        return f"tags: [{', '.join(map(_quoted, value))}]\n"
    return yaml12.dump({key: value})


def _quoted(text: str) -> str:
    """YAML has no surrogate pairs, so JSON's escapes will not do for every character."""
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(one if one.isprintable() else f"\\U{ord(one):08x}" for one in quoted)
