"""Compares a value with a matcher, and says where and why they differ."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from mcp_assay.contracts.patterns import search
from mcp_assay.contracts.validation import SchemaProblem, compile_schema, why_unusable
from mcp_assay.contracts.values import brief, identity, pointer, type_of
from mcp_assay.files.problems import Keys
from mcp_assay.scenario.pointers import part_at
from mcp_assay.vocabulary import Json, JsonObject

_ABSENT = object()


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
    if type_of(matcher) != type_of(value):
        return _unlike(brief(matcher), value)
    if not isinstance(matcher, list):
        return None if matcher == value else _unlike(brief(matcher), value)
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
            raise SchemaProblem(f"{brief(name)} is not an operator")
        types, operator = OPERATORS[name]
        if types and type_of(value) not in types:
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


def _some(choices: Iterable[Mismatch | None], expected: str, value: Json) -> Mismatch | None:
    """One must hold. If none does, a moot one leaves the whole moot."""
    moot = False
    for found in choices:
        if found is None:
            return None
        moot |= found.moot
    return _unlike(expected, value, moot)


def _unlike(expected: str, value: Json, moot: bool = False) -> Mismatch:
    if value is _ABSENT:
        return Mismatch((), f"expected {expected}, but it is absent", moot=True)
    return Mismatch((), f"expected {expected}, got {brief(value)}", moot)


def _within(context: str, found: Mismatch) -> Mismatch:
    """A mismatch in something derived from the value, where a path would mislead."""
    place = f" at {pointer(found.path)}" if found.path else ""
    return Mismatch((), f"{context}{place}: {found.reason}", found.moot)


def _absent(_operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    return None if value is _ABSENT else _unlike("no such key", value)


def _type(operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    names = operand if isinstance(operand, list) else [operand]
    actual = type_of(value)
    if actual in names or (actual == "number" and "integer" in names and value % 1 == 0):
        return None
    return _unlike(" or ".join(names), value)


def _length(operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    found = _match(operand, len(value), False)
    return found and _within(f"the length of {brief(value)}", found)


def _contains(operand: Json, value: Json, exact: bool) -> Mismatch | None:
    if isinstance(value, list):
        matches = (_match(operand, item, exact) for item in value)
        return _some(matches, f"an item that matches {brief(operand)}", value)
    if not isinstance(operand, str):
        return _unlike("a list", value, moot=True)
    return None if operand in value else _unlike(f"text that contains {brief(operand)}", value)


def _regex(operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    return None if search(operand, value) else _unlike(f"text that matches /{operand}/", value)


def _refuse_constant(word: str) -> Json:
    raise ValueError(word)


def _json(operand: Json, value: Json, exact: bool) -> Mismatch | None:
    try:
        parsed = json.loads(value, parse_constant=_refuse_constant)
    except ValueError:
        return _unlike("text that is JSON", value)
    found = _match(operand, parsed, exact)
    return found and _within("as JSON", found)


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
            return Mismatch((), f"the schema rejects {brief(sample)}: {error}")
        if not accepted and error is None:
            return Mismatch((), f"the schema accepts {brief(sample)}")
    return None


def _usable_schema(_operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    problem = why_unusable(value)
    return None if problem is None else Mismatch((), problem)


def _each(operand: Json, value: Json, exact: bool) -> Mismatch | None:
    if not value:
        return _unlike("a list that is not empty", value, moot=True)
    return _match_items(((operand, item) for item in value), exact)


def _filter(operand: Json, value: Json, exact: bool) -> Mismatch | None:
    kept = []
    for index, item in enumerate(value):
        if (dropped := _match(operand["keep"], item, False)) is None:
            kept.append(item)
        elif dropped.moot:
            return Mismatch((index,), dropped.reason, moot=True)
    found = _match(operand["match"], kept, exact)
    return found and _within(f"the items that match {brief(operand['keep'])}", found)


def _unique(place: Json, value: Json, _exact: bool) -> Mismatch | None:
    seen: dict[object, int] = {}
    for index, item in enumerate(value):
        if (part := part_at(item, place, _ABSENT)) is _ABSENT:
            return Mismatch((index,), f"has no value at {brief(place)}", moot=True)
        if (first := seen.setdefault(identity(part), index)) != index:
            return Mismatch((index,), f"repeats {brief(part)} from item {first}")
    return None


def _not(operand: Json, value: Json, _exact: bool) -> Mismatch | None:
    # `$$exact` does not reach in here: a stricter operand would make the whole looser.
    found = _match(operand, value, False)
    if found is None:
        return replace(_unlike(f"no match for {brief(operand)}", value), moot=False)
    return found if found.moot else None


def _any_of(operand: Json, value: Json, exact: bool) -> Mismatch | None:
    matches = (_match(choice, value, exact) for choice in operand)
    return _some(matches, f"one of {brief(operand)}", value)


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
    "$$usable-schema": (_SCHEMA_TYPES, _usable_schema),
    "$$each": (("array",), _each),
    "$$filter": (("array",), _filter),
    "$$unique": (("array",), _unique),
    "$$not": ((), _not),
    "$$any-of": ((), _any_of),
    "$$all-of": ((), lambda parts, value, exact: _first(_match(p, value, exact) for p in parts)),
}
