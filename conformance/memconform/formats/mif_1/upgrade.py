"""Translates an `expect` from a case file of version 1, for both MIF 1.x and MIF 0.1."""

from memref.io.pointer import Json, spell

_RENAMED = {
    "mentions": "contains",
    "memories": "migrated",
    "count": "memory_count",
    "sections": "body_sections",
}


def upgrade_expect(expect: Json) -> Json:
    """`spelled` took top-level keys, and `written` took patterns. Today `spelled` does both."""
    upgraded: Json = {}
    spelled: Json = {}
    for key, value in expect.items():
        if key == "spelled":
            for name, wanted in value.items():
                spelled[spell((name,))] = wanted
        elif key == "written":
            for pointer, pattern in value.items():
                spelled[pointer] = {"$pattern": pattern}
        else:
            upgraded[_RENAMED.get(key, key)] = value
    if spelled:
        upgraded["spelled"] = spelled
    return upgraded
