"""Turns our dataclasses into JSON data and back, led by the types of their fields.

A field's name is its key. A field that holds its default is left out.
"""

import dataclasses
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from memref.io.pointer import Json, Place, spell

T = TypeVar("T")


class ShapeError(ValueError):
    """JSON data does not have the shape of the dataclass that it is read as."""

    def __init__(self, place: Place, complaint: str) -> None:
        super().__init__(f"{spell(place) or 'it'} {complaint}")


def to_json(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if dataclasses.is_dataclass(value):
        return _object_of(value)
    if isinstance(value, Mapping):
        return {key: to_json(item) for key, item in value.items()}
    return [to_json(item) for item in value]


def _object_of(instance: Any) -> Json:
    data = {}
    for field in dataclasses.fields(instance):
        value = getattr(instance, field.name)
        if not _is_default(field, value):
            data[field.name] = to_json(value)
    return data


def _is_default(field: dataclasses.Field[Any], value: Any) -> bool:
    # Every default factory of ours makes an empty collection.
    if field.default == () or field.default_factory is not dataclasses.MISSING:
        return not value
    return bool(value == field.default)


def from_json(wanted: type[T], data: Any) -> T:
    """Keys that the dataclass does not have are ignored. Raises `ShapeError`."""
    return cast(T, _read(wanted, data, ()))


def _read(wanted: Any, data: Any, place: Place) -> Any:
    if wanted in (str, int, bool, float):
        return _checked(wanted, data, place)
    if wanted is Any:
        return data
    origin = get_origin(wanted)
    arguments = get_args(wanted)
    if origin in (Union, UnionType):
        return _read_optional(arguments, data, place)
    if origin is Literal:
        return _one_of(arguments, data, place)
    if origin in (Sequence, list, tuple):
        items = enumerate(_checked(list, data, place))
        return [_read(arguments[0], item, (*place, index)) for index, item in items]
    if origin in (Mapping, dict):
        return _read_mapping(arguments[0], arguments[1], data, place)
    if issubclass(wanted, Enum):
        return wanted(_one_of(list(wanted), data, place))
    return _read_dataclass(wanted, data, place)


def _read_optional(choices: Sequence[Any], data: Any, place: Place) -> Any:
    """The only unions in our dataclasses are `X | None`."""
    if data is None:
        return None
    (wanted,) = [choice for choice in choices if choice is not NoneType]
    return _read(wanted, data, place)


def _read_mapping(key_type: Any, item_type: Any, data: Any, place: Place) -> dict[Any, Any]:
    mapping = {}
    for key, item in _checked(dict, data, place).items():
        inner_place = (*place, key)
        mapping[_read(key_type, key, inner_place)] = _read(item_type, item, inner_place)
    return mapping


def _read_dataclass(wanted: Any, data: Any, place: Place) -> Any:
    _checked(dict, data, place)
    values = {}
    for field, field_type in _typed_fields(wanted):
        if field.name in data:
            values[field.name] = _read(field_type, data[field.name], (*place, field.name))
        elif field.default is dataclasses.MISSING and field.default_factory is dataclasses.MISSING:
            raise ShapeError(place, f"lacks `{field.name}`")
    return wanted(**values)


@cache
def _typed_fields(dataclass: Any) -> list[tuple[dataclasses.Field[Any], Any]]:
    types = get_type_hints(dataclass)
    return [(field, types[field.name]) for field in dataclasses.fields(dataclass)]


def _checked(wanted: type, data: Any, place: Place) -> Any:
    if not isinstance(data, wanted):
        raise ShapeError(place, f"is not of the type {wanted.__name__}")
    return data


def _one_of(choices: Sequence[Any], data: Any, place: Place) -> Any:
    if data not in choices:
        raise ShapeError(place, f"is none of {', '.join(map(str, choices))}")
    return data
