"""The ready-made target `reference`: the reference implementation of every installed format."""

from functools import cache

from memconform.registry import all_formats
from memref import serve
from memref.frontends.protocol import Adapter, answer_lines
from memref.io.pointer import Json


def answer(message: Json) -> Json:
    """The reply to one request, without its id."""
    return serve.answer_with(_references(), message)


@cache
def _references() -> dict[str, Adapter]:
    return {id: format.reference() for id, format in all_formats().items()}


if __name__ == "__main__":
    answer_lines(answer)
