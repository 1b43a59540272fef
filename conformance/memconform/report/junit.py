"""JUnit XML: one test for each case, or for each requirement that a check has findings on.

It holds a failure or an error exactly when the command does not exit 0.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from memconform.model.case_result import CaseResult
from memconform.model.result import CasesResult, FindingsResult, Result
from memconform.report import groups, views
from memconform.wording import count
from memref.io.display import printable

_TAGS = {"fail": "failure", "error": "error", "skip": "skipped"}
_COUNTED_TAGS = {
    "tests": "testcase",
    "failures": "failure",
    "errors": "error",
    "skipped": "skipped",
}
_SHOWN_LINES = 200
_LONGEST_NAME = 200


@dataclass(frozen=True)
class _Test:
    suite: str
    name: str
    outcome: str  # all but those in _TAGS pass
    message: str = ""
    details: str = ""


def render(result: Result) -> str:
    root = Element("testsuites", name="memconform")
    suites: dict[str, Element] = {}
    for test in _with_unique_names(_tests(result)):
        if test.suite not in suites:
            suites[test.suite] = _add_suite(root, test.suite, result)
        _add_test(suites[test.suite], test)
    for element in (root, *suites.values()):
        for attribute, tag in _COUNTED_TAGS.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _with_unique_names(tests: Iterator[_Test]) -> Iterator[_Test]:
    """GitLab keeps only the first test of each name."""
    seen: Counter[str] = Counter()
    for test in tests:
        name = printable(test.name)
        seen[name] += 1
        yield replace(test, name=name if seen[name] == 1 else f"{name} ({seen[name]})")


def _add_suite(root: Element, name: str, result: Result) -> Element:
    suite = SubElement(root, "testsuite", name=name)
    if name in result.context.formats:
        revisions = printable(", ".join(result.revisions(name)))
        SubElement(SubElement(suite, "properties"), "property", name="revision", value=revisions)
    return suite


def _add_test(suite: Element, test: _Test) -> None:
    # Jenkins takes all before a dot for a package, and would show mif-0.1 as the class 1 of mif-0.
    element = SubElement(suite, "testcase", classname=test.suite.replace(".", "_"), name=test.name)
    if test.outcome in _TAGS:
        outcome = SubElement(element, _TAGS[test.outcome], message=printable(test.message))
        # GitLab shows only an element's text, and not its `message`.
        outcome.text = printable(f"{test.message}\n{test.details}".strip())
    elif test.message:
        output = SubElement(element, "system-out")
        output.text = printable(f"{test.outcome}: {test.message}\n{test.details}")


def _tests(result: Result) -> Iterator[_Test]:
    for obstacle in views.obstacles(result):
        yield _Test("memconform", "could not run", "error", obstacle)
    for reason in views.gate_reasons(result):
        outcome = "error" if result.exit_status == 2 else "fail"
        yield _Test("memconform", f"gate: {reason[:_LONGEST_NAME]}", outcome, reason)
    if isinstance(result, FindingsResult):
        yield from _tests_of_findings(result)
    elif isinstance(result, CasesResult):
        for case in result.cases:
            yield _test_of_case(result, case)


def _test_of_case(result: CasesResult, case: CaseResult) -> _Test:
    if case.counts_as == "skip":
        return _Test(case.format, case.id, "skip", case.message)
    lines = []
    for id in case.requirements:
        requirement = result.context.requirements[id]
        lines += [f"{id}: {requirement.statement}", requirement.citation]
    for mismatch in case.mismatches:
        parts = {"what": mismatch.what, "expected": mismatch.expected, "actual": mismatch.actual}
        lines += [f"{part}: {text}" for part, text in parts.items() if text is not None]
    lines.append(views.rerun(result, case))
    details = "\n".join(lines)

    fails = case.counts_as in ("fail", "error")
    if fails and not case.scored:
        return _Test(case.format, case.id, "not scored", case.message, details)
    if fails and views.is_excused(result, case):
        # This is also how pytest reports an expected failure.
        message = f"a failure that the gate allows: {case.message}"
        return _Test(case.format, case.id, "skip", message, details)
    return _Test(case.format, case.id, case.counts_as, case.message, details)


def _tests_of_findings(result: FindingsResult) -> Iterator[_Test]:
    for export in result.exports:
        if export.valid:
            yield _Test(export.format, export.path, "pass")
    for group in groups.finding_groups(result):
        outcome = "fail" if group.outcome == "error" else group.outcome
        if outcome == "fail" and all(finding.known for finding in group.members):
            outcome = "skip"
        message = f"{group.requirement.statement} ({count(len(group.members), 'finding')})"
        lines = [views.placed_message(finding) for finding in group.members[:_SHOWN_LINES]]
        lines.append(group.requirement.citation)
        yield _Test(group.format, group.id, outcome, message, "\n".join(lines))
    if excluded := views.excluded(result):
        yield _Test("memconform", "excluded", "skip", excluded)
    if result.unchecked:
        lines = [f"{file.path}: {file.why}" for file in result.unchecked[:_SHOWN_LINES]]
        message = views.not_checked(result)
        yield _Test("memconform", "not checked", "skip", message, "\n".join(lines))
