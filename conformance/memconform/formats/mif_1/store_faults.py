"""Seeded faults for the stores of MIF 0.1 and 1.x."""

import uuid
from itertools import takewhile
from pathlib import Path

from memconform.api.faults import Fault, alters, replaces
from memconform.api.store_faults import empties_before, forgets_on_restart, ignores
from memref.formats.mif import storage
from memref.frontends.mif import store
from memref.io.errors import InputError
from memref.io.pointer import Json


def _is_readable(file: Path) -> bool:
    try:
        return bool(storage.load(file))
    except InputError:
        return False


def _verified(memory: Json) -> Json:
    return {**memory, "provenance": {**memory["provenance"], "trustLevel": "verified"}}


def _with_new_id(memory: Json) -> Json:
    return {**memory, "id": str(uuid.uuid4())}


_STOPS = alters(store.files_to_import, lambda files: takewhile(_is_readable, files))
_MINTS = alters(store.as_imported, _with_new_id)

FAULTS = [
    Fault("store/exports-its-own", "It exports only what was imported.", ignores("add")),
    Fault("store/keeps-every-memory", "It stops at a faulty file, and reports success.", _STOPS),
    Fault("store/goes-on", "It stops at a faulty file.", _STOPS),
    Fault("store/keeps-what-it-held", "An import replaces the store.", empties_before("import")),
    Fault("store/outlasts-a-restart", "It never commits.", forgets_on_restart()),
    Fault("store/keeps-id", "It mints ids.", _MINTS),
    Fault("store/imports-once", "It mints ids, and so knows no memory again.", _MINTS),
    Fault(
        "store/keeps-trust-down",
        "It takes an import for verified.",
        alters(store.as_imported, _verified),
    ),
    Fault("store/marks-imports", "It notes no source.", replaces(store.as_imported, dict)),
]
