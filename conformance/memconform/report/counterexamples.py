"""The smallest inputs that `fuzz` found, as lines for a terminal."""

from collections.abc import Iterator

from typer import style

from memconform.model.case_result import SentStep
from memconform.model.result import FuzzResult
from memref.io.display import one_line, printable

_MOST_SHOWN = 10


def lines(result: FuzzResult) -> Iterator[str]:
    for case in result.counterexamples[:_MOST_SHOWN]:
        yield f"\n{style('smallest input', bold=True)}  {case.id}"
        for step in case.steps:
            yield from _input_lines(step)
        yield one_line(f"  repeat: {case.rerun}")
        if case.saved:
            yield one_line(f"  saved as {case.saved}")


def _input_lines(step: SentStep) -> Iterator[str]:
    options = "".join(f" {name}={value}" for name, value in step.options.items())
    for name, text in step.inputs.items():
        yield one_line(f"  {step.op}{options}: {name}")
        for line in text.removesuffix("\n").split("\n"):
            yield f"    | {printable(line)}"
