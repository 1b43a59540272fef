"""The page of a command that has findings: `check`, `compare` and `spec`."""

import posixpath
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from memconform.model.result import CheckResult, FindingsResult
from memconform.model.spec import Requirement
from memconform.report import groups, views
from memconform.report.groups import Group
from memconform.wording import count
from memref.io.display import printable
from memref.io.pointer import Json
from memref.rules.findings import Finding

_TONES = {"error": "fail", "warning": "warn", "info": "info"}
_NOUNS = {"error": "error", "warning": "warning", "info": "note"}


@dataclass(frozen=True)
class RuleCard:
    """The findings of one severity on one requirement."""

    group: Group[Finding]

    @property
    def id(self) -> str:
        return f"{self.group.id}:{self.group.outcome}"

    @property
    def tone(self) -> str:
        return _TONES[self.group.outcome]

    @property
    def noun(self) -> str:
        return _NOUNS[self.group.outcome]

    @property
    def messages(self) -> list[str]:
        """What is wrong, the commonest first. The requirement's statement says the opposite."""
        numbers = Counter(finding.message for finding in self.group.members)
        return [message for message, _ in numbers.most_common()]


@dataclass(frozen=True)
class FindingsPage:
    """The parts of the page."""

    subject: str
    cards: Sequence[RuleCard]
    data: Json  # for scripts/findings.js
    untested: Sequence[Requirement] | None  # None when the result does not say


def of(result: FindingsResult) -> FindingsPage:
    cards = [RuleCard(group) for group in groups.finding_groups(result)]
    # Errors come first, and among those of one severity the commonest.
    cards.sort(key=lambda card: (list(_NOUNS).index(card.group.outcome), -len(card.group.members)))
    untested = None
    if isinstance(result, CheckResult) and result.lists_untested:
        requirements = result.context.requirements.values()
        untested = [requirement for requirement in requirements if requirement.untested]
    return FindingsPage(_subject(result), cards, _data(result, cards), untested)


def _subject(result: FindingsResult) -> str:
    """Several exports are named by their folder, since a count alone names nothing."""
    if isinstance(result, CheckResult) and len(result.exports) > 1:
        with suppress(ValueError):  # some paths are absolute, and some are not
            folder = posixpath.commonpath([export.path for export in result.exports])
            if folder:
                return f"{count(len(result.exports), 'export')} in {folder}"
    return views.subject(result)


def _data(result: FindingsResult, cards: list[RuleCard]) -> Json:
    """Each path and text stands once, and a finding is a list of numbers: that keeps it small."""
    paths: dict[str, int] = {}
    texts: dict[str, int] = {}
    rules = []
    rows = []
    for index, card in enumerate(cards):
        words = f"{card.group.id} {card.noun} {card.group.requirement.statement}"
        rules.append({"id": card.id, "tone": card.tone, "noun": card.noun, "words": words})
        for finding in card.group.members:
            row = [index, paths.setdefault(finding.path, len(paths)), finding.line or 0]
            for text in (finding.message, finding.pointer, finding.found, _tags(finding)):
                row.append(texts.setdefault(text or "", len(texts)))
            rows.append(row)

    snippets = {}
    for snippet in result.snippets if isinstance(result, CheckResult) else ():
        if snippet.path in paths:
            lines = [printable(line) for line in snippet.lines]
            snippets[f"{paths[snippet.path]}:{snippet.line}"] = [snippet.first_line, lines]
    return {
        "rules": rules,
        "paths": [printable(path) for path in paths],
        "texts": [printable(text) for text in texts],
        "findings": rows,
        "snippets": snippets,
    }


def _tags(finding: Finding) -> str:
    tags = []
    if finding.known:
        tags.append("in the baseline")
    if finding.fixable:
        tags.append("fixable with --fix")
    return ", ".join(tags)
