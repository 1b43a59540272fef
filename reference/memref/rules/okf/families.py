"""Rules on the optional families of 0.2 (§5, §7, §10.2). §11 makes them advice, so they warn."""

import re
from typing import Any

from memref.formats.okf import trust
from memref.io.pointer import Json, Place
from memref.io.schema import label
from memref.rules.findings import Report
from memref.rules.okf.fields import check_time, is_list_of_texts, is_text

COMPUTATION_TYPE = "Attested Computation"

_ACTOR = re.compile(r"(human|process):.*\S.*|[^/:]+/.+")


def check(front: Json, report: Report) -> None:
    _check_sources(front.get("sources"), report)
    _check_window(front.get("usage_window"), ("usage_window",), report)
    _check_trust(front, report)
    _check_lifecycle(front, report)
    if front.get("type") == COMPUTATION_TYPE:
        _check_contract(front, report)


def _mappings(value: Any, key: str, rule: str, report: Report) -> list[tuple[Place, Json]]:
    """The entries of a list of mappings, each with its place. Anything else gets a warning."""
    if value is None:
        return []
    if not isinstance(value, list):
        report.warn(rule, f"`{key}` should be a list of mappings", (key,), value)
        return []
    entries: list[tuple[Place, Json]] = []
    for number, entry in enumerate(value):
        if isinstance(entry, dict):
            entries.append(((key, number), entry))
        else:
            report.warn(rule, f"each entry of `{key}` should be a mapping", (key, number), entry)
    return entries


def _check_sources(sources: Any, report: Report) -> None:
    ids = set()
    for at, source in _mappings(sources, "sources", "sources/are-a-list", report):
        if not is_text(source.get("resource")):
            message = "this source needs a `resource`: a URL, a path, or words for its scope"
            report.warn("sources/have-a-resource", message, at)
        if source.get("id") is not None:
            if str(source["id"]) in ids:
                message = "an earlier source has this `id`, so a footnote cannot tell them apart"
                report.warn("sources/cited-by-id", message, (*at, "id"), source["id"])
            ids.add(str(source["id"]))
        _check_signals(source, at, report)


def _check_signals(source: Json, at: Place, report: Report) -> None:
    """The spec's own examples have authors such as `team:finance`, so any text will do (K12)."""
    author = source.get("author")
    if author is not None and not is_text(author):
        report.warn("sources/signals", "`author` should be text", (*at, "author"), author)
    count = source.get("usage_count")
    if count is not None and (type(count) is not int or count < 0):
        message = "`usage_count` should be a whole number, from 0 up"
        report.warn("sources/signals", message, (*at, "usage_count"), count)
    if "last_modified" in source:
        check_time(source["last_modified"], (*at, "last_modified"), report)
    if "usage_window" in source:
        _check_window(source["usage_window"], (*at, "usage_window"), report)


def _check_window(window: Any, at: Place, report: Report) -> None:
    if window is None:
        return
    if not isinstance(window, dict) or not window.keys() >= {"from", "to"}:
        message = "`usage_window` should be a mapping with `from` and `to`"
        report.warn("sources/signals", message, at, window)
        return
    for key in ("from", "to"):
        check_time(window[key], (*at, key), report)


def _check_trust(front: Json, report: Report) -> None:
    generated = front.get("generated")
    if isinstance(generated, dict):
        _check_event(generated, ("generated",), "trust/generated-has-by", report)
    elif generated is not None:
        message = "`generated` should be a mapping with `by` and `at`"
        report.warn("trust/generated-has-by", message, ("generated",), generated)

    rule = "trust/verified-has-by-and-at"
    verified = front.get("verified")
    if isinstance(verified, dict):
        events: list[tuple[Place, Json]] = [(("verified",), verified)]
    else:
        events = _mappings(verified, "verified", rule, report)
    for at, event in events:
        _check_event(event, at, rule, report)
        if event.get("at") is None:
            report.warn(rule, f"{label(at)} needs `at`, the time of the check", at)


def _check_event(event: Json, at: Place, rule: str, report: Report) -> None:
    actor = event.get("by")
    if actor is None:
        report.warn(rule, f"{label(at)} needs `by`, which says who did it", at)
    elif not isinstance(actor, str) or not _ACTOR.fullmatch(actor):
        message = "`by` should be human:ID, process:ID or PRODUCER/VERSION"
        report.warn("trust/actor-convention", message, (*at, "by"), actor)
    check_time(event.get("at"), (*at, "at"), report)


def _check_lifecycle(front: Json, report: Report) -> None:
    status = front.get("status")
    if status is not None and status not in trust.STATUSES:
        message = f"`status` should be one of {', '.join(trust.STATUSES)}"
        report.warn("lifecycle/status-is-known", message, ("status",), status)
    check_time(front.get("stale_after"), ("stale_after",), report)


def _check_contract(front: Json, report: Report) -> None:
    if not is_text(front.get("runtime")):
        message = f"an {COMPUTATION_TYPE} needs a `runtime`, such as postgres"
        report.warn("computation/has-runtime", message, ("runtime",))

    rule = "computation/contract"
    for at, parameter in _mappings(front.get("parameters"), "parameters", rule, report):
        if not is_text(parameter.get("name")) or not is_text(parameter.get("type")):
            report.warn(rule, "this parameter needs a `name` and a `type`", at)
        if not isinstance(parameter.get("required", False), bool):
            report.warn(rule, "`required` should be true or false", (*at, "required"))
    if front.get("computation") is not None and not is_text(front["computation"]):
        report.warn(rule, "`computation` should be a path or a URL", ("computation",))

    for key in ("executor", "attester"):
        part = front.get(key)
        if part is None:
            continue
        if not isinstance(part, dict) or not is_text(part.get("resource")):
            report.warn(rule, f"`{key}` should be a mapping with a `resource`", (key,))
        elif not is_list_of_texts(part.get("receipt", [])):
            report.warn(rule, "`receipt` should be a list of field names", (key, "receipt"))
