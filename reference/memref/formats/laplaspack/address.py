"""Hub addresses: `laplas://publisher/slug`, with an optional version and stable id."""

import re

from memref.io.errors import InputError
from memref.io.pointer import Json

_PART = r"[^\s/@#?]+"
_ADDRESS = re.compile(
    rf"(?i:laplas)://(?P<publisher>{_PART})/(?P<slug>{_PART})(?:@(?P<version>[0-9]{{1,18}}))?(?:#(?P<stable_id>{_PART}))?"
)


def parse(address: str) -> Json:
    """No version means the latest."""
    if not (found := _ADDRESS.fullmatch(address)):
        raise InputError(
            "the address is not laplas://PUBLISHER/SLUG, then optionally @VERSION and #STABLE_ID"
        )
    return found.groupdict() | {"version": int(found["version"]) if found["version"] else None}
