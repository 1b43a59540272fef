"""Section names: the reserved ones (C4), and the Override form (O2)."""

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
# Not reserved, but upstream's engine has a default for each (R25).
ENGINE_DEFAULTS = ("Task Routing", "Linking", "Multi-File Updates", "Format", "After Save")

_OVERRIDE = re.compile(r"override:\s*(\S.*)", re.IGNORECASE)
_RESERVED_IN_LOWER_CASE = {name.casefold(): name for name in RESERVED}


def split_override(heading: str) -> tuple[str, bool]:
    """The section that a heading speaks of, and whether it replaces that section."""
    if override := _OVERRIDE.fullmatch(heading):
        return override[1], True
    return heading, False


def reserved(name: str) -> str | None:
    """The spec's spelling of a reserved name. Letter case is ignored (R18)."""
    return _RESERVED_IN_LOWER_CASE.get(name.casefold())


def is_engine_default(name: str) -> bool:
    return any(name.casefold() == default.casefold() for default in ENGINE_DEFAULTS)


def speaks_of_reserved(heading: str) -> bool:
    """Whether a heading is a reserved name, or an Override of one."""
    name, _ = split_override(heading)
    return reserved(name) is not None
