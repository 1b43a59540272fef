"""The validator for MIF v2 documents."""

from collections import Counter
from pathlib import Path
from typing import Any

from memref.formats.mif_v2 import shapes, validity
from memref.io import strict_json
from memref.io.errors import InputError
from memref.io.files import BOM, read_bytes
from memref.io.parsed import Parsed
from memref.io.pointer import Json, objects
from memref.io.schema import label
from memref.rules.findings import Report
from memref.rules.mif_v2 import advice
from memref.rules.validator import Inspection, Validator

_OTHER_MIF = (
    "this is the other MIF, which shares only its name with MIF v2; check it as mif-1 or mif-0.1"
)
# The features that an export may show, each with the level that it belongs to.
_OF_THE_DOCUMENT = {
    "vendor_extensions": "roundtrip",
    "knowledge_graph": "lossless",
    "export_meta": "lossless",
}
_OF_A_MEMORY = {
    "content": "core",
    "memory_type": "roundtrip",
    "entities": "roundtrip",
    "updated_at": "lossless",
    "tags": "lossless",
    "metadata": "lossless",
    "embeddings": "lossless",
    "source": "lossless",
    "parent_id": "lossless",
    "related_memory_ids": "lossless",
}


class MifV2Validator(Validator):
    """Each file is a document of its own."""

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
        for breach in validity.breaches(parsed.data):
            report.error(breach.rule, breach.message, breach.place, breach.found)
        if not isinstance(parsed.data, dict):
            return Inspection(documents=1)
        advice.check(parsed.data, report)
        return _summarize(parsed.data)


def _is_a_neighbour(data: Any, report: Report) -> bool:
    """Another format gets one finding that names it, in place of errors for each record."""
    if shapes.is_other_mif(data):
        message = _OTHER_MIF
    elif looks := shapes.lookalike(data):
        message = f"this looks like {looks}"
    else:
        return False
    if not isinstance(data, dict):
        report.error("document/is-object", message)
    elif "mif_version" in data:
        report.error("document/version-is-2", message, ("mif_version",))
    else:
        report.error("document/version-required", message, ("mif_version",))
    return True


def _check_quirks(parsed: Parsed, report: Report) -> None:
    for quirk in parsed.quirks:
        if quirk.kind == "bom":
            message = "save the file without a byte order mark, which many parsers refuse"
            report.warn("file/no-bom", message, line=1)
        else:
            message = f"{label(quirk.place)} is given twice; keep one"
            report.warn("file/unique-keys", message, quirk.place)


def _summarize(document: Json) -> Inspection:
    memories = [memory for _, memory in objects(document.get("memories"))]
    used: Counter[str] = Counter()
    for key in _OF_A_MEMORY:
        used[key] = len([memory for memory in memories if memory.get(key)])
    used.update(key for key in _OF_THE_DOCUMENT if document.get(key))
    return Inspection(records=len(memories), documents=1, features=used)
