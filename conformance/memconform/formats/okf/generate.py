"""The properties that `fuzz` draws."""

from hypothesis import strategies as st

from memconform.api.generators import values
from memconform.api.properties import Property, Way
from memconform.formats.okf import routes
from memref.formats.okf import names
from memref.io import times
from memref.io.pointer import Json

_ids = st.lists(values.slugs, min_size=1, max_size=3).map("/".join)
_people = values.words.map("human:{}".format)
_machines = values.words.map("process:{}".format) | values.words.map("{}/1.0".format)


def _events(actors: st.SearchStrategy[str]) -> st.SearchStrategy[Json]:
    return values.record({"by": actors, "at": values.times()})


def _concepts(fields: st.SearchStrategy[Json]) -> st.SearchStrategy[Json]:
    return values.record({"id": _ids, "fields": fields, "body": values.paragraphs})


def _with_type(**fields: st.SearchStrategy[object]) -> st.SearchStrategy[Json]:
    """Concepts that have these fields, beside a type and a title."""
    return _concepts(values.record({"type": values.lines, "title": values.words, **fields}))


_plain = _concepts(
    values.record(
        {"type": values.lines, "title": values.lines},
        description=values.lines,
        resource=values.urls,
        tags=values.some(values.lines),
    )
)
_with_own_keys = _with_type(acme=values.free_form)
_with_families = _with_type(
    generated=_events(_people | _machines),
    verified=values.some(_events(_people | _machines)),
    status=st.sampled_from(["draft", "stable", "deprecated"]),
    stale_after=values.times(),
    sources=values.some(values.record({"id": values.slugs, "resource": values.urls}), by="id"),
)
_IN_0_2 = {"revisions": "0.2-"}


def _accepted(concept: Json) -> Json:
    return {"valid": routes.as_bundle(concept)}


def _without_type(concepts: list[Json]) -> Json:
    *others, last = concepts
    fields = {key: value for key, value in last["fields"].items() if key != "type"}
    faulty = routes.as_bundle(*others, last | {"fields": fields})
    return {"invalid": faulty, "twin": routes.as_bundle(*concepts)}


def _read(concept: Json, newline: str = "lf") -> Json:
    bundle = routes.as_bundle(concept)
    bundle["files"][concept["id"] + names.SUFFIX]["newline"] = newline
    return {"input": bundle, "expect": {"data": {concept["id"]: concept}}}


def _written(concept: Json) -> Json:
    expect = {"valid": True, "data": {concept["id"]: concept}}
    return {"input": routes.as_listing(concept), "expect": expect}


def _edited(concept: Json) -> Json:
    concept = concept | {"id": "ferry"}
    after = concept | {"fields": concept["fields"] | {"title": routes.NEW_TITLE}}
    return {"input": routes.as_bundle(concept), "expect": {"data": {"ferry": after}}}


def _answering(fields: Json, answer: Json) -> Json:
    concept = {"id": "ferry", "fields": {"type": "Route", **fields}, "body": "Leaves at nine."}
    return {"input": routes.as_bundle(concept), "expect": {"data": {"ferry": answer}}}


@st.composite
def _tiers(draw: st.DrawFn) -> Json:
    by_machines = draw(st.lists(_events(_machines), min_size=1, max_size=3))
    by_people = draw(st.lists(_events(_people), max_size=1))
    verified = draw(st.permutations(by_machines + by_people))
    tier = "human-reviewed" if by_people else "machine-confirmed"
    return _answering({"verified": verified}, {"trust": tier})


@st.composite
def _staleness(draw: st.DrawFn) -> Json:
    limit = draw(values.times())
    now = draw(st.just(times.in_utc(limit)) | values.times())
    limit_instant = times.instant(limit)
    now_instant = times.instant(now)
    assert limit_instant
    assert now_instant
    entry = _answering({"stale_after": limit}, {"stale": now_instant >= limit_instant})
    return entry | {"options": {"now": now}}


@st.composite
def _links(draw: st.DrawFn) -> Json:
    source_id, target_id = draw(st.lists(_ids, min_size=2, max_size=2, unique=True))
    way_to_the_root = draw(st.sampled_from(["/", "../" * source_id.count("/")]))
    body = f"See [this]({way_to_the_root}{target_id}{names.SUFFIX})."
    source = {"id": source_id, "fields": {"type": "Route"}, "body": body}
    target = {"id": target_id, "fields": {"type": "Quay"}, "body": "Ten metres."}
    expect = {"data": {source_id: {"links": [target_id]}}}
    return {"input": routes.as_bundle(source, target), "expect": expect}


PROPERTIES = [
    Property(
        "valid/own-keys",
        "Any type and any unknown key are accepted",
        "bundle/unknown-keys-are-valid",
        [Way(routes.VALIDATE, _with_own_keys.map(_accepted))],
    ),
    Property(
        "valid/families",
        "The families are accepted",
        "families/are-valid",
        [Way(routes.VALIDATE, _with_families.map(_accepted))],
    ),
    Property(
        "one-fault/type",
        "One concept without a type makes the bundle invalid",
        "concept/has-type",
        [Way(routes.VALIDATE, values.some(_plain, by="id").map(_without_type))],
    ),
    Property(
        "round-trip/read",
        "A concept is read as it was written",
        "read/whole-concept",
        [Way(routes.READ, _plain.map(_read))],
    ),
    Property(
        "respelling/line-ends",
        "CRLF line ends change nothing",
        "read/whole-concept",
        [Way(routes.READ, st.builds(_read, _plain, st.just("crlf")))],
    ),
    Property(
        "round-trip/write",
        "A concept is written whole",
        "write/keeps-concepts",
        [Way(routes.WRITE, (_plain | _with_own_keys).map(_written))],
    ),
    Property(
        "round-trip/write-families",
        "The families are written whole",
        "write/keeps-concepts",
        [Way(routes.WRITE | _IN_0_2, _with_families.map(_written))],
    ),
    Property(
        "round-trip/edit",
        "An edit changes only the title",
        "edit/keeps-the-rest",
        [Way(routes.edit("ferry"), _plain.map(_edited))],
    ),
    Property(
        "round-trip/edit-own-keys",
        "An edit keeps unknown keys",
        "edit/keeps-unknown-keys",
        [Way(routes.edit("ferry"), _with_own_keys.map(_edited))],
    ),
    Property(
        "answers/trust",
        "One person among the verifiers makes a concept human-reviewed",
        "read/trust-tier",
        [Way(routes.READ | {"needs": ["trust"]}, _tiers())],
    ),
    Property(
        "answers/staleness",
        "Staleness is a comparison of instants",
        "read/staleness",
        [Way(routes.READ | {"needs": ["staleness"]}, _staleness())],
    ),
    Property(
        "answers/links",
        "A link resolves from any folder to any other",
        "read/links",
        [Way(routes.READ | {"needs": ["links"]}, _links())],
    ),
]
