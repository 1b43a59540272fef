"""What `check --fix` repairs in memlink's files."""

from memconform.api.fixes import Fix, in_rfc_3339, respelling, schema_fixes
from memref.formats.memlink.record import SCHEMA


def _in_rfc_3339_if_utc(text: str) -> str | None:
    """A Canonical time should be in UTC, and to convert another would lose its zone."""
    time = in_rfc_3339(text)
    return time if time and time.endswith(("Z", "00:00")) else None


FIXES: dict[str, Fix] = {
    **schema_fixes(SCHEMA),
    "record/time-is-rfc-3339": respelling(_in_rfc_3339_if_utc),
    "values/native-time-is-iso-8601": respelling(in_rfc_3339),
}
