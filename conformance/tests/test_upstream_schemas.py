"""A validator that applies upstream's schema exactly is never blamed for what the schema says."""

import json
from pathlib import Path

import jsonschema_rs
import pytest

from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.registry import format_named
from support import CORPUS, needs_corpus

SCHEMAS = {
    "mif-1": "mif/mif-spec-1.1/schema/mif.schema.json",
    "mif-0.1": "mif/mif-spec-0.1.0/schema/mif.schema.json",
    "mif-v2": "mif-v2/mif-spec/schema/mif-v2.schema.json",
    "memlink": "memlink/velnori-memlink/canonical-v1.schema.json",
}

pytestmark = needs_corpus


def schema_validator(path, asserts_formats):
    """A flaw that answers by the schema alone."""
    parts = [json.loads(file.read_bytes()) for file in path.parent.glob("definitions/*.json")]
    by_id = {part["$id"]: part for part in parts}
    validator = jsonschema_rs.Draft202012Validator(
        json.loads(path.read_bytes()), retriever=by_id.__getitem__, validate_formats=asserts_formats
    )

    def flaw(request, reference):
        document = json.loads(Path(request["inputs"]["document"]).read_bytes())
        return {"status": "ok" if validator.is_valid(document) else "rejected"}

    return flaw


def is_about_one_json_object(case):
    """Only then has the schema anything to say."""
    if (
        "validator" not in case.roles
        or case.is_derived
        or {"container", "revisions"} & set(case.needs)
    ):
        return False
    documents = [step.inputs["document"] for step in case.steps if step.op == "validate"]
    return len(documents) == len(case.steps) and all(
        isinstance(document.get("json"), dict) and not {"replace", "encoding"} & document.keys()
        for document in documents
    )


@pytest.mark.parametrize("asserts_formats", [True, False])
@pytest.mark.parametrize("id", SCHEMAS)
def test_the_schema_s_verdict_earns_no_warning(id, asserts_formats):
    format = format_named(id)
    session = reference_session(schema_validator(CORPUS / SCHEMAS[id], asserts_formats))
    cases = [case for case in format.cases if is_about_one_json_object(case)]
    assert len(cases) > 30
    for case in cases:
        result = run_case(case, format, session)
        # It still answers for a MUST that the prose adds to the schema.
        if case.strength == "MUST" and case.basis != "schema" and result.mismatches:
            assert result.message == "the input was accepted", case.id
        elif asserts_formats or case.verdict != "invalid":
            assert result.outcome == "pass", case.id
