"""The JSON Schema dialects that we read, and how each is spelt in 2020-12."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from mcp_assay.contracts.values import Location, SchemaProblem, brief
from mcp_assay.vocabulary import Json, JsonObject

# Before 2020-12, an item that fits `contains` does not count as evaluated.
SILENT_CONTAINS = "$silentContains"

# They assert nothing, but samples and the diff mind them.
ANNOTATIONS = frozenset(
    {"contentEncoding", "contentMediaType", "default", "examples", "format"}
    | {"nullable", "x-mcp-header"}
)

_ONE_OR_LIST = frozenset(
    {"additionalItems", "additionalProperties", "allOf", "anyOf", "contains", "else", "if"}
    | {"items", "not", "oneOf", "prefixItems", "propertyNames", "then"}
    | {"unevaluatedItems", "unevaluatedProperties"}
)
_BY_NAME = frozenset(
    {"$defs", "definitions", "dependencies", "dependentSchemas", "patternProperties", "properties"}
)

_DRAFT_4 = frozenset(
    {"additionalItems", "additionalProperties", "allOf", "anyOf", "default", "definitions"}
    | {"dependencies", "enum", "exclusiveMaximum", "exclusiveMinimum", "format", "items"}
    | {"maxItems", "maxLength", "maxProperties", "maximum", "minItems", "minLength"}
    | {"minProperties", "minimum", "multipleOf", "not", "oneOf", "pattern", "patternProperties"}
    | {"properties", "required", "type", "uniqueItems"}
    | {"nullable", "x-mcp-header"}
)
_DRAFT_6 = _DRAFT_4 | {"const", "contains", "examples", "propertyNames"}
_DRAFT_7 = _DRAFT_6 | {"contentEncoding", "contentMediaType", "else", "if", "then"}
_DRAFT_2019 = (
    _DRAFT_7 - {"dependencies"}
    | {"$defs", "dependentRequired", "dependentSchemas", "maxContains", "minContains"}
    | {"unevaluatedItems", "unevaluatedProperties"}
)
_DRAFT_2020 = _DRAFT_2019 - {"additionalItems"} | {"prefixItems"}


@dataclass(frozen=True)
class Dialect:
    name: str
    uri: str
    keywords: frozenset[str]
    id_keyword: str = "$id"
    dynamic_ref: str | None = None

    @property
    def ref_hides_siblings(self) -> bool:
        return self.dynamic_ref is None


DEFAULT = Dialect(
    "2020-12", "https://json-schema.org/draft/2020-12/schema", _DRAFT_2020, "$id", "$dynamicRef"
)
_DIALECTS = (
    DEFAULT,
    Dialect(
        "2019-09",
        "https://json-schema.org/draft/2019-09/schema",
        _DRAFT_2019,
        dynamic_ref="$recursiveRef",
    ),
    Dialect("draft-07", "http://json-schema.org/draft-07/schema", _DRAFT_7),
    Dialect("draft-06", "http://json-schema.org/draft-06/schema", _DRAFT_6),
    Dialect("draft-04", "http://json-schema.org/draft-04/schema", _DRAFT_4, "id"),
)


def dialect_of(schema: JsonObject, inherited: Dialect) -> Dialect:
    if "$schema" not in schema:
        return inherited
    for dialect in _DIALECTS:
        if schema["$schema"] in (dialect.uri, dialect.uri + "#"):
            return dialect
    names = ", ".join(dialect.name for dialect in _DIALECTS)
    raise SchemaProblem(f"unknown dialect {brief(schema['$schema'])} (known: {names})")


def subschemas(keyword: str, value: Json) -> Iterator[tuple[Location, Json]]:
    """The schemas directly under a keyword, each with its location below that keyword."""
    if keyword in _BY_NAME:
        yield from (((name,), each) for name, each in value.items() if not isinstance(each, list))
    elif keyword in _ONE_OR_LIST and isinstance(value, list):
        yield from (((index,), each) for index, each in enumerate(value))
    elif keyword in _ONE_OR_LIST:
        yield (), value


def with_subschemas(keyword: str, value: Json, convert: Callable[[Json], Any]) -> Any:
    """The keyword's value with each schema in it converted."""
    if keyword in _BY_NAME and isinstance(value, dict):
        return {name: convert(each) for name, each in value.items()}
    if keyword in _ONE_OR_LIST:
        return [convert(each) for each in value] if isinstance(value, list) else convert(value)
    return value


def respell(schema: JsonObject, dialect: Dialect) -> JsonObject:
    """One schema object's keywords as 2020-12 has them, less prose, definitions and references."""
    if dialect.ref_hides_siblings and "$ref" in schema:
        return {"default": schema["default"]} if "default" in schema else {}  # Hosts show it.
    spelt = {key: value for key, value in schema.items() if key in dialect.keywords}
    for keyword in ("$defs", "definitions"):
        spelt.pop(keyword, None)
    if "contains" in spelt and dialect is not DEFAULT:
        spelt[SILENT_CONTAINS] = True
    additional_items = spelt.pop("additionalItems", None)
    if isinstance(spelt.get("items"), list):
        spelt["prefixItems"] = spelt.pop("items")
        if additional_items is not None:
            spelt["items"] = additional_items
    for name, dependency in spelt.pop("dependencies", {}).items():
        keyword = "dependentRequired" if isinstance(dependency, list) else "dependentSchemas"
        spelt.setdefault(keyword, {})[name] = dependency
    for exclusive, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(spelt.get(exclusive), bool) and spelt.pop(exclusive) and bound in spelt:
            spelt[exclusive] = spelt.pop(bound)
    return spelt
