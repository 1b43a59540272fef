"""What `check --fix` repairs in MIF 1.x."""

from collections.abc import Iterator, Sequence

from memconform.api.fixes import Edit, Fix, Repair, Source, in_rfc_3339, respelling, schema_fixes
from memconform.formats.mif_1 import mirror_fixes
from memref.formats.mif.links import UUID
from memref.formats.mif.projection import ALIASES, URN
from memref.rules.findings import Finding
from memref.rules.mif import container, fields

_TIME_ALIASES = ("dc:created", "dc:modified", "compressed_at")


def _bare_id(text: str) -> str | None:
    id = text.removeprefix(URN)
    return id if UUID.fullmatch(id) else None


def _plain_time_key(source: Source, findings: Sequence[Finding]) -> Iterator[Repair]:
    """The rule finds an alias only where its plain key is absent."""
    for finding in findings:
        member = source.at(finding.pointer)
        if member and member.key and member.key.text in _TIME_ALIASES:
            yield Repair([finding], [Edit.replacing(member.key, ALIASES[member.key.text])])


FIXES: dict[str, Fix] = {
    **schema_fixes(container.SCHEMA),
    **schema_fixes(fields.SCHEMA),
    "core/times-are-rfc-3339": respelling(in_rfc_3339),
    "core/id-is-bare": respelling(_bare_id),
    "revisions/id-is-uuid": respelling(_bare_id),
    "core/plain-time-keys": _plain_time_key,
    "revisions/created-is-plain": _plain_time_key,
    "compression/time-key-is-camel-case": _plain_time_key,
    "relationships/type-is-not-pascal-case": mirror_fixes.type_as_token,
    "revisions/type-is-a-token": mirror_fixes.type_as_token,
    "bundle/edges-are-mirrored": mirror_fixes.add_missing_lines,
    "relationships/lone-file-is-mirrored": mirror_fixes.add_missing_lines,
    "revisions/edges-are-mirrored": mirror_fixes.add_missing_lines,
}
