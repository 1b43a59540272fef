"""The roles that carry a pack's records, and the large packs that others must see all of."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from memconform.api.hard_values import (
    LATE_TWINS,
    MANY_RECORDS,
    Carrier,
    Declaration,
    Field,
    Scenario,
    late_fault,
)
from memconform.api.hard_values.table import CHARACTERS, LONG_TEXT, long_text
from memconform.api.judge import Observation
from memconform.api.matching import texts_in
from memconform.formats.laplaspack import contents, packs, routes
from memconform.formats.laplaspack.fields import (
    EDGES,
    ENTITIES,
    HUB,
    HUB_ID,
    MANIFEST,
    SOURCE,
    THINK_LINKS,
    THINKS,
    Part,
)
from memref.formats.laplaspack import container
from memref.io.pointer import Json

_SECRET = "zebra4471"
_REDACT = {
    "roles": ["verifier"],
    "needs": ["redaction"],
    "op": "redact",
    "options": {"fields": {"gate": "secret"}},
    "output": "view.laplaspack",
    "expect": {"nowhere": [_SECRET]},
}
_RULES_OF_A_WRITER = {
    "/label": "lmd/declarations",
    **dict.fromkeys(("/at", "/id", "/status"), "lmd/attributes"),
}

Send = Callable[[Part, list[Json]], Json]


# How each role is sent records


def _as_pack(part: Part, records: list[Json]) -> Json:
    return {"input": routes.pack(part.recipe(records))}


def _as_source(part: Part, records: list[Json]) -> Json:
    recipe = part.recipe(records)
    source = routes.lmd(recipe)
    return {"input": source | {"text": source["text"] + recipe.get("more", "")}}


def _as_shards(part: Part, records: list[Json]) -> Json:
    files = {}
    for number, record in enumerate(records):
        files[f"shard-{number:04}.lmd"] = f"## {record['label']}\n[[{record['label']}]]\n"
    return {"input": {"name": "notes", "files": files}}


def _as_two_packs(part: Part, records: list[Json]) -> Json:
    """The newer pack has only the last record, so that nearly all come from one. Both have some."""
    older = part.recipe(records[:-1] or records) | {"time": "2026-03-01T08:00:00Z"}
    newer = part.recipe(records[-1:]) | {"time": "2026-03-02T08:00:00Z"}
    newer["more"] = newer.get("more", "") + "\nSecond survey.\n"
    return {"input": routes.pack(older, "a"), "inputs": {"other": routes.pack(newer, "b")}}


def _as_two_packs_swapped(part: Part, records: list[Json]) -> Json:
    sent = _as_two_packs(part, records)
    return {"input": sent["inputs"]["other"], "inputs": {"other": sent["input"]}}


def _in_shards(recipe: Json) -> Json:
    """Each node in a shard of its own, as in a pack that was built from a folder of notes."""
    shards = {}
    for label, fields in recipe["nodes"].items():
        shards[f"{packs.slug(label)}.lmd"] = packs.source_text({"nodes": {label: fields}})
    return recipe | {"lmd": shards}


def _as_shards_to_merge(part: Part, records: list[Json]) -> Json:
    older = _in_shards(part.recipe(records)) | {"time": "2026-03-01T08:00:00Z"}
    newer = part.recipe([]) | {"time": "2026-03-02T08:00:00Z"}
    return {"input": routes.pack(older, "a"), "inputs": {"other": routes.pack(newer, "b")}}


def _as_shards_with_a_secret(part: Part, records: list[Json]) -> Json:
    recipe = part.recipe(records)
    recipe["nodes"][HUB]["gate"] = _SECRET
    return {"input": routes.pack(_in_shards(recipe))}


def _with_a_secret(part: Part, records: list[Json]) -> Json:
    recipe = part.recipe(records)
    recipe["nodes"][HUB]["gate"] = _SECRET
    return {"input": routes.pack(recipe)}


# What comes back


def _received(part: Part, seen: Observation) -> list[Json]:
    """From the answer of `read`, the pack that was written, or the one that was sealed in place."""
    path = seen.output if seen.step.output else seen.inputs["document"]
    if part is SOURCE:
        shards = container.load(path).shards
        return [{"prose": "\n".join(shard["content"] for shard in shards)}]
    graph = seen.reply.result if seen.step.op == "read" else contents.view(path, seen.step)
    return [graph["manifest"]] if part is MANIFEST else list(graph[part.name])


def _labels_in_the_source(seen: Observation) -> list[Json]:
    """A tool may join the shards, so only what they declare is looked for."""
    [source] = _received(SOURCE, seen)
    labels = re.findall(r"\[\[(.+?)\]\]", source["prose"])
    return [{"label": label} for label in dict.fromkeys(labels)]


def _cards(seen: Observation) -> list[Json]:
    return list(seen.reply.result["cards"])


def _labels_as(key: str, seen: Observation) -> list[Json]:
    return [{key: card["label"]} for card in _cards(seen)]


def _stubs(seen: Observation) -> list[Json]:
    stubs = []
    for card in _cards(seen):
        if card["label"] == HUB:
            stubs += [{"dst": stub.get("target_label")} for stub in card.get("stubs", [])]
    return stubs


def _thinks_in_cards(seen: Observation) -> list[Json]:
    """A card may hold a think under any key, and its title too. The longest text is the body."""
    by_first_word = {}
    for text in sorted(texts_in(seen.reply.result), key=len):
        by_first_word[text.strip().partition(" ")[0]] = {"body": text}
    return list(by_first_word.values())


# Carriers


def _carrier(name: str, route: Json, send: Send, part: Part, rule: str) -> Carrier:
    own_rules = _RULES_OF_A_WRITER if route["op"] == "build" else {}
    fields = []
    for pointer, kind in part.kinds.items():
        fields.append(Field(pointer, kind, own_rules.get(pointer, rule)))
    return Carrier(
        name,
        route,
        part.record,
        fields,
        partial(send, part),
        partial(_received, part),
        marked=part.marked,
        count_rule=rule if part.marked else None,
        # A label is a node's name, in any letter case.
        twins=[LATE_TWINS] if part is ENTITIES else Carrier.twins,
    )


def _carriers() -> Iterator[Carrier]:
    def of(op: str, route: Json, send: Send, part: Part, rule: str) -> Carrier:
        return _carrier(f"{op}-{part.name}", route, send, part, rule)

    graph = (ENTITIES, EDGES, THINKS)
    for part in (*graph, MANIFEST):
        yield of("read", routes.READ, _as_pack, part, "read/lists-contents")

    yield of("build", routes.BUILD, _as_source, ENTITIES, "lmd/properties")
    yield of("build", routes.BUILD, _as_source, EDGES, "lmd/arrows")
    yield of("build", routes.BUILD, _as_source, THINKS, "lmd/fences")
    yield of("build", routes.BUILD, _as_source, SOURCE, "build/keeps-the-source")
    yield _carrier("build-think-links", routes.BUILD, _as_source, THINK_LINKS, "lmd/think-links")
    in_shards = routes.BUILD | {"needs": ["shards"]}
    shards = _carrier("build-shards", in_shards, _as_shards, ENTITIES, "build/merges-shards")
    yield replace(shards, fields=())

    yield of("merge", routes.MERGE, _as_two_packs, ENTITIES, "merge/unifies-by-stable-id")
    yield of("merge", routes.MERGE, _as_two_packs, EDGES, "merge/unites-edges")
    yield of("merge", routes.MERGE, _as_two_packs_swapped, THINKS, "merge/unites-thinks")
    yield of("merge", routes.MERGE, _as_two_packs, SOURCE, "merge/is-a-valid-pack")
    yield of("merge", routes.MERGE, _as_two_packs, MANIFEST, "merge/keeps-unknown")

    for name, route, send, rule in (
        ("merge-shards", routes.MERGE, _as_shards_to_merge, "merge/is-a-valid-pack"),
        ("redact-shards", _REDACT, _as_shards_with_a_secret, "redact/keeps-the-rest"),
    ):
        shards = _carrier(name, route, send, ENTITIES, rule)
        yield replace(shards, fields=(), twins=(), receive=_labels_in_the_source)

    for part in (*graph, SOURCE):
        yield of("redact", _REDACT, _with_a_secret, part, "redact/keeps-the-rest")
    for part in (*graph, SOURCE, MANIFEST):
        yield of("seal", routes.SEAL, _as_pack, part, "sign/changes-nothing-else")


def _recall(op: str, **options: object) -> Json:
    needs = [] if op == "why" else ["cards"]
    return {"roles": ["consumer"], "needs": needs, "op": op, "options": options}


def _of_consumers() -> Iterator[Carrier]:
    def send_one_node(entities: list[Json]) -> Json:
        [entity] = entities
        fields = {"id": HUB_ID, **entity.get("fields", {})}
        return {"input": routes.pack({"nodes": {entity["label"]: fields}})}

    expand = _recall("expand", id=HUB_ID)
    opens = "expand/opens-the-node"
    node = _carrier("expand-entities", expand, _as_pack, ENTITIES, opens)
    yield replace(node, send=send_one_node, receive=_cards, marked=None, count_rule=None)
    yield replace(_carrier("expand-edges", expand, _as_pack, EDGES, opens), receive=_stubs)
    thinks = _carrier("expand-thinks", expand, _as_pack, THINKS, opens)
    yield replace(thinks, fields=thinks.fields[:1], receive=_thinks_in_cards, twins=())

    match = _recall("match", type="fact", limit=2 * MANY_RECORDS)
    matched = _carrier("match", match, _as_pack, ENTITIES, "match/filters-exactly")
    yield replace(matched, fields=matched.fields[:1], receive=_cards)
    why = _carrier("why", _recall("why", id=HUB_ID), _as_pack, EDGES, "why/is-transitive")
    yield replace(why, receive=partial(_labels_as, "dst"))


# Large packs whose answer is a verdict, a seal or one card


def _many(part: Part) -> Json:
    return part.recipe([part.record(number) for number in range(MANY_RECORDS)])


def _large_recipe() -> Json:
    """Many nodes, edges and thinks. The last node has a long text and uncommon characters."""
    recipe = _many(EDGES) | {"thinks": _many(THINKS)["thinks"]}
    recipe["nodes"][HUB]["what"] = " ".join(CHARACTERS.values())
    recipe["nodes"][HUB]["log"] = f"{long_text(LONG_TEXT).value} lighthouse"
    return recipe


def _in_last_row(table: str, change: str) -> str:
    return f"UPDATE {table} SET {change} WHERE rowid = (SELECT max(rowid) FROM {table})"


def _verifying(seal: str, edit: str = "") -> Json:
    recipe = _large_recipe() | {"sealed": True, "then": edit}
    return {"input": routes.pack(recipe), "expect": {"data": {"seal": seal}}}


def _with_a_late_fault(part: Part, change: str, is_faulty: bool) -> Json:
    return routes.pack(_many(part) | {"sql": _in_last_row(part.name, change) if is_faulty else ""})


def _long_source(is_faulty: bool) -> Json:
    ending = b"\xff\n" if is_faulty else b"\n"
    return {"name": "notes.lmd", "hex": (long_text(8 * LONG_TEXT).value.encode() + ending).hex()}


def _scenarios() -> Iterator[Scenario]:
    many = f"{MANY_RECORDS:,}"
    yield Scenario(
        "seal",
        f"The seal of a pack of {many} nodes, edges and thinks",
        routes.SEAL,
        "sign/follows-digest-v1",
        lambda: {"input": routes.pack(_large_recipe()), "expect": {"is_sealed": True}},
    )
    yield Scenario(
        "verify",
        f"A good seal on a pack of {many} nodes, edges and thinks",
        routes.VERIFY,
        "verify/accepts-a-good-seal",
        partial(_verifying, "valid"),
    )
    yield Scenario(
        "verify-last-think",
        f"An edit to the last of {many} sealed thinks",
        routes.VERIFY,
        "verify/sees-every-edit",
        partial(_verifying, "invalid", _in_last_row("thinks", "body = body || '!'")),
    )
    yield Scenario(
        "find",
        f"A word at the end of a long field, in the last of {many} nodes",
        _recall("find", query="lighthouse"),
        "find/locates",
        lambda: {"input": routes.pack(_large_recipe()), "expect": {"card": {HUB: {}}}},
    )
    for part, change in (
        (ENTITIES, "type = 'ship'"),
        (EDGES, "role = 'supports'"),
        (THINKS, "body = 'Forged'"),
    ):
        title = f"The last of {many} {part.name} differs from the source"
        document = partial(_with_a_late_fault, part, change)
        yield late_fault(
            f"last-of-{part.name}", title, routes.VALIDATE, f"rebuild/{part.name}", document
        )
    title = "A byte that is not UTF-8 after a megabyte of source"
    yield late_fault("last-byte", title, routes.VALIDATE, "source/is-utf-8", _long_source)


DECLARATIONS: list[Declaration] = [*_carriers(), *_of_consumers(), *_scenarios()]
