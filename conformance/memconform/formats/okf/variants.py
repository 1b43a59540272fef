"""Correct variants: other fair readings of the spec, and harmless habits."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from memconform.api.faults import Handler, alters, refuses, wraps
from memconform.api.variants import (
    Variant,
    answers,
    backwards,
    in_another_zone,
    insists,
    rewrites,
    under,
)
from memconform.formats.okf.records import TIME_KEYS
from memref.formats.okf import bundle, trust
from memref.formats.okf.concept import Concept
from memref.io import times
from memref.io.pointer import Json

_VALIDATE = ("validate",)
_READ = ("read",)
_WRITING = ("write", "edit")
_INDENTED_DASHES_BEFORE_THE_TYPE = re.compile(rb"\n +---\n.*\ntype:", re.DOTALL)


def _reads_hidden_folders(request: Json, reference: Handler) -> Json:
    for page in Path(request["inputs"]["document"]).glob(".*/*.md"):
        if not page.read_bytes().startswith(b"---"):
            return {"status": "rejected"}
    return reference(request)


def _accepts(request: Json, reference: Handler) -> Json:
    return {"status": "ok"}


def _ignores_times_without_offset(original: Callable[..., Any], fields: Json, now: datetime) -> Any:
    return times.spelling(fields.get("stale_after")) == "rfc3339" and original(fields, now)


def _stamped(concept: Concept) -> Concept:
    """A changed concept has a new author, and is no longer what was verified."""
    fields = concept.fields | {"generated": {"by": "editor/1.0", "at": "2026-06-01T00:00:00Z"}}
    fields.pop("verified", None)
    return replace(concept, fields=fields)


def _with_crlf(text: str) -> str:
    return text.replace("\n", "\r\n")


VARIANTS = [
    Variant(
        "It holds the pages in hidden folders to the rules.",
        (*_VALIDATE, *_READ),
        _reads_hidden_folders,
        "K2",
        cue=r"\.github",
    ),
    insists("K3", _VALIDATE, "log/has-no-front-matter"),
    insists("K4", _VALIDATE, "index/root-declares-only-the-version"),
    insists("K5", _VALIDATE, "index/is-a-listing", "log/newest-first", "log/is-grouped-by-date"),
    Variant(
        "It takes only what looks like a date for a date heading.",
        _VALIDATE,
        _accepts,
        "K5",
        rules=("log/dates-are-iso-8601",),
        cue="Unreleased",
    ),
    insists("K6", _VALIDATE, "concept/type-is-text"),
    insists("K7", _VALIDATE, "file/no-bom", "file/portable-yaml"),
    Variant(
        "It ignores a `stale_after` without an offset.",
        _READ,
        wraps(trust.is_stale, _ignores_times_without_offset),
        "K8",
        cue="stale_after",
    ),
    insists(
        "K9",
        _VALIDATE,
        "sources/have-a-resource",
        "trust/generated-has-by",
        "trust/verified-has-by-and-at",
        "computation/has-runtime",
    ),
    Variant("It takes Index.md for an index.", _VALIDATE, _accepts, "K10", cue=r"Index\.md"),
    Variant(
        "It ends front matter at an indented line of dashes.",
        (*_VALIDATE, *_READ),
        refuses(_INDENTED_DASHES_BEFORE_THE_TYPE.search),
        "K14",
        cue="Above",
    ),
    Variant("It takes a body in Latin-1.", _VALIDATE, _accepts, "K15", cue="latin-1"),
    Variant(
        "It gives concepts and links in another order.",
        _READ,
        answers(under(("concepts", "links"), backwards)),
    ),
    Variant(
        "It gives times in another zone.",
        _READ,
        answers(under((*TIME_KEYS, "last_changed"), in_another_zone, but=("acme",))),
    ),
    Variant("It writes CRLF line ends.", _WRITING, rewrites("*.md", _with_crlf)),
    Variant("It stamps an edited concept anew.", ("edit",), alters(bundle.edited, _stamped)),
]

WITHOUT_A_VARIANT = {
    "K1": "The text is plain. What is in dispute is whether it should change.",
    "K11": "No verdict depends on the revision.",
    "K12": "A tool that refused such an author would refuse the spec's own examples.",
    "K13": "A tool that refused an indented block would refuse the spec's own examples.",
}
