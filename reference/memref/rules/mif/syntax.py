"""Rules on how a memory is written down, before its fields are looked at."""

from memref.formats.mif.projection import URN
from memref.formats.mif.versions import Version
from memref.io.parsed import Parsed
from memref.io.pointer import Json, dig
from memref.rules.findings import Report
from memref.rules.mif import context
from memref.rules.schema import label

# The keys whose insides the spec leaves to the author.
_FREE_FORM = ("extensions", "entity", "provenance", "properties")


def check_quirks(parsed: Parsed, report: Report) -> None:
    for quirk in parsed.quirks:
        name, at, line = label(quirk.place), quirk.place, quirk.line
        if quirk.kind == "bom":
            report.warn(
                "file/no-bom",
                "the file starts with a byte order mark, which many readers trip on",
                line=1,
            )
        elif quirk.kind == "duplicate-key":
            report.error("file/unique-keys", f"{name} is given twice; keep one", at, line=line)
        elif quirk.kind == "non-finite":
            report.error(
                "file/finite-numbers",
                f"{name} is NaN or infinite, which JSON cannot hold",
                at,
                line=line,
            )
        else:
            message = f"YAML 1.1 and 1.2 read {name} differently; quote it, or write it out plainly"
            report.warn("file/yaml-unambiguous", message, at, dig(parsed.data, at), line)


def check_front_matter(fields: Json, report: Report, *, in_bundle: bool) -> None:
    if "type" not in fields and ("conceptType" in fields or "memoryType" in fields):
        message = "the front matter is in the JSON-LD-keys dialect (`@id`, `conceptType`); write `id` and `type`"
        if in_bundle:
            report.error("bundle/concepts-have-type", message)
        else:
            report.warn("core/plain-front-matter-keys", message)
    if str(fields.get("id")).startswith(URN):
        report.warn(
            "core/id-is-bare",
            f"`id` already starts with {URN}, which conversion adds",
            ("id",),
            fields["id"],
        )
    if "content" in fields:
        message = (
            "the body is the content, so conversion has no place for a `content` key; rename it"
        )
        report.warn("core/content-is-the-body", message, ("content",))


def check_jsonld(document: Json, report: Report, version: Version = "1") -> None:
    contexts = document.get("@context")
    if contexts is not None and not any(
        map(context.is_mif_context, contexts if type(contexts) is list else [contexts])
    ):
        report.warn(
            "jsonld/context-by-url",
            "`@context` does not name MIF's context by its URL",
            ("@context",),
        )
    # A field of the wrong shape has its own finding, which says more than an expansion error.
    if any(finding.severity == "error" for finding in report.findings):
        return
    if fault := context.expansion_fault(document, version):
        if context.expansion_fault(
            {key: value for key, value in document.items() if key not in _FREE_FORM}, version
        ):
            report.error("jsonld/expands", f"the document is not valid JSON-LD 1.1: {fault}")
        else:
            message = f"JSON-LD takes `id` and `type` in free-form data for keywords and stops ({fault}); rename them"
            report.warn("jsonld/free-form-data-expands", message)
