"""Records the outline of a pinned spec: `python -m tasks.outline FORMAT FOLDER [FILE...]`.

FOLDER is the upstream repository at the pinned commit. The files default to those already in the outline.
"""

import sys
from pathlib import Path

from memconform.registry import format_named
from memconform.tools.spec import pinned
from memconform.tools.spec.normative import read_spec
from memref.frontends.terminal import fail, run_command
from memref.io import strict_json
from memref.io.output import Writer


def main() -> None:
    if len(sys.argv) < 3:
        fail("usage: python -m tasks.outline FORMAT FOLDER [FILE...]", 2)
    spec, folder = format_named(sys.argv[1]).spec, Path(sys.argv[2])
    catalogued = pinned.requirements_by_fingerprint(spec)
    files = {
        name: [
            " ".join(pinned.Mark.of(one))
            for one in pinned.tracked(read_spec(folder / name), catalogued)
        ]
        for name in sys.argv[3:] or pinned.outline(spec)
    }
    Writer(inputs=[], overwrite=True).write_text(
        spec.folder / pinned.OUTLINE_FILE, strict_json.dump({"version": 1, "files": files})
    )
    for name, marks in files.items():
        print(f"{name}: {len(marks)} statements")


if __name__ == "__main__":
    run_command(main, bad_input_status=2)
