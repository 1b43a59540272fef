"""The groupings and wordings that several reports share."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import groupby

from memconform.results.document import format_of, rerun_command
from memconform.results.levels import OUTCOMES, worst
from memref.io.pointer import Json

SEVERITIES = ("error", "warning", "info")


@dataclass(frozen=True)
class Group:
    """The findings or the cases of one requirement."""

    id: str
    requirement: Json
    errata: list[Json]
    outcome: str  # a severity, for findings
    members: list[Json]

    @property
    def format(self) -> str:
        return format_of(self.id)


@dataclass(frozen=True)
class RoleSummary:
    format: str
    role: str
    rows: list[Json]
    reached: str  # in words
    without: list[str]  # the features that the claim leaves out


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def headline(result: Json) -> str:
    if result["verdict"] == "could-not-run":
        return "Could not run"
    if "headline" in result:
        return str(result["headline"])
    conforms = result["verdict"] == "conforms"
    if "findings" in result:
        return "Valid" if conforms else "Invalid"
    if conforms and result["partial"]:
        return "No failure in a partial run"
    return "Conforms" if conforms else "Does not conform"


def subject(result: Json) -> str:
    """What the result is about."""
    if "target" in result:
        return " ".join(filter(None, (result["target"]["name"], result["target"].get("version"))))
    paths = [one["path"] for one in result["subjects"]]
    return ", ".join(paths) if len(paths) <= 3 else count(len(paths), "path")


def tally(result: Json) -> str:
    if "findings" in result:
        found = Counter(finding["severity"] for finding in result["findings"])
        noun = "item" if result["kind"].startswith("spec") else "record"
        records = count(sum(one["records"] for one in result["subjects"]), noun)
        words = {"error": "error", "warning": "warning", "info": "note"}
        return f"{records}, " + ", ".join(
            count(found[severity], word) for severity, word in words.items()
        )
    outcomes = Counter(entry["outcome"] for entry in result["results"])
    shown = ", ".join(
        f"{outcomes[outcome]:,} {outcome}" for outcome in OUTCOMES if outcomes[outcome]
    )
    noun = {"fuzz": "property test", "interop": "trip"}.get(result["kind"], "case")
    return count(len(result["results"]), noun) + (f": {shown}" if shown else "")


def passed_over(result: Json) -> str:
    """A verdict on a folder says nothing of the files in it that no format covers."""
    if not (paths := result.get("passed_over")):
        return ""
    verb = "compared" if result["kind"] == "compare" else "checked"
    return f"Not {verb}: {count(len(paths), 'file')} of no known format, such as {', '.join(paths[:3])}"


def finding_groups(result: Json) -> list[Group]:
    members: dict[tuple[str, str], list[Json]] = defaultdict(list)
    for finding in result["findings"]:
        members[finding["severity"], finding["requirement"]].append(finding)
    order = sorted(members, key=lambda key: (SEVERITIES.index(key[0]), key[1]))
    return [_group(result, id, severity, members[severity, id]) for severity, id in order]


def case_groups(result: Json) -> list[Group]:
    members: dict[str, list[Json]] = defaultdict(list)
    for entry in sorted(result["results"], key=lambda entry: OUTCOMES.index(worst([entry]))):
        for id in entry["requirements"]:
            members[id].append(entry)
    groups = [
        _group(result, id, worst(members[id]), members[id])
        for id in result["requirements"]
        if id in members
    ]
    return sorted(groups, key=lambda group: OUTCOMES.index(group.outcome))


def role_summaries(result: Json) -> list[RoleSummary]:
    """The roles that the target claims."""
    summaries = []
    for (format, role), grouped in groupby(
        result.get("levels", []), lambda row: (row["format"], row["role"])
    ):
        claims = [
            claim
            for claim in result["target"]["claims"]
            if (claim["format"], claim["role"]) == (format, role)
        ]
        if claims:
            about, rows = result["formats"][format], list(grouped)
            reached = [row["level"] for row in rows if row["status"] == "reached"][
                -1 if about["cumulative"] else 0 :
            ]
            claimed = {name for claim in claims for name in claim["features"]}
            without = [
                name for name in about["roles"][role].get("features", []) if name not in claimed
            ]
            words = f"level {', '.join(reached)}" if reached else "no level"
            summaries.append(RoleSummary(format, role, rows, words, without))
    return summaries


def scores(summary: RoleSummary) -> str:
    rows = (row for row in summary.rows if row["status"] != "not-claimed")
    parts = [f"{row['level']}: {row['met']} of {row['total']}" for row in rows]
    return "; ".join(
        [*parts, f"without {', '.join(summary.without)}"] if summary.without else parts
    )


def field_tables(result: Json) -> dict[str, dict[str, dict[str, str]]]:
    """Each field's worst fate, by format, field and the way that it travelled."""
    order = ("survives", "reported", "silent")
    tables: dict[str, dict[str, dict[str, str]]] = {}
    for entry in (entry for entry in result["results"] if "fields" in entry):
        for name, fate in entry["fields"]["fates"].items():
            row, via = (
                tables.setdefault(entry["format"], {}).setdefault(name, {}),
                entry["fields"]["via"],
            )
            row[via] = max(fate, row.get(via, fate), key=order.index)
    return tables


def refused_its_twin(entry: Json) -> bool:
    return str(entry.get("message")).startswith("the valid twin")


def advice(result: Json, group: Group, entry: Json) -> str:
    if refused_its_twin(entry):
        return "Accept this valid input first. Until then, rejecting its faulty twin shows nothing about this rule."
    if entry["outcome"] == "error":
        return "Answer every request. For bad input, reply `rejected`; do not crash, hang or print to stdout."
    if entry["outcome"] == "skip":
        return "Make the operation work, or stop claiming this level."
    return str(
        group.requirement.get("fix")
        or result["formats"][entry["format"]]["roles"][entry["roles"][0]]["fix"]
    )


def rerun(result: Json, entry: Json) -> str:
    return str(entry.get("rerun") or rerun_command(result, "--case", entry["id"]))


def place(finding: Json) -> str:
    return f"{finding['path']}:{finding['line']}" if finding["line"] else str(finding["path"])


def full_message(finding: Json) -> str:
    return str(finding["message"] + (f" (found {finding['found']})" if "found" in finding else ""))


def _group(result: Json, id: str, outcome: str, members: list[Json]) -> Group:
    requirement, errata = result["requirements"][id], result["formats"][format_of(id)]["errata"]
    names = dict.fromkeys(
        [*requirement.get("errata", []), *(one["erratum"] for one in members if "erratum" in one)]
    )
    return Group(id, requirement, [errata[name] for name in names], outcome, members)
