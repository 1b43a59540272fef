"""The figures of one sample."""

from collections import Counter
from pathlib import Path

import yaml

from memref.io.pointer import Json

SURVIVORS = Path(__file__).with_name("survivors.yaml")
NOTICED = ("fail", "warn", "error")


def summary(results: list[Json]) -> list[str]:
    """A survivor without a label counts as a gap in the cases."""
    labels = {
        one["id"]: one["label"] for one in yaml.safe_load(SURVIVORS.read_text("utf-8"))["survivors"]
    }
    fates = Counter(one["fate"] for one in results)
    left = Counter(
        labels.get(one["id"], "unlabelled") for one in results if one["fate"] not in NOTICED
    )
    killed, total = sum(fates[fate] for fate in NOTICED), len(results)
    return [
        f"fates: {_counts(fates)}",
        f"survivors: {_counts(left)}",
        f"raw score: {_share(killed, total)}",
        f"without equivalents: {_share(killed, total - left['equivalent'])}",
        f"without those and the ungoverned: {_share(killed, total - left['equivalent'] - left['ungoverned'])}",
    ]


def _counts(counter: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counter.most_common()) or "none"


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})" if whole else "-"
