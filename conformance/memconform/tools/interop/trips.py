"""Sends each field from one target's writer to another's reader."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from memconform.api import Format
from memconform.api.exchange import Form, Parcel
from memconform.api.routes import as_step
from memconform.catalogue.cases import expand
from memconform.harness.routes import is_claimed
from memconform.harness.runner import run_case
from memconform.harness.session import Session
from memconform.model.case import Case
from memconform.model.protocol import Reply, Request
from memconform.model.target import Claim
from memconform.results import codec
from memref.io.pointer import Json


@dataclass(frozen=True)
class Trip:
    format: Format
    form: str
    field: str
    writer: str
    reader: str
    case: Case  # of two steps, one for each

    def run(self, sessions: dict[str, Session]) -> Json:
        """Its entry in the result."""
        relay = _Relay(sessions[self.writer], sessions[self.reader], self.case)
        entry: Json = codec.to_json(run_case(self.case, self.format, relay))
        entry.pop("fields", None)
        if entry["outcome"] == "pass":
            fate = "arrives"
        elif "erratum" in entry:
            fate = "reported"
        elif len(relay.statuses) < 2:
            fate = "not written"
        else:
            fate = "lost" if relay.statuses[1] == "ok" else "not read"
        trip = {
            "form": self.form,
            "field": self.field,
            "writer": self.writer,
            "reader": self.reader,
            "fate": fate,
        }
        return entry | {"trip": trip}


def forms_of(format: Format) -> list[Form]:
    return list(format.exchange_forms())


def trips(format: Format, claims: dict[str, list[Claim]]) -> Iterator[Trip]:
    """A field travels only between targets that both claim its level."""
    for form in forms_of(format):
        for parcel in form.parcels:
            ways = [
                way.route | {"input": way.inputs[parcel.field]}
                for way in form.writers
                if parcel.field in way.inputs
            ]
            readers = _first_claimed(format, form.readers, parcel, claims)
            for writer, writing in _first_claimed(format, ways, parcel, claims).items():
                for reader, reading in readers.items():
                    topic = f"interop/{form.name}/{writer}/{reader}"
                    entry = _entry(parcel, writing, reading) | {
                        "title": f"`{parcel.field}` from {writer} to {reader}"
                    }
                    (case,) = expand(format.spec, {"cases": [entry]}, topic, {}, Path(topic))
                    yield Trip(format, form.name, parcel.field, writer, reader, case)


def _first_claimed(
    format: Format, routes: list[Json], parcel: Parcel, claims: dict[str, list[Claim]]
) -> dict[str, Json]:
    able = {
        name: [one for one in routes if is_claimed(format, one, parcel.rule, own)]
        for name, own in claims.items()
    }
    return {name: found[0] for name, found in able.items() if found}


def _entry(parcel: Parcel, writing: Json, reading: Json) -> Json:
    judged = {"expect": parcel.expect, "otherwise": list(parcel.otherwise)}
    steps = [as_step(writing), {"input": {"output_of": 0}} | as_step(reading) | judged]
    roles = list(dict.fromkeys([*reading["roles"], *writing["roles"]]))
    return {"id": parcel.field, "requirements": [parcel.rule], "roles": roles, "steps": steps}


class _Relay:
    """Looks like one target, and hands the first request to the writer and the second to the reader."""

    def __init__(self, writer: Session, reader: Session, case: Case) -> None:
        self._parties = [writer, reader]
        # The reader may repeat what the writer wrote.
        self.settings = replace(reader.settings, mask=reader.mask | writer.mask)
        self.statuses: list[str] = []
        self.claims = [
            Claim(case.format, role, [case.level], [step.op for step in case.steps], [])
            for role in case.roles
        ]

    def ask(self, request: Request) -> Reply:
        party = self._parties[len(self.statuses)]
        self.statuses.append("error")  # unless it answers
        reply = party.ask(request)
        self.statuses[-1] = reply.status
        return reply

    def close(self) -> None:
        for party in self._parties:
            party.close()
