"""How the suite judges laplaspack. `check` needs only the validator, so the rest is imported when a case runs."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from memconform.api.judge import Judge
from memref.rules.laplaspack.validator import PackValidator

_CHECKS = {
    "contents": (
        "labels",
        "entities",
        "edges",
        "causal_edges",
        "thinks",
        "manifest",
        "same_graph_as",
    ),
    "answers": (
        "cards",
        "among",
        "count",
        "card",
        "stubs",
        "says",
        "omits",
        "same_cards_as",
        "message_names",
        "warns",
    ),
    "written": (
        *(
            "sql",
            "source_has",
            "nowhere",
            "alone",
            "writes_nothing",
            "lacks_findings",
            "conflicts",
            "aka",
        ),
        *("keeps_history", "same_head_as", "other_head_than", "is_sealed", "keeps_rows"),
    ),
}


def _lazy(module: str, name: str) -> Callable[..., Any]:
    return lambda *args: getattr(import_module(f"{__package__}.{module}"), name)(*args)


JUDGE = Judge(
    validator=PackValidator,
    checks={name: _lazy(module, name) for module, names in _CHECKS.items() for name in names},
    builders={"pack": _lazy("packs", "build")},
)
