"""Provenance (§3.6): the commits, the stamps that point to them, and the record of a merge."""

from memref.formats.laplaspack.graph import parsed
from memref.formats.laplaspack.tables import GRAPH_TABLES, Pack
from memref.io.times import instant
from memref.rules.findings import Report


def check(pack: Pack, report: Report) -> None:
    _check_commits(pack, report)
    for table in GRAPH_TABLES:
        _check_stamps(pack, table, report)
    if pack.is_merged and not count_merges(pack):
        message = "the pack is a merge, so one commit must list both heads in `parents`"
        report.error("merged/has-merge-commit", message, ("commits",))


def count_merges(pack: Pack) -> int:
    """How many commits have more than one parent."""
    merges = 0
    for commit in pack.rows("commits"):
        text = commit.get("parents") or ""
        parents = parsed(text, list)
        if parents is None:  # the spec gives the list no spelling, so separators will do
            parents = text.replace(",", " ").split()
        if len(parents) > 1:
            merges += 1
    return merges


def _check_commits(pack: Pack, report: Report) -> None:
    rule = "provenance/has-commit"
    commits = pack.rows("commits")
    head = pack.manifest.get("head_sha")
    if not commits:
        report.warn(rule, "`commits` is empty; record the build in it", ("commits",))
    elif len(commits) == 1 and head and head != commits[0]["sha"]:
        report.warn(rule, "the one commit's `sha` should equal `head_sha`", ("commits", 0, "sha"))
    for number, commit in enumerate(commits):
        if not instant(commit["time"]):
            message = "a commit's `time` should be an ISO 8601 time"
            report.warn(rule, message, ("commits", number, "time"), commit["time"])


def _check_stamps(pack: Pack, table: str, report: Report) -> None:
    rows = pack.rows(table)
    shas = {commit["sha"] for commit in pack.rows("commits")}
    times = {row.get("time") for row in rows}  # many rows share few times
    readable_times = {time for time in times if instant(time)}
    unstamped = []
    for number, row in enumerate(rows):
        if row.get("commit_sha") not in shas or row.get("time") not in readable_times:
            unstamped.append(number)
    if unstamped:
        message = (
            f"stamp each row of `{table}` with a `commit_sha` from `commits` and a `time` "
            f"({len(unstamped)} lack it)"
        )
        report.warn("provenance/rows-are-stamped", message, (table, unstamped[0]))
