"""Rules on the fields that both revisions have (§4.1). A null counts as an absent key."""

from typing import Any

from memref.formats.okf.concept import is_empty
from memref.io import times
from memref.io.pointer import Json, Place
from memref.io.schema import label
from memref.rules.findings import Report

_TEXT_KEYS = ("title", "description", "resource")


def check(front: Json, report: Report) -> None:
    _check_type(front, report)
    for key in _TEXT_KEYS:
        value = front.get(key)
        if value is not None and not isinstance(value, str):
            report.warn("fields/are-text", f"`{key}` should be text; quote it", (key,), value)

    tags = front.get("tags")
    if tags is not None and not is_list_of_texts(tags):
        message = "`tags` should be a list of texts, such as [sales, orders]"
        report.warn("fields/tags-are-a-list", message, ("tags",), tags)

    timestamp = front.get("timestamp")
    if timestamp is not None and times.instant(timestamp) is None:
        _warn_of_time("fields/timestamp-is-iso-8601", timestamp, ("timestamp",), report)


def is_text(value: Any) -> bool:
    """Whether it is text with more than white space."""
    return isinstance(value, str) and bool(value.strip())


def is_list_of_texts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def check_time(value: Any, at: Place, report: Report) -> None:
    """A time of 0.2 has a time of day and an offset (§5, K8)."""
    if value is None:
        return
    if times.instant(value) is None:
        _warn_of_time("families/times-are-iso-8601", value, at, report)
    elif not value.endswith(("Z", "+00:00")):
        _, has_zone, _ = times.comparable(value).precision()
        if not has_zone:
            _warn_of_time("families/times-have-an-offset", value, at, report)


def _warn_of_time(rule: str, value: Any, at: Place, report: Report) -> None:
    message = f"{label(at)} should be an ISO 8601 time with an offset, such as 2026-03-01T09:30:00Z"
    report.warn(rule, message, at, value)


def _check_type(front: Json, report: Report) -> None:
    value = front.get("type")
    if is_text(value):
        return
    if "type" not in front:
        message = "`type` is missing; add one that says what kind of concept this is"
        report.error("concept/has-type", message, line=1)
    elif is_empty(value):
        message = "`type` is empty; say what kind of concept this is"
        report.error("concept/has-type", message, ("type",))
    else:
        message = "`type` should be a short text, such as Metric"
        report.warn("concept/type-is-text", message, ("type",), value)
