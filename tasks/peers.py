"""Runs the suite against the published implementations, and holds each to its recorded results."""

import argparse
import subprocess
import sys

from tasks.implementations import MEMCONFORM, PEERS, baseline_flags, flags


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true", help="record the results anew")
    update = parser.parse_args().update
    worst_status = 0
    for target in PEERS:
        command = [*MEMCONFORM, "run", *flags(target), *baseline_flags(target, update=update)]
        done = subprocess.run(command, capture_output=True, check=False)
        if done.returncode == 0:
            print(f"{target}: as recorded", flush=True)
        else:
            print(f"{target}: NOT as recorded", flush=True)
            sys.stdout.buffer.write(done.stdout + done.stderr)
        worst_status = max(worst_status, done.returncode)
    return worst_status


if __name__ == "__main__":
    sys.exit(main())
