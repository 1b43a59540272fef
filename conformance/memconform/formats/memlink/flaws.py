"""The ways in which the seeded faults of memlink go wrong. `faults` ties them to requirements."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from memconform.api.faults import Flaw, Handler, alters, wraps
from memconform.api.variants import together
from memref.formats.memlink import conversion, record
from memref.formats.memlink.conversion import Draft, Loss
from memref.io.pointer import Json
from memref.products.entry import Entry

_SERIAL_NUMBERS = count()


def only_on(op: str, flaw: Flaw) -> Flaw:
    """The flaw for one operation, and the reference for the others."""

    def limited(request: Json, reference: Handler) -> Json:
        if request["op"] == op:
            return flaw(request, reference)
        return reference(request)

    return limited


def changes_reply(op: str, change: Callable[[Json], Json]) -> Flaw:
    return only_on(op, lambda request, reference: change(reference(request)))


def overrides(op: str, key: str, **values: Any) -> Flaw:
    """Gives these values to each object in one list of an operation's result."""

    def change(reply: Json) -> Json:
        for item in reply["result"][key]:
            item.update(values)
        return reply

    return changes_reply(op, change)


# Readers


def spoils(field: str, change: Callable[[Any], Any]) -> Flaw:
    """A reader that changes a field wherever it has a value. No loss report knows of that."""

    def spoil(reply: Json) -> Json:
        for memory in reply["result"]["memories"]:
            if memory.get(field) is not None:
                memory[field] = change(memory[field])
        return reply

    return changes_reply("read", spoil)


def drops(field: str) -> Flaw:
    return spoils(field, lambda value: None)


def without_objects(extensions: Json) -> Json:
    return {key: item for key, item in extensions.items() if not isinstance(item, dict)}


def as_number_if_digits(name: str) -> int | str:
    return int(name) if name.isdigit() else name


def with_serial_number(id: str) -> str:
    return f"{id}-{next(_SERIAL_NUMBERS)}"


def lacks_key(unknown: str) -> Flaw:
    """A reader that does not know one native key."""

    def take(sound: Callable[..., Any], *arguments: Any) -> Any:
        return sound(*[argument for argument in arguments if argument != unknown])

    methods = (Entry.take_as, Entry.take_text, Entry.take_time)
    return together(*[wraps(method, take) for method in methods])


def copies_only_known_keys() -> Flaw:
    def strip(memory: Json) -> Json:
        return {**memory, "extensions": {}, "metadata": {}}

    return only_on("read", alters(record.stamped, strip))


def rejected_on_a_warning(reply: Json) -> Json:
    return {"status": "rejected"} if reply["warnings"] else reply


def without_warnings(reply: Json) -> Json:
    return {**reply, "warnings": []}


def emptied_on_a_warning(reply: Json) -> Json:
    return {**reply, "result": {"memories": []}} if reply["warnings"] else reply


def passes_over_dreams(holds_memories: Callable[[str], bool], path: str) -> bool:
    return path != "DREAMS.md" and holds_memories(path)


# Writers. The files are changed once the losses have been measured.


def writes(pattern: str, replacement: str) -> Flaw:
    def change(draft: Draft) -> Draft:
        files = {name: re.sub(pattern, replacement, text) for name, text in draft.files.items()}
        return replace(draft, files=files)

    return alters(conversion.draft, change)


def renames_files(old: str, new: str) -> Flaw:
    def change(draft: Draft) -> Draft:
        files = {name.replace(old, new): text for name, text in draft.files.items()}
        return replace(draft, files=files)

    return alters(conversion.draft, change)


def joins_domains_to_the_path(request: Json, reference: Handler) -> Json:
    reply = reference(request)
    for memory in json.loads(Path(request["inputs"]["document"]).read_bytes()):
        folder = Path(request["output"], "dynamic", *memory.get("domains", [])[:1]).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "bucket.md").write_text(memory["body"], "utf-8")
    return reply


# Reports


def finds_only(*fields: str) -> Callable[[list[Loss]], list[Loss]]:
    return lambda losses: [loss for loss in losses if loss.field in fields]


def ignores_the_gate(request: Json, reference: Handler) -> Json:
    options = {**request["options"], "fail_on_loss": False}
    return reference({**request, "options": options})


def knows_no_fractions(is_time: Callable[[Any], bool], time: Any) -> bool:
    return "." not in str(time) and is_time(time)
