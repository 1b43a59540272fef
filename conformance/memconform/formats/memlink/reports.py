"""What the writes and conversions of a case told their user about losses."""

import re
from collections.abc import Iterable

from memconform.api.judge import Observation
from memref.io.pointer import Json, dig

# A feature of the loss report is a field's name, apart from these.
_FIELDS_OF_FEATURES = {
    "emotion": ("valence", "arousal"),
    "unsupported_kind": ("kind",),
    "record": ("id",),
}
# How a warning may name a field, besides by the field's own name.
_OTHER_NAMES = {
    "name": ["title"],
    "summary": ["description"],
    "body": ["content", "text"],
    "kind": ["type"],
    "status": ["archived"],
    "tags": ["tag", "categories"],
    "domains": ["domain", "category"],
    "created_at": ["created", "timestamp"],
    "updated_at": ["updated", "timestamp"],
    "valence": ["emotion"],
    "arousal": ["emotion"],
    "importance_score": ["importance", "score"],
    "importance_label": ["importance", "label"],
    "pinned": ["pin"],
    "extensions": ["extension", "unknown field"],
    "relationships": ["relationship"],
}


def fields_of(feature: str) -> tuple[str, ...]:
    return _FIELDS_OF_FEATURES.get(feature, (feature,))


class Reports:
    """The loss reports and the warnings of these steps. What a reader says does not count."""

    def __init__(self, steps: Iterable[Observation]) -> None:
        self.impacts: list[Json] = []
        self._warnings: list[str] = []
        self._lost_fields: set[str] = set()
        for seen in steps:
            if seen.step.op != "read":
                self._add(seen)

    def _add(self, seen: Observation) -> None:
        for warning in seen.warnings:
            # A warning about the label says nothing of the score.
            self._warnings.append(re.sub("(?i)importance label", "importance_label", warning))
        for feature in seen.reply.lost:
            self._lost_fields.update(fields_of(feature))
        for impact in dig(seen.reply.result, ("impacts",), []):
            self.impacts.append(impact)
            if impact["severity"] != "preserved":
                self._lost_fields.update(fields_of(impact["feature"]))

    def name_field(self, field: str, *native_names: str) -> bool:
        """Whether the field is called lost, or a warning has one of its names."""
        if field in self._lost_fields:
            return True
        names = [field, *native_names, *_OTHER_NAMES.get(field, [])]
        return any(self._one_warning_has(re.escape(name) + "s?") for name in names)

    def name_record(self, id: str) -> bool:
        """Whether whole records are called lost, or a warning has this id."""
        return "id" in self._lost_fields or self._one_warning_has(re.escape(id))

    def name_both_ids(self, old: str, new: str) -> bool:
        return self._one_warning_has(re.escape(old), re.escape(new))

    def _one_warning_has(self, *patterns: str) -> bool:
        warnings = self._warnings
        for pattern in patterns:
            word = re.compile(rf"(?<!\w){pattern}(?!\w)", re.IGNORECASE)
            warnings = [warning for warning in warnings if word.search(warning)]
        return bool(warnings)
