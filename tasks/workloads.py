"""Generates the benchmark's inputs. The same size always gives the same bytes."""

import hashlib
import json
import uuid
from pathlib import Path

_PROSE = (
    "The morning ferry leaves the north quay at nine, and waits for the train when that is late. "
)


def _uuid(number: int) -> str:
    return str(uuid.UUID(bytes=hashlib.sha256(str(number).encode()).digest()[:16], version=4))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def mif_bundle(folder: Path, size: int) -> Path:
    """Level 2 files of about 1 KB, each with two mirrored edges, one entity and a temporal block."""

    def name(number: int) -> str:
        return f"/part-{number % size // 1000}/note-{number % size}.md"

    for number in range(size):
        edges = [("relates-to", name(number + 1)), ("derived-from", name(number + 7))]
        front = "".join(f"  - type: {kind}\n    target: {target}\n" for kind, target in edges)
        mirror = "".join(f"- {kind} [Another note]({target})\n" for kind, target in edges)
        _write(
            folder / name(number)[1:],
            f"---\nid: {_uuid(number)}\ntype: semantic\ncreated: 2026-03-01T09:30:00Z\nmodified: 2026-03-02T09:30:00Z\n"
            f"namespace: harbour/travel\ntitle: Note {number}\ntags: [sea, ferry]\n"
            'entities:\n  - "@type": EntityReference\n    entity: {"@id": "urn:mif:entity:organization:ferry-line"}\n'
            "    entityType: Organization\n    name: Ferry Line\n"
            f"temporal:\n  validFrom: 2026-03-01T00:00:00Z\n  ttl: P90D\nrelationships:\n{front}---\n\n"
            f"# Note {number}\n\n{_PROSE * 3}\n\n## Relationships\n\n{mirror}",
        )
    return folder


def mif_v2_document(folder: Path, size: int) -> Path:
    """Memories with tags, one entity, metadata and a source."""
    memories = [
        {
            "id": _uuid(number),
            "content": f"{number}. {_PROSE}",
            "memory_type": "observation",
            "created_at": f"2026-03-01T09:{number // 60 % 60:02}:{number % 60:02}Z",
            "tags": ["sea", "ferry"],
            "entities": [{"name": "Ferry Line", "entity_type": "organization", "confidence": 0.9}],
            "metadata": {"shelf": number % 97},
            "source": {"source_type": "conversation", "session_id": f"s{number % 50}"},
        }
        for number in range(size)
    ]
    _write(
        folder / "export.mif.json",
        json.dumps({"mif_version": "2.0", "memories": memories}, indent=2),
    )
    return folder / "export.mif.json"


def ombre_folder(folder: Path, size: int) -> Path:
    for number in range(size):
        _write(
            folder / "dynamic" / f"topic-{number % 20}" / f"{number:012x}.md",
            f"---\nbucket_id: '{number:012x}'\nname: Note {number}\ntype: dynamic\ndomain:\n- topic-{number % 20}\n"
            "tags:\n- sea\n- ferry\nimportance: 5\nvalence: 0.6\narousal: 0.3\ncreated: '2026-03-01T09:30:00Z'\n"
            f"---\n\n{_PROSE * 4}\n",
        )
    return folder


def lmd_chain(folder: Path, size: int) -> Path:
    """`Step N` derives from the step before it."""
    nodes = (
        f"## Step {number}\n[[Step {number}]]\n>>id: lp_{number:026}\n>>type: decision\n>>what: {_PROSE[:40]}\n"
        + f">>derived-from: [[Step {number - 1}]]\n" * (number > 1)
        for number in range(1, size + 1)
    )
    _write(folder / "chain.lmd", "\n".join(nodes))
    return folder / "chain.lmd"
