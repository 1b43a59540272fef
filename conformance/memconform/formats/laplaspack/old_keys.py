"""The keys of `expect` in case files of version 1, and what each has become."""

from memref.io.pointer import Json

_RENAMED = {
    "alone": "leaves_no_file",
    "count": "card_count",
    "lacks_findings": "without_findings",
    "omits": "lacks",
    "says": "contains",
}
_AGAINST_A_STEP = {
    "same_graph_as": {"same": "graph"},
    "same_cards_as": {"same": "cards"},
    "same_head_as": {"same": "head"},
    "other_head_than": {"other": "head"},
}


def upgrade(old: Json) -> Json:
    new: Json = {}

    def add(key: str, label: str, wanted: Json) -> None:
        new.setdefault(key, {}).setdefault(label, {}).update(wanted)

    for key, value in old.items():
        if key in _AGAINST_A_STEP:
            new["against_step"] = {"step": value, **_AGAINST_A_STEP[key]}
        elif key == "manifest":
            add("data", "manifest", value)
        elif key == "among":
            add("card", value, {})
        elif key in ("entities", "card"):
            for label, wanted in value.items():
                add("nodes" if key == "entities" else "card", label, wanted)
        elif key in ("conflicts", "aka", "stubs"):
            for label, wanted in value.items():
                add("card" if key == "stubs" else "nodes", label, {key: wanted})
        else:
            new[_RENAMED.get(key, key)] = value
    return new
