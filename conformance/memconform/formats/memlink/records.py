"""Canonical files, an Ombre folder or an OpenClaw workspace as records."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from memconform.api.records import Record, linked, text_or_none, unambiguous, unordered
from memref.formats.memlink import layout
from memref.formats.memlink.plugin import files_in
from memref.formats.memlink.plugins import PLUGINS, canonical
from memref.formats.memlink.record import DEFAULTS, TIMES
from memref.io import times
from memref.io.errors import InputError
from memref.io.files import unix_lines
from memref.io.pointer import Json, dig
from memref.rules.memlink.validator import MemlinkValidator

# Written out, so that a move away from one is a change and not an addition.
_SAID_BY_SILENCE = {key: DEFAULTS[key] for key in ("kind", "status", "pinned")}


def records(path: Path) -> Iterator[Record]:
    plugin = layout.plugin_of(path)
    return _canonical(path) if plugin == "canonical" else _native(plugin, path)


def _canonical(path: Path) -> Iterator[Record]:
    for file in files_in(path, *canonical.SUFFIXES):
        parsed = canonical.parse(file)
        for place, data in canonical.entries(unambiguous(parsed, file)):
            yield _record(
                data if isinstance(data, dict) else {"value": data},
                file,
                partial(parsed.line_of, place),
            )


def _native(plugin: str, path: Path) -> Iterator[Record]:
    reading = PLUGINS[plugin].read(path)
    # The reader also skips what is no memory, such as a README.
    members = tuple(map(reading.path_of, MemlinkValidator(path).members()))
    for warning in reading.warnings:
        if warning.endswith("; skipped") and warning.startswith(members):
            raise InputError(f"cannot be read in full: {warning.removesuffix('; skipped')}", path)
    for memory in reading.memories:
        file = path / memory["source"]["path"] if path.is_dir() else path
        yield _record(_unstamped(memory), file, lambda: None)


def _unstamped(memory: Json) -> Json:
    """Without what the reader noted of where the record came from."""
    metadata = {key: value for key, value in memory.get("metadata", {}).items() if key != "memlink"}
    links = memory.get("relationships") or dig(memory, ("metadata", "memlink", "relationships"), [])
    return memory | {"source": None, "checksum": None, "metadata": metadata, "relationships": links}


def _record(data: Json, file: Path, line: Callable[[], int | None]) -> Record:
    fields = _SAID_BY_SILENCE | {
        key: one for key, one in data.items() if key not in DEFAULTS or one not in (None, [], {})
    }
    fields |= {key: times.comparable(fields[key]) for key in TIMES if key in fields}
    fields |= {
        key: unix_lines(fields[key]).strip()
        for key in ("body", "summary")
        if isinstance(fields.get(key), str)
    }
    if isinstance(links := fields.get("relationships"), list):
        fields["relationships"] = [_link(one) if isinstance(one, dict) else one for one in links]
    likeness = text_or_none(fields.get("body")) or text_or_none(fields.get("name")) or ""
    return Record(
        "memory",
        text_or_none(fields.get("id")),
        likeness,
        unordered(fields, "tags", "relationships"),
        file,
        line,
    )


def _link(link: Json) -> Json:
    return {
        key: linked(one, "memory") if key == "target_id" else one
        for key, one in link.items()
        if one is not None
    }
