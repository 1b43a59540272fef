"""The bench of `tasks.mutate` tells a noticed mutant from a survivor, and confines each."""

import sys
import tempfile
from pathlib import Path

import pytest

import memref
from memconform.registry import format_named
from support import CHECKOUT

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="the bounds on a mutant are those of Linux"
)

PACKAGE = Path(memref.__file__).parent
NAMES = "formats/remember/names.py"
RESERVED = "return _RESERVED_IN_LOWER_CASE.get(name.casefold())"


@pytest.fixture(scope="module")
def fate(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(CHECKOUT)
        from tasks.mutation.bench import Bench
        from tasks.mutation.mutants import Mutant

        scratch = tmp_path_factory.mktemp("scratch").resolve()
        patch.setattr(tempfile, "tempdir", str(scratch))
        bench = Bench(PACKAGE, scratch)
        bench.trace(format_named("remember"))

        def fate(file, before, after):
            source = (PACKAGE / file).read_text("utf-8")
            line = source[: source.index(before)].count("\n") + 1
            mutated = source.replace(before, after)
            outcome, _ = bench.fate(Mutant("", file, line, range(line, line + 1), "", "", mutated))
            return outcome

        yield fate


@pytest.mark.parametrize(
    ("file", "before", "after", "expected"),
    [
        (NAMES, "override[1], True", "override[1], False", ("fail", "warn")),
        (NAMES, '"REMEMBER.md"', '"FORGET.md"', ("fail", "warn")),  # runs only on import
        (NAMES, RESERVED, "return 1 / 0", ("error",)),
        (NAMES, RESERVED, "return bytes(3 * 2**30) and None", ("error",)),
        (NAMES, RESERVED, RESERVED.replace("casefold", "lower"), ("survived",)),
        ("io/output.py", "scratch.chmod(0o600)", "1 / 0", ("unreached",)),
    ],
)
def test_fates(fate, file, before, after, expected):
    assert fate(file, before, after) in expected


@pytest.mark.parametrize("act", ["write_text('changed')", "unlink()", "rename('taken')"])
def test_a_mutant_changes_nothing_outside_its_scratch_folder(fate, act, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "kept.txt"
    outside.write_text("kept")
    assert fate(NAMES, RESERVED, f"__import__('pathlib').Path({str(outside)!r}).{act}") == "error"
    assert outside.read_text() == "kept"
