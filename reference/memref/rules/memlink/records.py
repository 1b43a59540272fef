"""Rules on one Canonical record."""

import re
from dataclasses import replace
from typing import Any

from memref.formats.memlink.record import SCHEMA, TIMES, checksum
from memref.io import times
from memref.io.pointer import Json, Place, dig
from memref.rules.findings import Report

_URI = re.compile(
    r"(?P<scheme>[A-Za-z][\w+.-]*)://(?=[^?#])"
    r"(?P<authority>[^/?#]*)(?P<path>[^?#]*)(?P<reserved>.*)"
)
_UNENCODED = re.compile(r"[^\w/%.~!$&'()*+,;=@-]|%(?![0-9A-Fa-f]{2})", re.ASCII)


def first_error(record: Any) -> str | None:
    """Why a record is invalid, or None."""
    report = Report("memlink", "")
    check(record, (), report)
    for finding in report.findings:
        if finding.severity == "error":
            return finding.message
    return None


def check(record: Any, at: Place, report: Report) -> None:
    for violation in SCHEMA.violations(record):
        report.add_violation(replace(violation, place=(*at, *violation.place)))
    if not isinstance(record, dict):
        return
    if record.get("id") == "":
        report.warn("values/id-is-not-empty", "`id` is empty; give the record one", (*at, "id"))
    _check_times(record, at, report)
    _check_checksum(record, at, report)
    uri = dig(record, ("source", "uri"))
    if isinstance(uri, str):
        _check_uri(uri, record["source"].get("format"), (*at, "source", "uri"), report)


def _check_times(record: Json, at: Place, report: Report) -> None:
    """An offset other than zero is only a warning (E4)."""
    for key in TIMES:
        moment = record.get(key)
        if not isinstance(moment, str) or moment.endswith(("Z", "z", "00:00")):
            continue
        if times.spelling(moment) == "rfc3339":
            message = f"`{key}` has an offset; give it in UTC"
            report.warn("values/time-is-utc", message, (*at, key), moment)


def _check_checksum(record: Json, at: Place, report: Report) -> None:
    """The digits may have a prefix (E6)."""
    stated = record.get("checksum")
    body = record.get("body") or ""
    if not isinstance(stated, str) or not isinstance(body, str):
        return
    if stated.lower().removeprefix("sha256:") != checksum(body):
        message = "`checksum` is not the SHA-256 of `body`; compute it again, or leave it out"
        report.warn("values/checksum-matches", message, (*at, "checksum"), stated)


def _check_uri(uri: str, format: Any, at: Place, report: Report) -> None:
    """The spec's page on source URIs, as E1 and E17 read it."""
    if re.search(r"[\0\r\n]", uri):
        message = "`source.uri` holds a NUL or a line break; remove it"
        report.error("source/uri-is-one-line", message, at, uri)
        return
    parts = _URI.fullmatch(uri)
    if not parts:
        message = "`source.uri` must read `format:///path`"
        report.error("source/uri-has-scheme-and-path", message, at, uri)
        return
    if parts["authority"]:
        message = (
            "`source.uri` names a host; for a local store, write three slashes after the colon"
        )
        report.warn("source/uri-is-local", message, at, uri)
    if isinstance(format, str) and parts["scheme"].lower() != format.lower().replace("_", "-"):
        message = (
            "the scheme of `source.uri` should be `source.format`, with a hyphen for any underscore"
        )
        report.warn("source/uri-names-the-format", message, at, uri)
    if parts["reserved"]:
        message = (
            "`source.uri` has a query or a fragment, which are reserved; "
            "encode a `?` or `#` in a name"
        )
        report.warn("source/uri-has-no-reserved-part", message, at, uri)
    if _UNENCODED.search(parts["path"]):
        message = "`source.uri` has a character that needs percent-encoding"
        report.warn("source/uri-is-encoded", message, at, uri)
