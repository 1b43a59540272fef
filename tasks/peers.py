"""Runs the suite against the published implementations, and holds each to its recorded results."""

import argparse
import subprocess
import sys

from tasks.implementations import BASELINES, MEMCONFORM, PUBLISHED, flags


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true", help="record the results anew")
    update = ["--update-baseline"] * parser.parse_args().update
    worst = 0
    for target in PUBLISHED:
        # With --strict the baseline holds the warnings too, so any change shows.
        gate = ["--strict", "--baseline", str(BASELINES / f"{target}.json"), *update]
        done = subprocess.run(
            [*MEMCONFORM, "run", *flags(target), *gate], capture_output=True, check=False
        )
        print(f"{target}: {'NOT as recorded' if done.returncode else 'as recorded'}", flush=True)
        if done.returncode:
            sys.stdout.buffer.write(done.stdout + done.stderr)
        worst = max(worst, done.returncode)
    return worst


if __name__ == "__main__":
    sys.exit(main())
