"""The Python types for schemas of strings, numbers and fixed values."""

from datetime import date, datetime, time, timedelta
from ipaddress import IPv4Address, IPv6Address
from types import NoneType
from typing import Any, Literal
from uuid import UUID

from pydantic import AnyUrl
from pydantic_core import SchemaError, SchemaValidator, core_schema

from assay_adapter.signatures.keywords import Keywords, with_options

SCALARS = {"string": str, "integer": int, "number": float, "boolean": bool, "null": NoneType}
_FORMATS = {
    "date": date,
    "date-time": datetime,
    "duration": timedelta,
    "ipv4": IPv4Address,
    "ipv6": IPv6Address,
    "time": time,
    "uri": AnyUrl,
    "uuid": UUID,
}
_BOUNDS = {
    "minimum": "ge",
    "maximum": "le",
    "exclusiveMinimum": "gt",
    "exclusiveMaximum": "lt",
    "multipleOf": "multiple_of",
}
_STRING_LIMITS = {"minLength": "min_length", "maxLength": "max_length", "pattern": "pattern"}


def literal(keywords: Keywords) -> Any:
    name = "const" if "const" in keywords.left else "enum"
    values = [keywords.take(name)] if name == "const" else keywords.take(name)
    kinds = keywords.take("type", list(SCALARS))
    kinds = [kinds] if isinstance(kinds, str) else kinds
    allowed = {SCALARS.get(kind) for kind in kinds} | ({int} if "number" in kinds else set())
    if not values or any(type(value) not in allowed for value in values):
        raise keywords.unsupported(name)
    return Literal[tuple(values)]


def string(keywords: Keywords) -> Any:
    if keywords.left.get("format") in _FORMATS:
        return _FORMATS[keywords.take("format")]
    limits = keywords.take_as(_STRING_LIMITS)
    try:
        SchemaValidator(core_schema.str_schema(pattern=limits.get("pattern")))
    except SchemaError:  # Pydantic's engine has no look-around or back-reference.
        raise keywords.unsupported("pattern") from None
    return with_options(str, limits)


def number(kind: str, keywords: Keywords) -> Any:
    for name in _BOUNDS:
        bound = keywords.left.get(name, 0)
        if type(bound) not in (int, float) or (kind == "integer" and bound % 1):
            raise keywords.unsupported(name)
    bounds = keywords.take_as(_BOUNDS)
    if kind == "integer":
        bounds = {option: int(bound) for option, bound in bounds.items()}
    return with_options(SCALARS[kind], bounds)
