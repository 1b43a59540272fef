"""Small exports of every format, valid and broken, for the tests of `check` and `compare`."""

import json
import os
import shutil
import uuid
from contextlib import contextmanager
from pathlib import Path

from memref import serve
from support import write_memory

IDS = [str(uuid.UUID(int=number, version=4)) for number in range(20_000)]
TIME = "2026-03-01T09:30:00Z"
LMD = "[[Ferry]]\n>>type: vessel\n\n[[Quay]]\n>>type: place\n"
BUCKET = "---\nid: {id}\ntype: dynamic\nvalence: 0.5\narousal: 0.3\n---\n{text}\n"

_NOBODY = 65534


def write(path, content):
    """Write bytes, text, or anything else as JSON."""
    if not isinstance(content, str | bytes):
        content = json.dumps(content, indent=1)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def zipped(folder, *, wrapped=False):
    """Replace a folder by a zip of it, or of what is in it."""
    start = (folder.parent, folder.name) if wrapped else (folder, ".")
    archive = shutil.make_archive(folder, "zip", *start)
    shutil.rmtree(folder)
    return Path(archive)


@contextmanager
def locked(folder):
    """Make a folder unreadable. Root can read anything, so it gives that up for the block."""
    is_root = os.geteuid() == 0
    Path.cwd().chmod(0o755)
    folder.chmod(0)
    if is_root:
        os.seteuid(_NOBODY)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        folder.chmod(0o755)


def v2_memory(number, **fields):
    return {"id": IDS[number], "content": f"Crossing {number}.", "created_at": TIME} | fields


def v2_document(*memories):
    return {"mif_version": "2.0", "memories": list(memories)}


# Each of these writes one export into a folder. The same call always gives the same ids, and most
# faults break a rule across files, or one that only the export's own settings bring in.


def marked_bundle(folder, valid=True):
    write(folder / ".mif" / "config.yaml", 'mif_version: "1.4.2"\nconformance_level: 1\n')
    write_memory(folder / "notes" / "a.md", id=IDS[0] if valid else "my-note")


def typed_bundle(folder, valid=True):
    write_memory(folder / "semantic" / "a.md", id=IDS[0])
    write_memory(folder / "episodic" / "b.md", id=IDS[1 if valid else 0], type="episodic")


def linked_bundle(folder, valid=True):
    edge = {"type": "relates-to", "target": f"urn:mif:{IDS[1]}"}
    body = "Nine.\n\n## Relationships\n\n- relates-to [Late](/sea/b.md)"
    write_memory(folder / "land" / "a.md", id=IDS[0], relationships=[edge], content=body)
    write_memory(folder / "sea" / "b.md", id=IDS[1])
    if not valid:
        write(folder / "sea" / "c.md", "No front matter.\n")


def vault(folder, valid=True):
    write(folder / ".obsidian" / "app.json", {})
    write(folder / "Shopping.md", "Milk.\n")
    write_memory(folder / "a.memory.md", id=IDS[5], type="semantic" if valid else "vague")
    write(folder / ".mif" / "config.yaml", "conformance_level: 1\n")


def v2_file(folder, valid=True):
    memory = v2_memory(0) if valid else v2_memory(0, created_at="soon")
    write(folder / "export.json", v2_document(memory))


def canonical_file(folder, valid=True):
    record = {"schema_version": "1", "id": "a", "body": "Nine."}
    write(folder / "records.json", [record, record | {"id": "b" if valid else "a"}])


def ombre_store(folder, valid=True):
    write(folder / "dynamic" / "sea" / "a.md", BUCKET.format(id="a1", text="Nine."))
    second = BUCKET.format(id="b1" if valid else "a1", text="Ten.")
    write(folder / "dynamic" / "land" / "b.md", second)


def workspace(folder, valid=True):
    write(folder / "AGENTS.md", "Be brief.\n")
    write(folder / "SOUL.md", "Be kind.\n")
    write(folder / "MEMORY.md", "Sails on weekends.\n")
    write(folder / "memory" / "2026-03-01.md", b"Painted.\n" if valid else b"Caf\xe9.\n")


def brain(folder, valid=True):
    write(folder / "REMEMBER.md", "## Language\nNorwegian.\n" if valid else b"\0\1\2\0\xff")
    write(folder / "Notes" / "tide.md", "High at six.\n")


def pack(folder, valid=True):
    source = write(folder / "sea.lmd", LMD)
    output = folder / "sea.laplaspack"
    request = {"op": "build", "format": "laplaspack", "output": str(output)}
    assert serve.answer(request | {"inputs": {"document": str(source)}})["status"] == "ok"
    source.unlink()
    if not valid:
        output.write_bytes(output.read_bytes()[:200])


def knowledge_bundle(folder, valid=True):
    index = "# Routes\n\n* [Ferry](routes/ferry.md) - The morning crossing.\n"
    write(folder / "index.md", f'---\nokf_version: "0.2"\n---\n\n{index}')
    write(folder / "routes" / "ferry.md", "---\ntype: Route\n---\n\nNine.\n")
    write(folder / "routes" / "bus.md", "---\ntype: Route\n---\n\nTen.\n" if valid else "Ten.\n")


FORMAT_OF = {
    marked_bundle: "mif-1",
    typed_bundle: "mif-1",
    linked_bundle: "mif-1",
    vault: "mif-0.1",
    v2_file: "mif-v2",
    canonical_file: "memlink",
    ombre_store: "memlink",
    workspace: "memlink",
    brain: "remember",
    pack: "laplaspack",
    knowledge_bundle: "okf",
}
