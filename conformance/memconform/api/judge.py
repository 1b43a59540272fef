"""How a format reads and compares what an implementation hands back."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from memconform.catalogue.sources import Builder, data_of
from memconform.model.case import Case, Step
from memconform.model.case_result import WHOLE_RECORD
from memconform.model.case_result import FieldFate as Fate
from memconform.model.protocol import Reply
from memref.io.pointer import MISSING
from memref.rules.validator import Validator

__all__ = [
    "WHOLE_RECORD",
    "Case",
    "Check",
    "Fate",
    "Judge",
    "Mismatch",
    "Observation",
    "Step",
    "data_of",
]

_SCRATCH_PATH = re.compile(r"\S*memconform-\S*")
_COUNT = re.compile(r"\b[1-9][0-9,.]*")


@dataclass(frozen=True)
class Mismatch:
    """One way in which a step did not go as expected."""

    what: str
    expected: Any = MISSING
    actual: Any = MISSING
    broken_rule: str | None = None  # the requirement that an output breaks, if that is the fault


@dataclass(frozen=True)
class Observation:
    """One step as it happened. Its files exist until the case ends."""

    case: Case
    step: Step
    reply: Reply
    inputs: dict[str, Path]
    output: Path
    earlier: list["Observation"]
    revision: str | None = None  # of the spec, if the target's claim or the step names one
    tips: frozenset[str] = frozenset()  # the gists of warnings that come even when nothing is lost
    # What became of each field, for the report's table: it survived, or it was lost with a
    # warning ("reported") or without one ("silent").
    fates: dict[str, Fate] = field(default_factory=dict)

    @property
    def warnings(self) -> list[str]:
        """The reply's warnings about this input, which leaves out the target's general tips."""
        return [warning for warning in self.reply.warnings if gist(warning) not in self.tips]

    def was_reported(self, field: str) -> bool:
        """Whether a reply so far has named the loss of this field, or of an object around it."""
        for observation in (*self.earlier, self):
            for said in (*observation.warnings, *observation.reply.lost):
                if any(names_field(said, key) for key in field.split(".")):
                    return True
        return False


def names_field(message: str, key: str) -> bool:
    """Whether the key stands in the message as a word of its own."""
    return re.search(rf"(?<!\w){re.escape(key)}(?!\w)", message) is not None


def gist(warning: str) -> str:
    """A warning without the paths and the counts that change from one input to the next."""
    return _COUNT.sub("N", _SCRATCH_PATH.sub("", warning))


# Judges one key of `expect`, given its value. Raising `InputError` says the output is unreadable.
Check = Callable[[Any, Observation], Iterable[Mismatch]]


def _as_it_is(data: Any, step: Step) -> Any:
    return data


@dataclass(frozen=True)
class Judge:
    """What the runner needs of a format to judge a step."""

    validator: type[Validator]
    # A written file or folder as data.
    view: Callable[[Path, Step], Any] | None = None
    # One spelling for equal meanings. It is applied to both sides, of which one may be partial.
    meaning: Callable[[Any, Step], Any] = _as_it_is
    # The format's own keys of `expect`, each of which its expectations.yaml describes.
    checks: Mapping[str, Check] = field(default_factory=dict)
    # Makers of binary inputs, by the name that a source gives under `build`.
    builders: Mapping[str, Builder] = field(default_factory=dict)
    # Writes the data that an exporter was given as an export, so that `Format.records` can read
    # it. A format whose `records` reads that data as it stands needs none.
    added_as_export: Builder | None = None

    def came_back(self, seen: Observation) -> Any:
        """The file that was written or, for an operation that writes none, the reply's result."""
        if seen.step.output and self.view:
            return self.meaning(self.view(seen.output, seen.step), seen.step)
        return self.meaning(seen.reply.result, seen.step)
