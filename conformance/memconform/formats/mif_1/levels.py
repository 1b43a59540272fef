"""What an export shows at each of MIF's levels (§13). What §13 calls optional is left out."""

from memconform.api.levels import LevelNeed

# From this revision on, JSON-LD alone does not meet §13.1.
_MARKDOWN_IS_NEEDED_SINCE = "1.4"

A_MEMORY = LevelNeed("1", "a memory", ["markdown", "jsonld"])
_A_MARKDOWN_MEMORY = LevelNeed("1", "a memory in Markdown", ["markdown"])

ABOVE_LEVEL_1 = [
    LevelNeed("2", "a namespace", ["namespace"]),
    LevelNeed("2", "an entity reference", ["entities"]),
    LevelNeed("2", "a relationship", ["relationships"]),
    # `created` belongs to Level 1 already, so it cannot be what Level 2 adds.
    LevelNeed("2", "a timestamp such as `modified`", ["modified", "bi-temporal"]),
    LevelNeed("3", "a bi-temporal time such as `temporal.validFrom`", ["bi-temporal"]),
    LevelNeed("3", "a decay function", ["decay"]),
    LevelNeed("3", "an embedding reference", ["embedding"]),
    LevelNeed("3", "a citation", ["citations"]),
    LevelNeed("3", "compression (a `summary`)", ["compression"]),
    LevelNeed("3", "an extension", ["extensions"]),
]


def needs(revision: str) -> list[LevelNeed]:
    if revision >= _MARKDOWN_IS_NEEDED_SINCE:
        return [_A_MARKDOWN_MEMORY, *ABOVE_LEVEL_1]
    return [A_MEMORY, *ABOVE_LEVEL_1]
