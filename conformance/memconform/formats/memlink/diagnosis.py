"""Checks on the issues that a validator lists."""

from collections.abc import Iterator

from memconform.api.judge import Mismatch, Observation
from memconform.formats.memlink.audit import native_loss
from memref.io.pointer import Json


def diagnosis(expected: Json, seen: Observation) -> Iterator[Mismatch]:
    issues = list(seen.reply.result["issues"])
    if "has" in expected and not any(_fits(issue, expected["has"]) for issue in issues):
        yield Mismatch("no such issue was reported", expected["has"], issues)

    unwanted = expected.get("has_no", [])
    needless = []
    for issue in issues:
        if issue["severity"] in unwanted or issue.get("code") in unwanted:
            needless.append(issue)
    if needless:
        yield Mismatch("an issue was reported of a sound store", actual=needless)

    codes = [issue.get("code") for issue in issues]
    for key, code in expected.get("codes_of_losses", {}).items():
        # The first two steps of such a case make the same trip, there and back.
        if native_loss(key, seen.earlier[0], seen.earlier[1]) and code not in codes:
            what = f"the round trip loses `{key}`, but no issue has the code for that"
            yield Mismatch(what, code, issues)


def _fits(issue: Json, allowed: Json) -> bool:
    return all(issue.get(key) in values for key, values in allowed.items())
