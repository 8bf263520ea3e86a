"""A small notation for the shape of a JSON value, quick enough to apply to every message.

A type or check function stands for itself, a frozenset for one of its strings, `[shape]` for a
list, and a dict for an object: `"key?"` is optional, and `"*"` covers every value.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from mcp_assay.vocabulary import Json


class Flaw(NamedTuple):
    path: tuple[str, ...]
    reason: str
    is_limit: bool = False  # it passes a limit of ours, and breaks no rule of the specification
    is_stray: bool = False  # it is in something other than the response to a request

    def __str__(self) -> str:
        return f"{'/'.join(self.path) or 'the message'} {self.reason}"


Shape: TypeAlias = Any
Check: TypeAlias = Callable[[Json], Flaw | None]

_TYPE_NAMES = {str: "a string", bool: "a boolean", dict: "an object", list: "an array"}


def flaw(shape: Shape, value: Json) -> Flaw | None:
    if isinstance(shape, type):
        return None if isinstance(value, shape) else Flaw((), f"is not {_TYPE_NAMES[shape]}")
    if isinstance(shape, dict):
        return flaw(dict, value) or _object_flaw(shape, value)
    if isinstance(shape, list):
        return flaw(list, value) or _first_flaw(shape[0], enumerate(value))
    if isinstance(shape, frozenset):
        known = isinstance(value, str) and value in shape
        return None if known else Flaw((), f"is not {' or '.join(map(repr, sorted(shape)))}")
    check: Check = shape
    return check(value)


def _object_flaw(shape: dict[str, Shape], value: dict[str, Json]) -> Flaw | None:
    for spelling, inner in shape.items():
        key = spelling.removesuffix("?")
        if key == "*":
            found = _first_flaw(inner, value.items())
        elif key in value:
            found = _first_flaw(inner, [(key, value[key])])
        else:
            found = Flaw((key,), "is missing") if key == spelling else None
        if found:
            return found
    return None


def _first_flaw(shape: Shape, members: Any) -> Flaw | None:
    for key, member in members:
        if found := flaw(shape, member):
            return Flaw((str(key), *found.path), found.reason)
    return None


def one_of(*words: str) -> frozenset[str]:
    return frozenset(words)


def such_that(description: str, holds: Callable[[Json], bool]) -> Check:
    return lambda value: None if holds(value) else Flaw((), f"is not {description}")


def either(first: Shape, second: Shape) -> Check:
    return lambda value: flaw(second, value) and flaw(first, value)


def tagged(key: str, variants: dict[str, Shape]) -> Check:
    """An object whose `key` says which of the variants it is."""
    tag = {key: frozenset(variants)}
    return lambda value: flaw(tag, value) or flaw(variants[value[key]], value)


def is_number(value: Json) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def is_integer(value: Json) -> bool:
    return is_number(value) and value % 1 == 0
