"""Only upstream withholds a level, one cause is one failure, and a level reads true."""

import json
import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from memconform.api.faults import files_at
from memconform.attestation import statement
from memconform.formats.mif_v2.targets import mif_tools
from memconform.harness.claims import read_claims
from memconform.harness.connection import AdapterTimeoutError
from memconform.harness.outcomes import result_of
from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.model.case_result import Reason
from memconform.model.target import TargetInfo
from memconform.registry import all_formats, format_named
from memconform.report import badge, junit, markdown, sarif, summaries, terminal
from memconform.results import causes, result_file, run, shards
from memconform.results.baseline import Baseline
from memconform.results.gate import Gate
from memconform.tools.explain import explanation

FORMATS = list(all_formats())


def session_of(format, role, flaw=None, **narrowed):
    """The reference with a flaw, claiming one role."""
    session = reference_session(flaw)
    claims = [claim for claim in session.claims if (claim.format, claim.role) == (format, role)]
    session.hello = replace(session.hello, claims=(replace(claims[0], **narrowed),))
    return session


def result_from(format, session, cases, **options):
    target = TargetInfo("tool", ["--cmd", "tool"], list(session.claims))
    return run.new_result(["memconform", "run"], [format_named(format)], target, cases, **options)


def run_role(format, role, flaw=None, **narrowed):
    session = session_of(format, role, flaw, **narrowed)
    cases = [run_case(case, format_named(format), session) for case in format_named(format).cases]
    return result_from(format, session, cases)


def run_one(id, flaw):
    format = format_named(id.partition("/")[0])
    (case,) = [case for case in format.cases if case.id == id]
    return run_case(case, format, reference_session(flaw))


def demands(word, reply):
    """A flaw that gives this reply to every input without the word."""

    def flaw(request, reference):
        files = [file for path in request["inputs"].values() for file in files_at(Path(path))]
        if files and not any(word.encode() in file.read_bytes() for file in files):
            if reply == "dies":
                raise KeyError(word)
            return {"status": reply, "message": f"{files[0].name}: `{word}` is required"}
        return reference(request)

    return flaw


def failing_requirements(result):
    return {
        id
        for case in result.cases
        if case.counts_as in ("fail", "error")
        for id in case.requirements
    }


def accepts(request, reference):
    return {"status": "ok"}


def rejects(request, reference):
    return {"status": "rejected"}


def crashes(request, reference):
    return {"status": "error", "message": "KeyError"}


# Only upstream withholds a level


@pytest.mark.parametrize("format", FORMATS)
def test_every_must_that_is_tested_links_to_its_basis(format):
    for requirement in format_named(format).spec.requirements.values():
        if requirement.can_block and not requirement.untested:
            assert re.fullmatch(r"https://[^\s{}]+", requirement.link or ""), requirement.id
        if requirement.link and requirement.link.startswith("https://github.com/"):
            assert re.search("/blob/[0-9a-f]{7,40}/", requirement.link), requirement.id


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("outcome", "reason"),
    [("fail", Reason.MISMATCH), ("error", Reason.TIMED_OUT), ("skip", Reason.UNSUPPORTED)],
)
def test_no_bare_ruling_and_no_should_can_block_a_level(format, outcome, reason):
    requirements = format_named(format).spec.requirements
    lenient = {
        id for id, one in requirements.items() if one.basis == "ruling" or one.strength != "MUST"
    }
    cases = []
    for case in format_named(format).cases:
        if lenient.issuperset(case.requirements):
            cases.append(result_of(case, case.roles, outcome, reason))
        else:
            cases.append(result_of(case, case.roles, "pass", Reason.AS_EXPECTED))
    result = result_from(format, reference_session(), cases)
    assert any(case.outcome != "pass" for case in result.cases)
    assert result.verdict == "conforms"
    assert {(row.status, row.met == row.total) for row in result.levels} == {("reached", True)}


def test_a_ruling_warns_and_a_cited_standard_fails():
    assert run_one("mif-1/file/latin-1/markdown", accepts).outcome == "warn"
    assert run_one("mif-1/file/repeated-key/jsonld", accepts).outcome == "fail"


def test_a_crash_on_a_ruling_is_shown_but_counts_as_a_warning():
    result = run_one("mif-1/file/latin-1/markdown", crashes)
    assert (result.outcome, result.counts_as, result.blocks) == ("error", "warn", False)


@pytest.mark.parametrize(("lost", "outcome"), [([], "fail"), (["content"], "warn")])
def test_a_loss_that_only_we_forbid_fails_when_it_is_silent(lost, outcome):
    def trims(request, reference):
        reply = reference(request)
        reply["result"]["content"] = reply["result"]["content"].strip()
        return reply | {"lost": lost}

    assert run_one("mif-0.1/keeps/content-indented/read-markdown", trims).outcome == outcome


def test_an_output_that_breaks_only_a_ruling_warns():
    def writes_infinity(request, reference):
        reply = reference(request)
        output = Path(request["output"])
        output.write_text(output.read_text().replace("---\n", "---\nweight: .inf\n", 1))
        return reply

    format = format_named("mif-1")
    for case in format.cases:
        if case.requirements == ["mif-1/output/is-valid"] and case.steps[0].output == "out.md":
            result = run_case(case, format, reference_session(writes_infinity))
            assert (result.outcome, result.blocks) == ("warn", False)
            assert "file/finite-numbers" in result.message
            return
    pytest.fail("no case writes Markdown")


def test_time_outs_on_shoulds_do_not_stop_the_musts(monkeypatch):
    format = format_named("mif-1")
    session = reference_session()
    cases = [case for case in format.cases if case.roles == ["validator"] and not case.is_derived]

    def hangs(*arguments):
        raise AdapterTimeoutError("no reply within 10 s")

    monkeypatch.setattr(session, "start", lambda: None)
    with monkeypatch.context() as patch:
        patch.setattr(session, "_exchange", hangs)
        shoulds = [case for case in cases if case.strength == "SHOULD"][:7]
        reasons = [run_case(case, format, session).reason for case in shoulds]
    assert reasons == [Reason.TIMED_OUT] * 5 + [Reason.GIVEN_UP] * 2
    must = next(case for case in cases if case.can_block)
    assert run_case(must, format, session).outcome == "pass"


# One cause, one failure


@pytest.fixture(scope="module")
def wants_a_title():
    return run_role("mif-1", "validator", demands("title", "rejected"))


def test_a_validator_that_demands_a_title_has_one_cause(wants_a_title):
    assert 1 <= len(failing_requirements(wants_a_title)) <= 5
    cause = causes.of(wants_a_title)[0]
    assert "`title` is required" in cause.summary
    assert len(cause.blocked_requirements) > 50
    assert {case.blocked_by for case in cause.blocked} <= {case.id for case in cause.cases}
    assert {row.status for row in wants_a_title.levels if row.role == "validator"} == {"blocked"}
    assert wants_a_title.exit_status == 1


@pytest.mark.parametrize(
    ("format", "role", "word", "reply"),
    [
        ("mif-0.1", "reader", "namespace", "error"),
        ("remember", "parser", "Language", "dies"),
        ("mif-1", "writer", "modified", "rejected"),
        ("mif-1", "store", "title", "rejected"),
        ("mif-v2", "validator", "generator", "rejected"),
        ("mif-v2", "consumer", "memory_type", "rejected"),
        ("memlink", "writer", "summary", "rejected"),
    ],
)
def test_any_single_demand_fails_few_requirements(format, role, word, reply):
    result = run_role(format, role, demands(word, reply))
    assert 1 <= len(failing_requirements(result)) <= 5
    assert not result.awards_a_level


def test_refusals_for_different_reasons_are_each_reported():
    def dislikes_two_things(request, reference):
        for file in files_at(Path(request["inputs"]["document"])):
            if b"\r\n" in file.read_bytes() or b"embeddings" in file.read_bytes():
                return {"status": "rejected", "message": "invalid"}
        return reference(request)

    result = run_role("mif-v2", "validator", dislikes_two_things)
    failures = {case.id for case in result.cases if case.outcome == "fail"}
    assert "mif-v2/document/crlf" in failures
    assert failures - {"mif-v2/document/crlf"}


def test_a_base_that_is_itself_invalid_is_not_held_against_a_target():
    result = run_one("mif-1/ontologies/conflict", rejects)
    assert result.reason is Reason.TWIN_REFUSED


def test_to_refuse_everything_is_not_the_other_reading():
    result = run_one("mif-1/namespace/plus/jsonld", rejects)
    assert (result.outcome, result.reason) == ("warn", Reason.BASE_REFUSED)


def test_a_cause_quotes_the_messages_of_a_report_in_json():
    def reports_in_json(request, reference):
        report = {"errors": [{"message": "no title", "line": 1}, {"message": "no tags"}]}
        return {"status": "rejected", "message": json.dumps(report, indent=2)}

    case = run_one("mif-1/core/minimal/markdown", reports_in_json)
    (cause,) = causes.of(result_from("mif-1", reference_session(), [case]))
    assert cause.summary == "the input was rejected; it said: no title; no tags"


def test_both_targets_for_mif_tools_claim_the_same():
    def as_claims(entries):
        return set(map(repr, read_claims(entries)))

    manifest = format_named("mif-v2").targets_folder / "mif-tools-js.toml"
    in_typescript = tomllib.loads(manifest.read_text("utf-8"))["claims"]
    assert as_claims(in_typescript) == as_claims(mif_tools.Adapter.claims)


def test_joined_shards_report_a_refusal_once():
    format = format_named("mif-v2")
    session = session_of("mif-v2", "validator", demands("generator", "rejected"))
    cases = [run_case(case, format, session) for case in format.cases]
    parts = [result_from("mif-v2", session, cases[i::2], shard=(i + 1, 2)) for i in (0, 1)]
    (joined,) = shards.join(parts)
    assert joined.cases == result_from("mif-v2", session, cases).cases


def test_blocked_cases_survive_the_result_file(wants_a_title):
    again = result_file.from_data(json.loads(result_file.dump(wants_a_title)))
    assert terminal.render(again) == terminal.render(wants_a_title)
    assert markdown.render(again) == markdown.render(wants_a_title)


def test_every_output_shows_the_basis_of_a_failure(wants_a_title):
    id = causes.of(wants_a_title)[0].requirements[0]
    requirement = wants_a_title.context.requirements[id]
    texts = [output.render(wants_a_title) for output in (terminal, markdown, junit, sarif)]
    for text in (*texts, explanation(id)):
        assert requirement.link in text
        assert "the spec's keyword" in text


def gated(result, baseline, tmp_path):
    path = tmp_path / "baseline.json"
    path.write_text(
        json.dumps({"version": 1, "claims": [], "failures": dict.fromkeys(baseline, "")})
    )
    assert Baseline.read(path).outcomes is None  # as release 0.1.0 wrote it
    return Gate(baseline=path).apply(result).gate


def test_a_baseline_covers_what_is_now_blocked_or_only_a_warning(wants_a_title, tmp_path):
    failed_before = [
        case.id for case in wants_a_title.cases if case.blocks or case.outcome == "warn"
    ]
    assert gated(wants_a_title, failed_before, tmp_path).status == 0


def test_a_baseline_needs_only_the_cause(wants_a_title, tmp_path):
    failures = [case.id for case in wants_a_title.cases if case.outcome == "fail"]
    assert gated(wants_a_title, failures, tmp_path).status == 0
    assert gated(wants_a_title, failures[1:], tmp_path).reasons == [
        f"{failures[0]} is a new failure"
    ]


# A level that reads true


def test_a_reached_level_is_whole_and_names_what_it_is_without():
    result = run_role("mif-1", "reader", ops=["read"], features=["markdown"])
    rows = [row for row in result.levels if row.role == "reader"]
    assert [(row.status, row.met == row.total) for row in rows] == [("reached", True)] * 3
    assert "mif-1/decay/linear" in rows[2].not_claimed

    (role,) = summaries.role_summaries(result)
    assert {"jsonld", "as_of", "decay", "lineage"} <= set(role.without)
    assert re.search("level 3 without [^<]*decay", badge.render(result))
    assert "decay" in statement.about_run(result).levels[-1].without


def test_a_full_score_without_a_level_says_what_is_needed():
    result = run_role("remember", "engine", features=["global", "defaults", "all-sections"])
    (role,) = summaries.role_summaries(result)
    assert (role.in_words, role.scores[-1]) == ("no level", "a level needs override")


def test_a_level_is_not_without_the_operations_of_a_higher_one():
    result = run_role("mif-1", "reader", ops=["read"], levels=["1"])
    assert "decay" not in result.without("mif-1", "reader")
