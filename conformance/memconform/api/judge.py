"""What a format's `judge` module gives the harness: its validator, and how to read and compare what comes back."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from memconform.model.protocol import Reply
from memref.io.pointer import MISSING
from memref.rules.validator import Validator

if TYPE_CHECKING:
    from memconform.catalogue.cases import Case, Step

Fate = Literal["survives", "reported", "silent"]


@dataclass(frozen=True)
class Mismatch:
    what: str
    expected: Any = MISSING
    actual: Any = MISSING


@dataclass
class Observation:
    """One step as it happened. Its files exist until the case ends."""

    case: "Case"
    step: "Step"
    reply: Reply
    inputs: dict[str, Path]
    output: Path
    earlier: list["Observation"]
    fates: dict[str, Fate] = field(default_factory=dict)  # by field, for the report's table


# Takes what a case has under one key of its `expect`. Raising `InputError` means that the output cannot be read.
Check = Callable[[Any, Observation], Iterable[Mismatch]]


@dataclass(frozen=True)
class Judge:
    validator: type[Validator]
    # A written file or folder as data.
    view: Callable[[Path, "Step"], Any] | None = None
    # One spelling for equal meanings. It is applied to both sides, and the expected side may be partial.
    meaning: Callable[[Any, "Step"], Any] = lambda data, step: data
    # Further keys for `expect`.
    checks: Mapping[str, Check] = field(default_factory=dict)
    # Makers of binary inputs, by the name that a source gives under `build`.
    builders: Mapping[str, Callable[[Any, Path], None]] = field(default_factory=dict)
