"""Compares a value with a matcher, and says where and why they differ."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from jsonpointer import JsonPointerException, resolve_pointer

from mcp_assay.contracts.patterns import search
from mcp_assay.contracts.validation import SchemaProblem, compile_schema
from mcp_assay.files.problems import Keys, quote
from mcp_assay.vocabulary import Json, JsonObject

_ABSENT = object()
_JSON_TYPES = {
    type(None): "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}


@dataclass(frozen=True, slots=True)
class Mismatch:
    path: Keys
    reason: str
    # The matcher says nothing about such a value (`$$regex` on a number, anything on an absent
    # key), so its opposite does not hold either.
    moot: bool = False

    def below(self, key: str | int) -> "Mismatch":
        return Mismatch((key, *self.path), self.reason)


def mismatch(matcher: Json, value: Json) -> Mismatch | None:
    """The first difference, or None for a match. Raises `SchemaProblem` if it cannot decide."""
    try:
        return _match(matcher, value, False)
    except RecursionError:
        raise SchemaProblem("the value is nested too deeply to compare") from None


def _match(matcher: Json, value: Json, exact: bool) -> Mismatch | None:
    if isinstance(matcher, dict):
        return _first(_match_parts(matcher, value, exact))
    if _type_of(matcher) != _type_of(value):
        return _unlike(quote(matcher), value)
    if not isinstance(matcher, list):
        return None if matcher == value else _unlike(quote(matcher), value)
    if len(matcher) != len(value):
        return _unlike(f"a list of {len(matcher)}", value)
    return _match_items(zip(matcher, value, strict=True), exact)


def _match_parts(matcher: JsonObject, value: Json, exact: bool) -> Iterator[Mismatch | None]:
    fields = {key: inner for key, inner in matcher.items() if not key.startswith("$$")}
    if fields or not matcher:
        yield _match_fields(fields, value, exact)
    for name, operand in matcher.items():
        if name in fields:
            continue
        if name not in OPERATORS:
            raise SchemaProblem(f"{quote(name)} is not an operator")
        types, operator = OPERATORS[name]
        if types and _type_of(value) not in types:
            yield _unlike(f"{' or '.join(types)} for {name}", value, moot=True)
        else:
            yield operator(operand, value, exact)


def _match_fields(fields: JsonObject, value: Json, exact: bool) -> Mismatch | None:
    if not isinstance(value, dict):
        return _unlike("an object", value)
    for key, inner in fields.items():
        if found := _match(inner, value.get(key, _ABSENT), exact):
            return found.below(key)
    for key in value if exact else ():
        if key not in fields:
            return _unlike("no such key", value[key]).below(key)
    return None


def _match_items(pairs: Iterable[tuple[Json, Json]], exact: bool) -> Mismatch | None:
    for index, (matcher, item) in enumerate(pairs):
        if found := _match(matcher, item, exact):
            return found.below(index)
    return None


def _first(parts: Iterable[Mismatch | None]) -> Mismatch | None:
    """All must hold. One part that is plainly false settles it, even beside a moot one."""
    moot = None
    for found in parts:
        if found and not found.moot:
            return found
        moot = moot or found
    return moot


def _type_of(value: Json) -> str | None:
    return _JSON_TYPES.get(type(value))


def _unlike(expected: str, value: Json, moot: bool = False) -> Mismatch:
    if value is _ABSENT:
        return Mismatch((), f"expected {expected}, but it is absent", moot=True)
    return Mismatch((), f"expected {expected}, got {quote(value)}", moot)


def _within(context: str, found: Mismatch | None) -> Mismatch | None:
    """A mismatch in something derived from the value, where a path would mislead."""
    if found is None:
        return None
    place = "".join(f"/{key}" for key in found.path)
    return replace(found, path=(), reason=f"{context}{place and ' at '}{place}: {found.reason}")


def _absent(_operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    return None if value is _ABSENT else _unlike("no such key", value)


def _type(operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    names = operand if isinstance(operand, list) else [operand]
    actual = _type_of(value)
    if actual in names or (actual == "number" and "integer" in names and value % 1 == 0):
        return None
    return _unlike(" or ".join(names), value)


def _length(operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    found = _match(operand, len(value), False)
    return found and _within(f"the length of {quote(value)}", found)


def _contains(operand: Json, value: Json, exact: bool) -> Mismatch | None:
    if isinstance(value, list):
        if any(_match(operand, item, exact) is None for item in value):
            return None
        return _unlike(f"an item that matches {quote(operand)}", value)
    if not isinstance(operand, str):
        return _unlike("a list", value, moot=True)
    return None if operand in value else _unlike(f"text that contains {quote(operand)}", value)


def _regex(operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    return None if search(operand, value) else _unlike(f"text that matches /{operand}/", value)


def _refuse_constant(word: str) -> Json:
    raise ValueError(word)


def _json(operand: Json, value: Json, exact: bool) -> Mismatch | None:
    try:
        parsed = json.loads(value, parse_constant=_refuse_constant)
    except ValueError:
        return _unlike("text that is JSON", value)
    return _within("as JSON", _match(operand, parsed, exact))


def _schema(operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    if value is _ABSENT:
        return _unlike("a value that fits the schema", value)
    error = compile_schema(operand).first_error(value)
    return None if error is None else Mismatch((), f"does not fit the schema: {error}")


def _judges(samples: list[Json], schema: Json, accepted: bool) -> Mismatch | None:
    try:
        validator = compile_schema(schema)
    except SchemaProblem as problem:
        return Mismatch((), f"not a valid schema: {problem}", moot=True)
    for sample in samples:
        error = validator.first_error(sample)
        if accepted and error is not None:
            return Mismatch((), f"the schema rejects {quote(sample)}: {error}")
        if not accepted and error is None:
            return Mismatch((), f"the schema accepts {quote(sample)}")
    return None


def _each(operand: Json, value: Json, exact: bool) -> Mismatch | None:
    if not value:
        return _unlike("a list that is not empty", value, moot=True)
    return _match_items(((operand, item) for item in value), exact)


def _filter(operand: Json, value: Json, exact: bool) -> Mismatch | None:
    kept = [item for item in value if _match(operand["keep"], item, False) is None]
    found = _match(operand["match"], kept, exact)
    return found and _within(f"the items that match {quote(operand['keep'])}", found)


def _unique(pointer: Json, value: Json, _exact: bool) -> Mismatch | None:
    seen: dict[object, int] = {}
    for index, item in enumerate(value):
        try:
            part = resolve_pointer(item, pointer)
        except JsonPointerException:
            part = _ABSENT
        if _type_of(part) is None:
            return Mismatch((index,), f"has no value at {quote(pointer)}", moot=True)
        if (first := seen.setdefault(_hashable(part), index)) != index:
            return Mismatch((index,), f"repeats {quote(part)} from item {first}")
    return None


def _hashable(value: Json) -> object:
    if isinstance(value, dict):
        return frozenset((key, _hashable(item)) for key, item in value.items())
    return _type_of(value), tuple(map(_hashable, value)) if isinstance(value, list) else value


def _not(operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    # `$$exact` does not reach in here: a stricter operand would make the whole looser.
    found = _match(operand, value, False)
    if found is None:
        return replace(_unlike(f"no match for {quote(operand)}", value), moot=False)
    return found if found.moot else None


def _any_of(operand: Json, value: Json, exact: bool) -> Mismatch | None:
    moot = False
    for choice in operand:
        found = _match(choice, value, exact)
        if found is None:
            return None
        moot |= found.moot
    return _unlike(f"one of {quote(operand)}", value, moot)


_Operator = Callable[[Json, Json, bool], Mismatch | None]
_SCHEMA_TYPES = ("object", "boolean")

# Each operator, after the types of value that it speaks of; none stands for all.
OPERATORS: dict[str, tuple[tuple[str, ...], _Operator]] = {
    "$$exact": ((), lambda operand, value, _: _match(operand, value, True)),
    "$$absent": ((), _absent),
    "$$type": ((), _type),
    "$$length": (("string", "array", "object"), _length),
    "$$contains": (("string", "array"), _contains),
    "$$regex": (("string",), _regex),
    "$$json": (("string",), _json),
    "$$schema": ((), _schema),
    "$$accepts": (_SCHEMA_TYPES, lambda samples, value, _: _judges(samples, value, True)),
    "$$rejects": (_SCHEMA_TYPES, lambda samples, value, _: _judges(samples, value, False)),
    "$$each": (("array",), _each),
    "$$filter": (("array",), _filter),
    "$$unique": (("array",), _unique),
    "$$not": ((), _not),
    "$$any-of": ((), _any_of),
    "$$all-of": ((), lambda parts, value, exact: _first(_match(p, value, exact) for p in parts)),
}
