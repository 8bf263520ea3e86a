"""Placeholders: mappings of one `$$` key that stand for a value known only later."""

from collections.abc import Callable, Collection, Iterator, Mapping

from mcp_assay.schema.values import Location
from mcp_assay.vocabulary import Json

ROW, SAVED, REQUEST, URL = NAMES = ("$$row", "$$saved", "$$request", "$$url")


def fill(value: Json, functions: Mapping[str, Callable[[Json], Json]]) -> Json:
    """A copy of `value` with each `{NAME: OPERAND}` replaced by `functions[NAME](OPERAND)`.

    Operands are filled first. What a function returns is not searched again.
    """
    if isinstance(value, list):
        return [fill(item, functions) for item in value]
    if not isinstance(value, dict):
        return value
    filled = {key: fill(item, functions) for key, item in value.items()}
    if len(filled) == 1 and (name := next(iter(filled))) in functions:
        return functions[name](filled[name])
    return filled


def find(
    value: Json, names: Collection[str] = NAMES, keys: Location = ()
) -> Iterator[tuple[Location, str, Json]]:
    """The place, name and operand of each such placeholder, inner ones first."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(item, dict | list):
                yield from find(item, names, (*keys, key))
            if key in names and len(value) == 1:
                yield keys, str(key), item


def is_placeholder(value: Json) -> bool:
    return isinstance(value, dict) and len(value) == 1 and next(iter(value)) in NAMES
