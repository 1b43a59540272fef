"""Matches the normative statements in a spec's text to the catalogue."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from memconform.api import Format
from memconform.tools.spec import outcome, pinned
from memconform.tools.spec.changes import Change, changes
from memconform.tools.spec.normative import read_spec
from memconform.tools.spec.statements import Statement, statements
from memconform.wording import count
from memref.io.pointer import Json
from memref.rules.findings import Finding, excerpt

_SAME_FILE = 0.5  # the share of its statements that a file under another name must have in common with a pinned one
_MESSAGES = {
    "new": "the statement {fingerprint} is new, and has no requirement",
    "uncovered": "the statement {fingerprint} has no requirement",
    "reworded": "the statement {was} is reworded, as {fingerprint}; it is the source of {requirements}",
    "gone": "the statement {was}, which stood near here, is gone; it was the source of {requirements}",
}


def check(paths: list[Path], format: Format, command: list[str], *, quotes: bool) -> Json:
    texts = {path: read_spec(path) for path in paths}
    ledger = _Ledger(format, list(texts.values()))
    found = {path: pinned.tracked(text, ledger.requirements) for path, text in texts.items()}
    entries = [
        entry | {"path": str(path)}
        for path in found
        for entry in ledger.entries(path, found[path], quotes)
    ]
    gaps = [entry for entry in entries if entry["status"] in _MESSAGES]
    records = {path: len(own) for path, own in found.items()}
    result = outcome.new(
        "coverage", format, command, records, [_finding(format, gap) for gap in gaps]
    )
    total = count(sum(records.values()), "normative statement")
    result |= {
        "statements": entries,
        "headline": f"{total}, {count(len(gaps), 'gap') if gaps else 'no gap'}",
    }
    for path in (path for path, number in records.items() if not number):
        outcome.refuse(result, f"{path}: holds no normative statement")
    statuses = Counter(entry["status"] for entry in entries)
    totals = ([status, statuses[status]] for status in ("covered", "informative", *_MESSAGES))
    outcome.add_table(result, "Statements", ["Status", "Count"], totals)
    rows = ([f"{gap['path']}:{gap['line'] or 1}", gap["status"], _gist(gap)] for gap in gaps)
    outcome.add_table(result, "Gaps", ["Place", "Status", "Requirement or statement"], rows)
    return result


class _Ledger:
    def __init__(self, format: Format, texts: list[str]) -> None:
        self.requirements = pinned.requirements_by_fingerprint(format.spec)
        self._informative, self._outline = (
            pinned.informative(format.spec),
            pinned.outline(format.spec),
        )
        self._known = {mark.fingerprint for marks in self._outline.values() for mark in marks}
        self._known |= self.requirements.keys() | self._informative
        self._present = {one.fingerprint for text in texts for one in statements(text)}

    def entries(self, path: Path, found: list[Statement], quotes: bool) -> Iterator[Json]:
        changed = list(changes(self._marks_of(path, found), found, self._known, self._present))
        by_statement = {change.now: change for change in changed}
        for one in found:
            entry = {"line": one.line, "fingerprint": one.fingerprint} | self._status(
                one, by_statement.get(one)
            )
            yield entry | ({"text": one.text} if quotes and entry["status"] in _MESSAGES else {})
        for change in (
            change
            for change in changed
            if change.kind == "gone" and change.was in self.requirements
        ):
            yield {"line": change.line} | self._lost(change)

    def _status(self, statement: Statement, change: Change | None) -> Json:
        if change:
            return self._lost(change) if change.was in self.requirements else {"status": "new"}
        if statement.fingerprint in self.requirements:
            return {"status": "covered", "requirements": self.requirements[statement.fingerprint]}
        return {
            "status": "informative" if statement.fingerprint in self._informative else "uncovered"
        }

    def _lost(self, change: Change) -> Json:
        return {
            "status": change.kind,
            "was": change.was,
            "requirements": self.requirements[str(change.was)],
        }

    def _marks_of(self, path: Path, found: list[Statement]) -> list[pinned.Mark]:
        """Those of the pinned file that this is a version of. Only they can be gone."""
        own = {one.fingerprint for one in found}

        def likeness(name: str) -> float:
            theirs = {mark.fingerprint for mark in self._outline[name]}
            shared = len(own & theirs) / max(min(len(own), len(theirs)), 1)
            return shared + _SAME_FILE * (0.99 if Path(name).name == path.name else 0)

        best = max(self._outline, key=likeness, default=None)
        return self._outline[best] if best and likeness(best) >= _SAME_FILE else []


def _finding(format: Format, gap: Json) -> Finding:
    rule = "requirements-have-statements" if "was" in gap else "statements-have-requirements"
    message = _MESSAGES[gap["status"]].format(
        **gap | {"requirements": ", ".join(gap.get("requirements", []))}
    )
    found = excerpt(gap["text"], 300) if "text" in gap else None
    return Finding(
        f"{format.id}/spec/{rule}", "error", gap["path"], gap["line"], message, found=found
    )


def _gist(gap: Json) -> str:
    return (
        ", ".join(gap.get("requirements", [])) or f"{gap['fingerprint']} {gap.get('text', '')[:90]}"
    )
