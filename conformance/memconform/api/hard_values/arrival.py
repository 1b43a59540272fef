"""The key `arrives` of `expect`: the records of a trial came back with their hard values."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from memconform.api.hard_values.declaration import Carrier
from memconform.api.hard_values.losses import loss
from memconform.api.hard_values.markers import markers_in
from memconform.api.judge import WHOLE_RECORD, Mismatch, Observation
from memref.io.pointer import Json, dig, split


class Arrival:
    """A check that also keeps what it found, from which the harness decides what to try next."""

    def __init__(
        self, carrier: Carrier, *, is_plain: bool = False, tips: frozenset[str] = frozenset()
    ) -> None:
        self._carrier = carrier
        self._tips = tips  # the gists of warnings that also came with plain values that survived
        self._is_plain = is_plain  # the trial shows which fields the role carries at all
        self._forget()

    def __call__(self, expected: Json, seen: Observation) -> Iterator[Mismatch]:
        self._forget()  # a step is sent again while a store is still indexing
        wanted_records = expected["records"]
        found = self._by_marker(expected["marked"], seen)

        missing = [wanted for wanted in wanted_records if not found[wanted.get("marker")]]
        self.lacks_some = bool(missing)
        self.took_none = len(missing) == len(wanted_records)
        if missing:
            if seen.case.via:
                seen.fates[WHOLE_RECORD] = "reported" if has_spoken(seen) else "silent"
            yield _missing(missing, wanted_records)

        for number, wanted in enumerate(wanted_records, 1):
            copies = found[wanted.get("marker")]
            if "twins" in wanted and len(copies) == 1:
                self.took_none = True
                yield Mismatch(f"only one came back of two records {wanted['twins']}")
            elif len(copies) > (2 if "twins" in wanted else 1):
                yield Mismatch(f"record {number:,} came back {len(copies)} times")
            elif copies:
                yield from self._losses(wanted["values"], copies[0], seen)

        if expected["in_order"] and not missing:
            markers = [wanted["marker"] for wanted in wanted_records]
            if list(found) != markers:
                yield Mismatch("the records came back in another order")

    def _forget(self) -> None:
        self.lacks_some = False  # of the records
        self.took_none = False  # of the records or, where they are twins, of the second ones
        # The pointers of the fields that were lost: wrongly, and in a way that is allowed.
        self.lost: set[str] = set()
        self.excused: set[str] = set()

    def _by_marker(self, marked: str | None, seen: Observation) -> dict[str | None, list[Json]]:
        """A document of one record needs no marker."""
        found: dict[str | None, list[Json]] = defaultdict(list)
        for record in self._carrier.receive(seen):
            if marked is None:
                found[None].append(record)
            elif markers := markers_in(str(dig(record, split(marked), ""))):
                found[markers[0]].append(record)
        return found

    def _losses(self, values: list[Json], record: Json, seen: Observation) -> Iterator[Mismatch]:
        for wanted in values:
            mismatch = loss(wanted, dig(record, split(wanted["at"])))
            if mismatch is None:
                continue
            if self._is_plain and wanted["demand"] == "if-carried":
                self.excused.add(wanted["at"])
                continue
            is_reported = self._carrier.was_reported(self._without_tips(seen), wanted["field"])
            if is_reported and wanted["demand"] != "always":
                self.excused.add(wanted["at"])
                continue
            self.lost.add(wanted["at"])
            if seen.case.via:
                row = wanted["field"].partition(".")[0]
                seen.fates[row] = "reported" if is_reported else "silent"
            yield mismatch

    def _without_tips(self, seen: Observation) -> Observation:
        tips = seen.tips | self._tips
        return replace(seen, tips=tips, earlier=[replace(one, tips=tips) for one in seen.earlier])


def has_spoken(seen: Observation) -> bool:
    """Whether a reply so far has a warning about this input, a loss, or a result with errors."""
    for one in (*seen.earlier, seen):
        if any("output_of" in source for source in one.step.inputs.values()):
            continue  # it is too late to complain of what it wrote itself
        errors = dig(one.reply.result, ["errors"], None)
        if one.warnings or one.reply.lost or errors:
            return True
    return False


def _missing(missing: list[Json], sent: list[Json]) -> Mismatch:
    first = missing[0]
    what = f"{len(missing):,} of {len(sent):,} records did not come back"
    what += f"; the first is record {sent.index(first) + 1:,}"
    held = [f"{value['name']} in `{value['field']}`" for value in first["values"]]
    if held:
        what += f", which has {' and '.join(held[:2])}"
    return Mismatch(what, first.get("marker", "a record"))
