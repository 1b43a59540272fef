"""Correct variants for MIF 0.1: those that it shares with 1.x, and its own."""

import re

from memconform.api.faults import replaces
from memconform.api.variants import Variant, insists, rewrites, under
from memconform.formats.mif_1 import variants as current
from memconform.formats.mif_1.variants import (
    CARRYING,
    READING,
    TAKING,
    TO_MARKDOWN,
    WRITING,
    holds,
)
from memref.formats.mif.legacy import keys, note
from memref.io.pointer import Json


def _bare_edges(edges: list[Json]) -> list[Json]:
    return [{"type": edge["type"], "target": edge["target"]} for edge in edges]


def _with_title(memory: Json) -> Json:
    if "title" not in memory or memory["content"].startswith("# "):
        return memory
    return {**memory, "content": f"# {memory['title']}\n\n{memory['content']}"}


def _in_snake_case(owner: str, key: str) -> str:
    return keys.SNAKE_CASE[owner].get(key, key)


def _type_after_a_pipe(text: str) -> str:
    text = re.sub(r"- (\S+) \[\[(.*)\]\]", r"- [[\2|\1]]", text)
    return text.replace("|derived-from", "|derives-from")


VARIANTS = [
    *current.SHARED,
    insists("E14", TAKING, "file/extension"),
    insists("E16", TAKING, "decay/is-closed"),
    Variant(
        "It keeps only an edge's type and target.",
        ("convert",),
        holds(under(("relationships",), _bare_edges)),
        "E17",
        cue=r"relationships|\[\[",
    ),
    Variant(
        "It puts the title in the content.", CARRYING, holds(_with_title), "E17", cue="'title':"
    ),
    Variant(
        "It leaves the link sections in the content.",
        READING,
        replaces(note.without_appended_sections, lambda body, _: body),
        "E17",
        cue="## ",
    ),
    Variant(
        "It writes an edge's type after a pipe.",
        WRITING,
        rewrites("*.md", _type_after_a_pipe),
        "E18",
        cue=TO_MARKDOWN,
    ),
    insists("E19", TAKING, "front-matter/keys-as-documented"),
    Variant(
        "It writes every key in snake_case.",
        WRITING,
        replaces(keys.documented_key, _in_snake_case),
        "E19",
        cue="decay",
    ),
    insists(
        "E20",
        TAKING,
        "relationships/has-block-type",
        "relationships/custom-type-has-prefix",
        "relationships/is-closed",
    ),
    insists("E21", TAKING, "front-matter/no-body-fields"),
    insists("E22", TAKING, "jsonld/context-by-url"),
]

WITHOUT_A_VARIANT = {"E15": current.WITHOUT_A_VARIANT["E15"]}
