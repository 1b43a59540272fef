"""A seeded sample of cosmic-ray's mutants of the reference.

cosmic-ray is an optional dependency, so it is imported only where it is used.
"""

import ast
import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import ndiff
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

Position = tuple[int, int]  # a line, and a column in characters
Span = tuple[Position, Position]

# No request of the protocol reaches a command line, and `serve.py` is the protocol's own plumbing.
OUT_OF_SCOPE = (
    "cli.py",
    "__main__.py",
    "frontends/destination.py",
    "frontends/limit_flags.py",
    "frontends/terminal.py",
    "memref/serve.py",
)


@dataclass(frozen=True)
class Mutant:
    id: str  # stays the same while its line does
    file: str
    line: int
    statement: range  # the lines of the statement, or of the head of the block, that it is in
    before: str
    after: str
    source: str  # the whole mutated file


@dataclass(frozen=True)
class Change:
    """One of cosmic-ray's operators, and which of its occurrences in a file is meant."""

    operator: str
    occurrence: int


@dataclass(frozen=True)
class Site:
    """An operator, a number, a condition or the like, and the ways to change it."""

    name: str
    file: str
    line: int
    changes: list[Change]


def sites(package: Path) -> list[Site]:
    found: list[Site] = []
    for path in sorted(package.rglob("*.py")):
        if not any(path.match(pattern) for pattern in OUT_OF_SCOPE):
            found += _sites_in(path.relative_to(package).as_posix(), path.read_text("utf-8"))
    return found


def sample(package: Path, among: list[Site], seed: int, size: int) -> list[Mutant]:
    """One mutant for each site that is drawn: the eleven ways to break a `|` all crash alike.

    Sites are drawn by a hash of their text, so an edit elsewhere leaves the sample as it was.
    """
    drawn = sorted(among, key=lambda site: _digest(seed, site.name))[:size]
    drawn.sort(key=lambda site: (site.file, site.line))
    return [_mutant(package, site, seed) for site in drawn]


def _mutant(package: Path, site: Site, seed: int) -> Mutant:
    index = min(range(len(site.changes)), key=lambda index: _digest(seed, site.name, index))
    change = site.changes[index]
    original = (package / site.file).read_text("utf-8")
    mutating = import_module("cosmic_ray.mutating")
    source = mutating.mutate_code(original, _operators()[change.operator], change.occurrence)

    diff = list(ndiff(original.split("\n"), source.split("\n")))
    after = _lines_marked("+", diff)
    return Mutant(
        id=_digest(site.name, after)[:8],
        file=site.file,
        line=site.line,
        statement=_statement_around(site.line, original),
        before=_lines_marked("-", diff),
        after=after,
        source=source,
    )


def _lines_marked(sign: str, diff: list[str]) -> str:
    return " ".join(line[2:].strip() for line in diff if line.startswith(sign))


@cache
def _operators() -> dict[str, Any]:
    """All of those that need no configuration."""
    provider = import_module("cosmic_ray.operators.provider").OperatorProvider()
    return {name: provider[name]() for name in provider if not provider[name].arguments()}


def _sites_in(file: str, source: str) -> Iterator[Site]:
    """A site is named by the text of its line, and numbered among those with the same text."""
    lines = source.split("\n")
    changes = _changes_by_span(source)
    times_seen: Counter[str] = Counter()
    for span in sorted(changes):
        line, _ = span[0]
        name = f"{file}: {lines[line - 1].strip()}"
        times_seen[name] += 1
        yield Site(f"{name} #{times_seen[name]}", file, line, changes[span])


def _changes_by_span(source: str) -> dict[Span, list[Change]]:
    trees = import_module("cosmic_ray.ast")
    nodes = list(trees.ast_nodes(trees.get_ast(source)))
    annotations = _annotations(source)
    changes: dict[Span, list[Change]] = {}
    for name, operator in _operators().items():
        spans: list[Span] = []
        for node in nodes:
            spans += operator.mutation_positions(node)
        for occurrence, span in enumerate(spans):
            if not any(start <= span[0] < end for start, end in annotations):
                changes.setdefault(span, []).append(Change(name, occurrence))
    return changes


def _annotations(source: str) -> list[Span]:
    """Where the types are. The `|` in `str | None` is not behaviour."""
    spans = []
    for node in ast.walk(ast.parse(source)):
        annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
        if annotation:
            start = (annotation.lineno, annotation.col_offset)
            end = (annotation.end_lineno, annotation.end_col_offset)
            spans.append((start, end))
    return spans


def _statement_around(line: int, source: str) -> range:
    """The lines of the smallest statement that has this line. A block's body is left out."""
    around = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt) and line in _lines_of(node):
            around.append(node)
    smallest = min(around, key=lambda node: len(_lines_of(node)))
    lines = _lines_of(smallest)
    body = getattr(smallest, "body", None)
    if body and line < body[0].lineno:
        return range(lines.start, body[0].lineno)
    return lines


def _lines_of(statement: ast.stmt) -> range:
    decorators = getattr(statement, "decorator_list", [])
    first = decorators[0].lineno if decorators else statement.lineno
    return range(first, (statement.end_lineno or first) + 1)


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()
