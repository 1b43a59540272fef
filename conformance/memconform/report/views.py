"""The wordings that several reports share."""

from collections import Counter
from typing import Literal

from memconform.model.case_result import OUTCOMES, CaseResult, Reason
from memconform.model.context import PinnedSpec
from memconform.model.result import CasesResult, CheckResult, FindingsResult, Result, RunResult
from memconform.model.spec import Requirement
from memconform.results.causes import Cause
from memconform.wording import count, telling_line
from memref.rules.findings import Finding

Tone = Literal["pass", "warn", "fail", "error"]

_NAMED_PATHS = 3
# What each command counts, where that is not records or cases.
_NOUNS = {
    "fuzz": "property test",
    "interop": "trip",
    "spec examples": "item",
    "spec diff": "item",
    "spec coverage": "item",
}
# For the cases in which the requirement's own fix would not help.
_ADVICE = {
    Reason.OUR_MISTAKE: "There is nothing for you to fix. Please report this fault of memconform.",
    Reason.BASE_REFUSED: (
        "Accept this valid input first. Until then, no case that starts from it is judged."
    ),
    Reason.TWIN_REFUSED: (
        "Accept this valid input first. "
        "Until then, rejecting its faulty twin shows nothing about this rule."
    ),
    Reason.TIMED_OUT: "Answer every request. If the work only needs longer, raise `--timeout`.",
    Reason.BAD_REPLY: "Reply as the adapter protocol says, and print nothing else to stdout.",
    Reason.RESET_FAILED: "Make `reset` empty the store. Until then, this case cannot begin.",
    Reason.UNSUPPORTED: "Make the operation work, or stop claiming this level.",
    Reason.GIVEN_UP: "Fix the earlier crashes or time-outs, after which the run gave up.",
}


def headline(result: Result) -> str:
    """The verdict in a few words, which never promise more than the exit status."""
    if not result.is_judged:
        return "Could not run"
    if result.exit_status == 2:  # there is a verdict, but it could not be certified
        return "No certificate"
    if result.has_failure and result.exit_status == 0:
        return "Does not conform, but passes the gate"
    if not result.has_failure and result.exit_status == 1:
        return "Fails the gate"
    if result.headline:
        return result.headline
    if isinstance(result, FindingsResult):
        return "Invalid" if result.has_failure else "Valid"
    if result.has_failure:
        return "Does not conform"
    if result.partial:
        return "No failure in a partial run"
    if isinstance(result, RunResult) and result.target.is_stand_in:
        return "No failure, but the reference stood in"
    if isinstance(result, RunResult) and not result.awards_a_level:
        return "No failure, but no level"
    return "Conforms"


def tone(result: Result) -> Tone:
    """The look of the headline."""
    if result.exit_status == 2:
        return "error"
    if result.exit_status == 1:
        return "fail"
    return "pass" if result.earns_a_pass else "warn"


def subject(result: Result) -> str:
    """What the result is about."""
    if isinstance(result, CasesResult):
        return f"{result.target.name} {result.target.version or ''}".strip()
    assert isinstance(result, FindingsResult)
    paths = [export.path for export in result.exports]
    return ", ".join(paths) if len(paths) <= _NAMED_PATHS else count(len(paths), "path")


def tally(result: Result) -> str:
    """The totals: "3 records, 1 error, 0 warnings, 0 notes" or "9 cases: 1 fail, 8 pass"."""
    if isinstance(result, CasesResult):
        words = Counter("blocked" if case.blocked_by else case.outcome for case in result.cases)
        parts = [f"{words[word]:,} {word}" for word in (*OUTCOMES, "blocked") if words[word]]
        total = count(len(result.cases), _NOUNS.get(result.kind, "case"))
        return f"{total}: {', '.join(parts)}" if parts else total
    assert isinstance(result, FindingsResult)
    records = sum(export.records for export in result.exports)
    severities = Counter(finding.severity for finding in result.findings)
    parts = [
        count(records, _NOUNS.get(result.kind, "record")),
        count(severities["error"], "error"),
        count(severities["warning"], "warning"),
        count(severities["info"], "note"),
    ]
    return ", ".join(parts)


def obstacles(result: Result) -> list[str]:
    """Why there is no verdict. Empty when there is one."""
    if result.is_judged:
        return []
    return [problem.message for problem in result.problems] or ["not everything could be checked"]


def gate_reasons(result: Result) -> list[str]:
    return list(result.gate.reasons) if result.gate else []


def gate_remarks(result: Result) -> list[str]:
    """The notes of the gate, and then its reasons."""
    return [*result.gate.notes, *result.gate.reasons] if result.gate else []


def is_excused(result: Result, case: CaseResult) -> bool:
    """Whether the gate lets a failing case through: it is known, or no required level has it."""
    return case.known is not None or result.exit_status == 0


def revision(result: Result, format: str) -> str:
    """The revisions that were applied: "revision 1.1" or "revisions 1.0, 1.4.2"."""
    revisions = result.revisions(format)
    noun = "revision" if len(revisions) == 1 else "revisions"
    return f"{noun} {', '.join(revisions)}"


def applied_specs(result: Result) -> list[str]:
    """A line for each format, with its title and revision."""
    formats = result.context.formats
    return [f"{id}: {info.title}, {revision(result, id)}" for id, info in formats.items()]


def outlook(result: Result, format: str) -> str:
    """A sentence on the exports that name no revision. Empty when there are none."""
    if not isinstance(result, FindingsResult):
        return ""
    outlooks = [one.outlook for one in result.exports if one.format == format and one.outlook]
    if not outlooks:
        return ""
    newest = outlooks[0].revision
    failing = [one for one in outlooks if not one.would_pass]
    opening = f"No revision is declared. As {newest}, the newest,"
    if not failing:
        return f"{opening} this would pass."
    subject = "this" if len(outlooks) == 1 else f"{len(failing)} of {len(outlooks)} exports"
    return f"{opening} {subject} would not pass; --revision {newest} says why."


def export_level(result: Result, format: str) -> str:
    """A sentence on the level of a format's exports. Empty when the format gives them none."""
    if not isinstance(result, CheckResult):
        return ""
    lowest = result.lowest_export(format)
    if lowest is None:
        return ""
    subject = lowest.path if len(result.exports) > 1 else "it"
    if not lowest.valid:
        return f"No level, since {subject} is invalid."
    words = f"Level {lowest.level}." if lowest.level else "No level."
    if lowest.next_level is None:
        return words
    lacks = ", ".join(lowest.next_level.lacks)
    return f"{words} For level {lowest.next_level.level}, {subject} lacks {lacks}."


def fixes(result: Result) -> str:
    """A sentence on what --fix has done, or could do. Empty when there is nothing to say."""
    if not isinstance(result, CheckResult):
        return ""
    if result.fixed is not None:
        words = f"Fixed: {count(result.fixed, 'finding')}."
        if result.not_fixed:
            words += f" Not fixed, since a repair would add another finding: {result.not_fixed:,}."
        return words
    fixable = len([finding for finding in result.findings if finding.fixable])
    if not fixable:
        return ""
    return f"Fixable: {count(fixable, 'finding')}. --diff shows the edits, and --fix makes them."


def excluded(result: Result) -> str:
    """A sentence on what --exclude left out. Empty when it was not given."""
    if not isinstance(result, CheckResult) or not result.exclude:
        return ""
    opening = f"Excluded by {', '.join(result.exclude)}"
    if not result.excluded:
        return f"{opening}: nothing. A pattern starts inside the path that is checked."
    named = ", ".join(result.excluded[:_NAMED_PATHS])
    link = ":" if len(result.excluded) <= _NAMED_PATHS else ", such as"
    return f"{opening}: {count(len(result.excluded), 'file')}{link} {named}"


def not_checked(result: Result) -> str:
    """A sentence on the files that the verdict does not cover. Empty when there are none."""
    if not isinstance(result, FindingsResult) or not result.unchecked:
        return ""
    # Those that keep a verdict from being green come first.
    files = sorted(result.unchecked, key=lambda file: not file.may_be_memory)
    named = ", ".join(f"{file.path} ({file.why})" for file in files[:_NAMED_PATHS])
    verb = "compared" if result.kind == "compare" else "checked"
    link = ":" if len(files) <= _NAMED_PATHS else ", such as"
    return f"Not {verb}: {count(len(files), 'file')}{link} {named}"


def advice(result: CasesResult, case: CaseResult) -> str:
    """How to fix a case that went wrong."""
    if case.reason is Reason.BLOCKED:
        return f"Fix {case.blocked_by} first. Until then, this case shows nothing."
    if case.reason in _ADVICE:
        return _ADVICE[case.reason]
    fixes = [result.context.requirements[id].fix for id in case.requirements]
    fix = " ".join(dict.fromkeys(filter(None, fixes)))
    if not fix and case.roles:
        fix = result.context.formats[case.format].roles[case.roles[0]].fix
    if case.reason is Reason.CRASHED:
        # Whether to reject this input or to go on with it is for the requirement to say.
        return f"Give the expected result without crashing. {fix}"
    return fix


def expectation(result: CasesResult, case: CaseResult) -> str:
    """What should have happened, where there is no pair of values to compare."""
    lines = [result.context.requirements[id].statement for id in case.requirements]
    if case.steps and case.steps[-1].expected:
        lines.append(f"Here, {case.steps[-1].expected}")
    return "\n".join(lines)


def message_line(case: CaseResult) -> str:
    """Its message on one line. That of a crash may be a whole traceback."""
    return telling_line(case.message) if case.outcome == "error" else case.message


def cause_in_words(cause: Cause) -> str:
    first = cause.cases[0]
    return message_line(first) if first.outcome == "error" else cause.summary


def source_address(requirement: Requirement, upstream: PinnedSpec) -> str | None:
    """Where to read what a requirement rests on. None for what is in no spec."""
    is_of_our_command = requirement.section.startswith("memconform ")
    if requirement.link or requirement.basis == "loss" or is_of_our_command:
        return requirement.link
    return pinned_address(upstream)


def pinned_address(upstream: PinnedSpec) -> str:
    """Where to read the text that the requirements were written from."""
    if upstream.url.startswith("https://github.com/"):
        return f"{upstream.url}/tree/{upstream.commit}"
    return upstream.url


def basis(requirement: Requirement) -> str:
    """What a requirement rests on, and where to read that."""
    if requirement.link:
        return f"{requirement.basis_in_words}: {requirement.link}"
    return requirement.basis_in_words


def rerun(result: CasesResult, case: CaseResult) -> str:
    """The command that repeats a case."""
    return case.rerun or result.target.rerun_command("--case", case.id)


def place(finding: Finding) -> str:
    return f"{finding.path}:{finding.line}" if finding.line else finding.path


def full_message(finding: Finding) -> str:
    if finding.found is None:
        return finding.message
    return f"{finding.message} (found {finding.found})"


def placed_message(finding: Finding) -> str:
    words = f"{place(finding)}: {full_message(finding)}"
    if finding.known:
        words += " [known]"
    if finding.fixable:
        words += " [fixable]"
    return words
