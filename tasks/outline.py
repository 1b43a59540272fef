"""Records the outline of a pinned spec: `python -m tasks.outline FORMAT FOLDER [FILE...]`."""

import argparse
from pathlib import Path

from memconform.registry import format_named
from memconform.tools.spec import pinned
from memconform.tools.spec.texts import read_spec
from memref.frontends.terminal import run_command
from memref.io import strict_json
from memref.io.output import Writer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("format")
    parser.add_argument("folder", type=Path, help="the upstream repository at the pinned commit")
    parser.add_argument("files", nargs="*", help="default: those that the outline has already")
    arguments = parser.parse_args()

    spec = format_named(arguments.format).spec
    catalogued = pinned.requirements_by_fingerprint(spec)
    files = {}
    for name in arguments.files or pinned.outline(spec):
        tracked = pinned.tracked(read_spec(arguments.folder / name), catalogued)
        files[name] = [str(pinned.OutlineEntry.of(statement)) for statement in tracked]
        print(f"{name}: {len(tracked)} statements")

    writer = Writer(inputs=[arguments.folder / name for name in files], overwrite=True)
    text = strict_json.dump({"version": 1, "files": files})
    writer.write_text(spec.folder / pinned.OUTLINE_FILE, text)


if __name__ == "__main__":
    run_command(main, bad_input_status=2)
