"""The tables of `spec diff`, made from the lists in its result."""

from memconform.model.result import Table
from memconform.model.spec_result import ChangedCase, SpecDiffResult
from memconform.tools.spec.reporting import non_empty, place, table
from memconform.wording import count


def tables(result: SpecDiffResult) -> list[Table]:
    return non_empty(
        _breaks(result),
        _cases(result),
        _statements(result),
        _implementations(result),
        _new_fields(result),
        _terms(result),
        _dropped_fields(result),
    )


def _breaks(result: SpecDiffResult) -> Table:
    rows = [(place(one.path, one.line), one.message) for one in result.breaks]
    return table("What breaks", ["Rule", "Why"], rows)


def _cases(result: SpecDiffResult) -> Table:
    """The requirements that have a case which is now rejected come first."""
    by_requirement: dict[str, list[ChangedCase]] = {}
    for case in result.changed_cases:
        for id in case.requirements:
            by_requirement.setdefault(id, []).append(case)

    stricter = []
    looser = []
    for id, cases in by_requirement.items():
        rejected = [case for case in cases if case.now == "rejected"]
        if rejected:
            stricter.append((id, len(rejected), len(cases) - len(rejected), rejected[0].id))
        else:
            looser.append((id, 0, len(cases), cases[0].id))

    title = f"{count(len(result.changed_cases), 'case')} with another verdict, by requirement"
    columns = ["Requirement", "Now rejected", "Now accepted", "For example"]
    return table(title, columns, stricter + looser)


def _statements(result: SpecDiffResult) -> Table:
    """Those that a requirement rests on come first."""
    rows = []
    for one in sorted(result.changed_statements, key=lambda one: not one.requirements):
        rows.append((place(one.path, one.line), one.status, ", ".join(one.requirements)))
    return table("Normative statements that changed", ["Place", "Change", "Requirements"], rows)


def _implementations(result: SpecDiffResult) -> Table:
    rows = []
    for one in result.implementations:
        if one.claims:
            failed = "no results given" if one.fails is None else str(len(one.fails))
            rows.append((one.name, len(one.claims), failed))
    columns = ["Implementation", "Touched requirements that it claims", "Of those, failed today"]
    return table("Published implementations that this touches", columns, rows)


def _new_fields(result: SpecDiffResult) -> Table:
    rows = [(place(one.path, one.line), one.field) for one in result.new_fields]
    return table("New optional fields, which break nothing", ["Place", "Field"], rows)


def _terms(result: SpecDiffResult) -> Table:
    """A changed prefix may change hundreds of terms, which are only counted."""
    rows = []
    for one in result.changed_terms:
        if one.change != "by a prefix":
            rows.append((place(one.path, one.line), one.term, one.change))
    title = "Terms whose meaning changed"
    others = len(result.changed_terms) - len(rows)
    if others:
        title += f", besides {others:,} that follow their prefix"
    return table(title, ["Place", "Term", "Change"], rows)


def _dropped_fields(result: SpecDiffResult) -> Table:
    rows = [(one.path, one.field) for one in result.dropped_fields]
    return table("Fields that a context drops", ["Context", "Field"], rows)
