"""Measures what a trip lost, and holds the loss report and the warnings against that."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from memconform.api.judge import WHOLE_RECORD, Fate, Mismatch, Observation, data_of
from memconform.formats.memlink import native
from memconform.formats.memlink.reading import memories_of
from memconform.formats.memlink.reports import Reports, fields_of
from memref.formats.memlink.equivalence import FIELDS, Likeness, likeness, stated
from memref.io.pointer import MISSING, Json


@dataclass(frozen=True)
class _Loss:
    """A field of one record that did not come back."""

    id: str
    field: str
    before: Any
    after: Any = MISSING
    new_id: Any = None
    is_whole: bool = False  # the record itself is gone

    def as_mismatch(self, how: str) -> Mismatch:
        subject = "the record" if self.is_whole else f"`{self.field}`"
        return Mismatch(f"{subject} {how}", self.before, self.after)

    def is_named_in(self, reports: Reports) -> bool:
        if self.is_whole and reports.name_record(self.id):
            return True
        if self.field != "id":
            return reports.name_field(self.field)
        return not self.is_whole and reports.name_both_ids(self.id, str(self.new_id))


def _sent(seen: Observation) -> list[Json]:
    """The records that the case's first step wrote or read."""
    first = seen.earlier[0]
    if first.step.op == "read":
        return memories_of(first)
    return list(data_of(first.step.inputs["document"]))


def _came_back(seen: Observation) -> list[Json]:
    """The records of the case's last reading."""
    readings = [step for step in (*seen.earlier, seen) if step.step.op == "read"]
    return memories_of(readings[-1])


def _losses(field: str, seen: Observation, counted: Likeness = "different") -> list[_Loss]:
    """The records that are gone, and those whose field came back with the `counted` likeness."""
    sent = _sent(seen)
    got = _came_back(seen)
    losses = []
    for record in sent:
        id = record["id"]
        partners = [one for one in got if one.get("id") == id]
        # A lone record is paired whatever its id is now, so that a new id hides no other field.
        if not partners and len(sent) == 1:
            partners = got
        before = stated(record, field)
        if not partners:
            losses.append(_Loss(id, field, before, is_whole=True))
        elif likeness(field, record, partners[0]) == counted:
            after = stated(partners[0], field)
            losses.append(_Loss(id, field, before, after, partners[0].get("id")))
    return losses


def _fate(*, is_lost: bool, is_silent: bool) -> Fate:
    if is_silent:
        return "silent"
    return "reported" if is_lost else "survives"


# The fields of Canonical records


def comes_back(demands: dict[str, str], seen: Observation) -> Iterator[Mismatch]:
    checks = {"always": _always, "or-reported": _or_reported, "not-just-nearly": _not_just_nearly}
    for field, demand in demands.items():
        yield from checks[demand](field, seen)


def _always(field: str, seen: Observation) -> list[Mismatch]:
    losses = _losses(field, seen)
    _note_losses(losses, seen)
    return [loss.as_mismatch("did not come back") for loss in losses]


def _note_losses(losses: list[_Loss], seen: Observation) -> None:
    """Enter each loss in the table of fields, where a lost record has a row of its own."""
    reports = Reports(seen.earlier)
    for loss in losses:
        row = WHOLE_RECORD if loss.is_whole else loss.field
        if seen.fates.get(row) != "silent":
            seen.fates[row] = _fate(is_lost=True, is_silent=not loss.is_named_in(reports))


def _or_reported(field: str, seen: Observation) -> list[Mismatch]:
    reports = Reports(seen.earlier)
    losses = _losses(field, seen)
    _note_losses(losses, seen)
    silent = []
    for loss in losses:
        if not loss.is_named_in(reports):
            silent.append(loss.as_mismatch("was lost or changed silently"))
    if field == "id":
        written = len(_sent(seen))
        read = len(_came_back(seen))
        if read > written:
            silent.append(Mismatch("more records came back than were written", written, read))
    seen.fates[field] = _fate(is_lost=bool(losses), is_silent=bool(silent))
    return silent


def _not_just_nearly(field: str, seen: Observation) -> list[Mismatch]:
    if Reports(seen.earlier).name_field(field):
        return []
    changes = _losses(field, seen, counted="near")
    return [change.as_mismatch("changed slightly") for change in changes if not change.is_whole]


# The loss report


def loss_report(quality: str, seen: Observation) -> Iterator[Mismatch]:
    checks = {"truthful": _truthful, "exact": _exact, "gated": _gated}
    return checks[quality](seen)


def _truthful(seen: Observation) -> Iterator[Mismatch]:
    for impact in Reports(seen.earlier).impacts:
        if impact["severity"] == "preserved":
            promise = "preserved"
        elif impact.get("recoverable"):
            promise = "recoverable"
        else:
            continue
        for loss in _losses_of_feature(impact["feature"], seen):
            yield loss.as_mismatch(f"is called {promise}, but is lost")


def _exact(seen: Observation) -> Iterator[Mismatch]:
    """The report may call some of the records that lost a feature degraded."""
    impacts = Reports(seen.earlier).impacts
    degraded = {}
    for impact in impacts:
        if impact["severity"] == "degraded":
            degraded[impact["feature"]] = impact["count"]
            yield from _truly_degraded(impact["feature"], impact["count"], seen)
    for impact in impacts:
        if impact["severity"] != "lost":
            continue
        feature = impact["feature"]
        measured = len({loss.id for loss in _losses_of_feature(feature, seen)})
        if not impact["count"] <= measured <= impact["count"] + degraded.get(feature, 0):
            what = f"the count of records that lost {feature} is wrong"
            yield Mismatch(what, measured, impact["count"])


def _truly_degraded(feature: str, count: int, seen: Observation) -> Iterator[Mismatch]:
    """A degraded feature came back as something else: neither the same, nor nothing."""
    changed = set()
    for field in fields_of(feature):
        for loss in _losses(field, seen) + _losses(field, seen, counted="near"):
            if loss.after not in (MISSING, None, [], {}):
                changed.add(loss.id)
    if count > len(changed):
        what = f"{feature} is called degraded in a record where it is whole, or gone"
        yield Mismatch(what, len(changed), count)


def _losses_of_feature(feature: str, seen: Observation) -> Iterator[_Loss]:
    for field in fields_of(feature):
        yield from _losses(field, seen)


def _gated(seen: Observation) -> Iterator[Mismatch]:
    """The earlier steps made the same conversion without the gate, which shows what it loses."""
    if seen.reply.result.get("refused"):
        written = list(native.files(seen.output))
        if written:
            yield Mismatch("the conversion was refused, but files were written", actual=written)
        return
    lost = [field for field in FIELDS if _losses(field, seen)]
    if lost:
        yield Mismatch("the conversion went ahead, although it loses fields", actual=lost)


# A store's own keys


def native_comes_back(demands: dict[str, str], seen: Observation) -> Iterator[Mismatch]:
    reports = Reports([*seen.earlier, seen])
    for key, demand in demands.items():
        loss = native_loss(key, seen.earlier[0], seen)
        field = native.field_of(key)
        is_named = reports.name_field(field, key.removeprefix("metadata."))
        if loss and not native.records(seen.output, seen.earlier[0].step.options["from"]):
            seen.fates[WHOLE_RECORD] = _fate_of_lost_record(seen.earlier[0], reports)
        elif seen.fates.get(field, "survives") == "survives":  # two keys may stand for one field
            seen.fates[field] = _fate(is_lost=bool(loss), is_silent=bool(loss) and not is_named)
        if loss and demand == "always":
            yield loss
        elif loss and not is_named:
            yield Mismatch(f"{loss.what}, and nothing said so", loss.expected, loss.actual)


def _fate_of_lost_record(away: Observation, reports: Reports) -> Fate:
    [record] = native.records(away.inputs["document"], away.step.options["from"])
    return "reported" if reports.name_record(str(native.value(record, "id"))) else "silent"


def native_loss(key: str, away: Observation, home: Observation) -> Mismatch | None:
    """Compares the store that `away` read with the one that `home` wrote. Each has one record."""
    plugin = away.step.options["from"]
    [before] = native.records(away.inputs["document"], plugin)
    written = native.records(home.output, plugin)
    if len(written) != 1:
        return Mismatch(f"`{key}` is lost: the number of records differs", 1, len(written))
    [after] = written
    if native.same(key, before, after):
        return None
    what = f"`{key}` did not come back"
    return Mismatch(what, native.value(before, key), native.value(after, key))
