"""Provenance: the commits, the stamps that point to them, and the record of a merge."""

from memref.formats.laplaspack.graph import parsed
from memref.formats.laplaspack.tables import GRAPH_TABLES, Pack
from memref.io.times import instant
from memref.rules.findings import Report


def check(pack: Pack, report: Report) -> None:
    commits = pack.rows("commits")
    shas = {commit["sha"] for commit in commits}
    if not commits:
        report.warn(
            "provenance/has-commit", "`commits` is empty; record the build in it", ("commits",)
        )
    elif len(commits) == 1 and (pack.manifest.get("head_sha") or commits[0]["sha"]) not in shas:
        report.warn(
            "provenance/has-commit",
            "the one commit's `sha` should equal `head_sha`",
            ("commits", 0, "sha"),
        )
    for number, commit in enumerate(commits):
        if not instant(commit["time"]):
            message = "a commit's `time` should be an ISO 8601 time"
            report.warn(
                "provenance/has-commit", message, ("commits", number, "time"), commit["time"]
            )
    for table in GRAPH_TABLES:
        rows = pack.rows(table)
        times = {time for time in {row.get("time") for row in rows} if instant(time)}
        if bare := [
            n
            for n, row in enumerate(rows)
            if row.get("commit_sha") not in shas or row.get("time") not in times
        ]:
            message = f"stamp each row of `{table}` with a `commit_sha` from `commits` and a `time` ({len(bare)} lack it)"
            report.warn("provenance/rows-are-stamped", message, (table, bare[0]))
    if pack.is_merged and not any(len(parents_in(commit["parents"])) > 1 for commit in commits):
        message = "the pack is a merge, so one commit must list both heads in `parents`"
        report.error("merged/has-merge-commit", message, ("commits",))


def parents_in(text: str | None) -> list[object]:
    """The spec gives the list no spelling, so separators will do as well as JSON."""
    listed = parsed(text, list)
    return [*(text or "").replace(",", " ").split()] if listed is None else list(listed)
