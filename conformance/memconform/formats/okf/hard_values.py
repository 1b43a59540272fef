"""The fields of a concept, and the roles that carry them."""

from dataclasses import replace

from memconform.api.hard_values import MANY_RECORDS, Carrier, Declaration, Field, kinds, late_fault
from memconform.api.hard_values.table import LONG_TEXT, HardValue, long_text
from memconform.formats.okf import routes
from memconform.formats.okf.judge import JUDGE, listed_concepts
from memref.io.pointer import Json

_YAML_SYNTAX = "a: b # c --- [d], {e} &f *g"
_FRONT_MATTER = "---\ntype: Bus\n---"
_ACTOR = HardValue("a name with capitals and accents", "human:Zo\u00eb.McCoy-Cre\u0300me")
_FIRST_ID = "note-0000"


def _least_concept(number: int) -> Json:
    fields = {"type": "Route", "title": f"Crossing {number}"}
    return {"id": f"note-{number:04}", "fields": fields, "body": f"Crossing {number}."}


def _source(number: int) -> Json:
    return {"id": f"source-{number}", "resource": f"https://harbour.example/{number}"}


def _verification(number: int) -> Json:
    return {"by": f"human:crew-{number}", "at": "2026-03-02T08:00:00Z"}


def _plain_fields(rule: str) -> list[Field]:
    """Those of both revisions, apart from the title, which an editor is told to change."""
    return [
        Field("/body", kinds.text("trimmed", _FRONT_MATTER), rule),
        Field("/fields/type", kinds.label(), rule),
        Field("/fields/description", kinds.line(syntax=_YAML_SYNTAX), rule),
        Field("/fields/resource", kinds.url(), rule),
        Field("/fields/tags", kinds.labels(), rule),
    ]


def _title(rule: str) -> Field:
    return Field("/fields/title", kinds.line(syntax=_YAML_SYNTAX), rule)


def _families(rule: str) -> list[Field]:
    sourced = {"fields": {"sources": [_source(0)]}}
    return [
        Field("/fields/stale_after", kinds.time(), rule),
        Field("/fields/sources", kinds.items(_source, alike=[{"id": "again"}]), rule),
        Field("/fields/sources/0/title", kinds.label(), rule, sourced),
        Field("/fields/sources/0/resource", kinds.url(), rule, sourced),
    ]


def _count(rule: str) -> Field:
    """Only for those that write it. A reader that gives every scalar as text loses nothing."""
    sourced = {"fields": {"sources": [_source(0)]}}
    return Field("/fields/sources/0/usage_count", kinds.integer(0), rule, sourced)


def _trust(rule: str) -> list[Field]:
    """An editor may stamp these anew, so only readers and writers get them."""
    generated = {"fields": {"generated": _verification(0)}}
    verified = {"fields": {"verified": [_verification(0)]}}
    again = {"at": "2026-03-03T08:00:00Z"}
    return [
        Field("/fields/generated/by", kinds.only("human:crew", _ACTOR), rule, generated),
        Field("/fields/generated/at", kinds.time(), rule, generated),
        Field("/fields/verified", kinds.items(_verification, alike=[again]), rule),
        Field("/fields/verified/0/at", kinds.time(), rule, verified),
    ]


def _unknown_key(rule: str) -> Field:
    return Field("/fields/acme", kinds.free_form(), rule)


def _send_bundle(concepts: list[Json]) -> Json:
    return {"input": routes.as_bundle(*concepts)}


def _send_listing(concepts: list[Json]) -> Json:
    return {"input": routes.as_listing(*concepts)}


def _carriers(
    name: str, route: Json, rule: str, more: list[Field], count_rule: str
) -> list[Carrier]:
    """One for the fields of both revisions, and one for the families of 0.2."""
    send = _send_listing if route["op"] == "write" else _send_bundle
    route = route | {"via": name}
    plain = Carrier(
        name,
        route,
        _least_concept,
        [*_plain_fields(rule), *more],
        send,
        listed_concepts,
        marked="/body",
        count_rule=count_rule,
    )
    route = route | {"revisions": "0.2-"}
    families = replace(
        plain,
        name=f"{name}-families",
        route=route,
        fields=_families(rule),
        receive=lambda seen: list(JUDGE.came_back(seen).values()),  # with every time in UTC
        count_rule=None,
    )
    if route["op"] != "read":
        families = replace(families, fields=[*families.fields, _count(rule)])
    if route["op"] != "edit":
        return [plain, replace(families, fields=[*families.fields, *_trust(rule)])]
    # An editor may copy all files but one, so each value goes into the concept that is edited.
    alone = [replace(one, marked=None, count_rule=None) for one in (plain, families)]
    return [*alone, replace(plain, fields=())]


def _many_concepts(is_faulty: bool) -> Json:
    concepts = [_least_concept(number) for number in range(MANY_RECORDS)]
    if not is_faulty:  # files are slow, so the twin has only those near the fault
        return routes.as_bundle(*concepts[-10:])
    del concepts[-1]["fields"]["type"]
    return routes.as_bundle(*concepts)


def _long_front_matter(is_faulty: bool) -> Json:
    fields = {"description": long_text(8 * LONG_TEXT).value, "type": "" if is_faulty else "Route"}
    return routes.as_bundle(_least_concept(0) | {"fields": fields})


def _long_log(is_faulty: bool) -> Json:
    entries = "* Checked the ropes.\n" * MANY_RECORDS
    last_date = "1 March 2026" if is_faulty else "2026-03-01"
    bundle = routes.as_bundle(_least_concept(0))
    text = f"# History\n\n## 2026-03-02\n{entries}\n## {last_date}\n* Added the ferry.\n"
    bundle["files"]["log.md"] = {"text": text}
    return bundle


_READ = "read/whole-concept"
_WRITE = "write/keeps-concepts"
_EDIT = "edit/keeps-the-rest"

DECLARATIONS: list[Declaration] = [
    *_carriers("read", routes.READ, _READ, [_title(_READ)], "read/every-concept"),
    *_carriers("write", routes.WRITE, _WRITE, [_title(_WRITE), _unknown_key(_WRITE)], _WRITE),
    *_carriers(
        "edit", routes.edit(_FIRST_ID), _EDIT, [_unknown_key("edit/keeps-unknown-keys")], _EDIT
    ),
    late_fault(
        "last-file",
        f"No type in the last of {MANY_RECORDS:,} concepts",
        routes.VALIDATE,
        "concept/has-type",
        _many_concepts,
    ),
    late_fault(
        "last-key",
        "An empty type after a megabyte of text",
        routes.VALIDATE,
        "concept/has-type",
        _long_front_matter,
    ),
    late_fault(
        "last-heading",
        f"A date in words after {MANY_RECORDS:,} log entries",
        routes.VALIDATE,
        "log/dates-are-iso-8601",
        _long_log,
    ),
]
