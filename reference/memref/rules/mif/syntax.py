"""Rules on how a memory is written down, apart from what its fields hold."""

from memref.formats.mif.projection import URN
from memref.formats.mif.versions import Version
from memref.io.parsed import Parsed
from memref.io.pointer import Json, dig
from memref.io.schema import label
from memref.rules.findings import Report
from memref.rules.mif import context

# The keys whose insides the spec leaves to the author.
_FREE_FORM = ("extensions", "entity", "provenance", "properties")


def check_quirks(parsed: Parsed, report: Report) -> None:
    """What can be read, but not alike by every parser (E10, E11)."""
    for quirk in parsed.quirks:
        name = label(quirk.place)
        if quirk.kind == "bom":
            message = "the file starts with a byte order mark, which many readers trip on"
            report.warn("file/no-bom", message, line=1)
        elif quirk.kind == "duplicate-key":
            message = f"{name} is given twice; keep one"
            report.error("file/unique-keys", message, quirk.place, line=quirk.line)
        elif quirk.kind == "non-finite":
            message = f"{name} is NaN or infinite, which JSON cannot hold"
            report.error("file/finite-numbers", message, quirk.place, line=quirk.line)
        else:
            message = f"YAML 1.1 and 1.2 read {name} differently; quote it, or write it out plainly"
            found = dig(parsed.data, quirk.place)
            report.warn("file/yaml-unambiguous", message, quirk.place, found, quirk.line)


def check_front_matter(front: Json, report: Report, *, in_bundle: bool) -> None:
    """The front matter of 1.x (E34)."""
    if "type" not in front and ("conceptType" in front or "memoryType" in front):
        message = (
            "the front matter is in the JSON-LD-keys dialect (`@id`, `conceptType`); "
            "write `id` and `type`"
        )
        if in_bundle:
            report.error("bundle/concepts-have-type", message)
        else:
            report.warn("core/plain-front-matter-keys", message)
    check_id_is_bare(front, report)
    if "content" in front:
        message = (
            "the body is the content, so conversion has no place for a `content` key; rename it"
        )
        report.warn("core/content-is-the-body", message, ("content",))


def check_id_is_bare(front: Json, report: Report) -> None:
    if str(front.get("id")).startswith(URN):
        message = f"`id` already starts with {URN}, which conversion adds"
        report.warn("core/id-is-bare", message, ("id",), front["id"])


def check_jsonld(document: Json, report: Report, version: Version = "1") -> None:
    """Call this after the rules on the fields."""
    _check_context(document.get("@context"), report)
    # A field of the wrong shape has its own finding, which says more than an expansion error.
    if any(finding.severity == "error" for finding in report.findings):
        return
    fault = context.expansion_fault(document, version)
    if fault is None:
        return
    own_fields = {key: value for key, value in document.items() if key not in _FREE_FORM}
    if context.expansion_fault(own_fields, version):
        report.error("jsonld/expands", f"the document is not valid JSON-LD 1.1: {fault}")
    else:  # E33
        message = (
            f"JSON-LD takes `id` and `type` in free-form data for keywords and stops ({fault}); "
            "rename them"
        )
        others = {key: value for key, value in document.items() if key != "extensions"}
        at = () if context.expansion_fault(others, version) else ("extensions",)
        report.warn("jsonld/free-form-data-expands", message, at)


def _check_context(stated: object, report: Report) -> None:
    if stated is None:  # the schema reports that
        return
    contexts = stated if isinstance(stated, list) else [stated]
    if not any(context.is_mif_context(one) for one in contexts):
        message = "`@context` does not name MIF's context by its URL"
        report.warn("jsonld/context-by-url", message, ("@context",))
