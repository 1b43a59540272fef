"""Makes a memory valid in 1.x, read strictly. What does not fit moves to `extensions.unplaced`."""

import math
from typing import Any

from memref.formats.mif import projection
from memref.formats.mif.links import kebab, slug
from memref.frontends.mif.migration.draft import Draft
from memref.io import times
from memref.io.errors import InputError
from memref.io.pointer import Place, dig, objects, spell
from memref.io.schema import Violation, label
from memref.rules.mif import fields

_GONE_IN_1 = ("@context", "@type", "blocks")
_PROVENANCE_KEYS = {
    "prov:wasGeneratedBy": "wasGeneratedBy",
    "prov:wasAttributedTo": "wasAttributedTo",
    "prov:wasDerivedFrom": "wasDerivedFrom",
    "derived_from": "wasDerivedFrom",
}
_CITATION_FALLBACKS = {"citationType": "other", "citationRole": "background"}  # 0.1 §5.5.7
_REQUIRED = (("@id",), ("conceptType",), ("content",), ("created",))


def fit(draft: Draft) -> None:
    """Raises `InputError` if a field that every memory needs cannot be used."""
    draft.memory = _writable(draft.memory, draft)
    memory = draft.memory
    _respell_keys_of_0_1(draft)
    if not isinstance(memory.get("extensions", {}), dict):
        memory["extensions"] = {"unplaced": {"/extensions": memory["extensions"]}}
    for key in _GONE_IN_1:
        if key in memory:
            _set_aside(draft, (key,))
    for place in fields.DURATIONS:
        value = dig(memory, place, None)
        if value is not None and times.duration_seconds(value) is None:
            _set_aside(draft, place)
    # Setting a field aside may leave its object without a required one, so this takes rounds.
    while True:
        violations = fields.SCHEMA.violations(projection.project(memory))
        by_place = {violation.place: violation for violation in violations}
        if not by_place:
            return
        _mend_all(draft, list(by_place.values()))


def _writable(value: Any, draft: Draft) -> Any:
    """A copy in which what no valid file can hold is spelled out as text."""
    if isinstance(value, dict):
        return {_writable(key, draft): _writable(item, draft) for key, item in value.items()}
    if isinstance(value, list):
        return [_writable(item, draft) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        draft.remarks.append("has a number that is not finite, which is kept as text")
        return str(value)
    if isinstance(value, str) and not value.isascii():
        text = value.encode("utf-8", "backslashreplace").decode()
        if text != value:
            draft.remarks.append("has half of a surrogate pair, which is kept as a \\u escape")
            draft.respelled.append(value)
        return text
    return value


def _respell_keys_of_0_1(draft: Draft) -> None:
    provenance = draft.memory.get("provenance")
    if isinstance(provenance, dict):
        for old, new in _PROVENANCE_KEYS.items():
            if old in provenance and new not in provenance:
                provenance[new] = provenance.pop(old)
    for _, entity in objects(draft.memory.get("entities")):
        type = entity.get("entityType")
        if isinstance(type, str) and ":" in type:  # E6
            draft.respelled.append(type)
            entity["entityType"] = slug(kebab(type))


def _mend_all(draft: Draft, violations: list[Violation]) -> None:
    unfit = set()
    for violation in violations:
        if _mend_in_place(draft, violation):
            continue
        # An object that lacks a required key goes as a whole.
        unfit.add(violation.place[:-1] if violation.keyword == "required" else violation.place)
    # From the back, so that taking out a list's item moves none that is still to come.
    for place in sorted(unfit, reverse=True):
        _set_aside(draft, place)


def _mend_in_place(draft: Draft, violation: Violation) -> bool:
    """Give a field a value that fits, and say whether there was one."""
    place = violation.place
    key = place[-1]
    owner = dig(draft.memory, place[:-1])
    value = violation.found
    format = violation.subschema.get("format")
    moment = times.instant(value)
    if format == "date-time" and moment and times.in_utc(value) != value:
        owner[key] = times.in_utc(value)
        draft.remarks.append(f"{label(place)} was rewritten in UTC; with no zone, it counts as UTC")
        return True
    if place in _REQUIRED:
        raise InputError(f"cannot be migrated: {violation.message.replace('conceptType', 'type')}")
    if format == "date" and moment and moment.date().isoformat() != value:
        replacement = moment.date().isoformat()
    elif place[0] == "citations" and len(place) == 3 and key in _CITATION_FALLBACKS:
        replacement = _CITATION_FALLBACKS[str(key)]
    else:
        return False
    if key in owner:
        _set_aside(draft, place)
    owner[key] = replacement
    draft.remarks.append(f"{label(place)} was set to `{replacement}`")
    return True


def _set_aside(draft: Draft, place: Place) -> None:
    value = dig(draft.memory, place[:-1]).pop(place[-1])
    extensions = draft.memory.setdefault("extensions", {})
    if not isinstance(extensions.setdefault("unplaced", {}), dict):
        extensions["unplaced"] = {"/extensions/unplaced": extensions["unplaced"]}
    key = spell(place)
    while key in extensions["unplaced"]:  # another item of a list has moved up to this place
        key += "+"
    extensions["unplaced"][key] = value
    draft.remarks.append(
        f"{label(place)} has no place in 1.x as it is, and is kept in `extensions.unplaced`"
    )
