"""The validator for a pack, an LMD file or a folder of them."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from memref.io.errors import InputError
from memref.io.files import read_text
from memref.rules.findings import Report
from memref.rules.validator import Inspection, Validator

if TYPE_CHECKING:
    from memref.formats.laplaspack.graph import Graph

SOURCE_SUFFIXES = (".lmd", ".md")


class PackValidator(Validator):
    format = "laplaspack"
    unreadable_rule = "container/opens"
    encoding_rule = "source/is-utf-8"
    feature_levels = {
        "thinks": "0",
        "causal edges": "1",
        "stable ids": "2",
        "sealed": "3",
        "merged": "merge",
    }

    def covers(self, file: Path) -> bool:
        return file.suffix.lower() in (".laplaspack", ".lmd")

    def inspect(self, file: Path, report: Report) -> Inspection:
        """A record is an entity."""
        if file.suffix.lower() in SOURCE_SUFFIXES:
            return _inspect_source(file, report)
        return _inspect_pack(file, report)


# The format is imported where it is used, so that only a check of it pays for SQLite.


def _inspect_source(file: Path, report: Report) -> Inspection:
    from memref.formats.laplaspack.compiler import compile_source
    from memref.rules.laplaspack import source as source_rules

    text = read_text(file)
    if "\0" in text:
        raise InputError("is binary data, not LMD; give a pack the extension .laplaspack")
    source = compile_source([{"content": text}])
    source_rules.check(source, [report])
    return _counted(source.graph)


def _inspect_pack(file: Path, report: Report) -> Inspection:
    from memref.formats.laplaspack import container, seal
    from memref.formats.laplaspack.compiler import compile_source
    from memref.rules.laplaspack import pack as pack_rules

    pack = container.load(file, check_integrity=True)
    source = compile_source(pack.shards, is_merged=pack.is_merged)
    seal_state = seal.state(pack)
    pack_rules.check(pack, source, seal_state, report)
    inspection = _counted(source.graph)
    inspection.features["sealed"] = inspection.records if seal_state == "valid" else 0
    inspection.features["merged"] = inspection.records if pack.is_merged else 0
    return inspection


def _counted(graph: "Graph") -> Inspection:
    """How many entities there are, and how many of them use each feature."""
    from memref.formats.laplaspack import names

    hosts = {think.host for think in graph.thinks}
    causal_ends: set[str] = set()
    for edge in graph.edges:
        if edge.role in names.CAUSAL:
            causal_ends.update((edge.src, edge.dst))

    features = Counter(dict.fromkeys(PackValidator.feature_levels, 0))
    for entity in graph.entities:
        if entity.id in hosts:
            features["thinks"] += 1
        if entity.label in causal_ends:
            features["causal edges"] += 1
        if entity.stable_id:
            features["stable ids"] += 1
    return Inspection(records=len(graph.entities), documents=1, features=features)
