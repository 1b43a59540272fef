"""The pytest options and reports. It has no entry point, so only a run that asks loads it."""

from collections.abc import Generator
from dataclasses import replace
from pathlib import Path

import pytest

from memconform.model.case import Case
from memconform.model.case_result import CaseResult
from memconform.model.result import Problem, ProblemCode, RunResult
from memconform.model.target import TargetInfo
from memconform.registry import all_formats, format_named
from memconform.report.outputs import Outputs
from memconform.results import run
from memconform.testing.record import ATTRIBUTE, TestRecord
from memref.io.errors import InputError


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("memconform")
    group.addoption(
        "--memconform-format",
        action="append",
        choices=list(all_formats()),
        help="Only this format.",
    )
    group.addoption(
        "--memconform-level",
        action="append",
        metavar="LEVEL",
        help="Only this level. May be repeated.",
    )
    group.addoption("--memconform-json", type=Path, metavar="FILE", help="Write the result file.")
    group.addoption("--memconform-html", type=Path, metavar="FILE", help="Write the HTML report.")


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_Collector(config))


class _Collector:
    """Selects the suite's tests, and makes one result of their records."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._records: list[TestRecord] = []
        self._test_files: set[Path] = set()

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        unwanted = [item for item in items if not self._is_wanted(item)]
        self._config.hook.pytest_deselected(items=unwanted)
        items[:] = [item for item in items if self._is_wanted(item)]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "call" and hasattr(item, ATTRIBUTE):
            setattr(report, ATTRIBUTE, getattr(item, ATTRIBUTE))
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._test_files.add(self._config.rootpath / report.fspath)
        if hasattr(report, ATTRIBUTE):
            self._records.append(TestRecord.load(getattr(report, ATTRIBUTE)))

    def pytest_sessionfinish(self) -> None:
        option = self._config.option
        outputs = Outputs(json=option.memconform_json, html=option.memconform_html)
        if not outputs.files or hasattr(self._config, "workerinput"):  # a worker of xdist
            return
        inputs = set(self._test_files)
        for record in self._records:
            inputs.update(Path(file) for file in record.target_files)
        try:
            outputs.prepare(inputs=sorted(inputs)).write(self._result())
        except InputError as error:
            pytest.exit(f"memconform: {error}", returncode=2)

    def _is_wanted(self, item: pytest.Item) -> bool:
        case = item.callspec.params.get("case") if hasattr(item, "callspec") else None
        if not isinstance(case, Case):
            return True  # one of the user's other tests
        formats = self._config.option.memconform_format
        levels = self._config.option.memconform_level
        if formats and case.format not in formats:
            return False
        return not levels or case.level in levels

    def _result(self) -> RunResult:
        if not self._records:
            command = ["pytest", *self._config.invocation_params.args]
            return run.new_result(command, [], TargetInfo("", [], []), [])

        first = self._records[0]
        is_stand_in = any(record.target.is_stand_in for record in self._records)
        target = replace(first.target, is_stand_in=is_stand_in)
        results: dict[str, CaseResult] = {}
        for record in self._records:
            if record.result and target.claims_of(record.result.format):
                results[record.result.id] = record.result
        ids = sorted({result.format for result in results.values()})
        formats = [format_named(id) for id in ids]
        partial = None
        if len(results) < sum(len(format.cases) for format in formats):
            partial = "not every case was run"
        return run.new_result(
            first.command,
            formats,
            target,
            results.values(),
            problems=self._problems(),
            partial=partial,
            asked_for=sorted({record.asked_for for record in self._records if record.asked_for}),
        )

    def _problems(self) -> list[Problem]:
        problems = {record.problem for record in self._records if record.problem}
        if len({tuple(record.target.arguments) for record in self._records}) > 1:
            message = "the tests name several targets, and a report holds one; select one with -k"
            problems.add(Problem(ProblemCode.OTHER, message))
        return sorted(problems, key=lambda problem: problem.message)
