"""A seeded sample of cosmic-ray's mutants of the reference."""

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

# No request of the protocol reaches a command line, and `serve.py` is the protocol's own plumbing.
OUT_OF_SCOPE = ("cli.py", "__main__.py", "core/terminal.py", "memref/serve.py")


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
class Site:
    """An operator, a number, a condition or the like, and the ways in which cosmic-ray can change it."""

    name: str
    file: str
    line: int
    changes: list[
        tuple[str, int]
    ]  # an operator of cosmic-ray's, and which of its occurrences in the file


def sites(package: Path) -> list[Site]:
    files = (
        file for file in sorted(package.rglob("*.py")) if not any(map(file.match, OUT_OF_SCOPE))
    )
    return [
        site
        for file in files
        for site in _sites_in(file.relative_to(package).as_posix(), file.read_text("utf-8"))
    ]


def sample(package: Path, among: list[Site], seed: int, size: int) -> list[Mutant]:
    """One mutant for each site that is drawn, since the eleven ways to break one `|` all end in the same crash.

    Sites are drawn by a hash of their text, so an edit elsewhere leaves the sample as it was.
    """
    drawn = sorted(among, key=lambda site: _digest(seed, site.name))[:size]
    return [
        _mutant(package, site, seed)
        for site in sorted(drawn, key=lambda site: (site.file, site.line))
    ]


def _mutant(package: Path, site: Site, seed: int) -> Mutant:
    operator, occurrence = min(
        site.changes, key=lambda change: _digest(seed, site.name, site.changes.index(change))
    )
    original = (package / site.file).read_text("utf-8")
    source = import_module("cosmic_ray.mutating").mutate_code(
        original, _operators()[operator], occurrence
    )
    diff = list(ndiff(original.split("\n"), source.split("\n")))
    before, after = (
        " ".join(line[2:].strip() for line in diff if line[0] == sign) for sign in "-+"
    )
    id = _digest(site.name, after)[:8]
    return Mutant(id, site.file, site.line, _statement(original, site.line), before, after, source)


@cache
def _operators() -> dict[str, Any]:
    """All of those that need no configuration."""
    provider = import_module("cosmic_ray.operators.provider").OperatorProvider()
    return {name: provider[name]() for name in provider if not provider[name].arguments()}


def _sites_in(file: str, source: str) -> Iterator[Site]:
    trees = import_module("cosmic_ray.ast")
    nodes, lines, types = (
        list(trees.ast_nodes(trees.get_ast(source))),
        source.split("\n"),
        _annotations(source),
    )
    changes: dict[tuple[Position, Position], list[tuple[str, int]]] = {}
    for name, operator in _operators().items():
        for occurrence, span in enumerate(
            span for node in nodes for span in operator.mutation_positions(node)
        ):
            if not any(start <= span[0] < end for start, end in types):
                changes.setdefault(span, []).append((name, occurrence))
    repeats: Counter[str] = Counter()
    for ((line, _), _), ways in sorted(changes.items()):
        name = f"{file}: {lines[line - 1].strip()}"
        repeats[name] += 1
        yield Site(f"{name} #{repeats[name]}", file, line, ways)


def _annotations(source: str) -> list[tuple[Position, Position]]:
    """Where the types are. The `|` in `str | None` is not behaviour."""
    found = (
        getattr(node, key, None)
        for node in ast.walk(ast.parse(source))
        for key in ("annotation", "returns")
    )
    return [
        ((one.lineno, one.col_offset), (one.end_lineno, one.end_col_offset)) for one in found if one
    ]


def _statement(source: str, line: int) -> range:
    spans = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt):
            first = min(one.lineno for one in (node, *getattr(node, "decorator_list", ())))
            spans.append(
                (range(first, (node.end_lineno or first) + 1), getattr(node, "body", None))
            )
    span, body = min((pair for pair in spans if line in pair[0]), key=lambda pair: len(pair[0]))
    return range(span.start, body[0].lineno) if body and line < body[0].lineno else span


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()
