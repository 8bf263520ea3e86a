"""A small notation for the shape of a JSON value, quick enough to apply to every message.

A type or check function stands for itself, a frozenset for one of its strings, `[shape]` for a
list, and a dict for an object: `"key?"` is optional, and `"*"` covers every value.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeAlias

from mcp_assay.vocabulary import Json

MAX_FLAWS = 20


class Flaw(NamedTuple):
    path: tuple[str, ...]
    reason: str
    is_limit: bool = False  # it passes a limit of ours, and breaks no rule of the specification
    is_stray: bool = False  # it is in something other than the response to a request

    def __str__(self) -> str:
        return f"{'/'.join(self.path) or 'the message'} {self.reason}"


Shape: TypeAlias = Any
Check: TypeAlias = Callable[[Json], list[Flaw]]

_TYPE_NAMES = {str: "a string", bool: "a boolean", dict: "an object", list: "an array"}


def flaws(shape: Shape, value: Json) -> list[Flaw]:
    """Where the value departs from the shape. A long list is left once it has `MAX_FLAWS`."""
    if isinstance(shape, type):
        return [] if isinstance(value, shape) else [Flaw((), f"is not {_TYPE_NAMES[shape]}")]
    if isinstance(shape, dict):
        return flaws(dict, value) or _object_flaws(shape, value)
    if isinstance(shape, list):
        return flaws(list, value) or _member_flaws(shape[0], enumerate(value))
    if isinstance(shape, frozenset):
        known = isinstance(value, str) and value in shape
        return [] if known else [Flaw((), f"is not {' or '.join(map(repr, sorted(shape)))}")]
    check: Check = shape
    return check(value)


def _object_flaws(shape: dict[str, Shape], value: dict[str, Json]) -> list[Flaw]:
    found = []
    for spelling, inner in shape.items():
        key = spelling.removesuffix("?")
        if key == "*":
            found += _member_flaws(inner, value.items())
        elif key in value:
            found += _member_flaws(inner, [(key, value[key])])
        elif key == spelling:
            found.append(Flaw((key,), "is missing"))
    return found


def _member_flaws(shape: Shape, members: Iterable[tuple[object, Json]]) -> list[Flaw]:
    found: list[Flaw] = []
    for key, member in members:
        if inner := flaws(shape, member):
            found += (Flaw((str(key), *flaw.path), flaw.reason) for flaw in inner)
            if len(found) >= MAX_FLAWS:
                break
    return found


def one_of(*words: str) -> frozenset[str]:
    return frozenset(words)


def such_that(description: str, holds: Callable[[Json], bool]) -> Check:
    return lambda value: [] if holds(value) else [Flaw((), f"is not {description}")]


def either(first: Shape, *others: Shape) -> Check:
    """A value that fits none of the shapes has the flaws of the first."""

    def check(value: Json) -> list[Flaw]:
        found = flaws(first, value)
        return found if found and all(flaws(other, value) for other in others) else []

    return check


def depending(choose: Callable[[Json], Shape]) -> Check:
    """A value that itself shows which shape it means to have."""
    return lambda value: flaws(choose(value), value)


def tagged(key: str, variants: dict[str, Shape]) -> Check:
    """An object whose `key` says which of the variants it is."""
    tag = {key: frozenset(variants)}
    return lambda value: flaws(tag, value) or flaws(variants[value[key]], value)


def is_number(value: Json) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def is_integer(value: Json) -> bool:
    return is_number(value) and value % 1 == 0
