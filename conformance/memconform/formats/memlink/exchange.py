"""How implementations of memlink hand records to one another: as each kind of writable store."""

from memconform.api.exchange import Form, Parcel, Writer
from memconform.formats.memlink.routes import WRITABLE, keeps, read, records, write

_SAMPLES = {
    "id": "Ferry-Times_V2",
    "name": "Sailings: winter",
    "summary": "When it sails",
    "body": 'The Fähre 🚢 leaves at "nine".\n\n- north quay',
    "kind": "permanent",
    "status": "archived",
    "tags": ["night boat", "码头"],
    "domains": ["travel", "boats"],
    "created_at": "2026-03-01T23:59:59Z",
    "updated_at": "2026-03-02T09:30:00Z",
    "valence": 0.25,
    "arousal": 0.75,
    "importance_score": 8,
    "importance_label": "critical",
    "pinned": True,
    "extensions": {"seat": "12A"},
    "relationships": [{"target_id": "b", "type": "parent", "weight": 0.5}],
}


def _parcel(field: str) -> Parcel:
    reported = {
        "erratum": "E18",
        "note": "it is lost, and the writer said so",
        "expect": {"comes_back": {field: "or-reported"}},
    }
    return Parcel(field, keeps(field), {"comes_back": {field: "always"}}, [reported])


def _form(plugin: str) -> Form:
    parcels = [_parcel(field) for field in _SAMPLES]
    inputs = {field: records({field: value}) for field, value in _SAMPLES.items()}
    return Form(plugin, parcels, [Writer(write(plugin), inputs)], [read(plugin)])


FORMS = [_form(plugin) for plugin in WRITABLE]
