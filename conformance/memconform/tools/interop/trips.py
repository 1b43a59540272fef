"""A trip: one field, sent from one target's writer to another's reader."""

from collections.abc import Iterator, Mapping, Sequence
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
from memconform.model.case_result import CaseResult, Reason, TripFate, TripResult
from memconform.model.protocol import Reply, Request
from memconform.model.target import Claim
from memref.io.pointer import Json

ClaimsByName = Mapping[str, Sequence[Claim]]


@dataclass(frozen=True)
class Trip:
    format: Format
    form: str
    field: str
    writer: str  # the name of a target
    reader: str
    case: Case  # of two steps, one for each

    def run(self, sessions: Mapping[str, Session]) -> CaseResult:
        relay = _Relay(sessions[self.writer], sessions[self.reader], self.case)
        result = run_case(self.case, self.format, relay)
        trip = TripResult(self.form, self.field, self.writer, self.reader, _fate(result, relay))
        return replace(result, fields=None, trip=trip)


def trips(format: Format, claims: ClaimsByName) -> Iterator[Trip]:
    """Every trip in a format. A field travels only between targets that both claim its level."""
    for form in format.exchange_forms():
        for parcel in form.parcels:
            yield from _trips_of(format, form, parcel, claims)


def _trips_of(format: Format, form: Form, parcel: Parcel, claims: ClaimsByName) -> Iterator[Trip]:
    ways_to_write = []
    for way in form.writers:
        if parcel.field in way.inputs:
            ways_to_write.append({**way.route, "input": way.inputs[parcel.field]})
    writers = _first_claimed(format, ways_to_write, parcel, claims)
    readers = _first_claimed(format, form.readers, parcel, claims)

    for writer, writing in writers.items():
        for reader, reading in readers.items():
            title = f"`{parcel.field}` from {writer} to {reader}"
            case_file = {"cases": [_entry(parcel, title, writing, reading)]}
            topic = f"interop/{form.name}/{writer}/{reader}"
            (case,) = expand(format.spec, case_file, topic, {}, Path(topic))
            yield Trip(format, form.name, parcel.field, writer, reader, case)


def _first_claimed(
    format: Format, routes: list[Json], parcel: Parcel, claims: ClaimsByName
) -> dict[str, Json]:
    """For each target that claims one of the routes, the first that it claims."""
    chosen = {}
    for name, own_claims in claims.items():
        for route in routes:
            if is_claimed(format, route, parcel.rule, own_claims):
                chosen[name] = route
                break
    return chosen


def _entry(parcel: Parcel, title: str, writing: Json, reading: Json) -> Json:
    """The trip as it would stand in a case file."""
    reading_step = {
        "input": {"output_of": 0},
        **as_step(reading),
        "expect": parcel.expect,
        "otherwise": list(parcel.otherwise),
    }
    return {
        "id": parcel.field,
        "title": title,
        "requirements": [parcel.rule],
        "roles": list(dict.fromkeys([*reading["roles"], *writing["roles"]])),
        "steps": [as_step(writing), reading_step],
    }


class _Relay:
    """Looks like one session. The first request goes to the writer, and the next to the reader."""

    def __init__(self, writer: Session, reader: Session, case: Case) -> None:
        self._writer = writer
        self._reader = reader
        # The reader may repeat a secret that the writer wrote.
        self.settings = replace(reader.settings, mask=writer.mask | reader.mask)
        ops = [step.op for step in case.steps]
        self.claims = [Claim(case.format, role, [case.level], ops, []) for role in case.roles]
        self.tips = None  # no further request may come between its two
        self._was_writer_asked = False
        self.was_reader_asked = False
        self.was_read = False

    def ask(self, request: Request) -> Reply:
        if not self._was_writer_asked:
            self._was_writer_asked = True
            return self._writer.ask(request)
        self.was_reader_asked = True
        reply = self._reader.ask(request)
        self.was_read = reply.status == "ok"
        return reply

    def close(self) -> None:
        self._writer.close()
        self._reader.close()


def _fate(result: CaseResult, relay: _Relay) -> TripFate:
    if result.outcome == "pass":
        return "arrives"
    if result.reason is Reason.OTHER_READING:
        return "reported"
    if not relay.was_reader_asked:
        return "not written"
    return "lost" if relay.was_read else "not read"
