"""The validator for MIF v2 documents."""

from collections import Counter
from pathlib import Path
from typing import Any

from memref.formats.mif_v2 import shapes
from memref.io import strict_json
from memref.io.errors import InputError
from memref.io.files import BOM, read_bytes
from memref.io.parsed import Parsed
from memref.io.pointer import Json, objects
from memref.rules.findings import Report
from memref.rules.mif_v2 import rules
from memref.rules.schema import label
from memref.rules.validator import Inspection, Validator

_OTHER_MIF = (
    "this is the other MIF, which shares only its name with MIF v2; check it as mif-1 or mif-0.1"
)
_OF_THE_DOCUMENT = {
    "vendor_extensions": "roundtrip",
    "knowledge_graph": "lossless",
    "export_meta": "lossless",
}
_OF_A_MEMORY = {
    "content": "core",
    "memory_type": "roundtrip",
    "entities": "roundtrip",
} | dict.fromkeys(
    ("updated_at", "tags", "metadata", "embeddings", "source", "parent_id", "related_memory_ids"),
    "lossless",
)


class MifV2Validator(Validator):
    format = "mif-v2"
    unreadable_rule = "file/well-formed"
    encoding_rule = "file/utf-8"
    feature_levels = _OF_A_MEMORY | _OF_THE_DOCUMENT

    def covers(self, file: Path) -> bool:
        name = file.name.lower()
        if name.endswith(".mif.json"):
            return True
        try:
            return name.endswith(".json") and b'"mif_version"' in read_bytes(file, document=True)
        except InputError:
            return True  # so that `inspect` says why it cannot be read

    def inspect(self, file: Path, report: Report) -> Inspection:
        raw = read_bytes(file, document=True)
        if raw.removeprefix(BOM.encode()).startswith(b"---"):
            raise InputError(
                "is Markdown, not JSON: perhaps the other MIF, or input for the `markdown` adapter",
                line=1,
            )
        parsed = strict_json.parse(raw, file)
        report.line_of = parsed.line_of
        if _is_a_neighbour(parsed.data, report):
            return Inspection(documents=1)
        _check_quirks(parsed, report)
        rules.check(parsed.data, report)
        return _summarize(parsed.data if isinstance(parsed.data, dict) else {})


def _is_a_neighbour(data: Any, report: Report) -> bool:
    """Another format gets one finding that names it, in place of a schema error for each record."""
    if shapes.is_other_mif(data):
        message = _OTHER_MIF
    elif looks := shapes.lookalike(data):
        message = f"this looks like {looks}"
    else:
        return False
    if not isinstance(data, dict):
        report.error("document/is-object", message)
    else:
        rule = "document/version-is-2" if "mif_version" in data else "document/version-required"
        report.error(rule, message, ("mif_version",))
    return True


def _check_quirks(parsed: Parsed, report: Report) -> None:
    for quirk in parsed.quirks:
        if quirk.kind == "bom":
            report.warn(
                "file/no-bom",
                "save the file without a byte order mark, which many parsers refuse",
                line=1,
            )
        else:
            report.warn(
                "file/unique-keys", f"{label(quirk.place)} is given twice; keep one", quirk.place
            )


def _summarize(document: Json) -> Inspection:
    memories = [memory for _, memory in objects(document.get("memories"))]
    used = Counter(
        {key: len([memory for memory in memories if memory.get(key)]) for key in _OF_A_MEMORY}
    )
    used.update(key for key in _OF_THE_DOCUMENT if document.get(key))
    return Inspection(records=len(memories), documents=1, features=used)
