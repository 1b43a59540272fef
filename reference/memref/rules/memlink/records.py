"""Rules on one Canonical record."""

import re
from dataclasses import replace
from typing import Any

from memref.formats.memlink.record import TIMES, checksum
from memref.io import times
from memref.io.data import SPEC
from memref.io.pointer import Json, Place, dig
from memref.rules.findings import Report
from memref.rules.schema import Schema

SCHEMA = Schema(SPEC / "memlink" / "schemas" / "record.schema.json")

_URI = re.compile(
    r"(?P<scheme>[A-Za-z][\w+.-]*)://(?=[^?#])(?P<authority>[^/?#]*)(?P<path>[^?#]*)(?P<reserved>.*)"
)
_UNENCODED = re.compile(r"[^\w/%.~!$&'()*+,;=@-]|%(?![0-9A-Fa-f]{2})", re.ASCII)


def check(record: Any, at: Place, report: Report) -> None:
    for violation in SCHEMA.violations(record):
        replace(violation, place=(*at, *violation.place)).add_to(report)
    if not isinstance(record, dict):
        return
    if record.get("id") == "":
        report.warn("values/id-is-not-empty", "`id` is empty; give the record one", (*at, "id"))
    for key in TIMES:
        if times.spelling(moment := record.get(key, "")) == "rfc3339" and not moment.endswith(
            ("Z", "z", "00:00")
        ):
            report.warn(
                "values/time-is-utc", f"`{key}` has an offset; give it in UTC", (*at, key), moment
            )
    _check_checksum(record, at, report)
    if isinstance(uri := dig(record, ("source", "uri")), str):
        _check_uri(uri, record["source"].get("format"), (*at, "source", "uri"), report)


def _check_checksum(record: Json, at: Place, report: Report) -> None:
    stated, body = record.get("checksum"), record.get("body") or ""
    if (
        isinstance(stated, str)
        and isinstance(body, str)
        and stated.lower().removeprefix("sha256:") != checksum(body)
    ):
        message = "`checksum` is not the SHA-256 of `body`; compute it again, or leave it out"
        report.warn("values/checksum-matches", message, (*at, "checksum"), stated)


def _check_uri(uri: str, format: Any, at: Place, report: Report) -> None:
    if re.search(r"[\0\r\n]", uri):
        report.error(
            "source/uri-is-one-line", "`source.uri` holds a NUL or a line break; remove it", at, uri
        )
        return
    if not (parts := _URI.fullmatch(uri)):
        report.error(
            "source/uri-has-scheme-and-path", "`source.uri` must read `format:///path`", at, uri
        )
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
        message = "`source.uri` has a query or a fragment, which are reserved; encode a `?` or `#` in a name"
        report.warn("source/uri-has-no-reserved-part", message, at, uri)
    if _UNENCODED.search(parts["path"]):
        report.warn(
            "source/uri-is-encoded",
            "`source.uri` has a character that needs percent-encoding",
            at,
            uri,
        )
