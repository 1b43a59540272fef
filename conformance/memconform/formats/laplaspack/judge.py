"""How the suite judges laplaspack.

spec/laplaspack/expectations.yaml describes the keys of `expect` that are checked here.
"""

import json
from collections.abc import Iterator

from memconform.api.judge import Judge, Mismatch, Observation
from memconform.formats.laplaspack import answers, contents, packs, written
from memref.formats.laplaspack import container
from memref.formats.laplaspack.tables import GRAPH_TABLES
from memref.io.pointer import Json
from memref.rules.laplaspack.validator import PackValidator


def _against_step(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    """Compares one part with an earlier step's. The rest, such as the time of a build, differs."""
    earlier = seen.earlier[expected["step"]]
    step = f"step {expected['step'] + 1}"
    if expected.get("same") == "graph":
        graph_before = contents.came_back(earlier)
        graph_now = contents.came_back(seen)
        for table in GRAPH_TABLES:
            before = _in_one_order(graph_before[table])
            now = _in_one_order(graph_now[table])
            if before != now:
                yield Mismatch(f"the {table} differ from those of {step}", before, now)
    elif expected.get("same") == "cards":
        before = earlier.reply.result["cards"]
        now = seen.reply.result["cards"]
        if before != now:
            yield Mismatch(f"the cards differ from those of {step}", before, now)
    elif expected.get("same") == "head":
        if not _head(seen) or _head(seen) != _head(earlier):
            what = "`head_sha` is absent, or differs for the same source"
            yield Mismatch(what, _head(earlier), _head(seen))
    elif _head(seen) == _head(earlier):
        yield Mismatch("`head_sha` is absent, or the same for another source", actual=_head(seen))


def _in_one_order(rows: list[Json]) -> list[str]:
    return sorted(json.dumps(row, sort_keys=True, ensure_ascii=False) for row in rows)


def _head(seen: Observation) -> str | None:
    return container.load(seen.output).manifest.get("head_sha")


JUDGE = Judge(
    validator=PackValidator,
    view=contents.view,
    meaning=contents.meaning,
    checks={
        "labels": contents.labels,
        "nodes": contents.nodes,
        "edges": contents.edges,
        "causal_edges": contents.causal_edges,
        "thinks": contents.thinks,
        "cards": answers.cards,
        "card": answers.card,
        "card_count": answers.card_count,
        "sql": written.sql,
        "source_has": written.source_has,
        "nowhere": written.nowhere,
        "leaves_no_file": written.leaves_no_file,
        "keeps_history": written.keeps_history,
        "keeps_rows": written.keeps_rows,
        "is_sealed": written.is_sealed,
        "against_step": _against_step,
    },
    builders={"pack": packs.build},
)
