"""The targets of one `interop` run, each under a name of its own."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from memconform.errors import UsageError
from memconform.harness.target import Target

_NAMED_VALUE = re.compile(r"([\w.-]+)=(.+)", re.DOTALL)


def named_targets(
    *,
    targets: Sequence[str] = (),
    commands: Sequence[str] = (),
    imports: Sequence[str] = (),
    pythons: Sequence[str] = (),
    roots: Sequence[str] = (),
) -> dict[str, Target]:
    """Takes the values of the five flags, any of which may start with `NAME=`."""
    parties: dict[str, Target] = {}
    for name, value in map(_split, targets):
        _add(parties, name or Path(value).name.removesuffix(".toml"), Target(target=value))
    for name, value in map(_split, commands):
        target = Target(cmd=value)
        # Two commands may differ only in a secret, which their names leave out.
        _add(parties, name or _numbered_if_taken(target.name, parties), target)
    for name, value in map(_split, imports):
        _add(parties, name or value.partition(":")[0], Target(import_=value))
    if len(parties) < 2:
        raise UsageError(
            "name at least two implementations with --target, --cmd or --import; "
            "`reference` may be one"
        )

    for name, python in _value_for_each("--python", pythons, parties).items():
        parties[name] = replace(parties[name], python=python)
    for name, root in _value_for_each("--root", roots, parties).items():
        parties[name] = replace(parties[name], root=Path(root))
    return parties


def _split(text: str) -> tuple[str | None, str]:
    """The name in front of a value, if it has one, and the value."""
    named = _NAMED_VALUE.fullmatch(text)
    if named:
        return named[1], named[2]
    return None, text


def _add(parties: dict[str, Target], name: str, target: Target) -> None:
    if name in parties:
        flag, value = target.arguments
        raise UsageError(
            f"two targets are called {name}; name them apart, as in {flag} old={value}"
        )
    parties[name] = target


def _numbered_if_taken(name: str, taken: Collection[str]) -> str:
    free_name = name
    number = 1
    while free_name in taken:
        number += 1
        free_name = f"{name} ({number})"
    return free_name


def _value_for_each(flag: str, texts: Sequence[str], names: Collection[str]) -> dict[str, str]:
    """A value without a name applies to every target that has none of its own."""
    given: dict[str | None, str] = {}
    for name, value in map(_split, texts):
        if name in given:
            hint = f"write {flag} NAME=VALUE for each"
            raise UsageError(f"{flag} is given twice for one target; {hint}")
        if name is not None and name not in names:
            raise UsageError(f"{flag} {name}=... names no target; the names are {', '.join(names)}")
        given[name] = value

    values = {}
    for name in names:
        chosen = given.get(name) or given.get(None)
        if chosen:
            values[name] = chosen
    return values
