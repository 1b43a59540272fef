"""The reference's side of the adapter protocol (docs/protocol.md)."""

import json
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memref.io.errors import InputError, LimitError
from memref.io.output import Writer
from memref.io.pointer import Json
from memref.rules.validator import Validator


@dataclass(frozen=True)
class Request:
    op: str
    format: str
    inputs: dict[str, Path]
    output: Path
    options: Json

    @classmethod
    def from_json(cls, message: Json) -> "Request":
        return cls(
            op=message["op"],
            format=message["format"],
            inputs={name: Path(path) for name, path in message.get("inputs", {}).items()},
            output=Path(message.get("output", "")),
            options=message.get("options", {}),
        )

    @property
    def document(self) -> Path:
        return self.inputs["document"]

    @property
    def writer(self) -> Writer:
        """For the request's `output`, which the protocol promises is new."""
        return Writer(inputs=list(self.inputs.values()))


# Takes a request and gives the reply. Raising `InputError` answers "rejected".
Operation = Callable[[Request], Json]


@dataclass(frozen=True)
class Adapter:
    """One format's operations, and the roles and levels that they add up to."""

    format: str
    claims: list[Json]
    operations: Mapping[str, Operation]

    def hello_claims(self, *, allow_reset: bool) -> list[Json]:
        claims = []
        for claim in self.claims:
            # A store that may not be tested would only stand in the way of a required level.
            if allow_reset or "reset" not in claim.get("ops", ()):
                claims.append({"format": self.format, **claim})
        return claims

    def answer(self, message: Json) -> Json:
        """The reply to one request, without its id."""
        request = Request.from_json(message)
        if request.op not in self.operations:
            return {"status": "unsupported"}
        try:
            return self.operations[request.op](request)
        except InputError as error:
            return {"status": "rejected", "message": str(error)}


def ok(result: Any = None, **more: Any) -> Json:
    reply: Json = {"status": "ok"}
    if result is not None:
        reply["result"] = result
    return reply | more


def verdict(validator: Validator) -> Json:
    """The reply to `validate`."""
    inspection = validator.run()
    if inspection.refusals:
        raise LimitError(inspection.refusals[0])
    findings = [finding.as_json() for finding in inspection.findings]
    for finding in inspection.findings:
        if finding.severity == "error":
            return {"status": "rejected", "message": finding.message, "findings": findings}
    return ok(findings=findings)


def answer_lines(answer: Callable[[Json], Json]) -> None:
    """Read one request a line from standard input, and print one reply a line."""
    for line in sys.stdin.buffer:
        id = None
        try:
            message = json.loads(line)
            id = message.get("id")
            reply = answer(message)
        except Exception as error:  # the protocol has a status for this; the next may be fine
            reply = {"status": "error", "message": f"{type(error).__name__}: {error}"}
        print(json.dumps({"id": id, **reply}), flush=True)
