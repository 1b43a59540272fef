"""Routes: the parts of a case that say who is asked and for what, before its inputs are chosen.

A route has the `roles` and `needs` that a target must claim, and an `op` or a list of `steps`.
"""

from memref.io.pointer import Json

_KEYS_OF_A_CASE = ("roles", "needs", "level")


def chain(first: Json, *others: Json) -> Json:
    """One route of several, in which each step takes the output of the one before."""
    route: Json = {key: first[key] for key in ("roles", "needs") if key in first}
    route["steps"] = [{**as_step(first), "input": "shared"}]
    for previous, other in enumerate(others):
        route["steps"].append({**as_step(other), "input": {"output_of": previous}})
    return route


def as_step(route: Json) -> Json:
    """A route of one operation, without the keys that belong to a whole case."""
    return {key: value for key, value in route.items() if key not in _KEYS_OF_A_CASE}
