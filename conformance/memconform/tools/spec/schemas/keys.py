"""The keys worth trying in an object."""

from memconform.tools.spec.schemas.nodes import Node, Solve, named_keys, values_of
from memref.io.pointer import MISSING, Json


def key_patterns(nodes: list[Json]) -> list[Json]:
    """Each pattern under `patternProperties`, as a node for a key that matches it."""
    found = []
    for patterns in values_of(nodes, "patternProperties"):
        found += [{"pattern": pattern} for pattern in patterns]
    return found


def keys_to_try(nodes: list[Json], solve: Solve) -> list[str]:
    """The keys that the nodes name, some for each of their patterns, and one that is new to all."""
    named = named_keys(nodes)
    unnamed: Json = {"type": "string", "minLength": 1, "not": {"enum": named}}
    keys = list(named)
    for rules in _pattern_combinations(key_patterns(nodes)):
        keys.append(solve([unnamed, *rules]))
        for naming_rule in values_of(nodes, "propertyNames"):
            keys.append(solve([unnamed, *rules, naming_rule]))
    return [key for key in dict.fromkeys(keys) if key is not MISSING]


def _pattern_combinations(patterns: list[Json]) -> list[list[Node]]:
    """Rules for a key that matches none of the patterns, just one of them, or any two."""
    combinations: list[list[Node]] = [[{"not": pattern} for pattern in patterns]]
    for pattern in patterns:
        no_other = [{"not": other} for other in patterns if other != pattern]
        combinations.append([pattern, *no_other])
    for pattern in patterns:
        for other in patterns:
            combinations.append([pattern, other])
    return combinations
