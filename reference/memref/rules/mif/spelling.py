"""Rules of 1.4 on how keys are spelled (§3.3, §13.1)."""

import re

from memref.io.pointer import Json
from memref.rules.findings import Report

_CASING = "revisions/key-casing"
_CAMEL_CASE = re.compile(r"[a-z]+([A-Z][a-z]+)+")
# `provenance` is open, so the schema does not see these.
_PROVENANCE_KEYS = {
    "source_type": "sourceType",
    "source_ref": "sourceRef",
    "agent_version": "agentVersion",
    "trust_level": "trustLevel",
    "was_generated_by": "wasGeneratedBy",
    "was_attributed_to": "wasAttributedTo",
    "was_derived_from": "wasDerivedFrom",
}


def check_front_matter(front: Json, report: Report) -> None:
    # Front matter that has no `type` either is in the dialect of E34, which has its own finding.
    if "@id" in front and "id" not in front and "type" in front:
        report.error("revisions/front-matter-is-plain", "write `id` and not `@id`", ("@id",))
    provenance = front.get("provenance")
    if not isinstance(provenance, dict):
        return
    for key in provenance:
        if key in _PROVENANCE_KEYS:
            message = f"front matter is camelCase; write `{_PROVENANCE_KEYS[key]}`"
            report.warn(_CASING, message, ("provenance", key))


def check_config_keys(config: Json, report: Report) -> None:
    for key in config:
        if _CAMEL_CASE.fullmatch(str(key)):
            message = "the configuration is snake_case, so tools ignore this key"
            report.warn(_CASING, message, (key,), key)
