"""Hub addresses (HUB.md): `laplas://publisher/slug`, with an optional version and stable id."""

import re
from dataclasses import dataclass

from memref.io.errors import InputError

_PART = r"[^\s/@#?]+"
_ADDRESS = re.compile(
    rf"(?i:laplas)://(?P<publisher>{_PART})/(?P<slug>{_PART})"
    r"(?:@(?P<version>[0-9]{1,18}))?"
    rf"(?:#(?P<stable_id>{_PART}))?"
)


@dataclass(frozen=True)
class Address:
    publisher: str
    slug: str
    version: int | None  # None means the latest
    stable_id: str | None


def parse(address: str) -> Address:
    found = _ADDRESS.fullmatch(address)
    if not found:
        raise InputError(
            "the address is not laplas://PUBLISHER/SLUG, then optionally @VERSION and #STABLE_ID"
        )
    version = int(found["version"]) if found["version"] else None
    return Address(found["publisher"], found["slug"], version, found["stable_id"])
