"""Seeded faults for what memlink 2 adds. Most are a tool that has stayed as it was in 1.x."""

from memconform.api.faults import Fault, Handler, refuses, replaces, skips_rule, wraps
from memconform.formats.memlink.flaws import lacks_key, spoils
from memref.formats.memlink import archive
from memref.formats.memlink.plugins import framed_notes
from memref.io.pointer import Json


def _stays_in_version_1(request: Json, reference: Handler) -> Json:
    return reference({**request, "options": {**request["options"], "revision": "1.0.11"}})


FAULTS = [
    skips_rule("frames/are-whole"),
    skips_rule("archive/is-well-formed"),
    skips_rule("archive/hides-no-text"),
    skips_rule("archive/names-its-records"),
    skips_rule("export/has-its-shape"),
    Fault("identity/is-scoped", "It makes each id unique in the store.", _stays_in_version_1),
    Fault(
        "frames/are-read",
        "It takes a framed note for a plain one.",
        replaces(framed_notes.text_of, lambda file: None),
    ),
    Fault("openclaw/reads-plain-notes", "It takes a file's name for the id.", _stays_in_version_1),
    Fault(
        "archive/restores",
        "It does not open the archive.",
        replaces(archive.restore, lambda reading: None),
    ),
    Fault(
        "zep/reads-results-and-sessions",
        "It does not know `results`.",
        refuses(lambda raw: b'"results"' in raw),
    ),
    Fault(
        "chatgpt/reads-the-active-branch",
        "It adds the answer that was replaced.",
        spoils("body", lambda body: f"{body}\n\nassistant: At ten."),
    ),
    Fault("stream-summary/reads-notes", "It does not know `status`.", lacks_key("status")),
    Fault("frames/are-written", "It writes round-trip comments.", _stays_in_version_1),
    Fault(
        "archive/keeps-every-field",
        "It archives no record.",
        wraps(archive.render, lambda render, memories, written: render([], written)),
    ),
]
