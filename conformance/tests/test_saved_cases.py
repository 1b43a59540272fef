"""Case files that `fuzz --save` wrote in version 0.1.0 still load and run.

The files are as that version wrote them. Between them they have every operation, and every key of
`expect`, that its properties used in each format.
"""

from pathlib import Path

import pytest

from memconform.harness.case_files import load_case_files
from memconform.harness.reference import reference_session
from memconform.harness.runner import run_case
from memconform.registry import format_named

FILES = sorted(Path(__file__).with_name("saved_by_fuzz_0_1").glob("*.yaml"))


def test_there_are_files_of_every_format_of_that_version():
    formats = {case.format for case in load_case_files(FILES)}
    assert formats == {"laplaspack", "memlink", "mif-0.1", "mif-1", "mif-v2", "remember"}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_reference_passes_a_saved_case(file):
    (case,) = load_case_files([file])
    result = run_case(case, format_named(case.format), reference_session())
    assert result.outcome == "pass", result.message
