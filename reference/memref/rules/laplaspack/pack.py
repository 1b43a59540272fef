"""The rules on a pack as a whole: its tables, its manifest and its seal."""

from collections import Counter
from dataclasses import replace

from memref.formats.laplaspack import names, seal
from memref.formats.laplaspack.compiler import Source
from memref.formats.laplaspack.store import COUNTS
from memref.formats.laplaspack.tables import CANONICAL, COLUMNS, Pack
from memref.rules.findings import Report
from memref.rules.laplaspack import history, rebuild, rows
from memref.rules.laplaspack import source as source_rules

_KEYS = {"manifest": "key", "lmd_source": "shard_id", "commits": "sha"}


def check(pack: Pack, source: Source, report: Report) -> None:
    _check_tables(pack, report)
    _check_keys(pack, report)
    if not pack.lacks("manifest"):
        _check_manifest(pack, report)
        _check_seal(pack, report)
    rows.check(pack, source, report)
    if not pack.lacks("commits"):
        history.check(pack, report)
    if pack.can_use("lmd_source") and len(pack.shards) == len(pack.rows("lmd_source")):
        rebuild.check(pack, source, report)
        _check_source(source, report)


def _check_tables(pack: Pack, report: Report) -> None:
    if pack.is_wal:
        message = "the pack is in WAL mode, so it needs files beside it; run `PRAGMA journal_mode = DELETE`"
        report.warn("container/is-one-file", message)
    for table in COLUMNS:
        at = (table,)
        if table in pack.others:
            report.error(
                "tables/are-tables",
                f"`{table}` is a {pack.others[table]}; store its rows in a table",
                at,
            )
        elif table in pack.unreadable:
            report.error(
                "tables/are-readable",
                f"`{table}` {pack.unreadable[table]}; build the pack again",
                at,
            )
        elif lacking := pack.lacks(table):
            columns = ", ".join(f"`{column}`" for column in lacking)
            message = (
                f"`{table}` needs {columns}" if table in pack.tables else f"add the table `{table}`"
            )
            if table in CANONICAL:
                report.error("tables/canonical-exist", message, at)
            else:
                report.warn("tables/derived-exist", message, at)


def _check_keys(pack: Pack, report: Report) -> None:
    for table, column in _KEYS.items():
        for key, times in Counter(row[column] for row in pack.rows(table) if column in row).items():
            if key is None or times > 1:
                message = f"each row of `{table}` needs a `{column}` of its own"
                report.error("tables/keys-hold", message, (table,), key)
    for number, row in enumerate(pack.rows("lmd_source")):
        if row.get("content", "") is None:
            report.error(
                "tables/keys-hold", "a shard's `content` must not be NULL", ("lmd_source", number)
            )
    if pack.can_use("lmd_source") and not pack.rows("lmd_source") and pack.rows("entities"):
        message = "`lmd_source` is empty, so nothing can be rebuilt; store the LMD in it"
        report.error("rebuild/source-is-present", message, ("lmd_source",))


def _check_manifest(pack: Pack, report: Report) -> None:
    manifest = pack.manifest
    if (version := manifest.get("format_version")) != names.VERSION:
        message = (
            f"`format_version` should be {names.VERSION}; readers rebuild any other from the source"
        )
        report.warn("manifest/version-is-current", message, ("manifest", "format_version"), version)
    if not manifest.get("head_sha"):
        message = "add `head_sha`, the hash of the source, so that a reader can tell whether the tables are stale"
        report.warn("manifest/has-head-sha", message, ("manifest",))
    elif not pack.is_fresh:
        message = (
            "`head_sha` is not the SHA-256 of the source: the pack is stale, or uses another hash"
        )
        report.warn("manifest/is-fresh", message, ("manifest", "head_sha"), manifest["head_sha"])
    for key, table in COUNTS.items():
        if key in manifest and table in pack.tables and manifest[key] != str(len(pack.rows(table))):
            message = f"`{key}` should be {len(pack.rows(table))}, the number of rows in `{table}`"
            report.warn("manifest/counts-match", message, ("manifest", key), manifest[key])


def _check_seal(pack: Pack, report: Report) -> None:
    state, at = seal.state(pack), ("manifest", "sig")
    if state == "invalid":
        report.error(
            "seal/matches",
            "the seal does not match the content; seal the pack again, or remove it",
            at,
        )
    elif state == "unknown":
        message = "the seal cannot be verified; it needs `sig_alg` ed25519 and `sig_digest_v` 1"
        report.warn("seal/scheme-is-known", message, at)
    for table in seal.uncovered(pack) if state == "valid" else []:
        report.warn(
            "seal/covers-every-table",
            f"`{table}` lacks a column, so the seal covers none of its rows",
            at,
        )


def _check_source(source: Source, report: Report) -> None:
    """A line number would be taken for a line of the pack, so it goes in the message."""
    reports = [Report(report.format, report.path) for _ in source.shards]
    source_rules.check(source, reports)
    for shard, own in zip(source.shards, reports, strict=True):
        pointer = "/lmd_source/" + (shard["shard_id"] or "").replace("~", "~0").replace("/", "~1")
        for finding in own.findings:
            place = f"line {finding.line} of the source: " if finding.line else ""
            report.findings.append(
                replace(finding, line=None, message=place + finding.message, pointer=pointer)
            )
