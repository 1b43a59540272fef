"""Seeded faults for memlink."""

import json
import re
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from memconform.api.faults import (
    Fault,
    Flaw,
    Handler,
    alters,
    refuses,
    rejects_on,
    replaces,
    skips_rule,
    wraps,
)
from memref.formats.memlink.conversion import Draft, Loss
from memref.io.pointer import Json

_MEMLINK = "memref.formats.memlink"
_SERIAL_NUMBERS = count()

# The rules on documents, by topic. Each has the same fault: a validator that lacks it.
_DOCUMENT_RULES = {
    "file": "well-formed utf-8",
    "record": "is-object version-required version-is-1 id-required id-is-text texts-are-text kind-is-text "
    "status-is-known labels-are-lists time-is-rfc-3339 scores-are-numbers pinned-is-boolean layers-are-objects "
    "relationships-shape json-values",
    "source": "shape uri-is-one-line uri-has-scheme-and-path",
    "bucket": "id-required",
    "values": "emotion-in-range",
    "dataset": "ids-are-unique",
}

# For each field, how a reader may spoil it. The loss report then knows nothing of it.
_SPOILERS: dict[str, Callable[[Any], Any]] = {
    "id": str.lower,
    "name": lambda name: name.split(" #")[0],
    "summary": lambda summary: summary[:120],
    "body": lambda body: body.split("\n---")[0],
    "kind": lambda kind: "dynamic",
    "status": lambda status: "active",
    "tags": lambda tags: ",".join(tags).split(","),
    "domains": lambda domains: domains[:1],
    "created_at": lambda time: time[:10] + "T00:00:00Z",
    "updated_at": lambda time: None,
    "valence": lambda valence: valence or None,
    "arousal": lambda arousal: round(arousal, 2),
    "importance_score": round,
    "importance_label": lambda label: None,
    "pinned": lambda pinned: False,
    "extensions": lambda data: {
        key: item for key, item in data.items() if not isinstance(item, dict)
    },
}


def _on(op: str, flaw: Flaw) -> Flaw:
    return lambda request, reference: (
        flaw(request, reference) if request["op"] == op else reference(request)
    )


def _replies(change: Callable[[Json], Json]) -> Flaw:
    return lambda request, reference: change(reference(request))


def _reads(field: str, change: Callable[[Any], Any] = lambda _: None) -> Flaw:
    def spoil(reply: Json) -> Json:
        for record in reply["result"]["memories"]:
            if record.get(field) is not None:
                record[field] = change(record[field])
        return reply

    return _on("read", _replies(spoil))


def _saves(change: Callable[[str, str], tuple[str, str]]) -> Flaw:
    """Each file's name and text are changed once the losses have been measured."""

    def spoil(draft: Draft) -> Draft:
        return Draft(
            dict(change(*file) for file in draft.files.items()), draft.came_back, draft.losses
        )

    return alters(f"{_MEMLINK}.conversion:draft", spoil)


def _writes(old: str, new: str) -> Flaw:
    return _saves(lambda name, text: (name, re.sub(old, new, text)))


def _files_under(old: str, new: str) -> Flaw:
    return _saves(lambda name, text: (name.replace(old, new), text))


def _diagnoses(change: Callable[[Json], Json]) -> Flaw:
    return _on(
        "diagnose",
        _replies(
            lambda reply: reply | {"result": {"issues": [*map(change, reply["result"]["issues"])]}}
        ),
    )


def _impacts(change: Json) -> Flaw:
    def spoil(reply: Json) -> Json:
        return reply | {
            "result": {"impacts": [impact | change for impact in reply["result"]["impacts"]]}
        }

    return _on("write", _replies(spoil))


def _raises_on_a_warning(reply: Json) -> Json:
    return {"status": "rejected"} if reply.get("warnings") else reply


def _joins_domains_to_the_path(request: Json, reference: Handler) -> Json:
    reply = reference(request)
    for record in json.loads(Path(request["inputs"]["document"]).read_bytes()):
        folder = Path(request["output"], "dynamic", *record.get("domains", [])[:1]).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "bucket.md").write_text(record["body"], "utf-8")
    return reply


def _ignores_the_gate(request: Json, reference: Handler) -> Json:
    return reference(request | {"options": request["options"] | {"fail_on_loss": False}})


def _only_fields_with_a_flag(losses: list[Loss]) -> list[Loss]:
    return [
        loss
        for loss in losses
        if loss.field in ("valence", "arousal", "summary", "importance_label", "kind")
    ]


def _stops_at_a_bad_file(reply: Json) -> Json:
    return reply | {"result": {"memories": []}} if reply["warnings"] else reply


def _lacks(key: str) -> Flaw:
    """A reader that does not know one native key."""

    def take(
        original: Callable[..., Any], fields: Any, convert: Any, *keys: str, **named: Any
    ) -> Any:
        return original(fields, convert, *(one for one in keys if one != key), **named)

    return wraps(f"{_MEMLINK}.fields:Fields.take", take)


FAULTS = [
    *(
        skips_rule(f"{topic}/{name}")
        for topic, names in _DOCUMENT_RULES.items()
        for name in names.split()
    ),
    *(
        Fault(
            f"keeps/{field.replace('_', '-')}",
            "It spoils the field, unreported.",
            _reads(field, spoil),
        )
        for field, spoil in _SPOILERS.items()
    ),
    # Validators that are too strict, or that misname what they find.
    Fault("file/as-saved", "It knows only LF.", refuses(lambda raw: b"\r" in raw)),
    Fault("record/minimal-is-valid", "It demands a body.", refuses(lambda raw: b"body" not in raw)),
    Fault(
        "record/is-open", "It has a closed list of kinds.", refuses(lambda raw: b"recipe" in raw)
    ),
    Fault(
        "bucket/folder-is-valid", "It knows only `bucket_id`.", refuses(lambda raw: b"\nid:" in raw)
    ),
    Fault(
        "workspace/is-valid",
        "It demands front matter.",
        refuses(lambda raw: not raw.startswith(b"---")),
    ),
    Fault(
        "values/edges-are-valid",
        "It takes 0 for out of range.",
        refuses(lambda raw: b'"valence": 0,' in raw),
    ),
    Fault(
        "issues/warnings-do-not-reject",
        "It fails on a warning.",
        rejects_on("values/native-emotion-in-range"),
    ),
    Fault(
        "issues/are-reported",
        "It has no rule on ranges.",
        replaces("memref.rules.memlink.native:_BUCKET", {}),
    ),
    Fault(
        "issues/none-on-sound-values",
        "It knows no fractions of a second.",
        wraps(
            "memref.rules.memlink.native:instant",
            lambda sound, time: None if "." in time else sound(time),
        ),
    ),
    Fault(
        "issues/schema-codes",
        "All is ML004 to it.",
        _diagnoses(lambda issue: issue | {"code": "ML004"}),
    ),
    Fault(
        "issues/semantic-codes",
        "All is a warning to it.",
        _diagnoses(lambda one: one | {"severity": "warning"}),
    ),
    # The contract of a reader.
    Fault(
        "read/never-raises",
        "It raises on a malformed file.",
        _on("read", _replies(_raises_on_a_warning)),
    ),
    Fault(
        "read/warns",
        "It skips in silence.",
        _on("read", _replies(lambda reply: reply | {"warnings": []})),
    ),
    Fault(
        "read/keeps-good-records",
        "It gives up at a bad file.",
        _on("read", _replies(_stops_at_a_bad_file)),
    ),
    Fault("read/stamps-version", "It stamps a number.", _reads("schema_version", int)),
    Fault(
        "read/records-are-valid",
        "It leaves a number as a name.",
        _reads("name", lambda n: int(n) if n.isdigit() else n),
    ),
    Fault(
        "read/is-deterministic",
        "It mints ids.",
        _reads("id", lambda id: f"{id}-{next(_SERIAL_NUMBERS)}"),
    ),
    Fault(
        "read/keeps-unknown-fields",
        "It copies only the keys that it knows.",
        _on(
            "read",
            alters(
                f"{_MEMLINK}.record:without_defaults",
                lambda one: one | {"extensions": {}, "metadata": {}},
            ),
        ),
    ),
    Fault("read/line-ends", "It knows only LF.", refuses(lambda raw: b"\r" in raw)),
    # The mappings.
    Fault("ombre/reads-id", "It knows only `id`.", _lacks("bucket_id")),
    Fault(
        "ombre/reads-text",
        "It cuts the body at a line of dashes.",
        _reads("body", _SPOILERS["body"]),
    ),
    Fault(
        "ombre/reads-kind",
        "It leaves `feel` as it is.",
        replaces(f"{_MEMLINK}.plugins.ombre:_KINDS", {}),
    ),
    Fault(
        "ombre/reads-labels", "It keeps the first domain.", _reads("domains", _SPOILERS["domains"])
    ),
    Fault("ombre/reads-scores", "It takes 0 for nothing.", _reads("valence", _SPOILERS["valence"])),
    Fault("ombre/reads-created", "It never fills in the time.", _lacks("created")),
    Fault("ombre/reads-pinned", "It does not know `pinned`.", _lacks("pinned")),
    Fault("openclaw/reads-structured", "It does not know `description`.", _lacks("description")),
    Fault(
        "openclaw/reads-daily-notes",
        "It leaves the tags in the body.",
        replaces(f"{_MEMLINK}.plugins.daily_notes:_TAGS", re.compile("(?!)")),
    ),
    Fault(
        "openclaw/reads-dreams",
        "It does not open DREAMS.md.",
        replaces(f"{_MEMLINK}.plugins.openclaw:DREAMS", ""),
    ),
    Fault("generic/reads-notes", "It does not know `folder`.", _lacks("folder")),
    Fault("mem0/reads-export", "It does not know `categories`.", _lacks("categories")),
    Fault("zep/reads-export", "It does not know `content`.", _lacks("content")),
    Fault("chatgpt/reads-export", "It does not know `update_time`.", _lacks("update_time")),
    Fault(
        "claude/reads-export",
        "It does not cut a name.",
        replaces(f"{_MEMLINK}.plugins.exports:NAME_LENGTH", 999),
    ),
    Fault(
        "ombre/writes-buckets",
        "It writes the kind as the type.",
        _writes("type: feel", "type: emotion"),
    ),
    Fault("openclaw/writes-structured", "Its index is empty.", _writes(r"(?m)^- memory/.*", "")),
    Fault(
        "openclaw/writes-daily-notes",
        "It has no dream diary.",
        _files_under("DREAMS.md", "memory/dreams.md"),
    ),
    Fault(
        "generic/writes-notes", "It writes at the top of the folder.", _files_under("notes/", "")
    ),
    Fault("mem0/writes-export", "It calls the categories tags.", _writes('"categories"', '"tags"')),
    Fault("zep/writes-export", "It calls the uuid an id.", _writes('"uuid"', '"id"')),
    # The contract of a writer.
    Fault(
        "write/takes-any-record",
        "It raises on a record with no body.",
        refuses(lambda raw: b"body" not in raw),
    ),
    Fault(
        "write/survives-a-bad-record",
        "It raises on a long id.",
        refuses(lambda raw: b"x" * 256 in raw),
    ),
    Fault(
        "write/stays-inside", "It joins a domain to the path as it is.", _joins_domains_to_the_path
    ),
    Fault(
        "write/output-parses",
        "It never quotes a value.",
        _writes(r"(?m)^(\w+): '(.*)'$", r"\1: \2"),
    ),
    # Round trips, and the report on them.
    Fault(
        "roundtrip/core-survives",
        "It keeps a body's first line.",
        _reads("body", lambda body: body.split("\n")[0]),
    ),
    Fault("roundtrip/records-stay-distinct", "It folds the case of ids.", _reads("id", str.lower)),
    Fault(
        "roundtrip/native-keys",
        "It forecasts losses from its capabilities.",
        alters(f"{_MEMLINK}.conversion:losses", _only_fields_with_a_flag),
    ),
    Fault(
        "roundtrip/structured-is-lossless",
        "It leaves out the time.",
        _writes(r"(?m)^  created_at: .*\n", ""),
    ),
    Fault(
        "roundtrip/losses-are-found",
        "It compares only the bodies.",
        alters(
            f"{_MEMLINK}.conversion:round_trip",
            lambda losses: [one for one in losses if one.field == "body"],
        ),
    ),
    Fault("report/is-truthful", "It calls each loss recoverable.", _impacts({"recoverable": True})),
    Fault("report/is-exact", "It counts every record.", _impacts({"count": 3})),
    Fault("report/capabilities-hold", "It declares emotion, but drops it.", _reads("valence")),
    Fault("report/gates", "It writes whatever is lost.", _on("convert", _ignores_the_gate)),
]
