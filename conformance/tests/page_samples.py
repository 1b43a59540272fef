"""One page of each kind, with the result files that they come from."""

import contextlib
from dataclasses import replace
from pathlib import Path

from in_process import C_SHARP, PARSER, TOOL, case_result, memconform, run_result, saved
from memconform.model.case_result import (
    WHOLE_RECORD,
    FieldFates,
    Reason,
    SentStep,
    ShownMismatch,
)
from memconform.model.target import Claim
from memconform.registry import format_named
from memconform.report import html, matrix
from memconform.results import result_file, run
from support import write_memory

MARKUP = "</script><img src=x onerror=alert(1)>"
CRASHED = "remember/parse/object-keys"
REFUSED = "remember/disputed/repeated"
MANY = 100_000
CAUSES = 50


def write_all(folder):
    with contextlib.chdir(folder):
        _write_checks()
        _write_runs()
        _write_certificate()
        _write_spec_check()
        memconform("spec", "show", "--format", "remember", "--html", "catalogue.html")


def _write_checks():
    write_memory(Path("export/<img src=x>.md"), created=MARKUP, id="x")
    write_memory(Path("export/ferry.md"), title="Beside the fault", created="soon")
    for number in range(60):
        write_memory(Path(f"export/old/note-{number}.md"), type="Semantic")
    memconform("check", "export", "--html", "check.html", "--json", "check.json")
    memconform("check", "export", "--html", "withheld.html", "--no-excerpts")
    memconform("compare", "export/ferry.md", "export/old/note-1.md", "--html", "compare.html")

    write_memory(Path("clean/ferry.md"))
    for number in range(60):
        Path(f"clean/photo-{number}.png").write_bytes(b"\x89PNG\r\n")
    memconform("check", "clean", "--html", "clean.html")

    write_memory(Path("part/ferry.md"))
    Path("part/dump.json").write_text('{"memories": [{"text": "The ferry leaves at nine."}]}')
    memconform("check", "part", "--html", "part.html")

    checked = result_file.read(Path("check.json"))
    first = checked.findings[0]
    findings = [replace(first, path=f"notes/{number}.md") for number in range(MANY)]
    Path("large.html").write_text(html.render(replace(checked, findings=findings)), "utf-8")


def _write_certificate():
    memconform("keygen", "key")
    memconform("check", "clean", "--attest", "clean.intoto.json", "--key", "key")
    flags = ["--key", "key.pub", "--require", "mif-1:2", "--html", "verify.html"]
    memconform("verify", "clean.intoto.json", *flags)


def _write_spec_check():
    example = '{"mif_version": "2.0", "memories": [{"id": "x", "content": "a"}]}'
    Path("SPEC.md").write_text(f"# Spec\n\n```json\n{example}\n```\n")
    memconform("spec", "examples", "SPEC.md", "--format", "mif-v2", "--html", "spec.html")


def _write_runs():
    older = run_result({C_SHARP: "fail"}, target=replace(TOOL, claims=[PARSER]))
    reference = replace(TOOL, name="memref", arguments=["--target", "reference"])
    runs = {
        "reference": run_result(target=reference),
        "older": older,
        "newer": _newer_release(older),
        "run": _failing_run(),
    }
    for name, result in runs.items():
        memconform("report", saved(result, Path(f"{name}.json")), "--html", f"{name}.html")
    memconform("report", "reference.json", "older.json", "run.json", "--html", "matrix.html")
    memconform("report", "older.json", "newer.json", "--html", "releases.html")
    tools = [run_result(target=replace(TOOL, name=f"tool-{number}")) for number in range(6)]
    Path("six.html").write_text(matrix.as_html(tools), "utf-8")
    Path("many.html").write_text(html.render(_with_many_causes()), "utf-8")
    engine = replace(TOOL, claims=[Claim("remember", "engine", ["engine"], ["resolve"], [])])
    Path("lacking.html").write_text(html.render(run_result(target=engine)), "utf-8")
    index = matrix.as_index({f"{name}.html": runs[name] for name in ("reference", "run")})
    Path("index.html").write_text(index, "utf-8")
    Path("levels.html").write_text(matrix.as_html([_blocked_above(), older]), "utf-8")


def _blocked_above():
    """A producer that reaches the level core, and fails all of the next."""
    format = format_named("mif-v2")
    claim = Claim(format.id, "producer", ["core", "roundtrip"], ["write"], [])
    cases = []
    for case in format.cases:
        if "producer" in case.roles and case.level in claim.levels:
            cases.append(case_result(case, "pass" if case.level == "core" else "fail"))
    target = replace(TOOL, name="producer", claims=[claim])
    return run.new_result(["memconform", "run"], [format], target, cases)


def _with_many_causes():
    """Each failing case loses a field of its own, and so is a cause of its own."""
    passed = [case.id for case in run_result().cases if case.outcome == "pass" and case.scored]
    result = run_result(dict.fromkeys(passed[:CAUSES], "fail"))
    cases = []
    for number, case in enumerate(result.cases):
        if case.outcome == "fail":
            fields = FieldFates("import", {f"f{number}": "silent"})
            message = f'`f{number}` lost "two  spaces"'
            case = replace(case, message=message, fields=fields, steps=[SentStep("parse", {}, {})])
        cases.append(case)
    return run.concluded(replace(result, cases=cases))


def _newer_release(older):
    """It fixes one case, breaks another, and newly claims a role of which it fails three cases."""
    unclaimed = [case.id for case in older.cases if case.outcome == "skip" and case.scored]
    outcomes = dict.fromkeys([CRASHED, *unclaimed[:3]], "fail")
    return run_result(outcomes, target=replace(TOOL, version="2"))


def _failing_run():
    """It has a case of every standing, and a field with every fate."""
    target = replace(TOOL, name=MARKUP)
    result = run_result({C_SHARP: "fail", CRASHED: "error", REFUSED: "fail"}, target=target)
    cases = {case.id: case for case in result.cases}

    def change(id, **changes):
        cases[id] = replace(cases[id], **changes)

    change(
        C_SHARP,
        message="`title` differs",
        mismatches=[ShownMismatch("`title` differs", '"Notes on C#"', '"Notes on C\u200b"')],
        steps=[SentStep("parse", {}, {"REMEMBER.md": f"## Notes on C#\n{MARKUP}"})],
        fields=FieldFates("there and back", {"title": "silent", "tags": "reported"}),
    )
    change(
        CRASHED,
        message="Traceback:\n  in parse\nKeyError: 'constructor'",
        steps=[SentStep("parse", {}, {"REMEMBER.md": "## constructor"}, "parse succeeds")],
        fields=FieldFates("import", {WHOLE_RECORD: "stopped"}),
    )
    change(REFUSED, message="the input was rejected")

    passed = [case.id for case in cases.values() if case.outcome == "pass" and case.scored]
    change(passed[0], fields=FieldFates("import", {"title": "survives"}))
    change(passed[1], fields=FieldFates("there and back", {"id": "survives"}))
    change(passed[2], outcome="warn", reason=Reason.MISMATCH, message="there is no warning")
    change(passed[3], outcome="skip", reason=Reason.NOT_CLAIMED, message="needs a feature")
    change(passed[4], outcome="skip", reason=Reason.BLOCKED, blocks=True, blocked_by=REFUSED)
    return run.concluded(replace(result, cases=list(cases.values())))
