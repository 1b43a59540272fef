"""In 1.x, a list under `## Citations` needs entries in the front matter (§5.4).

Another product's text may have such a list too, and the memory must be valid all the same.
"""

from memref.formats.mif import body, projection
from memref.frontends.mif.migration.draft import Draft
from memref.io import markdown
from memref.io.pointer import Json
from memref.rules.findings import Report
from memref.rules.mif import fields, sections


def reconcile(draft: Draft) -> None:
    """Give the cited links entries. Only if that does not do is the heading changed."""
    memory = draft.memory
    if "citations" not in memory["content"].lower():
        return
    outline = body.outline(memory["content"], 1)
    if _is_valid(memory, outline):
        return
    entries = [_entry(link) for link in outline.citations]
    if "citations" not in memory and _is_valid({**memory, "citations": entries}, outline):
        memory["citations"] = entries
        draft.remarks.append("the links in its Citations section were added to `citations`")
    else:
        memory["content"] = _with_deeper_heading(memory["content"])
        draft.remarks.append(
            "its Citations heading was moved a level down, since `citations` cannot hold that list"
        )


def _entry(link: body.Link) -> Json:
    return {
        "@type": "Citation",
        "citationType": "other",
        "citationRole": "background",
        "title": link.label,
        "url": link.target,
    }


def _is_valid(memory: Json, outline: body.Outline) -> bool:
    report = Report("mif-1", "")
    sections.check_citations(memory, outline, report)
    return not report.findings and fields.SCHEMA.problem(projection.project(memory)) is None


def _with_deeper_heading(content: str) -> str:
    source = content.encode()
    pieces = []
    done = 0
    text = ""
    for event in markdown.events(content):
        if event.kind == "Text":
            text += event.detail
        elif event.tag == "Heading" and event.kind == "Start":
            text = ""
        elif event.detail == "H2" and text.strip().lower() == "citations":
            pieces += [source[done : event.start], f"### {text.strip()}\n".encode()]
            done = event.end
    return b"".join([*pieces, source[done:]]).decode()
