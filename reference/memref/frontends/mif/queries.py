"""The Level 3 questions, asked of files. The command line and the adapter give the same answers."""

from datetime import datetime
from pathlib import Path

from memref.formats.mif import links, storage, temporal
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.io.times import instant


def as_of(bundle: Path, known_at: str | None = None, true_at: str | None = None) -> Json:
    known, true = (_moment(text) if text else None for text in (known_at, true_at))
    memories = storage.load_bundle(bundle).values()
    return {
        "ids": [
            memory["id"]
            for memory in memories
            if (not known or temporal.was_known(memory, known))
            and (not true or temporal.was_true(memory, true))
        ]
    }


def decay(file: Path, at: str) -> Json:
    return {"strength": temporal.strength(storage.load(file), _moment(at))}


def lineage(bundle: Path, id: str) -> Json:
    return {"ids": links.ancestors(storage.load_bundle(bundle), id)}


def _moment(text: str) -> datetime:
    if (moment := instant(text)) is None:
        raise InputError(f"{text!r} is not a time; write it like 2026-03-01T09:30:00Z")
    return moment
