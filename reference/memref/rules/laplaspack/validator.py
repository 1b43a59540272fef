"""The validator for a pack, an LMD file or a folder of them."""

from collections import Counter
from pathlib import Path

from memref.io.errors import InputError
from memref.io.files import read_text
from memref.rules.findings import Report
from memref.rules.validator import Inspection, Validator

_SOURCE_SUFFIXES = (".lmd", ".md")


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
        # Imported here, so that only a check of this format pays for SQLite.
        from memref.formats.laplaspack import container, names
        from memref.formats.laplaspack.compiler import Source
        from memref.rules.laplaspack import pack as pack_rules
        from memref.rules.laplaspack import source as source_rules

        if file.suffix.lower() in _SOURCE_SUFFIXES:
            if "\0" in (text := read_text(file)):
                raise InputError("is binary data, not LMD; give a pack the extension .laplaspack")
            source, manifest = Source([{"content": text}]), {}
            source_rules.check(source, [report])
        else:
            pack = container.load(file, check_integrity=True)
            source, manifest = Source(pack.shards, is_merged=pack.is_merged), pack.manifest
            pack_rules.check(pack, source, report)
        graph = source.graph
        causal = {
            end for edge in graph.edges if edge.role in names.CAUSAL for end in (edge.src, edge.dst)
        }
        hosts, records = {think.host for think in graph.thinks}, len(graph.entities)
        features = {
            "thinks": sum(entity.id in hosts for entity in graph.entities),
            "causal edges": sum(entity.label in causal for entity in graph.entities),
            "stable ids": sum(bool(entity.stable_id) for entity in graph.entities),
            "sealed": records * bool(manifest.get("sig")),
            "merged": records * ("merged_from" in manifest),
        }
        return Inspection(records=records, documents=1, features=Counter(features))
