"""What each plugin carries: from its store, to its store, and there and back."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from memconform.api.hard_values import (
    MANY_RECORDS,
    Carrier,
    Declaration,
    Field,
    Scenario,
    late_fault,
    markers_in,
)
from memconform.api.judge import Observation
from memconform.api.routes import chain
from memconform.formats.memlink import hard_stores, native, routes
from memconform.formats.memlink.fields import BODY_AMONG_OTHERS, KINDS, least_record
from memconform.formats.memlink.hard_stores import STORES, Store
from memconform.formats.memlink.reading import memories_of
from memconform.formats.memlink.reports import Reports
from memref.formats.memlink.equivalence import stated
from memref.io.pointer import Json


def _was_reported(seen: Observation, field: str) -> bool:
    return Reports([*seen.earlier, seen]).name_field(*field.split("."))


def _send_records(records: list[Json]) -> Json:
    return {"input": {"name": "memories.json", "json": records}}


def _read(seen: Observation) -> list[Json]:
    return [one | {"relationships": stated(one, "relationships")} for one in memories_of(seen)]


def _field(pointer: str, rule: str) -> Field:
    return Field(pointer, KINDS[pointer.split("/")[1]], rule)


def _kept(pointer: str) -> Field:
    """Version 1 need not carry relationships at all (E10)."""
    name = pointer.split("/")[1]
    if name == "relationships":
        return replace(_field(pointer, "keeps/whole-relationships"), demand="if-carried")
    return replace(_field(pointer, routes.keeps(name)), demand="or-reported")


def _converter(plugin: str) -> Carrier:
    pointers = [f"/{name}" for name in KINDS if name != "extensions"] + ["/extensions/acme"]
    if plugin in ("mem0", "zep"):
        pointers.append(f"/extensions/{plugin}_metadata")
    return Carrier(
        f"through-{plugin}",
        chain(routes.write(plugin), routes.read(plugin)) | {"via": plugin},
        least_record,
        [_kept(pointer) for pointer in pointers],
        _send_records,
        _read,
        marked="/body",
        count_rule="roundtrip/records-stay-distinct",
        was_reported=_was_reported,
    )


def _within_one_store(store: Store) -> Carrier:
    """The operation `convert`, from a store to another of the same kind."""
    options = {"from": store.plugin, "to": store.plugin}
    convert = routes.write(store.plugin) | {"op": "convert", "options": options}
    return replace(
        _converter(store.plugin),
        name=f"convert-{store.plugin}",
        route=chain(convert, routes.read(store.plugin)),
        fields=[_kept(pointer) for pointer in store.keys],
        send=lambda records: {"input": {"name": "source", "files": store.files(records)}},
        # Many files are slow, and each plugin's reader and writer already get them.
        count_rule=None if store.is_markdown else "roundtrip/records-stay-distinct",
    )


def _reader(store: Store) -> Carrier:
    fields = [_field(pointer, store.reading_rule(pointer)) for pointer in store.keys]
    if store.is_markdown:  # it may stand anywhere in `extensions` (E9), but most have it here
        unknown = _field("/extensions/acme", "read/keeps-unknown-fields")
        fields = [field for field in fields if field.pointer != unknown.pointer]
        fields.append(replace(unknown, demand="if-carried"))
    return _reading(store.plugin, store.plugin, fields, store.files)


def _reading(
    name: str, plugin: str, fields: list[Field], files: Callable[[list[Json]], Json]
) -> Carrier:
    return Carrier(
        f"read-{name}",
        routes.read(plugin, "reader"),
        least_record,
        fields,
        lambda records: {"input": {"name": "store", "files": files(records)}},
        _read,
        marked="/body",
        count_rule=fields[0].rule,
    )


def _writer(store: Store) -> Carrier:
    fields = [_field(pointer, store.writes) for pointer in store.keys]
    return Carrier(
        f"write-{store.plugin}",
        routes.write(store.plugin, "writer"),
        least_record,
        [replace(field, demand="or-reported") for field in fields],
        _send_records,
        lambda seen: [store.canonical(one) for one in native.records(seen.output, store.plugin)],
        marked="/body",
        count_rule=store.writes,
        was_reported=_was_reported,
    )


def _of_chats(
    plugin: str, rule: str, conversation: Callable[[str, list[str]], Json]
) -> Iterator[Carrier]:
    def one_each(records: list[Json]) -> Json:
        conversations = [conversation(record["id"], [record["body"]]) for record in records]
        return {"conversations.json": {"json": conversations}}

    def all_in_one(records: list[Json]) -> Json:
        turns = [record["body"] for record in records]
        return {"conversations.json": {"json": [conversation("long", turns)]}}

    def turns_of(seen: Observation) -> list[Json]:
        bodies = [str(record.get("body")) for record in memories_of(seen)]
        return [{"body": marker} for marker in markers_in("\n".join(bodies))]

    body = Field("/body", BODY_AMONG_OTHERS, rule)
    yield _reading(plugin, plugin, [body], one_each)
    turns = _reading(f"{plugin}-turns", plugin, [body], all_in_one)
    yield replace(turns, fields=(), receive=turns_of, is_ordered=True)


def _of_daily_notes() -> Iterator[Carrier]:
    def written_text(seen: Observation) -> str:
        files = native.files(seen.output).values()
        return "\n".join(file.read_text("utf-8", "replace") for file in files)

    reads = "openclaw/reads-daily-notes"
    in_the_comment = ("/tags", "/domains", "/valence", "/arousal", "/importance_score")
    fields = [Field("/body", BODY_AMONG_OTHERS, reads)]
    fields += [_field(pointer, reads) for pointer in in_the_comment]
    yield _reading("openclaw-daily", "openclaw-daily", fields, hard_stores.daily_notes)

    writes = "openclaw/writes-daily-notes"
    writer = Carrier(
        "write-openclaw-daily",
        routes.write("openclaw-daily", "writer"),
        least_record,
        [Field("/body", BODY_AMONG_OTHERS, writes, demand="or-reported")],
        _send_records,
        lambda seen: [{"body": written_text(seen)}],
        was_reported=_was_reported,
    )
    yield writer
    yield replace(
        writer,
        fields=(),
        receive=lambda seen: [{"body": marker} for marker in markers_in(written_text(seen))],
        marked="/body",
        count_rule=writes,
    )


def _late_faults() -> Iterator[Scenario]:
    def many() -> list[Json]:
        return [least_record(number) for number in range(MANY_RECORDS)]

    def records_with(fault: Json) -> Callable[[bool], Json]:
        def document(is_faulty: bool) -> Json:
            records = [record | {"body": record["body"] * 70} for record in many()]
            if is_faulty:
                records[-1].update(fault)
            return {"name": "memories.json", "json": records}

        return document

    def store_of(store: Store) -> Callable[[bool], Json]:
        def document(is_faulty: bool) -> Json:
            # Files are slow, so the twin has only those near the fault.
            files = store.files(many() if is_faulty else many()[-10:])
            if is_faulty:
                files[max(files)] = "---\nname: [never closed\n---\nText\n"
            return {"name": "store", "files": files}

        return document

    def validate(plugin: str, level: str) -> Json:
        options = {"plugin": plugin, "level": level}
        return {"roles": ["validator"], "needs": [plugin], "op": "validate", "options": options}

    last = f"the last of {MANY_RECORDS:,}"
    yield late_fault(
        "last-record",
        f"An unknown status in {last} records",
        validate("canonical", "schema"),
        "record/status-is-known",
        records_with({"status": "gone"}),
    )
    yield late_fault(
        "last-id",
        f"The first id again in {last} records",
        validate("canonical", "semantic"),
        "dataset/ids-are-unique",
        records_with({"id": least_record(0)["id"]}),
    )
    for plugin in ("ombre", "openclaw"):
        title = f"Faulty front matter in {last} files"
        route = validate(plugin, "schema")
        document = store_of(STORES[plugin])
        yield late_fault(f"last-file-{plugin}", title, route, "file/well-formed", document)


def _declarations() -> Iterator[Declaration]:
    for plugin in (*routes.WRITABLE, "custom"):
        yield _converter(plugin)
    for store in STORES.values():
        yield _reader(store)
        yield _writer(store)
        yield _within_one_store(store)
    yield from _of_daily_notes()
    yield from _of_chats("chatgpt", "chatgpt/reads-export", hard_stores.chatgpt_conversation)
    yield from _of_chats("claude_export", "claude/reads-export", hard_stores.claude_conversation)
    yield from _late_faults()


DECLARATIONS = list(_declarations())
