"""The rules on a pack as a whole: its tables, its manifest and its seal."""

from collections import Counter
from dataclasses import replace

from memref.formats.laplaspack import coverage, names, seal
from memref.formats.laplaspack.compiler import Source
from memref.formats.laplaspack.tables import CANONICAL, COLUMNS, COUNTS, Pack, shard_id
from memref.io.pointer import spell
from memref.rules.findings import Report
from memref.rules.laplaspack import history, rebuild, rows
from memref.rules.laplaspack import source as source_rules

_PRIMARY_KEYS = {"manifest": "key", "lmd_source": "shard_id", "commits": "sha"}


def check(pack: Pack, source: Source, seal_state: seal.State, report: Report) -> None:
    """A rule is passed over when a table that it needs already has a finding."""
    if pack.is_wal:
        message = (
            "the pack is in WAL mode, so it needs files beside it; "
            "run `PRAGMA journal_mode = DELETE`"
        )
        report.warn("container/is-one-file", message)
    for table in COLUMNS:
        _check_table(pack, table, report)
    _check_keys(pack, report)
    if not pack.lacks("manifest"):
        _check_manifest(pack, report)
        _check_seal(pack, seal_state, report)
    rows.check(pack, source, report)
    if not pack.lacks("commits"):
        history.check(pack, report)
    if pack.can_use("lmd_source") and len(pack.shards) == len(pack.rows("lmd_source")):
        rebuild.check(pack, source, report)
        _check_source(source, report)


def _check_table(pack: Pack, table: str, report: Report) -> None:
    at = (table,)
    if table in pack.others:
        message = f"`{table}` is a {pack.others[table]}; store its rows in a table"
        report.error("tables/are-tables", message, at)
    elif table in pack.unreadable:
        message = f"`{table}` {pack.unreadable[table]}; build the pack again"
        report.error("tables/are-readable", message, at)
    elif pack.lacks(table):
        message = f"add the table `{table}`"
        if table in pack.tables:
            columns = ", ".join(f"`{column}`" for column in pack.lacks(table))
            message = f"`{table}` needs {columns}"
        if table in CANONICAL:
            report.error("tables/canonical-exist", message, at)
        else:
            report.warn("tables/derived-exist", message, at)


def _check_keys(pack: Pack, report: Report) -> None:
    for table, column in _PRIMARY_KEYS.items():
        keys = Counter(row[column] for row in pack.rows(table) if column in row)
        for key, times in keys.items():
            if key is None or times > 1:
                message = f"each row of `{table}` needs a `{column}` of its own"
                report.error("tables/keys-hold", message, (table,), key)
    for number, row in enumerate(pack.rows("lmd_source")):
        if "content" in row and row["content"] is None:
            message = "a shard's `content` must not be NULL"
            report.error("tables/keys-hold", message, ("lmd_source", number))
    if pack.can_use("lmd_source") and not pack.rows("lmd_source") and pack.rows("entities"):
        message = "`lmd_source` is empty, so nothing can be rebuilt; store the LMD in it"
        report.error("rebuild/source-is-present", message, ("lmd_source",))


def _check_manifest(pack: Pack, report: Report) -> None:
    version = pack.manifest.get("format_version")
    if version != names.VERSION:
        message = (
            f"`format_version` should be {names.VERSION}; readers rebuild any other from the source"
        )
        report.warn("manifest/version-is-current", message, ("manifest", "format_version"), version)

    head = pack.manifest.get("head_sha")
    if not head:
        message = (
            "add `head_sha`, the hash of the source, "
            "so that a reader can tell whether the tables are stale"
        )
        report.warn("manifest/has-head-sha", message, ("manifest",))
    elif not pack.is_fresh:
        message = (
            "`head_sha` is not the SHA-256 of the source: the pack is stale, or uses another hash"
        )
        report.warn("manifest/is-fresh", message, ("manifest", "head_sha"), head)

    for key, table in COUNTS.items():
        stated = pack.manifest.get(key)
        actual = len(pack.rows(table))
        if stated is not None and table in pack.tables and stated != str(actual):
            message = f"`{key}` should be {actual}, the number of rows in `{table}`"
            report.warn("manifest/counts-match", message, ("manifest", key), stated)


def _check_seal(pack: Pack, state: seal.State, report: Report) -> None:
    at = ("manifest", "sig")
    if state == "invalid":
        message = "the seal does not match the content; seal the pack again, or remove it"
        report.error("seal/matches", message, at)
    elif state == "unknown":
        message = "the seal cannot be verified; it needs `sig_alg` ed25519 and `sig_digest_v` 1"
        report.warn("seal/scheme-is-known", message, at)
    elif state == "partial":
        message = (
            "the seal does not cover this part, so anyone may have written it; "
            "build the pack again from its source, and seal that"
        )
        for gap in coverage.examine(pack).gaps:
            report.warn("seal/covers-every-table", message, at, gap)


def _check_source(source: Source, report: Report) -> None:
    """A line number would be taken for a line of the pack, so it goes in the message."""
    reports = [Report(report.format, report.path) for _ in source.shards]
    source_rules.check(source, reports)
    for shard, own_report in zip(source.shards, reports, strict=True):
        pointer = spell(("lmd_source", shard_id(shard.row)))
        for finding in own_report.findings:
            message = finding.message
            if finding.line:
                message = f"line {finding.line} of the source: {message}"
            report.findings.append(replace(finding, line=None, message=message, pointer=pointer))
