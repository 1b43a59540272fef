"""The reference's side of the adapter protocol (docs/protocol.md)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memref.core.errors import LimitError
from memref.core.pointer import Json
from memref.core.validator import Validator


@dataclass(frozen=True)
class Request:
    op: str
    format: str
    inputs: dict[str, Path]
    output: Path
    options: Json

    @classmethod
    def from_json(cls, message: Json) -> "Request":
        inputs = {name: Path(path) for name, path in message.get("inputs", {}).items()}
        return cls(
            message["op"], message["format"], inputs, Path(message.get("output", "")), message.get("options", {})
        )

    @property
    def document(self) -> Path:
        return self.inputs["document"]


Operation = Callable[[Request], Json]  # raising `InputError` answers "rejected"


@dataclass(frozen=True)
class Adapter:
    """One format's operations, and the roles and levels that they add up to."""

    format: str
    claims: list[Json]
    operations: Mapping[str, Operation]


def ok(result: Any = None, **more: Any) -> Json:
    return {"status": "ok", **more} if result is None else {"status": "ok", "result": result, **more}


def verdict(validator: Validator) -> Json:
    """The reply to `validate`."""
    inspection = validator.run()
    if inspection.refusals:
        raise LimitError(inspection.refusals[0])
    findings = [finding.as_json() for finding in inspection.findings]
    errors = [finding.message for finding in inspection.findings if finding.severity == "error"]
    return {"status": "rejected", "message": errors[0], "findings": findings} if errors else ok(findings=findings)
