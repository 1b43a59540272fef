"""Makes what a case sent and got fit to be shown: short, masked and the same in every run."""

import json
import re
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

from memconform.api.judge import Mismatch
from memconform.api.matching import same_start
from memconform.catalogue import sources
from memconform.harness.masking import Mask
from memconform.model.case import Case, Step
from memconform.model.case_result import SentStep, ShownMismatch
from memconform.wording import start_of
from memref.io.pointer import MISSING
from memref.rules.findings import excerpt

_SHOWN_CHARACTERS = 1500
_SHOWN_MISMATCHES = 5
_STATUS_WORDS = {"ok": "succeeds", "rejected": "rejects the input", "any": "succeeds or rejects"}
# Of two values that are too long to show, so much is shown around their first difference.
_CHARACTERS_AROUND = 80
_ITEMS_AROUND = 2


class Evidence:
    """Every text of the target's that reaches a case's result comes through here."""

    def __init__(self, case: Case, scratch: Path, mask: Mask) -> None:
        self._case = case
        self._scratch = scratch
        self._mask = mask

    def message(self, text: str) -> str:
        """The start of a message."""
        return self._mask(start_of(self._without_scratch(text), _SHOWN_CHARACTERS))

    def log(self, text: str) -> str:
        """The end of a log, where the cause of a crash stands."""
        return self._mask(_end_of(self._without_scratch(text)))

    def mismatches(self, found: list[Mismatch]) -> list[ShownMismatch]:
        shown = []
        for mismatch in found[:_SHOWN_MISMATCHES]:
            what = self._finding(mismatch.what)
            expected, actual = _from_first_difference(mismatch.expected, mismatch.actual)
            shown.append(ShownMismatch(what, self._value(expected), self._value(actual)))
        return shown

    def steps_up_to(self, index: int) -> list[SentStep]:
        """What was sent, up to the step that went wrong. A twin that was accepted adds nothing."""
        if self._case.is_derived:  # its inputs are large, and the mismatch shows what matters
            ops = [step.op for step in self._case.steps[: index + 1]]
            return [SentStep(op, {}, {}) for op, _ in groupby(ops)]
        earlier = [step for step in self._case.steps[:index] if not step.is_twin]
        return [*map(_sent, earlier), last_step(self._case.steps[index])]

    def _value(self, value: Any) -> str | None:
        if value is MISSING:
            return None
        return self._finding(excerpt(value, _SHOWN_CHARACTERS))

    def _finding(self, text: str) -> str:
        # With `--keep tags` on the command line, a finding must still say that /tags was lost.
        return self._mask(self._without_scratch(text), public=self._text_of_case)

    @cached_property
    def _text_of_case(self) -> str:
        return repr(self._case.steps)

    def _without_scratch(self, text: str) -> str:
        """A step's folder would make two runs differ, and means nothing once it is gone."""
        if self._scratch.name not in text:
            return text
        plain = str(self._scratch)
        for spelling in (plain, json.dumps(plain, ensure_ascii=False)[1:-1]):
            text = re.sub(re.escape(spelling) + r"([/\\]+tmp\w+)?", ".", text)
        return text


def _from_first_difference(expected: Any, actual: Any) -> tuple[Any, Any]:
    """Two long texts or lists would look the same in their excerpts, so their starts are cut."""
    if len(repr(expected)) <= _SHOWN_CHARACTERS and len(repr(actual)) <= _SHOWN_CHARACTERS:
        return expected, actual
    if isinstance(expected, str) and isinstance(actual, str):
        same = same_start(expected, actual)
        return _text_around(expected, same), _text_around(actual, same)
    if isinstance(expected, list) and isinstance(actual, list):
        same = same_start(expected, actual)
        return _items_around(expected, same), _items_around(actual, same)
    return expected, actual


def _text_around(text: str, index: int) -> str:
    start = max(index - _CHARACTERS_AROUND, 0)
    end = index + _CHARACTERS_AROUND
    before = "…" if start else ""
    after = "…" if end < len(text) else ""
    return before + text[start:end] + after


def _items_around(items: list[Any], index: int) -> list[Any]:
    start = max(index - _ITEMS_AROUND, 0)
    end = index + _ITEMS_AROUND
    before = [f"… {start:,} items"] if start else []
    after = [f"… {len(items) - end:,} items"] if end < len(items) else []
    return before + items[start:end] + after


def last_step(step: Step) -> SentStep:
    """The step that went wrong, with what should have come of it."""
    return replace(_sent(step), expected=_expected(step))


def _sent(step: Step) -> SentStep:
    files = {}
    for input_name, source in step.inputs.items():
        for file_name, text in sources.listing(source).items():
            label = file_name if input_name == "document" else f"{input_name}: {file_name}"
            files[label] = start_of(text, _SHOWN_CHARACTERS)
    return SentStep(step.op, step.options, files)


def _expected(step: Step) -> str:
    words = f"{step.op} {_STATUS_WORDS[step.expect.get('status', 'ok')]}"
    rest = {key: value for key, value in step.expect.items() if key != "status"}
    return f"{words}, with {excerpt(rest, _SHOWN_CHARACTERS)}" if rest else words


def _end_of(text: str) -> str:
    if len(text) <= _SHOWN_CHARACTERS:
        return text
    return "…" + text[1 - _SHOWN_CHARACTERS :]
