"""Makes a memory pass the schema of 1.x, read strictly. What does not fit moves to `extensions.unplaced`."""

from typing import Any

from memref.formats.mif import projection
from memref.formats.mif.links import kebab, slug
from memref.frontends.mif.migration.draft import Draft
from memref.io import times
from memref.io.errors import InputError
from memref.io.pointer import Json, Place, dig, objects, spell
from memref.io.schema import Violation, label
from memref.rules.mif import fields

_GONE = ("@context", "@type", "blocks")
_PROV_KEYS = {f"prov:{key}": key for key in ("wasGeneratedBy", "wasAttributedTo", "wasDerivedFrom")}
_PROV_KEYS |= {"derived_from": "wasDerivedFrom"}
_FALLBACKS = {"citationType": "other", "citationRole": "background"}  # those of 0.1 §5.5.7
_REQUIRED = (("@id",), ("conceptType",), ("content",), ("created",))


def fit(draft: Draft) -> None:
    memory = draft.memory
    if isinstance(provenance := memory.get("provenance"), dict):
        for old, new in _PROV_KEYS.items():
            if old in provenance and new not in provenance:
                provenance[new] = provenance.pop(old)
    for _, entity in objects(memory.get("entities")):
        if isinstance(type := entity.get("entityType"), str) and ":" in type:
            entity["entityType"] = slug(kebab(type))
    if not isinstance(memory.get("extensions", {}), dict):
        memory["extensions"] = {"unplaced": {"/extensions": memory["extensions"]}}
    for key in (key for key in _GONE if key in memory):
        _set_aside(draft, (key,))
    for place in fields.DURATIONS:
        if (
            dig(memory, place, None) is not None
            and times.duration_seconds(dig(memory, place)) is None
        ):
            _set_aside(draft, place)
    while violation := next(fields.SCHEMA.violations(projection.project(memory)), None):
        _mend(draft, violation)


def _mend(draft: Draft, violation: Violation) -> None:
    place, value, format = violation.place, violation.found, violation.subschema.get("format")
    owner = dig(draft.memory, place[:-1])
    if format == "date-time" and times.instant(value) and times.in_utc(value) != value:
        owner[place[-1]] = times.in_utc(value)
    elif place in _REQUIRED:
        raise InputError(
            f"cannot be migrated: {violation.message.replace('conceptType', 'type')}", draft.origin
        )
    elif (
        place[-1] in _FALLBACKS
        and place[0] == "citations"
        and violation.keyword != "additionalProperties"
    ):
        if place[-1] in owner:
            _set_aside(draft, place)
        owner[place[-1]] = _FALLBACKS[str(place[-1])]
        draft.remarks.append(f"{label(place)} was set to `{owner[place[-1]]}`")
    else:
        _set_aside(draft, place[:-1] if violation.keyword == "required" else place)
        if format == "date" and (moment := times.instant(value)):
            owner[place[-1]] = moment.date().isoformat()


def _set_aside(draft: Draft, place: Place) -> None:
    value: Any = dig(draft.memory, place[:-1]).pop(place[-1])
    extensions = draft.memory.setdefault("extensions", {})
    if not isinstance(extensions.setdefault("unplaced", {}), dict):
        extensions["unplaced"] = {"/extensions/unplaced": extensions["unplaced"]}
    unplaced: Json = extensions["unplaced"]
    key = spell(place)
    while key in unplaced:  # the next item of a list has moved up to this place
        key += "+"
    unplaced[key] = value
    draft.remarks.append(
        f"{label(place)} has no place in 1.x as it is, and is kept in `extensions.unplaced`"
    )
