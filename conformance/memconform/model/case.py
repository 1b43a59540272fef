"""A case: the steps that are sent to an implementation, and what is expected of each."""

from dataclasses import dataclass, field
from typing import Literal

from memconform.model.spec import Basis, Strength, can_block
from memref.io.pointer import Json

# What the spec says of a document. A tolerated one breaks only a SHOULD or a MAY.
Validity = Literal["valid", "invalid", "tolerated"]


@dataclass(frozen=True)
class OtherReading:
    """What an implementation does when it reads the spec otherwise than the case expects."""

    erratum: str
    note: str
    expect: Json
    outcome: Literal["pass", "warn", "fail"] = "warn"


@dataclass(frozen=True)
class Step:
    """One request."""

    op: str
    inputs: dict[str, Json] = field(default_factory=dict)  # by name, as docs/cases.md has them
    options: Json = field(default_factory=dict)
    output: str | None = None  # the name of the file or folder to be written
    expect: Json = field(default_factory=dict)
    otherwise: list[OtherReading] = field(default_factory=list)
    is_twin: bool = False  # it sends the valid counterpart of the next step's invalid input
    # The unedited document that its input starts from. It is sent if the input is refused.
    base: Json | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Case:
    id: str
    format: str
    title: str
    requirements: list[str]
    strength: Strength
    level: str
    roles: list[str]
    steps: list[Step]
    needs: list[str] = field(default_factory=list)  # features that the target must have claimed
    # It holds in the revisions of the spec that lie in each of these spans, such as "1.4-".
    revisions: list[str] = field(default_factory=list)
    verdict: Validity | None = None  # only in a case for validators
    since: str = "0.1.0"  # the version of the suite that added it
    field: str | None = None  # its row in the table of fields, where its `keeps` name none
    via: str | None = None  # its column there
    entry: str | None = None  # the id of its entry in a case file: its own, without the variant
    basis: Basis = "keyword"  # the firmest among its requirements

    @property
    def can_block(self) -> bool:
        return can_block(self.strength, self.basis)

    @property
    def is_derived(self) -> bool:
        """Whether it follows from hard values. Its `steps` are then only an outline."""
        return False

    def written_out(self) -> "Case":
        """The case with every step and input that it sends."""
        return self
