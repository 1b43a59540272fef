"""OKF over the adapter protocol."""

import shutil
from datetime import UTC, datetime

from memref.formats.okf import bundle, concept
from memref.frontends.okf import listing
from memref.frontends.protocol import Adapter, Request, ok, verdict
from memref.io import times
from memref.io.errors import InputError
from memref.io.pointer import Json
from memref.rules.okf.validator import OkfValidator


def _validate(request: Request) -> Json:
    return verdict(OkfValidator(request.document))


def _read(request: Request) -> Json:
    now = times.instant(request.options.get("now")) or datetime.now(UTC)
    return ok(listing.as_json(bundle.read(request.document), now))


def _write(request: Request) -> Json:
    request.writer.write_folder(request.output, bundle.dump(listing.read(request.document)))
    return ok()


def _edit(request: Request) -> Json:
    id = request.options["id"]
    file = bundle.concept_files(request.document).get(id)
    if file is None:
        raise InputError("has no concept with that id", request.document)
    changed = bundle.edited(concept.read(file, id), {"title": request.options["title"]})
    with request.writer.folder(request.output) as scratch:
        shutil.copytree(request.document, scratch, dirs_exist_ok=True)
        (scratch / file.relative_to(request.document)).write_bytes(concept.dump(changed).encode())
    return ok()


ADAPTER = Adapter(
    format="okf",
    claims=[
        {"role": role, "levels": ["core"]} for role in ("validator", "reader", "writer", "editor")
    ],
    operations={"validate": _validate, "read": _read, "write": _write, "edit": _edit},
)
ADAPTERS = [ADAPTER]
