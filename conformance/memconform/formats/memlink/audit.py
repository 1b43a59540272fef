"""Measures what a trip lost, and holds the loss report and the warnings against that."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from memconform.api.judge import Fate, Mismatch, Observation
from memconform.catalogue import sources
from memconform.formats.memlink import native
from memconform.formats.memlink.reading import issues_of, memories_of
from memref.formats.memlink.equivalence import FIELDS, likeness, stated
from memref.io.pointer import MISSING, Json, dig

_FEATURE_FIELDS = {
    "emotion": ("valence", "arousal"),
    "unsupported_kind": ("kind",),
    "record": ("id",),
}
# How a warning may name a field, besides by the field's own name.
_WORDS = {
    "name": "title",
    "summary": "description",
    "body": "content|text",
    "kind": "type",
    "status": "archived",
    "tags": "tag|categories",
    "domains": "domain|category",
    "created_at": "created|timestamp",
    "updated_at": "updated|timestamp",
    "valence": "emotion",
    "arousal": "emotion",
    "importance_score": "importance|score",
    "importance_label": "importance|label",
    "pinned": "pin",
    "extensions": "extension|unknown field",
    "relationships": "relationship",
}


@dataclass(frozen=True)
class _Loss:
    id: str
    before: Any
    after: Any
    new_id: Any = None
    is_whole: bool = False  # the record itself is gone


class _Said:
    """What the writes and conversions of a case told their user."""

    def __init__(self, steps: Iterable[Observation]) -> None:
        replies = [step.reply for step in steps if step.step.op != "read"]
        warnings = (warning for reply in replies for warning in reply.warnings)
        # A warning about the label says nothing of the score.
        self.warnings = [
            re.sub("(?i)importance label", "importance_label", warning) for warning in warnings
        ]
        self.impacts = [
            impact for reply in replies for impact in dig(reply.result, ("impacts",), [])
        ]
        admitted = [
            impact["feature"] for impact in self.impacts if impact["severity"] != "preserved"
        ]
        admitted += [feature for reply in replies for feature in reply.lost]
        self._fields = {field for feature in admitted for field in _fields_of(feature)}

    def names(self, field: str, *other_words: str) -> bool:
        words = [field, *other_words, *_WORDS.get(field, field).split("|")]
        return field in self._fields or any(self._warns_of(word, ending="s?") for word in words)

    def admits(self, field: str, loss: _Loss) -> bool:
        if loss.is_whole:
            return (
                "id" in self._fields
                or self._warns_of(loss.id)
                or (field != "id" and self.names(field))
            )
        return self._warns_of(loss.id, str(loss.new_id)) if field == "id" else self.names(field)

    def _warns_of(self, *words: str, ending: str = "") -> bool:
        patterns = [
            re.compile(rf"(?<!\w){re.escape(word)}{ending}(?!\w)", re.IGNORECASE) for word in words
        ]
        return any(
            all(pattern.search(warning) for pattern in patterns) for warning in self.warnings
        )


def _fields_of(feature: str) -> tuple[str, ...]:
    return _FEATURE_FIELDS.get(feature, (feature,))


def _trip(seen: Observation) -> tuple[list[Json], list[Json]]:
    """The records that the case's first step wrote or read, and those of its last reading."""
    first = seen.earlier[0]
    sent = (
        memories_of(first)
        if first.step.op == "read"
        else sources.data_of(first.step.inputs["document"])
    )
    return sent, memories_of(
        next(step for step in (seen, *reversed(seen.earlier)) if step.step.op == "read")
    )


def _losses(
    field: str, seen: Observation, tolerated: tuple[str, ...] = ("same", "near")
) -> Iterator[_Loss]:
    """A lone record is paired whatever its id has become, so that a changed id hides no other field."""
    sent, got = _trip(seen)
    for record in sent:
        id = record["id"]
        same_id = [one for one in got if one.get("id") == id]
        if not (partners := same_id or (got if len(sent) == 1 else [])):
            yield _Loss(id, stated(record, field), MISSING, is_whole=True)
        elif likeness(field, record, partners[0]) not in tolerated:
            yield _Loss(
                id, stated(record, field), stated(partners[0], field), partners[0].get("id")
            )


def _mismatch(field: str, loss: _Loss, how: str) -> Mismatch:
    return Mismatch(
        f"{'the record' if loss.is_whole else f'`{field}`'} {how}", loss.before, loss.after
    )


def _record_fate(field: str, seen: Observation, *, is_lost: bool, is_silent: bool) -> None:
    fate: Fate = "silent" if is_silent else "reported" if is_lost else "survives"
    seen.fates[field] = fate


def accounted(fields: list[str], seen: Observation) -> Iterator[Mismatch]:
    """Each of these fields came back, or its loss was reported."""
    said, (sent, got) = _Said(seen.earlier), _trip(seen)
    for field in fields:
        losses = list(_losses(field, seen))
        silent = [
            _mismatch(field, loss, "was lost or changed silently")
            for loss in losses
            if not said.admits(field, loss)
        ]
        if field == "id" and len(got) > len(sent):
            silent.append(Mismatch("more records came back than were written", len(sent), len(got)))
        _record_fate(field, seen, is_lost=bool(losses), is_silent=bool(silent))
        yield from silent


def unaltered(fields: list[str], seen: Observation) -> Iterator[Mismatch]:
    """None of these fields came back only nearly the same, unless that was reported."""
    said = _Said(seen.earlier)
    for field in (field for field in fields if not said.names(field)):
        changes = (
            loss for loss in _losses(field, seen, ("same", "different")) if not loss.is_whole
        )
        yield from (_mismatch(field, loss, "changed slightly") for loss in changes)


def survives(fields: list[str], seen: Observation) -> Iterator[Mismatch]:
    yield from (
        _mismatch(field, loss, "did not come back")
        for field in fields
        for loss in _losses(field, seen)
    )


def truthful(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    for impact in _Said(seen.earlier).impacts:
        if impact["severity"] == "preserved" or impact.get("recoverable"):
            promise = "preserved" if impact["severity"] == "preserved" else "recoverable"
            for field in _fields_of(impact["feature"]):
                yield from (
                    _mismatch(field, loss, f"is called {promise}, but is lost")
                    for loss in _losses(field, seen)
                )


def counted(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    """What is called lost is gone, from as many records as the report says. It may call some of them degraded."""
    impacts = _Said(seen.earlier).impacts
    degraded = {
        impact["feature"]: impact["count"] for impact in impacts if impact["severity"] == "degraded"
    }
    for impact in (impact for impact in impacts if impact["severity"] == "lost"):
        losers = {
            loss.id for field in _fields_of(impact["feature"]) for loss in _losses(field, seen)
        }
        if (
            not impact["count"]
            <= len(losers)
            <= impact["count"] + degraded.get(impact["feature"], 0)
        ):
            yield Mismatch(
                f"the count of records that lost {impact['feature']} is wrong",
                len(losers),
                impact["count"],
            )


def gated(wanted: bool, seen: Observation) -> Iterator[Mismatch]:
    """The conversion was refused if the same one, made before without the gate, lost something."""
    lost = [field for field in FIELDS if any(_losses(field, seen))]
    is_refused = seen.reply.result.get("refused")
    if lost and not is_refused:
        yield Mismatch("the conversion went ahead, although it loses fields", actual=lost)
    if is_refused and (written := native.files(seen.output)):
        yield Mismatch("the conversion was refused, but files were written", actual=list(written))


def _native_loss(key: str, seen: Observation, home: Observation) -> Mismatch | None:
    """Compares the store that a case began with and the one that `home` wrote. Each has one record."""
    first = seen.earlier[0]
    (before,) = native.records(first.inputs["document"], first.step.options["from"])
    after = native.records(home.output, first.step.options["from"])
    if len(after) != 1:
        return Mismatch(f"`{key}` is lost: the number of records differs", 1, len(after))
    if native.same(key, before, after[0]):
        return None
    return Mismatch(
        f"`{key}` did not come back", native.value(before, key), native.value(after[0], key)
    )


def native_survives(keys: list[str], seen: Observation) -> Iterator[Mismatch]:
    yield from filter(None, (_native_loss(key, seen, seen) for key in keys))


def native_accounted(keys: list[str], seen: Observation) -> Iterator[Mismatch]:
    said = _Said((*seen.earlier, seen))
    for key in keys:
        loss = _native_loss(key, seen, seen)
        is_silent = loss is not None and not said.names(
            native.field_of(key), key.rpartition(".")[2]
        )
        _record_fate(native.field_of(key), seen, is_lost=loss is not None, is_silent=is_silent)
        if loss and is_silent:
            yield Mismatch(f"{loss.what}, and nothing said so", loss.expected, loss.actual)


def notices(codes: dict[str, str], seen: Observation) -> Iterator[Mismatch]:
    """For each native key that the two conversions before this step lost, an issue has its code."""
    for key, code in codes.items():
        if _native_loss(key, seen, seen.earlier[1]) and code not in [
            one.get("code") for one in issues_of(seen)
        ]:
            yield Mismatch(
                f"the round trip loses `{key}`, but no issue has the code for that",
                code,
                issues_of(seen),
            )
