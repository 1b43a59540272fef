"""`check --fix` and `compare` on OKF bundles."""

import pytest

from exports import write
from memconform.registry import format_named
from memconform.tools.compare.compare import compare
from support import command

CONCEPT = """---
type: Route
tags: [sea, morning]
status: draft
verified: { by: human:ines, at: 2026-03-01T09:30:00Z }
berth: 2
---

Leaves at nine.
"""


def test_only_what_has_one_right_spelling_is_fixed(tmp_path):
    log = "# Log\r\n\r\n## March 9, 2026\r\n* A\r\n## 2026-3-8\r\n* B\r\n## 02/03/2026\r\n* C\r\n"
    write(tmp_path / "log.md", log)
    write(
        tmp_path / "a.md", CONCEPT.replace("draft", "Draft").replace("T09:30:00Z", " 09:30:00 UTC")
    )
    assert command("memconform", "check", tmp_path, "--fix").status == 1
    fixed = log.replace("March 9, 2026", "2026-03-09").replace("2026-3-8", "2026-03-08")
    assert (tmp_path / "log.md").read_bytes().decode() == fixed
    assert (tmp_path / "a.md").read_text("utf-8") == CONCEPT


@pytest.mark.parametrize(
    ("old", "new", "differs"),
    [
        ("[sea, morning]", "\n  - morning\n  - sea", False),
        ("verified: {", "verified:\n  - {", False),
        ("09:30:00Z", "10:30:00+01:00", False),
        ("\n", "\r\n", False),
        ("09:30:00Z", "09:30:00", True),
        ("human:ines", "process:ines", True),
        ("berth: 2\n", "", True),
        ("nine", "ten", True),
    ],
)
def test_bundles_are_compared_by_meaning(old, new, differs, tmp_path):
    write(tmp_path / "before" / "ferry.md", CONCEPT)
    write(tmp_path / "after" / "ferry.md", CONCEPT.replace(old, new))
    assert compare(tmp_path / "before", tmp_path / "after").exit_status == int(differs)


@pytest.mark.parametrize("name", ["index.md", "log.md", "bus.md"])
def test_a_lost_file_is_a_difference(name, tmp_path):
    for side in ("before", "after"):
        write(tmp_path / side / "ferry.md", CONCEPT)
    write(tmp_path / "before" / name, "# Harbour\n\n* Added the ferry.\n")
    assert compare(tmp_path / "before", tmp_path / "after", format_named("okf")).exit_status == 1
