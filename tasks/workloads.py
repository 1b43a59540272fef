"""Generates the benchmark's inputs. The same size always gives the same bytes."""

import hashlib
import json
import uuid
from pathlib import Path

_PROSE = (
    "The morning ferry leaves the north quay at nine, and waits for the train when that is late. "
)
_MIF_NOTE = """\
---
id: {id}
type: semantic
created: 2026-03-01T09:30:00Z
modified: 2026-03-02T09:30:00Z
namespace: harbour/travel
title: Note {number}
tags: [sea, ferry]
entities:
  - "@type": EntityReference
    entity: {{"@id": "urn:mif:entity:organization:ferry-line"}}
    entityType: Organization
    name: Ferry Line
temporal:
  validFrom: 2026-03-01T00:00:00Z
  ttl: P90D
relationships:
  - type: relates-to
    target: /{related}
  - type: derived-from
    target: /{source}
---

# Note {number}

{prose}

## Relationships

- relates-to [Another note](/{related})
- derived-from [Another note](/{source})
"""
_OMBRE_BUCKET = """\
---
bucket_id: '{id}'
name: Note {number}
type: dynamic
domain:
- {topic}
tags:
- sea
- ferry
importance: 5
valence: 0.6
arousal: 0.3
created: '2026-03-01T09:30:00Z'
---

{prose}
"""
_OKF_CONCEPT = """\
---
type: Route
title: Crossing {number}
description: How crossing {number} is run.
tags: [sea, ferry]
status: stable
generated: {{by: timetable/1.0, at: 2026-03-01T09:30:00Z}}
---

# Timetable

{prose}See [the next crossing](/{next}).
"""
_LMD_STEP = """\
## Step {number}
[[Step {number}]]
>>id: lp_{number:026}
>>type: decision
>>what: {prose}
"""


def mif_bundle(folder: Path, size: int) -> Path:
    """Level 2 files of about 1 KB, each with two mirrored edges, an entity and a temporal block."""
    names = [f"part-{number // 1000}/note-{number}.md" for number in range(size)]
    for number, name in enumerate(names):
        note = _MIF_NOTE.format(
            id=uuid_of(number),
            number=number,
            related=names[(number + 1) % size],
            source=names[(number + 7) % size],
            prose=_PROSE * 3,
        )
        _write(folder / name, note)
    return folder


def mif_v2_document(folder: Path, size: int) -> Path:
    """Memories with tags, one entity, metadata and a source."""
    memories = []
    for number in range(size):
        memory = {
            "id": uuid_of(number),
            "content": f"{number}. {_PROSE}",
            "memory_type": "observation",
            "created_at": f"2026-03-01T09:{number // 60 % 60:02}:{number % 60:02}Z",
            "tags": ["sea", "ferry"],
            "entities": [{"name": "Ferry Line", "entity_type": "organization", "confidence": 0.9}],
            "metadata": {"shelf": number % 97},
            "source": {"source_type": "conversation", "session_id": f"s{number % 50}"},
        }
        memories.append(memory)
    file = folder / "export.mif.json"
    _write(file, json.dumps({"mif_version": "2.0", "memories": memories}, indent=2))
    return file


def ombre_folder(folder: Path, size: int) -> Path:
    """Buckets under twenty topics."""
    for number in range(size):
        id = f"{number:012x}"
        topic = f"topic-{number % 20}"
        bucket = _OMBRE_BUCKET.format(id=id, number=number, topic=topic, prose=_PROSE * 4)
        _write(folder / "dynamic" / topic / f"{id}.md", bucket)
    return folder


def okf_bundle(folder: Path, size: int) -> Path:
    """Concepts of about 600 bytes, each with a link to the next."""
    names = [f"part-{number // 1000}/crossing-{number}.md" for number in range(size)]
    for number, name in enumerate(names):
        following = names[(number + 1) % size]
        _write(folder / name, _OKF_CONCEPT.format(number=number, next=following, prose=_PROSE * 4))
    index = f'---\nokf_version: "0.2"\n---\n# Crossings\n\n* [The first]({names[0]}) - start here\n'
    _write(folder / "index.md", index)
    return folder


def lmd_chain(folder: Path, size: int) -> Path:
    """`Step N` derives from the step before it."""
    steps = []
    for number in range(1, size + 1):
        step = _LMD_STEP.format(number=number, prose=_PROSE[:40])
        if number > 1:
            step += f">>derived-from: [[Step {number - 1}]]\n"
        steps.append(step)
    file = folder / "chain.lmd"
    _write(file, "\n".join(steps))
    return file


def uuid_of(number: int) -> str:
    digest = hashlib.sha256(str(number).encode()).digest()
    return str(uuid.UUID(bytes=digest[:16], version=4))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
