"""A file that may be memory data, and was not checked, stands in the way of every pass."""

from collections.abc import Iterable

from memconform.model.export import UncheckedFile
from memconform.model.result import Problem, ProblemCode
from memconform.wording import count


def obstacles_to_a_pass(unchecked: Iterable[UncheckedFile]) -> list[Problem]:
    doubtful = {file for file in unchecked if file.may_be_memory}
    if not doubtful:
        return []
    message = (
        f"{count(len(doubtful), 'file')} may hold memories, and could not be checked. "
        "Repair what is listed, or leave it out with --exclude"
    )
    return [Problem(ProblemCode.UNKNOWN_FORMAT, message)]
