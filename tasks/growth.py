"""How the time of each `memref` command grows with its input: `python -m tasks.growth`."""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tasks import workloads

SIZE = 2_000
MOST_GROWTH = 12  # at ten times the size

# Each runs in a folder that `_prepare` has filled. OUT does not exist yet.
COMMANDS = [
    "laplaspack build chain.lmd -o OUT",
    "laplaspack validate chain.laplaspack",
    "laplaspack source chain.laplaspack",
    "laplaspack read chain.laplaspack",
    "laplaspack find chain.laplaspack ferry",
    "laplaspack expand chain.laplaspack 'Step 2'",
    "laplaspack match chain.laplaspack --type decision",
    "laplaspack why chain.laplaspack 'Step {size}' --depth {size}",
    "laplaspack merge chain.laplaspack other.laplaspack -o OUT",
    "laplaspack redact pins.laplaspack -o OUT --secret pin",
    "laplaspack seal other.laplaspack --key key",
    "laplaspack verify other.laplaspack",
    "memlink validate ombre",
    "memlink inspect ombre",
    "memlink convert ombre OUT --to openclaw",
    "memlink convert mem0.json OUT --from mem0 --to ombre",
    "memlink convert one-id.json OUT --from canonical --to openclaw",
    "memlink convert conversations.json OUT --from chatgpt --to canonical",
    "mif validate bundle",
    "mif convert long.md OUT --to jsonld",
    "mif migrate mem0.json OUT --from mem0",
    "mif migrate notes OUT --from basic-memory",
    "mif as-of bundle --true-at 2026-03-02T00:00:00Z",
    "mif lineage bundle --id {first_id}",
    "mif read long.md",
    "mif decay long.md --at 2026-04-01T00:00:00Z",
    "mif-v2 validate export.mif.json",
    "mif-v2 detect mem0.json",
    "mif-v2 convert mem0.json OUT",
    "mif-v2 convert export.mif.json OUT --to markdown",
    "okf validate okf",
    "okf read okf",
    "remember parse REMEMBER.md",
    "remember resolve --global REMEMBER.md --project REMEMBER.md",
    "remember validate REMEMBER.md",
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("start", nargs="?", default="", help="only the commands that start so")
    commands = [command for command in COMMANDS if command.startswith(parser.parse_args().start)]
    print(f"| `memref` | {SIZE:,} records | {10 * SIZE:,} records | Grows by |\n|---|---|---|---|")
    worst = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        folders = {size: Path(scratch, str(size)) for size in (SIZE, 10 * SIZE)}
        for size, folder in folders.items():
            _prepare(folder, size)
        for command in commands:
            small, large = (_cpu_seconds(command, folders[size], size) for size in folders)
            worst = max(worst, large / small)
            cells = [f"`{command}`", f"{small:.2f} s", f"{large:.2f} s", f"{large / small:.1f}x"]
            print(f"| {' | '.join(cells)} |", flush=True)
    return 0 if worst <= MOST_GROWTH else 1


def _cpu_seconds(command: str, folder: Path, size: int) -> float:
    """A command that fails has not done the work, so it stops the measuring."""
    words = shlex.split(command.format(size=size, first_id=workloads.uuid_of(0)))
    before = os.times()
    ran = subprocess.run(
        [sys.executable, "-m", "memref", *words], cwd=folder, capture_output=True, check=False
    )
    after = os.times()
    if ran.returncode:
        sys.exit(f"memref {command} exited with {ran.returncode}: {ran.stderr.decode()[-500:]}")
    shutil.rmtree(folder / "OUT", ignore_errors=True)
    (folder / "OUT").unlink(missing_ok=True)
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system


def _prepare(folder: Path, size: int) -> None:
    workloads.mif_bundle(folder / "bundle", size)
    workloads.mif_v2_document(folder, size)
    workloads.ombre_folder(folder / "ombre", size)
    workloads.okf_bundle(folder / "okf", size)
    workloads.lmd_chain(folder, size)
    texts = _texts(size)
    for number in range(size):
        texts[f"notes/note-{number}.md"] = f"# Note {number}\n\n- follows [[Note {number // 2}]]\n"
    (folder / "notes").mkdir()
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    for command in (
        "laplaspack build chain.lmd -o chain.laplaspack",
        "laplaspack build chain.lmd -o other.laplaspack --name other",
        "laplaspack build pins.lmd -o pins.laplaspack",
        "laplaspack keygen --key key",
    ):
        _cpu_seconds(command, folder, size)


def _texts(size: int) -> dict[str, str]:
    """The inputs that are one file each, by name."""
    numbers = range(size)
    time = "2026-03-01T09:30:00Z"
    rows = [{"id": f"m{n}", "memory": f"Crossing {n}", "created_at": time} for n in numbers]
    records = [{"schema_version": "1", "id": "same", "body": f"Crossing {n}"} for n in numbers]
    front = f"id: {workloads.uuid_of(0)}\ntype: semantic\ncreated: {time}\n"
    lines = "".join(f"- Crossing {n}\n" for n in numbers)
    return {
        "mem0.json": json.dumps({"results": rows}),
        "one-id.json": json.dumps(records),
        "conversations.json": json.dumps([_conversation(size)]),
        "pins.lmd": "".join(f"[[Locker {n}]]\n>>pin: code{n}x\n\n" for n in numbers),
        "long.md": f"---\n{front}---\n{lines}",
        "REMEMBER.md": "".join(f"## x-rule-{n}\nBy topic.\n\n" for n in numbers),
    }


def _conversation(turns: int) -> dict[str, object]:
    """One ChatGPT conversation, in which each turn answers the one before it."""
    mapping = {}
    for number in range(turns):
        content = {"content_type": "text", "parts": [f"Turn {number}"]}
        mapping[f"t{number}"] = {
            "id": f"t{number}",
            "parent": f"t{number - 1}" if number else None,
            "message": {"author": {"role": "user"}, "content": content},
        }
    return {"id": "c", "title": "Ferry", "mapping": mapping, "current_node": f"t{turns - 1}"}


if __name__ == "__main__":
    sys.exit(main())
