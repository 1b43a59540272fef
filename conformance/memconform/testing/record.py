"""What one test hands to the plugin, which may be in another process."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from memconform.model.case_result import CaseResult
from memconform.model.result import Problem
from memconform.model.target import TargetInfo
from memconform.results import codec

ATTRIBUTE = "memconform"  # of a test's item, and then of its report, which xdist carries over


@dataclass(frozen=True)
class TestRecord:
    """The result of a test's case, or the problem that kept it from having one."""

    command: Sequence[str]  # pytest's, without the target's secrets
    target: TargetInfo
    target_files: Sequence[str]  # which no report may replace
    asked_for: str | None  # the format of the test's case, if the user named it
    result: CaseResult | None = None
    problem: Problem | None = None

    def dump(self) -> str:
        return json.dumps(codec.to_json(self))

    @classmethod
    def load(cls, text: str) -> "TestRecord":
        return codec.from_json(cls, json.loads(text))
