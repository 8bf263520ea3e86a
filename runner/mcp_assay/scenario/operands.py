"""Finds the mistakes in a matcher that its shape does not show."""

from collections.abc import Iterator

from mcp_assay.contracts.patterns import search
from mcp_assay.contracts.validation import SchemaProblem, compile_schema
from mcp_assay.files.problems import Fault, Keys, did_you_mean, quote
from mcp_assay.scenario.matchers import OPERATORS
from mcp_assay.scenario.placeholders import NAMES, find
from mcp_assay.vocabulary import Json

_ON_THE_SAME_VALUE = ("$$exact", "$$not", "$$optional", "$$any-of", "$$all-of")
_ON_A_DERIVED_VALUE = ("$$length", "$$contains", "$$json", "$$each", "$$every")
# `$schema` is a key in its own right; any other of these is a slip.
_ONE_DOLLAR = frozenset(name[1:] for name in (*OPERATORS, *NAMES)) - {"$schema"}

_SUBSCHEMAS = (
    *("items", "prefixItems", "additionalItems", "unevaluatedItems", "contains", "contentSchema"),
    *("additionalProperties", "unevaluatedProperties", "propertyNames"),
    *("allOf", "anyOf", "oneOf", "not", "if", "then", "else"),
)
_NAMED_SUBSCHEMAS = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
_KEYWORDS = (
    *_SUBSCHEMAS,
    *_NAMED_SUBSCHEMAS,
    *("$schema", "$id", "$ref", "$anchor", "$dynamicRef", "$dynamicAnchor", "$comment"),
    *("type", "enum", "const", "required", "dependentRequired", "dependencies"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "pattern", "minProperties", "maxProperties"),
    *("minItems", "maxItems", "uniqueItems", "minContains", "maxContains"),
    *("title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly"),
    *("format", "contentEncoding", "contentMediaType"),
)


def matcher_faults(matcher: Json, at: Keys, may_be_absent: bool = False) -> Iterator[Fault]:
    if isinstance(matcher, list):
        for index, item in enumerate(matcher):
            yield from matcher_faults(item, (*at, index))
    elif isinstance(matcher, dict):
        for key, inner in matcher.items():
            if key.startswith("$$"):
                yield from _operand_faults(key, inner, (*at, key), may_be_absent)
            elif key in _ONE_DOLLAR:
                yield (*at, key), f'{quote(key)} is no operator; did you mean "${key}"?'
            elif isinstance(inner, dict | list):
                yield from matcher_faults(inner, (*at, key), may_be_absent=True)


def _operand_faults(name: str, operand: Json, at: Keys, may_be_absent: bool) -> Iterator[Fault]:
    if name in ("$$any-of", "$$all-of"):
        for index, item in enumerate(operand):
            yield from matcher_faults(item, (*at, index), may_be_absent)
    elif name in _ON_THE_SAME_VALUE or name in _ON_A_DERIVED_VALUE:
        yield from matcher_faults(operand, at, may_be_absent and name in _ON_THE_SAME_VALUE)
    elif name == "$$filter":
        for key, inner in operand.items():
            yield from matcher_faults(inner, (*at, key))
    elif name == "$$absent" and not may_be_absent:
        yield at, "$$absent speaks of a key, so it must be the value of one"
    elif name in ("$$regex", "$$schema"):
        yield from _usable(name, operand, at)


def _usable(name: str, operand: Json, at: Keys) -> Iterator[Fault]:
    try:
        if name == "$$regex":
            search(operand, "")
            return
        yield from _unknown_keywords(operand, at)
        if not any(find(operand)):  # Otherwise it is whole only when the step runs.
            yield from ((at, problem) for problem in compile_schema(operand).reference_problems)
    except SchemaProblem as problem:
        yield at, str(problem)


def _unknown_keywords(schema: Json, at: Keys) -> Iterator[Fault]:
    """JSON Schema ignores a misspelt keyword, and would then accept anything."""
    if isinstance(schema, list):
        for index, item in enumerate(schema):
            yield from _unknown_keywords(item, (*at, index))
    for key, value in schema.items() if isinstance(schema, dict) else ():
        if key in _SUBSCHEMAS:
            yield from _unknown_keywords(value, (*at, key))
        elif key in _NAMED_SUBSCHEMAS and isinstance(value, dict):
            for name, inner in value.items():
                yield from _unknown_keywords(inner, (*at, key, name))
        elif key not in _KEYWORDS and key not in NAMES and not key.startswith("x-"):
            hint = did_you_mean(key, _KEYWORDS)
            yield (*at, key), f"{quote(key)} is no JSON Schema keyword{hint}"


def header_faults(exchange: Json, at: Keys, names: bool = False) -> Iterator[Fault]:
    """A name in another case is never there, so `$$absent` and `$$not` would always hold."""
    if isinstance(exchange, list):
        for index, item in enumerate(exchange):
            yield from header_faults(item, (*at, index), names)
    for key, inner in exchange.items() if isinstance(exchange, dict) else ():
        if key.startswith("$$"):
            if key != "$$schema":
                yield from header_faults(inner, (*at, key), names)
        elif names and key != key.lower():
            yield (*at, key), f"header names are matched in lower case; write {quote(key.lower())}"
        elif not names and key not in ("body", "events"):
            yield from header_faults(inner, (*at, key), key == "headers")
