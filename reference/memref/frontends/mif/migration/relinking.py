"""Turns wiki-links into Markdown links, and mirrors each relationship in the body (1.x §5.3)."""

import re
from collections import Counter
from itertools import groupby

from memref.formats.mif import body
from memref.formats.mif.legacy import edges, wikilinks
from memref.formats.mif.links import kebab, slug
from memref.frontends.mif.migration.draft import BodyLink, Draft
from memref.frontends.mif.migration.targets import Targets
from memref.io.pointer import Json, objects

_HEADING = "## Relationships"
_MARKDOWN_SYNTAX = re.compile(r"[\[\]\\`<]")


def retarget(draft: Draft, targets: Targets) -> None:
    """Give each relationship the type and the target that 1.x writes."""
    for _, edge in objects(draft.memory.get("relationships")):
        if "type" not in edge or "target" not in edge:  # `fitting` sets it aside
            continue
        others = {key: edge.pop(key) for key in list(edge) if key not in edges.EDGE_KEYS}
        if isinstance(edge["target"], dict):  # a JSON-LD node that has more than an id
            others["target"] = edge["target"]
        old_type = str(edge["type"])
        old_target = edges.urn_of(edge)
        edge["type"] = _type(old_type)
        edge["target"] = targets.of(old_target, draft)
        if slug(kebab(old_type)) not in ("", slug(edge["type"])):  # such as one that is not ASCII
            others["type"] = old_type
        draft.respelled += [old_type, old_target, edges.name_of(old_target)]
        if others:
            _add_metadata(edge, others)

    # `[[Crew]]` and `[[notes/crew]]` may now be one relationship.
    declared = draft.memory.get("relationships")
    if draft.links and isinstance(declared, list):
        draft.memory["relationships"] = list({repr(edge): edge for edge in declared}.values())


def rewrite_links(draft: Draft, targets: Targets) -> None:
    """Replace the draft's wiki-links, and nothing else in its text."""
    lines = draft.memory["content"].split("\n")
    for number, group in groupby(draft.links, key=lambda link: link.written.line):
        line = lines[number]
        links = list(group)
        for link in links:
            draft.respelled.append(line[link.written.start : link.written.end])
        if _is_only_an_edge(line, links[0]):
            draft.respelled.append(links[0].written.label)
            target = targets.of(edges.target_of(links[0].written.name), draft)
            lines[number] = _mirror_line(_type(links[0].type), target, targets)
            continue
        pieces = []
        done = 0
        for link in links:
            pieces += [line[done : link.written.start], _markdown_link(link, draft, targets)]
            done = link.written.end
        lines[number] = "".join(pieces) + line[done:]
    draft.memory["content"] = "\n".join(lines)


def add_mirror(draft: Draft, targets: Targets) -> None:
    """Add a line for each relationship that the body does not have yet."""
    declared = objects(draft.memory.get("relationships"))
    if not declared:
        return
    content = draft.memory["content"]
    wanted = Counter((edge["type"], edge["target"]) for _, edge in declared)
    missing = list((wanted - _mirrored(content)).elements())
    if not missing:
        return
    lines = "\n".join(_mirror_line(type, target, targets) for type, target in missing)
    completed = f"{content}\n\n{_HEADING}\n\n{lines}"
    if draft.links:  # only then is a Relationships section in the text surely one
        completed = _in_own_section(content, lines) or completed
    # A code fence or a comment that never closes would swallow the lines after it.
    if wanted - _mirrored(completed):
        completed = f"{_HEADING}\n\n{lines}\n\n## Content\n\n{content}"
    draft.memory["content"] = completed


def _add_metadata(edge: Json, others: Json) -> None:
    metadata = edge.get("metadata", {})
    if not isinstance(metadata, dict):
        metadata = {"metadata": metadata}
    edge["metadata"] = others | metadata


def _type(name: str) -> str:
    """A type in 1.x has lower-case letters, digits and hyphens, and may have a prefix."""
    parts = []
    for part in kebab(name).rsplit(":", 1):
        words = re.findall("[a-z0-9]+", part)
        if words:
            parts.append("-".join(words))
    return ":".join(parts) or "relates-to"


def _is_only_an_edge(line: str, link: BodyLink) -> bool:
    """Whether a line is `- type [[name]]` and no more, under the Relationships heading."""
    written = link.written
    if written.section != "relationships" or not written.leads_to_another_note or link.text:
        return False
    before = line[: written.start].strip(" \t-*+:")
    return before == written.label and not line[written.end :].strip()


def _markdown_link(link: BodyLink, draft: Draft, targets: Targets) -> str:
    name = link.written.name
    if link.written.mark == "@":  # the front matter has the entity
        return name
    if name.startswith("#"):
        return f"[{_escaped(link.text or name[1:])}](#{slug(name)})"
    target = targets.of(edges.target_of(name), draft)
    markdown = f"[{_escaped(link.text or name)}]({target})"
    is_note = target.partition("#")[0].endswith(".md")
    # Markdown can embed a picture, but no note.
    return "!" + markdown if link.written.mark == "!" and not is_note else markdown


def _mirror_line(type: str, target: str, targets: Targets) -> str:
    return f"- {type} [{_escaped(targets.title_of(target))}]({target})"


def _mirrored(content: str) -> Counter[tuple[str, str]]:
    lines = body.plain_edges(body.outline(content, 1), content, 1)
    return Counter((edge.label, edge.target) for edge in lines)


def _in_own_section(content: str, new_lines: str) -> str | None:
    """The content with these lines under its Relationships heading, if it has one."""
    lines = content.split("\n")
    for line in wikilinks.lines(content):
        if line.section == "relationships":
            lines[line.number] += f"\n\n{new_lines}"
            return "\n".join(lines)
    return None


def _escaped(text: str) -> str:
    """Text that can stand in a link's brackets."""
    one_line = " ".join(text.encode("utf-8", "backslashreplace").decode().split())
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", one_line) or "untitled"
