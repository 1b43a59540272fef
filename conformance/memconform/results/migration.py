"""Adds to a result file of release 0.1.0 the codes that later ones have.

That release gave its reasons only in words, so this is the one place that reads a message.
"""

import re

from memconform.model.case_result import Reason
from memconform.model.result import ProblemCode
from memref.io.pointer import Json

# For each outcome, the first pattern that matches the message gives the reason.
_SKIP_REASONS = {
    r"store cases wipe the store": Reason.NEEDS_ALLOW_RESET,
    r"not run: ": Reason.GIVEN_UP,
    r"the level needs |\S+ is unsupported, although": Reason.UNSUPPORTED,
    r"no example could be drawn": Reason.NO_EXAMPLE,
    r"level \S+ is not claimed|not claimed: |its role, level or feature": Reason.NOT_CLAIMED,
    r"": Reason.OUR_MISTAKE,  # `fuzz` skipped a case that the reference failed too
}
_ERROR_REASONS = {
    r"no reply within |the command did not end within ": Reason.TIMED_OUT,
    r"`reset` did not empty the store": Reason.RESET_FAILED,
    r"memconform could not judge this reply": Reason.OUR_MISTAKE,
    r"the (reply|result of \S+) is faulty|the reply has the id ": Reason.BAD_REPLY,
    r"the (adapter|command) printed |a reply is longer than ": Reason.BAD_REPLY,
    r"": Reason.CRASHED,
}
_WRONG_ANSWER_REASONS = {
    r"the valid twin ": Reason.TWIN_REFUSED,
    r"\S+ changed its input, ": Reason.CHANGED_INPUT,
    r"": Reason.MISMATCH,
}
_PROBLEM_CODES = {
    r"no case was scored|no property ran|nothing was exchanged": ProblemCode.NOTHING_SCORED,
    r"shard [0-9, ]+ of [0-9]+ is missing": ProblemCode.MISSING_SHARD,
    r"interrupted after ": ProblemCode.INTERRUPTED,
    r"\S+: the reference fails too": ProblemCode.OUR_MISTAKE,
    r".*: is in no known format": ProblemCode.UNKNOWN_FORMAT,
    r".*: holds (nothing that|no normative)|found no example of ": ProblemCode.NOTHING_TO_CHECK,
    r".*--max-[a-z]": ProblemCode.BEYOND_LIMIT,
}


def upgraded(data: Json) -> Json:
    """The data of any result file that passes its schema, with every code in place."""
    data = dict(data)
    if "problem_codes" not in data:
        data["problem_codes"] = [_problem_code(problem, data) for problem in data["problems"]]
    if "results" in data:
        data["results"] = [_with_reason(entry) for entry in data["results"]]
    if "passed_over" in data and "not_checked" not in data:
        paths = data["passed_over"]
        data["not_checked"] = [{"path": path, "why": "of no known format"} for path in paths]
    return data


def _with_reason(entry: Json) -> Json:
    if "reason" in entry:
        return entry
    return {**entry, "reason": _reason(entry)}


def _reason(entry: Json) -> Reason:
    if "erratum" in entry:
        return Reason.OTHER_READING
    if entry["outcome"] == "pass":
        return Reason.AS_EXPECTED
    if entry["outcome"] == "skip":
        reasons = _SKIP_REASONS
    elif entry["outcome"] == "error":
        reasons = _ERROR_REASONS
    else:
        reasons = _WRONG_ANSWER_REASONS
    message = entry.get("message", "")
    return next(reason for pattern, reason in reasons.items() if re.match(pattern, message))


def _problem_code(problem: str, data: Json) -> ProblemCode:
    for pattern, code in _PROBLEM_CODES.items():
        if re.match(pattern, problem):
            return code
    if "target" not in data:
        return ProblemCode.UNREADABLE
    return ProblemCode.OTHER if data["target"]["claims"] else ProblemCode.DID_NOT_START
