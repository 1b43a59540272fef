"""Section names: the reserved ones, and the Override form."""

import re

FILE_NAME = "REMEMBER.md"
RESERVED = (
    "Capture Rules",
    "Routing",
    "Processing",
    "Custom Types",
    "Connections",
    "Language",
    "Promotion Thresholds",
    "Templates",
)

_OVERRIDE = re.compile(r"override:\s*(\S.*)", re.IGNORECASE)
_BY_KEY = {name.casefold(): name for name in RESERVED}


def split_override(heading: str) -> tuple[str, bool]:
    """The section that a heading speaks of, and whether it replaces that section."""
    override = _OVERRIDE.fullmatch(heading)
    return (override[1], True) if override else (heading, False)


def reserved(name: str) -> str | None:
    """The spec's spelling of a reserved name. Letter case is ignored (R18)."""
    return _BY_KEY.get(name.casefold())
