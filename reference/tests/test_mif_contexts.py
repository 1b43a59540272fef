"""JSON-LD contexts: no verdict depends on another file, or on a context that is not at hand."""

from itertools import permutations

import pytest

from memref.formats.mif.projection import CONTEXT_URL
from memref.rules.mif.context import expansion_fault

OTHER = "https://harbour.example/context.jsonld"
RELIES_ON_A_VOCABULARY = {"berth": {"@type": "@id"}}


def memory(context, **fields):
    return {"@context": context, "@id": "urn:mif:a", "content": "Nine.", **fields}


def importing(url, **terms):
    return {"@version": 1.1, "@import": url, **terms}


@pytest.mark.parametrize("version", ["0.1", "1"])
def test_the_order_of_documents_changes_no_verdict(version):
    verdicts = [
        (memory(CONTEXT_URL, berth=1), None),
        (memory(importing(CONTEXT_URL)), None),
        (memory(importing(CONTEXT_URL, berth="@id"), berth=1), "colliding keywords"),
        (memory(importing(CONTEXT_URL, berth=7)), "invalid term definition"),
    ]
    for order in permutations(verdicts):
        for document, fault in order:
            assert expansion_fault(document, version) == fault


def test_one_document_may_both_name_and_import_a_context():
    assert expansion_fault(memory(CONTEXT_URL, entity={"@context": importing(CONTEXT_URL)})) is None


@pytest.mark.parametrize(
    ("context", "fault"),
    [
        ([OTHER, CONTEXT_URL, RELIES_ON_A_VOCABULARY], None),
        ([CONTEXT_URL, importing(OTHER, **RELIES_ON_A_VOCABULARY)], None),
        ([CONTEXT_URL, RELIES_ON_A_VOCABULARY], "invalid IRI mapping"),
        ([OTHER, CONTEXT_URL, {"berth": 7}], "invalid term definition"),
        ([CONTEXT_URL, importing(7)], "invalid @import value"),
    ],
)
def test_a_context_that_is_not_at_hand_may_define_what_is_missing(context, fault):
    assert expansion_fault(memory(context)) == fault


def test_a_context_that_is_not_at_hand_may_also_define_nothing():
    assert expansion_fault(memory([OTHER, CONTEXT_URL], berth={"id": 7})) is None
