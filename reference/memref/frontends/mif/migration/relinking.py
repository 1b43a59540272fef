"""Turns wiki-links into Markdown links, and mirrors each relationship in the body (1.x §5.3)."""

import re
from urllib.parse import quote

from memref.formats.mif import body
from memref.formats.mif.legacy import edges, wikilinks
from memref.formats.mif.legacy.wikilinks import WikiLink
from memref.formats.mif.links import UUID, handle, handles, slug
from memref.formats.mif.projection import ENTITY_URN
from memref.frontends.mif.migration.draft import Draft
from memref.io.pointer import Json, objects

_HEADING = "## Relationships"
_SUFFIX = re.compile(r"(\.memory)?(\.md)?$")


class Linker:
    def __init__(self, placed: dict[str, Draft]) -> None:
        """A memory that had to take another file name still answers to its old one."""
        self.by_old_path = {draft.path.lower(): path for path, draft in placed.items()}
        self.by_name = {handle(draft.path): path for path, draft in placed.items()}
        self.by_name |= handles({path: draft.memory for path, draft in placed.items()})
        self.titles = {path: str(draft.memory.get("title", "")) for path, draft in placed.items()}

    def retarget(self, memory: Json) -> None:
        for _, edge in objects(memory.get("relationships")):
            if "type" in edge and "target" in edge:
                extra = {key: edge.pop(key) for key in list(edge) if key not in edges.EDGE_KEYS}
                edge |= {
                    "type": _type(str(edge["type"])),
                    "target": self._target(edges.urn_of(edge)),
                }
                if extra:
                    edge["metadata"] = extra | (
                        edge["metadata"] if isinstance(edge.get("metadata"), dict) else {}
                    )

    def content(self, memory: Json) -> str:
        relationships = [edge for _, edge in objects(memory.get("relationships"))]
        mirror = {(edge["type"], edge["target"]): self._mirror_line(edge) for edge in relationships}
        lines = memory["content"].split("\n")
        for link in reversed(list(wikilinks.links(memory["content"]))):
            before, after = lines[link.line][: link.start], lines[link.line][link.end :]
            edge = edges.relationship(link)
            key = _type(edge["type"]), self._target(edge["target"])
            is_bare = (
                before.strip(" \t-*+:") == link.label
                and not after.strip()
                and not _display_text(link)
            )
            if link.section == "relationships" and is_bare and key in mirror:
                lines[link.line] = mirror[key]
            else:
                lines[link.line] = before + self._markdown(link) + after
        return _with_mirror("\n".join(lines), list(mirror.values()))

    def _target(self, urn: str) -> str:
        """A path where the memory is in the bundle, and where it would be if the name is all that is known."""
        name, _, anchor = edges.name_of(urn).partition("#")
        fragment = "#" + slug(anchor) if anchor else ""
        if urn.startswith(ENTITY_URN):
            return quote(urn, safe=":/#%")
        old_path = _SUFFIX.sub("", name.lower()).lstrip("/") if "/" in name else ""
        if path := self.by_old_path.get(old_path) or self.by_name.get(handle(name)):
            return quote(path) + fragment
        if UUID.fullmatch(name) or ":" in name.removeprefix("memory:"):
            return quote(urn, safe=":/#%")
        return (
            quote(f"/{name.removeprefix('memory:').removesuffix('.md').lstrip('/')}.md") + fragment
        )

    def _mirror_line(self, edge: Json) -> str:
        path = edges.name_of(edge["target"]).partition("#")[0]
        text = self.titles.get(path) or path.rpartition("/")[2].removesuffix(".md")
        return f"- {edge['type']} [{_plain(text)}]({edge['target']})"

    def _markdown(self, link: WikiLink) -> str:
        if link.mark == "@":
            return link.name
        if link.name.startswith("#"):
            return f"[{_plain(_display_text(link) or link.name[1:])}](#{slug(link.name)})"
        if link.mark == "!" and re.search(r"\.(?!md$)\w{2,4}$", link.name):
            return f"![{_plain(link.name)}]({quote(link.name)})"
        return f"[{_plain(_display_text(link) or link.name)}]({self._target(edges.target_of(link.name))})"


def _with_mirror(content: str, mirror: list[str]) -> str:
    rows = [(line.section, line.prose) for line in wikilinks.lines(content)]
    present = {line for section, line in rows if section == "relationships"}
    if not (missing := "\n".join(line for line in mirror if line not in present)):
        return content
    if present:
        lines = content.split("\n")
        lines[
            next(number for number, (section, _) in enumerate(rows) if section == "relationships")
        ] += f"\n\n{missing}"
        return "\n".join(lines)
    appended = f"{content}\n\n{_HEADING}\n\n{missing}"
    # A code fence or a comment that never closes would swallow a section after it.
    return (
        appended
        if body.outline(appended, 1).edges
        else f"{_HEADING}\n\n{missing}\n\n## Content\n\n{content}"
    )


def _type(name: str) -> str:
    words = (re.findall("[a-z0-9]+", part) for part in edges.markdown_type(name).rsplit(":", 1))
    return ":".join(filter(None, map("-".join, words))) or "relates-to"


def _display_text(link: WikiLink) -> str:
    return next((part.strip('"') for part in link.parts if not edges.is_type(part)), "")


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[\[\]\\`<]", " ", text).split()) or "untitled"
