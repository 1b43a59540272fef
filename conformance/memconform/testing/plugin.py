"""The pytest options, and the reports. It has no entry point, so only a run that asks for it loads it."""

import json
from collections.abc import Generator
from pathlib import Path

import pytest

from memconform.model.case import Case
from memconform.model.result import Problem, ProblemCode, RunResult
from memconform.model.target import TargetInfo
from memconform.registry import all_formats
from memconform.report.outputs import Outputs
from memconform.results import codec, document, run
from memconform.testing.suite import RECORD
from memref.io.pointer import Json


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
    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.records: list[Json] = []

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        formats, levels = self.config.option.memconform_format, self.config.option.memconform_level

        def is_wanted(item: pytest.Item) -> bool:
            case = item.callspec.params.get("case") if hasattr(item, "callspec") else None
            if not isinstance(case, Case):
                return True
            return case.format in (formats or [case.format]) and case.level in (
                levels or [case.level]
            )

        self.config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
        items[:] = filter(is_wanted, items)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "call" and hasattr(item, RECORD):
            setattr(
                report, RECORD, getattr(item, RECORD)
            )  # xdist carries a report's attributes to its controller
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if hasattr(report, RECORD):
            self.records.append(json.loads(getattr(report, RECORD)))

    def pytest_sessionfinish(self) -> None:
        files = {
            "json": self.config.option.memconform_json,
            "html": self.config.option.memconform_html,
        }
        if any(files.values()) and not hasattr(self.config, "workerinput"):
            Outputs(**files).prepare(inputs=[]).write(self._result())

    def _result(self) -> RunResult:
        command = (
            self.records[0]["command"]
            if self.records
            else ["pytest", *self.config.invocation_params.args]
        )
        ran = [record for record in self.records if "entry" in record]
        target = ran[0]["target"] if ran else document.describe_target({}, [], [])
        claimed = {claim["format"] for claim in target["claims"]}
        entries = {
            record["entry"]["id"]: record["entry"]
            for record in ran
            if record["entry"]["format"] in claimed
        }
        formats = [
            all_formats()[id] for id in sorted({entry["format"] for entry in entries.values()})
        ]
        problems = sorted({record["problem"] for record in self.records if "problem" in record})
        if len({tuple(record["arguments"]) for record in self.records}) > 1:
            problems.append(
                "the tests name several targets, and a report holds one; select one with -k"
            )
        partial = None
        if any(case.id not in entries for format in formats for case in format.cases):
            partial = "not every case was run"
        return run.new_result(
            command,
            formats,
            codec.from_json(TargetInfo, target),
            map(document.typed_case, entries.values()),
            problems=[Problem(ProblemCode.OTHER, text) for text in problems],
            partial=partial,
        )
