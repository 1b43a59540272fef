"""How implementations of OKF hand concepts on: as a bundle."""

from memconform.api.exchange import Form, Parcel, Writer
from memconform.formats.okf import routes
from memref.io.pointer import Json

_RULE = "read/whole-concept"
_TIME = "2026-02-28T23:30:00-08:00"
_FIELDS: Json = {
    "type": "Tide table (v2)",
    "title": "Ferry: north # south",
    "description": 'The Fähre 🚢 leaves at "nine".',
    "resource": "https://harbour.example/ferry?day=1#top",
    "tags": ["Harbour", "nine, sharp", "007"],
    "sources": [{"id": "timetable", "resource": "https://harbour.example/timetable"}],
    "generated": {"by": "purser/2.1", "at": _TIME},
    "verified": [{"by": "human:ines", "at": _TIME}],
    "status": "draft",
    "stale_after": _TIME,
}


def _form() -> Form:
    parts: dict[str, Json] = {"body": {"body": "    SELECT 1\n\n---\n\n- north quay"}}
    for name, value in _FIELDS.items():
        parts[name] = {"fields": {"type": "Route", name: value}}

    least = {"id": "ferry", "fields": {"type": "Route"}, "body": "Leaves at nine."}
    parcels = [Parcel(name, _RULE, {"data": {"ferry": part}}) for name, part in parts.items()]
    inputs = {name: routes.as_listing(least | part) for name, part in parts.items()}
    return Form("bundle", parcels, [Writer(routes.WRITE, inputs)], [routes.READ])


FORMS = [_form()]
