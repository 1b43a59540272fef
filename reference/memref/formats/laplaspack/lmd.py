"""The LMD parser. What matches no rule is prose, so no text is a syntax error."""

import re
from dataclasses import dataclass, field

from memref.formats.laplaspack import names
from memref.io.files import BOM

SIGILS = "!?*>@~"

_REF = r"\[\[((?:[^\]]++|\](?!\]))++\]?)\]\]"
_KEY = r"[^\W\d_][\w-]*+"
_ANY_REF = re.compile(_REF)
_DECLARATION = re.compile(rf"{_REF}[ \t]*")
_PROPERTY = re.compile(rf">>({_KEY}):(.*)")
_ARROW = re.compile(rf"{_REF}[ \t]*(?:→|--?>)[ \t]*+(?:\(({_KEY})\))?[ \t]*{_REF}[ \t]*")
_OPENER = re.compile(rf"@@({'|'.join(names.THINK_TYPES)})([ \t].*)?")
_ATTRIBUTE = re.compile(r'(?<=[ \t])(\w++)=(?:"([^"]*)"|([^ \t]*))')
_THEN = re.compile(r"then> +(\S+)\s*")


@dataclass(slots=True)
class Property:
    key: str
    value: str
    line: int


@dataclass(slots=True)
class Node:
    label: str
    sigil: str | None
    line: int
    properties: list[Property] = field(default_factory=list)


@dataclass(slots=True)
class Link:
    src: str
    dst: str
    spelling: str | None  # the role as written
    line: int
    is_strict: bool = True  # false for a property that is an edge only on a generous reading (E22)


@dataclass(slots=True)
class Fence:
    """A think as written."""

    type: str
    attributes: dict[str, str]
    body: list[str]
    line: int


@dataclass
class Document:
    nodes: list[Node] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    fences: list[Fence] = field(default_factory=list)
    prose: list[tuple[int, str]] = field(default_factory=list)


def lines_of(text: str) -> list[str]:
    return text.removeprefix(BOM).replace("\r\n", "\n").split("\n")


def parse(text: str) -> Document:
    lines, document = lines_of(text), Document()
    last_closer = next(
        (number for number in range(len(lines), 0, -1) if _closes(lines[number - 1])), 0
    )
    node: Node | None = None
    fence: Fence | None = None
    for number, line in enumerate(lines, 1):
        if node and (found := _PROPERTY.fullmatch(line)):
            _add_property(document, node, Property(found[1], found[2].strip(" \t"), number))
            continue
        node = None
        if fence and _closes(line):
            fence = None
        elif fence:
            fence.body.append(line)
        elif not line.startswith(("[[", "@@")):
            document.prose.append((number, line))
        elif (found := _DECLARATION.fullmatch(line)) and found[1].strip():
            node = Node(*_split_sigil(found[1]), number)
            document.nodes.append(node)
        elif found := _ARROW.fullmatch(line):
            document.links.append(
                Link(_split_sigil(found[1])[0], _split_sigil(found[3])[0], found[2], number)
            )
        elif number < last_closer and (found := _OPENER.fullmatch(line)):
            attributes = {
                key: quoted or token for key, quoted, token in _ATTRIBUTE.findall(found[2] or "")
            }
            fence = Fence(found[1], attributes, [], number)
            document.fences.append(fence)
        else:
            document.prose.append((number, line))
    return document


def refs_in(text: str) -> list[str]:
    # Cutting at the last `]]` keeps the search linear when brackets never close.
    return [_split_sigil(name)[0] for name in _ANY_REF.findall(text[: text.rfind("]]") + 2])]


def mentions_in(body: str) -> list[str]:
    parts = (part for line in body.split("\n") for part in line.split("@[[")[1:])
    return [found[1].strip() for part in parts if (found := _ANY_REF.match(f"[[{part}"))]


def predecessors_in(body: str) -> list[str]:
    return [found[1] for line in body.split("\n") if (found := _THEN.fullmatch(line))]


def prose_in(body: str) -> list[str]:
    """The lines of a think's body that are neither blank, nor a predecessor, nor a mention."""
    lines = (line.strip() for line in body.split("\n"))
    return [line for line in lines if line and not _THEN.fullmatch(line) and not _is_mention(line)]


def _is_mention(line: str) -> bool:
    return line.startswith("@") and bool(_ANY_REF.fullmatch(line, 1))


def _closes(line: str) -> bool:
    return line.rstrip(" \t") == "@@"


def _split_sigil(name: str) -> tuple[str, str | None]:
    return (
        (name[1:].strip(), name[0])
        if name[0] in SIGILS and name[1:].strip()
        else (name.strip(), None)
    )


def _add_property(document: Document, node: Node, new: Property) -> None:
    node.properties.append(new)
    if names.edge_role(new.key):
        is_strict = new.key.islower() and bool(_ANY_REF.fullmatch(new.value))
        document.links += (
            Link(node.label, ref, new.key, new.line, is_strict) for ref in refs_in(new.value)
        )
