"""What every format's catalogue must satisfy."""

import json
from dataclasses import replace

import pytest

from memconform.catalogue import lint, sources
from memconform.catalogue.cases import expand
from memconform.catalogue.schemas import read_yaml
from memconform.catalogue.spec import Spec, common_expectations, store_expectations
from memconform.harness.case_files import load_case_files
from memconform.harness.expectations import COMMON_CHECKS
from memconform.registry import all_formats
from memref.io.errors import InputError
from tasks import ids

FORMATS = list(all_formats().values())
MIF = all_formats()["mif-1"]


@pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.id)
def test_catalogue_is_sound(format):
    assert list(lint.problems(format.spec, format.cases)) == []


@pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.id)
def test_check_says_what_each_document_case_says(format, tmp_path):
    """An invalid document breaks only its own requirement, and a tolerated one is warned of."""
    wrong = []
    for number, case in enumerate(case for case in format.cases if case.verdict):
        step = case.steps[-1]
        path = tmp_path / str(number) / step.inputs["document"].get("name", "input")
        sources.write(step.inputs["document"], path, format.judge().builders)
        findings = format.validator()(path, step.options.get("revision")).run().findings
        errors = {finding.requirement for finding in findings if finding.severity == "error"}
        named = {finding.requirement for finding in findings}
        if (
            not named <= format.spec.requirements.keys()
            or errors != (set(case.requirements) if case.verdict == "invalid" else set())
            or (case.verdict == "tolerated" and not set(case.requirements) <= named)
            or (
                case.verdict in ("invalid", "tolerated")
                and (case.strength == "MUST") != (case.verdict == "invalid")
            )
        ):
            wrong.append((case.id, sorted(errors or named)))
    assert wrong == []


def problems_with(cases):
    return "\n".join(lint.problems(MIF.spec, cases))


def test_lint_finds_a_requirement_without_a_case():
    cases = [case for case in MIF.cases if "mif-1/core/id-required" not in case.requirements]
    assert "mif-1/core/id-required needs either a case or a reason" in problems_with(cases)


def test_lint_finds_a_case_without_a_requirement():
    assert "has no requirement" in problems_with(
        [*MIF.cases, replace(MIF.cases[0], id="mif-1/x/y", requirements=[])]
    )


def test_lint_finds_a_repeated_case_id():
    assert f"{MIF.cases[0].id} is repeated" in problems_with([*MIF.cases, MIF.cases[0]])


@pytest.mark.parametrize(
    "twin", [{}, {"twin": {"text": "x"}}], ids=["no twin", "a twin that is the same"]
)
def test_lint_finds_an_invalid_case_without_a_valid_twin(twin, tmp_path):
    entry = {
        "id": "y",
        "title": "Y",
        "requirements": ["core/id-required"],
        "roles": ["validator"],
        "invalid": "x",
    }
    cases = expand(MIF.spec, {"cases": [entry | twin]}, "x", {}, tmp_path)
    assert "mif-1/x/y expects a rejection, but has no valid twin" in problems_with(
        [*MIF.cases, *cases]
    )


def test_a_repeated_requirement_id_is_refused(tmp_path):
    (tmp_path / "format.yaml").write_bytes((MIF.spec.folder / "format.yaml").read_bytes())
    (tmp_path / "requirements").mkdir()
    for name in "ab":
        row = "{id: a/b, statement: S, strength: MUST, basis: ruling, level: '1', section: '1'}"
        (tmp_path / "requirements" / f"{name}.yaml").write_text(
            f"version: 1\nrequirements: [{row}]"
        )
    with pytest.raises(InputError, match="repeats the requirement id x/a/b"):
        _ = Spec("x", tmp_path).requirements


def test_a_case_file_cannot_write_outside_its_folder(tmp_path):
    path = tmp_path / "cases.yaml"
    path.write_text("version: 1\nbases: {a: {files: {../escape.md: text}}}")
    with pytest.raises(InputError, match="not a valid cases file"):
        read_yaml(path, "cases")


def case_file(tmp_path, expect, version=2):
    entry = {"id": "y", "title": "Y", "requirements": ["engine/whole-section"], "roles": ["engine"]}
    entry |= {"op": "resolve", "expect": expect}
    path = tmp_path / "own.yaml"
    path.write_text(json.dumps({"version": version, "format": "remember", "cases": [entry]}))
    return path


@pytest.mark.parametrize(
    ("expect", "complaint"),
    [
        ({"markres": {}}, "has no key `markres`; did you mean `markers`"),
        ({"gone": "MARK-ONE"}, "`gone` must be a list"),
        ({"has": ["one"]}, "has no key `has`"),  # it is only for stores
    ],
)
def test_a_faulty_key_of_expect_is_refused_at_load(expect, complaint, tmp_path):
    with pytest.raises(InputError, match=complaint):
        load_case_files([case_file(tmp_path, expect)])


def test_a_case_file_of_version_1_is_read_in_its_own_keys(tmp_path):
    (case,) = load_case_files([case_file(tmp_path, {"holds": ["a"], "same_as": 0}, version=1)])
    assert case.steps[0].expect == {"contains": ["a"], "same_rules_as": 0}


@pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.id)
def test_each_key_of_expect_has_a_check_and_the_other_way_round(format):
    assert format.spec.expectations.keys() == format.judge().checks.keys()
    assert common_expectations().keys() == {"status", *COMMON_CHECKS}


@pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.id)
def test_no_listed_id_has_gone(format):
    """Ids are permanent. Put the old one back; `python -m tasks.ids` lists a new one."""
    listed = ids.listed(format.spec_folder / "ids.txt")
    assert listed
    assert listed - ids.current(format) == set()


def test_listing_new_ids_keeps_the_old_ones(tmp_path):
    file = tmp_path / "ids.txt"
    file.write_text("requirement mif-1/core/id-required\ncase mif-1/core/old-name\n")
    ids.add_new(MIF, file)
    assert ids.listed(file) == ids.current(MIF) | {"case mif-1/core/old-name"}


def test_a_key_of_expect_has_one_meaning():
    summaries = dict.fromkeys(common_expectations() | store_expectations(), "common")
    for format in FORMATS:
        for key, expectation in format.spec.expectations.items():
            assert summaries.setdefault(key, expectation.summary) == expectation.summary, key
