"""memlink's ML codes, for the rules and the losses that have one (E11)."""

_BY_RULE = {
    "values/native-time-is-iso-8601": "ML001",
    "record/time-is-rfc-3339": "ML001",
    "bucket/id-required": "ML002",
    "record/id-required": "ML002",
    "record/version-required": "ML005",
    "values/body-is-not-empty": "ML100",
    "values/emotion-in-range": "ML101",
    "values/native-emotion-in-range": "ML101",
    "values/importance-in-range": "ML101",
    "values/kind-is-known": "ML102",
    "values/native-types": "ML004",
    "workspace/index-resolves": "ML200",
    "file/utf-8": "ML202",
}
_BY_TOPIC = {
    "dataset": "ML003",
    "file": "ML004",
    "record": "ML004",
    "workspace": "ML004",
    "frames": "ML004",
    "export": "ML004",
    "source": "ML010",
}
_BY_LOST_FIELD = {
    "record": "ML400",
    "body": "ML402",
    "importance_score": "ML403",
    "importance_label": "ML403",
    "created_at": "ML404",
    "updated_at": "ML404",
}


def of_requirement(requirement: str) -> str | None:
    """The rule's own code, or else that of its topic."""
    _, topic, name = requirement.split("/")
    return _BY_RULE.get(f"{topic}/{name}") or _BY_TOPIC.get(topic)


def of_loss(field: str) -> str:
    return _BY_LOST_FIELD.get(field, "ML401")
