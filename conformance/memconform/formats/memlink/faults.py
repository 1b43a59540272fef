"""Seeded faults for memlink."""

from memconform.api.faults import Fault, alters, refuses, rejects_on, replaces, skips_rule, wraps
from memconform.formats.memlink import faults_of_version_2, flaws
from memconform.formats.memlink.flaws import (
    changes_reply,
    drops,
    lacks_key,
    overrides,
    renames_files,
    spoils,
    writes,
)
from memconform.formats.memlink.routes import keeps
from memref.formats.memlink import conversion
from memref.formats.memlink.plugins import daily_notes, exports, ombre, workspace
from memref.rules.memlink import native

# Each rule on documents has the same fault: a validator that lacks it.
_DOCUMENT_RULES = [
    "file/well-formed",
    "file/utf-8",
    "record/is-object",
    "record/version-required",
    "record/version-is-1",
    "record/id-required",
    "record/id-is-text",
    "record/texts-are-text",
    "record/kind-is-text",
    "record/status-is-known",
    "record/labels-are-lists",
    "record/time-is-rfc-3339",
    "record/scores-are-numbers",
    "record/pinned-is-boolean",
    "record/layers-are-objects",
    "record/relationships-shape",
    "record/json-values",
    "source/shape",
    "source/uri-is-one-line",
    "source/uri-has-scheme-and-path",
    "bucket/id-required",
    "values/emotion-in-range",
    "dataset/ids-are-unique",
]

# For each field, a reader that spoils it.
_SPOILS = {
    "id": spoils("id", str.lower),
    "name": spoils("name", lambda name: name.split(" #")[0]),
    "summary": spoils("summary", lambda summary: summary[:120]),
    "body": spoils("body", lambda body: body.split("\n---")[0]),
    "kind": spoils("kind", lambda kind: "dynamic"),
    "status": spoils("status", lambda status: "active"),
    "tags": spoils("tags", lambda tags: ",".join(tags).split(",")),
    "domains": spoils("domains", lambda domains: domains[:1]),
    "created_at": spoils("created_at", lambda time: time[:10] + "T00:00:00Z"),
    "updated_at": drops("updated_at"),
    "valence": spoils("valence", lambda valence: valence or None),
    "arousal": spoils("arousal", lambda arousal: round(arousal, 2)),
    "importance_score": spoils("importance_score", round),
    "importance_label": drops("importance_label"),
    "pinned": spoils("pinned", lambda pinned: False),
    "extensions": spoils("extensions", flaws.without_objects),
}

_REFUSES_CRLF = refuses(lambda raw: b"\r" in raw)
_DEMANDS_A_BODY = refuses(lambda raw: b"body" not in raw)
_FIELDS_WITH_A_CAPABILITY = ("valence", "arousal", "summary", "importance_label", "kind")

# Validators that are too strict, or that misname what they find.
_OF_VALIDATORS = [
    Fault("file/as-saved", "It knows only LF.", _REFUSES_CRLF),
    Fault("record/minimal-is-valid", "It demands a body.", _DEMANDS_A_BODY),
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
        replaces(native.check_emotion, lambda number, place, report: None),
    ),
    Fault(
        "issues/none-on-sound-values",
        "It knows no fractions of a second.",
        wraps(native.is_time, flaws.knows_no_fractions),
    ),
    Fault(
        "issues/schema-codes", "All is ML004 to it.", overrides("diagnose", "issues", code="ML004")
    ),
    Fault(
        "issues/semantic-codes",
        "All is a warning to it.",
        overrides("diagnose", "issues", severity="warning"),
    ),
]

_OF_ANY_READER = [
    Fault(
        "read/never-raises",
        "It raises on a malformed file.",
        changes_reply("read", flaws.rejected_on_a_warning),
    ),
    Fault("read/warns", "It skips in silence.", changes_reply("read", flaws.without_warnings)),
    Fault(
        "read/keeps-good-records",
        "It gives up at a bad file.",
        changes_reply("read", flaws.emptied_on_a_warning),
    ),
    Fault("read/stamps-version", "It stamps a number.", spoils("schema_version", int)),
    Fault(
        "read/records-are-valid",
        "It leaves a number as a name.",
        spoils("name", flaws.as_number_if_digits),
    ),
    Fault("read/is-deterministic", "It mints ids.", spoils("id", flaws.with_serial_number)),
    Fault(
        "read/keeps-unknown-fields",
        "It copies only the keys that it knows.",
        flaws.copies_only_known_keys(),
    ),
    Fault("read/line-ends", "It knows only LF.", _REFUSES_CRLF),
]

_OF_READ_MAPPINGS = [
    Fault(
        "ombre/reads-id",
        "It knows only `id`.",
        replaces(ombre.bucket_id, lambda keys: keys.get("id")),
    ),
    Fault("ombre/reads-text", "It cuts the body at a line of dashes.", _SPOILS["body"]),
    Fault(
        "ombre/reads-kind",
        "It leaves `feel` as it is.",
        replaces(ombre.kind_of, lambda type: type or "dynamic"),
    ),
    Fault("ombre/reads-labels", "It keeps the first domain.", _SPOILS["domains"]),
    Fault("ombre/reads-scores", "It takes 0 for nothing.", _SPOILS["valence"]),
    Fault("ombre/reads-created", "It never fills in the time.", lacks_key("created")),
    Fault("ombre/reads-pinned", "It does not know `pinned`.", lacks_key("pinned")),
    Fault("openclaw/reads-structured", "It does not know `description`.", lacks_key("description")),
    Fault(
        "openclaw/reads-daily-notes",
        "It leaves the tags in the body.",
        replaces(daily_notes.tags_in, lambda line: None),
    ),
    Fault(
        "openclaw/reads-dreams",
        "It does not open DREAMS.md.",
        wraps(workspace.holds_memories, flaws.passes_over_dreams),
    ),
    Fault("generic/reads-notes", "It does not know `folder`.", lacks_key("folder")),
    Fault("mem0/reads-export", "It does not know `categories`.", lacks_key("categories")),
    Fault("zep/reads-export", "It does not know `content`.", lacks_key("content")),
    Fault("chatgpt/reads-export", "It does not know `update_time`.", lacks_key("update_time")),
    Fault(
        "claude/reads-export",
        "It does not cut a name.",
        replaces(exports.short_name, lambda text: text),
    ),
]

_OF_WRITE_MAPPINGS = [
    Fault(
        "ombre/writes-buckets",
        "It writes the kind as the type.",
        writes("type: feel", "type: emotion"),
    ),
    Fault("openclaw/writes-structured", "Its index is empty.", writes(r"(?m)^- memory/.*", "")),
    Fault(
        "openclaw/writes-daily-notes",
        "It has no dream diary.",
        renames_files("DREAMS.md", "memory/dreams.md"),
    ),
    Fault(
        "generic/writes-notes", "It writes at the top of the folder.", renames_files("notes/", "")
    ),
    Fault("mem0/writes-export", "It calls the categories tags.", writes('"categories"', '"tags"')),
    Fault("zep/writes-export", "It calls the uuid an id.", writes('"uuid"', '"id"')),
]

_OF_ANY_WRITER = [
    Fault("write/takes-any-record", "It raises on a record with no body.", _DEMANDS_A_BODY),
    Fault(
        "write/survives-a-bad-record",
        "It raises on a long id.",
        refuses(lambda raw: b"x" * 256 in raw),
    ),
    Fault(
        "write/stays-inside",
        "It joins a domain to the path as it is.",
        flaws.joins_domains_to_the_path,
    ),
    Fault(
        "write/output-parses", "It never quotes a value.", writes(r"(?m)^(\w+): '(.*)'$", r"\1: \2")
    ),
]

# Round trips, and the report on them.
_OF_CONVERTERS = [
    Fault(
        "roundtrip/core-survives",
        "It keeps a body's first line.",
        spoils("body", lambda body: body.split("\n")[0]),
    ),
    Fault("roundtrip/records-stay-distinct", "It folds the case of ids.", _SPOILS["id"]),
    Fault(
        "roundtrip/native-keys",
        "It forecasts losses from its capabilities.",
        alters(conversion.losses, flaws.finds_only(*_FIELDS_WITH_A_CAPABILITY)),
    ),
    Fault(
        "roundtrip/structured-is-lossless",
        "It leaves out the time.",
        writes(r"(?m)^  created_at: .*\n", ""),
    ),
    Fault(
        "roundtrip/losses-are-found",
        "It compares only the bodies.",
        alters(conversion.round_trip, flaws.finds_only("body")),
    ),
    Fault(
        "report/is-truthful",
        "It calls each loss recoverable.",
        overrides("write", "impacts", recoverable=True),
    ),
    Fault("report/is-exact", "It counts every record.", overrides("write", "impacts", count=3)),
    Fault("report/capabilities-hold", "It declares emotion, but drops it.", drops("valence")),
    Fault(
        "report/gates",
        "It writes whatever is lost.",
        flaws.only_on("convert", flaws.ignores_the_gate),
    ),
]

_OF_RULES = [skips_rule(rule) for rule in _DOCUMENT_RULES]
_OF_FIELDS = [
    Fault(keeps(field), "It spoils the field, unreported.", flaw) for field, flaw in _SPOILS.items()
]

FAULTS = [
    *_OF_RULES,
    *_OF_FIELDS,
    *_OF_VALIDATORS,
    *_OF_ANY_READER,
    *_OF_READ_MAPPINGS,
    *_OF_WRITE_MAPPINGS,
    *_OF_ANY_WRITER,
    *_OF_CONVERTERS,
    *faults_of_version_2.FAULTS,
]
