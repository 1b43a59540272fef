"""The messages of the adapter protocol (docs/protocol.md). They are JSON only on the wire."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from memconform.model.target import Claim
from memref.io.pointer import Json

PROTOCOL = 1

Status = Literal["ok", "rejected", "unsupported", "error"]


@dataclass(frozen=True)
class Request:
    """One operation that a target is asked to carry out."""

    op: str
    format: str
    inputs: dict[str, Path]
    output: Path
    options: Json
    patience: float = 1  # how many times the usual time-out it may take
    can_block: bool = True  # whether its case can withhold a level. The target is not told

    def as_json(self) -> Json:
        return {
            "op": self.op,
            "format": self.format,
            "inputs": {name: str(path) for name, path in self.inputs.items()},
            "output": str(self.output),
            "options": self.options,
        }


@dataclass(frozen=True)
class Reply:
    """A target's answer to a request."""

    status: Status
    result: Any = None  # its shape is the operation's, in the format's format.yaml
    message: str = ""
    warnings: tuple[str, ...] = ()  # what the implementation told its user
    lost: tuple[str, ...] = ()  # the fields that it said it could not keep
    stderr: str = ""  # with an error: a traceback or a log

    @classmethod
    def from_json(cls, message: Json) -> "Reply":
        """From a message that fits reply.schema.json."""
        return cls(
            status=message["status"],
            result=message.get("result"),
            message=message.get("message") or "",
            warnings=tuple(message.get("warnings", ())),
            lost=tuple(message.get("lost", ())),
            stderr=message.get("stderr", ""),
        )


@dataclass(frozen=True)
class Hello:
    """Who a target says that it is, and what it claims."""

    name: str
    version: str | None
    note: str | None  # shown in every report
    claims: tuple[Claim, ...]  # with their defaults filled in
    unknown_formats: tuple[str, ...]  # those that it also claims, but that are not installed
