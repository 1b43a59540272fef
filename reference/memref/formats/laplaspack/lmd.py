"""The parser of LMD (§4 and LMD_GRAMMAR.ebnf).

What matches no rule is prose, so no text is a syntax error. Where upstream's own files are looser
than the grammar, so is this parser (E10).
"""

import re
from dataclasses import dataclass, field

from memref.formats.laplaspack import names
from memref.io.files import BOM

# Each pattern can match a text in one way only, which keeps it linear. None has a possessive
# quantifier or an atomic group, since Python 3.11.2 matches those wrongly.
#
# A name is any text without `]]`. It may end in one `]`, as in `[[Berth [2]]]`.
REF = r"\[\[(\]?[^\]]+(?:\][^\]]+)*\]?)\]\]"
_KEY = r"[^\W\d_][\w-]*"  # a letter, then letters, digits, `_` and `-`
_ANY_REF = re.compile(REF)
_DECLARATION = re.compile(rf"{REF}[ \t]*")  # [[Pier]]
_PROPERTY = re.compile(rf">>({_KEY}):(.*)")  # >>depth: 7
# [[Pier]] ->(part_of) [[Quay]]
_ARROW = re.compile(rf"{REF}[ \t]*(?:→|--?>)[ \t]*(?:\(({_KEY})\)[ \t]*)?{REF}[ \t]*")
_OPENER = re.compile(rf"@@({'|'.join(names.THINK_TYPES)})([ \t].*)?")  # @@note on=Pier id=t1
_ATTRIBUTE = re.compile(r'(?<=[ \t])(\w+)=(?:"([^"]*)"|([^ \t]*))')  # id=t1, or on="North pier"
_THEN = re.compile(r"then> +(\S+)\s*")  # then> t1


@dataclass(slots=True)
class Property:
    """A `>>key: value` line (§4.2)."""

    key: str
    value: str
    line: int


@dataclass(slots=True)
class Node:
    """A `[[label]]` line, and the properties directly below it (§4.1)."""

    label: str
    sigil: str | None
    line: int
    properties: list[Property] = field(default_factory=list)


@dataclass(slots=True)
class Link:
    """An arrow line, or a ref in a property whose key is an edge role (§4.3)."""

    src: str
    dst: str
    spelling: str | None  # the role as written
    line: int
    is_strict: bool = True  # false for a property that is an edge only on a generous reading (E22)


@dataclass(slots=True)
class Fence:
    """A think as written, from `@@type` to `@@` (§4.4)."""

    type: str
    attributes: dict[str, str]
    line: int
    body: list[str] = field(default_factory=list)


@dataclass
class Document:
    """One text, with each line sorted into what it is. Lines count from 1."""

    nodes: list[Node] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    fences: list[Fence] = field(default_factory=list)
    prose: dict[int, str] = field(default_factory=dict)  # by line


def lines_of(text: str) -> list[str]:
    """Only LF ends a line, which rules out `str.splitlines`."""
    return text.removeprefix(BOM).replace("\r\n", "\n").split("\n")


def parse(text: str) -> Document:
    lines = lines_of(text)
    last_closer = _last_closer(lines)
    document = Document()
    node: Node | None = None  # the one whose properties are being read
    fence: Fence | None = None  # the one whose body is being read
    for number, line in enumerate(lines, 1):
        # 1. Inside a think, every line up to `@@` is body, even one that looks like a node.
        if fence:
            if closes_think(line):
                fence = None
            else:
                fence.body.append(line)
            continue

        # 2. A node's properties end at the first line that is not one.
        if node:
            found = _PROPERTY.fullmatch(line)
            if found:
                _add_property(document, node, Property(found[1], found[2].strip(" \t"), number))
                continue
            node = None

        # 3. Any other markup starts at column 0.
        if line.startswith("[["):
            node = _node(line, number)
            if node:
                document.nodes.append(node)
                continue
            link = _arrow(line, number)
            if link:
                document.links.append(link)
                continue
        elif line.startswith("@@") and number < last_closer:  # one that never closes is prose
            fence = _fence(line, number)
            if fence:
                document.fences.append(fence)
                continue

        document.prose[number] = line
    return document


def closes_think(line: str) -> bool:
    return line.rstrip(" \t") == "@@"


def is_sigil(character: str) -> bool:
    """Whether this is one of the display glyphs that may stand before a label."""
    return character in "!?*>@~"


def is_ref(text: str) -> bool:
    """Whether the text is one `[[ref]]` and nothing else."""
    return bool(_ANY_REF.fullmatch(text))


def refs_in(text: str) -> list[str]:
    """The labels that the text refers to."""
    # Cutting at the last `]]` keeps the search linear when brackets never close.
    closed = text[: text.rfind("]]") + 2]
    return [_label(name) for name in _ANY_REF.findall(closed)]


def mentions_in(body: str) -> list[str]:
    """The label of each `@[[label]]` in a think's body."""
    labels = []
    for line in body.split("\n"):
        for rest in line.split("@[[")[1:]:
            found = _ANY_REF.match(f"[[{rest}")
            if found:
                labels.append(found[1].strip())
    return labels


def predecessors_in(body: str) -> list[str]:
    """The id on each `then>` line of a think's body."""
    ids = []
    for line in body.split("\n"):
        found = _THEN.fullmatch(line)
        if found:
            ids.append(found[1])
    return ids


def prose_in(body: str) -> list[str]:
    """The lines of a think's body that are neither blank, nor a predecessor, nor a mention."""
    prose = []
    for line in body.split("\n"):
        text = line.strip()
        is_mention = text.startswith("@") and is_ref(text[1:])
        if text and not is_mention and not _THEN.fullmatch(text):
            prose.append(text)
    return prose


def _last_closer(lines: list[str]) -> int:
    """The number of the last line that could close a think, or 0."""
    for number in range(len(lines), 0, -1):
        if closes_think(lines[number - 1]):
            return number
    return 0


def _node(line: str, number: int) -> Node | None:
    found = _DECLARATION.fullmatch(line)
    if not found or not found[1].strip():
        return None
    return Node(_label(found[1]), _sigil(found[1]), number)


def _arrow(line: str, number: int) -> Link | None:
    found = _ARROW.fullmatch(line)
    if not found:
        return None
    src, role, dst = found.groups()
    return Link(_label(src), _label(dst), role, number)


def _fence(line: str, number: int) -> Fence | None:
    found = _OPENER.fullmatch(line)
    if not found:
        return None
    attributes = {}
    for key, quoted, token in _ATTRIBUTE.findall(found[2] or ""):
        attributes[key] = quoted or token
    return Fence(found[1], attributes, number)


def _add_property(document: Document, node: Node, new: Property) -> None:
    """A property whose key is an edge role is also a link to each ref in its value (§4.3)."""
    node.properties.append(new)
    if names.edge_role(new.key):  # under any other key a ref is plain text (E9)
        is_strict = new.key.islower() and is_ref(new.value)
        for label in refs_in(new.value):
            document.links.append(Link(node.label, label, new.key, new.line, is_strict))


def _sigil(name: str) -> str | None:
    """A glyph with nothing after it, as in `[[?]]`, is the label itself."""
    if is_sigil(name[0]) and name[1:].strip():
        return name[0]
    return None


def _label(name: str) -> str:
    return name[1:].strip() if _sigil(name) else name.strip()
