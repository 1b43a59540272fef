"""What `check --fix` repairs in MIF 0.1."""

from memconform.api.fixes import Fix, in_rfc_3339, respelling, schema_fixes
from memref.rules.mif import fields

FIXES: dict[str, Fix] = {
    **schema_fixes(fields.schema("0.1")),
    "core/times-are-rfc-3339": respelling(in_rfc_3339),
}
