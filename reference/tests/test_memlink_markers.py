"""Unique markers, planted all over a generated store, are each in the output or in the report."""

import json
import random
import re

import pytest
import yaml

from memref.frontends.memlink.plugins import ALL_PLUGINS
from memref.io.pointer import dig, split

MARKER = re.compile(r"MARK\d+X")
TIME = "2026-03-01T09:30:00Z"


class Stores:
    """Draws the files of each kind of store."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.count = 0

    def mark(self):
        self.count += 1
        return f"MARK{self.count}X"

    def some(self, make, most=3):
        return [make() for _ in range(self.random.randint(1, most))]

    def pick(self, *choices):
        return self.random.choice(choices)

    def anything(self):
        return self.pick(self.mark(), [self.mark()], {"deep": [{"er": self.mark()}]})

    def disturbed(self, keys):
        """With unknown keys, and now and then a known key that holds something else."""
        keys = dict(keys)
        for key in list(keys):
            if self.random.random() < 0.06:
                keys[key] = self.anything()
        return keys | {f"own{number}": self.anything() for number in range(self.pick(0, 1, 2))}

    def with_odd_files(self, files):
        names = ["notes.txt", "extra/other.json", ".hidden.md", "memory/.old/a.md", "README.md"]
        for name in self.random.sample(names, 2):
            files[name] = json.dumps({"odd": self.mark()})
        return files

    def line(self):
        shapes = ["{}", "# {}", "## {}", "- memory/a.md — {}", "tags: {}", "_{}_", "valence: {}"]
        shapes += [
            "valence: 0.5 / arousal: {}",
            "<!-- openclaw:dreaming:x --> {}",
            "---\n{}",
            "> {}",
        ]
        return self.pick(*shapes).format(self.mark())

    def text(self):
        return self.pick("\n", "\n\n").join(self.some(self.line, 5))

    def note(self, keys):
        front = yaml.safe_dump(self.disturbed(keys)) + self.pick("", f"# {self.mark()}\n")
        return self.pick("", "\n") + f"---\n{front}---\n{self.text()}\n"

    def section(self):
        data = {"id": self.pick("a", self.mark()), "tags": [self.mark()], "valence": 0.5}
        data = self.disturbed(data | self.pick({}, {"schema_version": "1"}))
        comment = f"<!-- memlink-roundtrip\n{json.dumps(data)}\n-->{self.pick('', self.mark())}"
        return f"## {self.mark()}\n\n{self.text()}\n\n{comment}\n"

    def workspace_file(self):
        sections = "\n".join(self.some(self.section))
        return self.pick(self.text(), sections, self.note({"title": self.mark()}) + sections)

    def openclaw(self):
        metadata = self.disturbed({"type": self.mark(), "domain": self.mark(), "tags": self.mark()})
        return {
            "memory/a.md": self.note({"name": self.mark(), "metadata": metadata}),
            "memory/2026-03-01.md": self.workspace_file(),
            "memory/deep/b.MD": self.workspace_file(),
            "MEMORY.md": self.pick(self.workspace_file(), f"- memory/a.md — {self.mark()}"),
            self.pick("DREAMS.md", "dreams.md"): self.workspace_file(),
            "SOUL.md": self.text(),
        }

    def ombre(self):
        files = {}
        for folder in ("dynamic/sea", "archive", "plans"):
            keys = {key: self.mark() for key in ("id", "bucket_id", "name", "type", "content")}
            files[f"{folder}/a.md"] = self.note(keys | {"created": TIME, "tags": [self.mark()]})
        return files | {"feel/plain.md": self.text()}

    def generic(self):
        names = ("title", "name", "description", "summary", "category", "folder", "status", "date")
        return {"a.md": self.note({key: self.mark() for key in names}), "b/c.md": self.text()}

    def record(self):
        record = {"schema_version": "1", "id": self.pick("a", self.mark()), "body": self.text()}
        return self.disturbed(record)

    def canonical(self):
        commented = f"# {self.mark()}\n{yaml.safe_dump(self.record())}"
        return {"a.json": json.dumps(self.some(self.record)), "b.yaml": commented}

    def row(self, id_key, text_key):
        row = {id_key: self.pick("a", self.mark()), text_key: self.text(), "created_at": TIME}
        row |= {"metadata": {"_memlink_name": self.anything()}, "categories": [self.mark()]}
        return self.pick(*[self.disturbed(row)] * 5, self.anything())

    def mem0(self):
        files = {}
        for name in ("memories.json", "page2.json"):
            results = self.some(lambda: self.row("id", "memory"))
            files[name] = json.dumps(self.disturbed({"results": results, "relations": self.mark()}))
        return files

    def zep(self):
        graph = {"summary": self.row("uuid", "content")}
        for key, text_key in (("facts", "fact"), ("nodes", "summary"), ("episodes", "content")):
            graph[key] = [self.row("uuid", text_key), self.row("uuid", text_key)]
        return {"facts.json": json.dumps(self.disturbed(graph))}

    def chatgpt_node(self, parents):
        parts = [self.text(), self.disturbed({"text": self.mark()}), {"pointer": self.mark()}]
        content = self.pick({"parts": parts}, {"text": self.text()}, {"thoughts": [self.mark()]})
        message = {
            "author": {"role": self.pick("user", "assistant", "assistant", "tool", "system")},
            "create_time": self.pick(None, self.random.random() * 1e9),
            "content": self.disturbed(content),
            "metadata": {"is_visually_hidden_from_conversation": self.random.random() < 0.1},
        }
        return self.disturbed({"parent": self.pick(*parents), "message": self.disturbed(message)})

    def chatgpt_conversation(self):
        nodes = {}
        for id in "abcdef":
            nodes[id] = self.chatgpt_node([None, "gone", *nodes, *nodes])
        keys = {"id": self.mark(), "title": "long " * 20 + self.mark(), "mapping": nodes}
        return self.disturbed(keys | {"current_node": self.pick(None, *nodes)})

    def chatgpt(self):
        return {"conversations-000.json": json.dumps(self.some(self.chatgpt_conversation))}

    def claude_message(self):
        said = self.text()
        blocks = [{"type": "text", "text": said}, {"type": "tool_result", "text": self.mark()}]
        message = {
            "uuid": self.pick(*"abcdef"),
            "parent_message_uuid": self.pick(None, "root", *"abc"),
            "sender": self.pick("human", "assistant", "system"),
            "text": self.pick(said, "", self.mark()),
            "content": self.pick([], [self.disturbed(block) for block in blocks]),
            "attachments": [{"extracted_content": self.mark()}],
        }
        return self.disturbed(message)

    def claude_conversation(self):
        messages = self.some(self.claude_message, 6)
        return self.disturbed({"uuid": self.mark(), "name": self.mark(), "chat_messages": messages})

    def stream_summary(self):
        files = {}
        for number in range(3):
            keys = self.disturbed({"id": self.mark(), "title": self.mark(), "tags": [self.mark()]})
            keys["schema"] = self.pick(*["memlink-stream-summary-v1"] * 4, self.mark())
            files[f"{number}.md"] = f"---\n{yaml.safe_dump(keys)}---\n{self.mark()}\n"
        return files

    def claude_export(self):
        file = self.disturbed({"path": self.mark(), "content": self.mark()})
        memories = {
            "account_uuid": self.mark(),
            "conversations_memory": self.text(),
            "project_memories": self.disturbed({"p": self.mark()}),
            "memory_files": [file],
        }
        document = self.disturbed({"uuid": self.mark(), "content": self.mark()})
        project = {"uuid": self.mark(), "prompt_template": self.mark(), "docs": [document]}
        return {
            "conversations.json": json.dumps(self.some(self.claude_conversation)),
            "memories.json": json.dumps([self.disturbed(memories)]),
            "projects.json": json.dumps([self.disturbed(project)]),
        }


def markers_named_by(left, files):
    """The markers in the part of the input that one entry of the report points at."""
    text = "\n".join(files[name] for name in files if f"{name}/".startswith(f"{left.file}/"))
    if left.where.startswith("line ") and left.kind == "skipped":
        text = text.split("\n")[int(left.where.removeprefix("line ")) - 1]
    elif left.where.startswith("/"):
        source = text.split("---\n")[1] if left.file.lower().endswith(".md") else text
        text = str(dig(yaml.safe_load(source), split(left.where)))
    return set(MARKER.findall(text))


@pytest.mark.parametrize("plugin", [name for name in ALL_PLUGINS if name != "openclaw-daily"])
def test_each_marker_is_carried_or_named(plugin, tmp_path):
    carried_in_all = 0
    named_in_all = 0
    for seed in range(30):
        stores = Stores(seed)
        files = stores.with_odd_files(getattr(stores, plugin.replace("-", "_"))())
        for name, text in files.items():
            (tmp_path / str(seed) / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / str(seed) / name).write_bytes(text.encode())

        reading = ALL_PLUGINS[plugin].read(tmp_path / str(seed))

        # The snapshot does not count, since most writers do not keep it.
        output = [record | {"metadata": None} for record in reading.memories]
        carried = set(MARKER.findall(str(output)))
        named = set()
        for left in reading.left_behind:
            named |= markers_named_by(left, files)
        assert set(MARKER.findall(str(files))) - carried - named == set(), f"seed {seed}"
        # Nor may the report cry wolf: a part that it names for want of a place has a lost marker.
        for left in reading.left_behind:
            if left.where and left.kind == "skipped":
                markers = markers_named_by(left, files)
                assert not markers or markers - carried, f"seed {seed}: {left}"
        carried_in_all += len(carried)
        named_in_all += len(named)
    assert carried_in_all > named_in_all
