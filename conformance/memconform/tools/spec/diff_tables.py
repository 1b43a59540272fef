"""The tables of `spec diff`, made from the lists in its result."""

from collections import defaultdict

from memconform.tools.spec.outcome import add_table
from memconform.wording import count
from memref.io.pointer import Json


def add(result: Json) -> None:
    add_table(
        result,
        "What breaks",
        ["Rule", "Why"],
        ([_place(one), one["message"]] for one in result["breaks"]),
    )
    _cases(result)
    ordered = sorted(result["changed_statements"], key=lambda one: not one["requirements"])
    rows = ([_place(one), one["status"], ", ".join(one["requirements"])] for one in ordered)
    add_table(
        result, "Normative statements that changed", ["Place", "Change", "Requirements"], rows
    )
    _implementations(result)
    rows = ([_place(one), one["field"]] for one in result["new_fields"])
    add_table(result, "New optional fields, which break nothing", ["Place", "Field"], rows)
    _contexts(result)


def _cases(result: Json) -> None:
    by_requirement = defaultdict(list)
    for case in result["changed_cases"]:
        for id in case["requirements"]:
            by_requirement[id].append(case)
    rows = []
    for id, cases in by_requirement.items():
        rejected = [case for case in cases if case["now"] == "rejected"]
        rows.append([id, len(rejected), len(cases) - len(rejected), (rejected or cases)[0]["id"]])
    title = f"{count(len(result['changed_cases']), 'case')} with another verdict, by requirement"
    columns = ["Requirement", "Now rejected", "Now accepted", "For example"]
    add_table(result, title, columns, sorted(rows, key=lambda row: not row[1]))


def _implementations(result: Json) -> None:
    rows = (
        [
            one["name"],
            len(one["claims"]),
            "no results given" if one["fails"] is None else len(one["fails"]),
        ]
        for one in result["implementations"]
        if one["claims"]
    )
    columns = ["Implementation", "Touched requirements that it claims", "Of those, failed today"]
    add_table(result, "Published implementations that this touches", columns, rows)


def _contexts(result: Json) -> None:
    direct = [one for one in result["changed_terms"] if one["change"] != "by a prefix"]
    others = len(result["changed_terms"]) - len(direct)
    title = "Terms whose meaning changed" + f", besides {others:,} that follow their prefix" * bool(
        others
    )
    add_table(
        result,
        title,
        ["Place", "Term", "Change"],
        ([_place(one), one["term"], one["change"]] for one in direct),
    )
    rows = ([one["path"], one["field"]] for one in result["dropped_fields"])
    add_table(result, "Fields that a context drops", ["Context", "Field"], rows)


def _place(entry: Json) -> str:
    return f"{entry['path']}:{entry['line'] or 1}"
