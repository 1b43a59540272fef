"""JUnit XML: one test for each case, or for each requirement that a check has findings on."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from memconform.report import views
from memconform.results.levels import worst
from memref.io.display import printable
from memref.io.pointer import Json

_TAGS = {"fail": "failure", "error": "error", "skip": "skipped"}
_SHOWN_FINDINGS = 200

Test = tuple[str, str, str, str, str]  # its suite, name, outcome, message and details


def render(result: Json) -> str:
    root, suites = Element("testsuites", name="memconform"), dict[str, Element]()
    for suite, name, outcome, message, details in _tests(result):
        if suite not in suites:
            suites[suite] = SubElement(root, "testsuite", name=suite)
        test = SubElement(suites[suite], "testcase", classname=suite, name=printable(name))
        if outcome in _TAGS:
            SubElement(test, _TAGS[outcome], message=printable(message)).text = printable(details)
        elif message:
            SubElement(test, "system-out").text = printable(f"{outcome}: {message}\n{details}")
    for element in (root, *suites.values()):
        for count, tag in (
            ("tests", "testcase"),
            ("failures", "failure"),
            ("errors", "error"),
            ("skipped", "skipped"),
        ):
            element.set(count, str(len(element.findall(f".//{tag}"))))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _tests(result: Json) -> Iterator[Test]:
    yield from (
        ("memconform", "could not run", "error", problem, "") for problem in result["problems"]
    )
    yield from (
        ("memconform", "gate", "fail", reason, "")
        for reason in result.get("gate", {}).get("reasons", [])
    )
    for entry in result.get("results", []):
        outcome = worst([entry])
        if outcome in ("fail", "error") and not entry.get("scored", True):
            outcome = "not scored"
        statements = [
            f"{id}: {result['requirements'][id]['statement']}" for id in entry["requirements"]
        ]
        sides = [
            f"{key}: {text}"
            for mismatch in entry.get("mismatches", [])
            for key, text in mismatch.items()
        ]
        details = (
            ""
            if outcome == "skip"
            else "\n".join([*statements, *sides, views.rerun(result, entry)])
        )
        yield entry["format"], entry["id"], outcome, entry.get("message", ""), details
    if "findings" in result:
        yield from (
            (one["format"], one["path"], "pass", "", "")
            for one in result["subjects"]
            if one["valid"]
        )
        for group in views.finding_groups(result):
            lines = [
                f"{views.place(one)}: {views.full_message(one)}"
                for one in group.members[:_SHOWN_FINDINGS]
            ]
            message = (
                f"{group.requirement['statement']} ({views.count(len(group.members), 'finding')})"
            )
            yield (
                group.format,
                group.id,
                "fail" if group.outcome == "error" else group.outcome,
                message,
                "\n".join(lines),
            )
