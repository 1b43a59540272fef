"""A target is judged by the revision of the spec that its claim names."""

from dataclasses import replace

import pytest

from in_process import case_result
from memconform.attestation import statement
from memconform.catalogue.revisions import is_within
from memconform.harness.claims import applicability, read_claims
from memconform.harness.connection import BadReplyError
from memconform.model.target import TargetInfo
from memconform.registry import format_named
from memconform.report import badge, views
from memconform.results import run

MIF = format_named("mif-1")
VALIDATOR = {"format": "mif-1", "role": "validator", "levels": ["3"]}
SLUG_IS_TOLERATED = "mif-1/core/id-slug/markdown"
SLUG_IS_INVALID = "mif-1/revisions/slug-named"


def sent_to(claim):
    claims = read_claims([claim])
    return [case for case in MIF.cases if not applicability(case, MIF.spec, claims).skip]


def passing_run(claim):
    target = TargetInfo("tool", [], read_claims([claim]))
    cases = [case_result(case, "pass") for case in sent_to(claim)]
    return run.new_result([], [MIF], target, cases)


@pytest.mark.parametrize(
    ("revision", "span", "expected"),
    [
        ("1.4", "1.4.0-", True),
        ("1.4.0", "1.4.1-", False),
        ("1.3.9", "1.0-1.3", True),
        ("1.4.0", "1.0-1.3", False),
        ("1.4.1", "1.0-1.4.0", False),
        ("1.10.0", "1.9-", True),
    ],
)
def test_a_span_includes_both_of_its_ends(revision, span, expected):
    assert is_within(revision, span) is expected


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({}, {SLUG_IS_TOLERATED}),
        ({"revision": "1.1"}, {SLUG_IS_TOLERATED}),
        ({"revision": "1.4.2"}, {SLUG_IS_INVALID}),
        ({"features": ["markdown", "revisions"]}, {SLUG_IS_TOLERATED, SLUG_IS_INVALID}),
    ],
)
def test_a_target_is_sent_the_cases_of_its_revision(more, expected):
    sent = {case.id for case in sent_to(VALIDATOR | more)}
    assert sent & {SLUG_IS_TOLERATED, SLUG_IS_INVALID} == expected


def test_a_later_case_is_not_sent_to_a_target_that_did_not_opt_in():
    (case,) = [case for case in MIF.cases if case.id == SLUG_IS_INVALID]
    unmarked = replace(case, needs=["markdown"])
    assert applicability(unmarked, MIF.spec, read_claims([VALIDATOR])).skip


def test_a_level_counts_only_the_requirements_of_the_revision():
    later = "mif-1/revisions/id-is-uuid"
    assert later in passing_run(VALIDATOR | {"revision": "1.4"}).scored_for
    assert later not in passing_run(VALIDATOR | {"revision": "1.3"}).scored_for


def test_reports_badge_and_certificate_name_the_revision():
    result = passing_run(VALIDATOR | {"revision": "1.4"})
    assert views.revision(result, "mif-1") == "revision 1.4.2"
    assert "level 3 in revision 1.4.2" in badge.render(result)
    assert statement.about_run(result).target.claims[0].revision == "1.4.2"


def test_an_unknown_revision_is_refused_with_the_known_ones():
    with pytest.raises(BadReplyError, match=r"no revision in mif-1; use 1\.0\.0"):
        read_claims([VALIDATOR | {"revision": "1.9"}])


def test_claims_on_one_format_name_one_revision():
    with pytest.raises(BadReplyError, match="same revision"):
        read_claims([VALIDATOR | {"revision": "1.4"}, VALIDATOR | {"role": "reader"}])


def test_a_revision_may_demand_a_feature():
    json_only = VALIDATOR | {"features": ["jsonld"]}
    assert read_claims([json_only | {"revision": "1.3"}])
    with pytest.raises(BadReplyError, match="must claim the feature markdown"):
        read_claims([json_only | {"revision": "1.4.2"}])


def test_a_shared_case_does_not_bring_its_revisions_to_another_format():
    assert [case.id for case in format_named("mif-0.1").cases if case.revisions] == []
