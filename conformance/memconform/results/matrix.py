"""Several runs side by side, and what changed between two runs of one tool."""

from collections import defaultdict
from dataclasses import dataclass

from memconform.results.levels import worst
from memref.io.pointer import Json

_BAD = ("fail", "error")


@dataclass(frozen=True)
class Row:
    """A requirement or a case, with one outcome for each run that claims its format."""

    id: str
    title: str
    outcomes: list[str]
    messages: list[str]
    cases: list["Row"]

    @property
    def differs(self) -> bool:
        return len(set(self.outcomes) - {"skip"}) > 1 or any(case.differs for case in self.cases)

    @property
    def is_clean(self) -> bool:
        return set(self.outcomes) <= {"pass", "skip"}


@dataclass(frozen=True)
class Sheet:
    """One format."""

    format: str
    about: Json
    runs: list[Json]
    others: list[Json]  # the runs that do not claim it
    levels: dict[str, list[Row]]


def sheets(runs: list[Json]) -> list[Sheet]:
    return [
        _sheet(format, runs)
        for format in sorted({format for run in runs for format in run["formats"]})
    ]


def changes(runs: list[Json]) -> dict[str, list[Json]]:
    """For two runs of one tool, taken in the order given. Otherwise nothing."""
    if len(runs) != 2 or runs[0]["target"]["name"] != runs[1]["target"]["name"]:
        return {}
    before = {entry["id"]: worst([entry]) for entry in runs[0]["results"]}
    pairs = [
        (before.get(entry["id"], "skip"), worst([entry]), entry) for entry in runs[1]["results"]
    ]
    return {
        "Newly failing": [entry for old, new, entry in pairs if new in _BAD and old not in _BAD],
        "Fixed": [entry for old, new, entry in pairs if old in _BAD and new in ("pass", "warn")],
        "No longer claimed": [
            entry for old, new, entry in pairs if new == "skip" and old != "skip"
        ],
    }


def _sheet(format: str, all_runs: list[Json]) -> Sheet:
    runs = [run for run in all_runs if format in run["formats"]]
    entries: dict[str, dict[str, dict[int, Json]]] = defaultdict(lambda: defaultdict(dict))
    for column, run in enumerate(runs):
        for entry in (entry for entry in run["results"] if entry["format"] == format):
            for requirement in entry["requirements"]:
                entries[requirement][entry["id"]][column] = entry
    about = runs[-1]["formats"][format]
    levels: dict[str, list[Row]] = {level: [] for level in about["levels"]}
    for id, requirement in {
        id: one for run in runs for id, one in run["requirements"].items()
    }.items():
        if id in entries:
            cases = [_case_row(case, by_run, len(runs)) for case, by_run in entries[id].items()]
            columns = (
                [by_run[n] for by_run in entries[id].values() if n in by_run]
                for n in range(len(runs))
            )
            row = Row(id, requirement["statement"], list(map(worst, columns)), [], cases)
            levels.setdefault(requirement["level"], []).append(row)
    return Sheet(
        format, about, runs, [run for run in all_runs if format not in run["formats"]], levels
    )


def _case_row(id: str, by_run: dict[int, Json], width: int) -> Row:
    outcomes = [worst([by_run[column]]) if column in by_run else "skip" for column in range(width)]
    messages = [
        by_run[n].get("message", "") if outcomes[n] not in ("pass", "skip") else ""
        for n in range(width)
    ]
    return Row(id, next(iter(by_run.values()))["title"], outcomes, messages, [])
