"""The figures of one sample."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import yaml

SURVIVORS = Path(__file__).with_name("survivors.yaml")
NOTICED = ("fail", "warn", "error")


@dataclass(frozen=True)
class Trial:
    """What became of one mutant."""

    id: str
    at: str  # FILE:LINE
    before: str
    after: str
    fate: str  # one of NOTICED, or else "survived" or "unreached"
    case: str | None  # the one that noticed it


def summary(trials: list[Trial]) -> list[str]:
    """A survivor without a label counts as a gap in the cases."""
    labelled = yaml.safe_load(SURVIVORS.read_text("utf-8"))["survivors"]
    label_of = {survivor["id"]: survivor["label"] for survivor in labelled}
    survivors = [trial for trial in trials if trial.fate not in NOTICED]
    labels = Counter(label_of.get(trial.id, "unlabelled") for trial in survivors)

    noticed = len(trials) - len(survivors)
    different = len(trials) - labels["equivalent"]
    governed = different - labels["ungoverned"]
    return [
        f"fates: {_counts(Counter(trial.fate for trial in trials))}",
        f"survivors: {_counts(labels)}",
        f"raw score: {_share(noticed, len(trials))}",
        f"without equivalents: {_share(noticed, different)}",
        f"without those and the ungoverned: {_share(noticed, governed)}",
    ]


def _counts(counter: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counter.most_common()) or "none"


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})" if whole else "-"
