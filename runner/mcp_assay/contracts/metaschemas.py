"""Holds each schema object against the metaschema of its own dialect."""

from functools import cache, lru_cache

from mcp_assay.contracts.dialects import Dialect
from mcp_assay.contracts.evaluation import first_violation
from mcp_assay.contracts.graph import Node, link
from mcp_assay.contracts.patterns import search
from mcp_assay.contracts.schema_problem import SchemaProblem
from mcp_assay.contracts.values import Location, located
from mcp_assay.vocabulary import JsonObject

_first_scalar_violation = lru_cache(maxsize=4096, typed=True)(first_violation)


def check_form(schema: JsonObject, dialect: Dialect, location: Location) -> None:
    """Checks one object's keywords. Its subschemas get a call of their own."""
    rules = _rules(dialect)
    for keyword, value in schema.items():
        if keyword in rules:
            judge = first_violation if isinstance(value, dict | list) else _first_scalar_violation
            if violation := judge(rules[keyword], value):
                raise SchemaProblem(f"invalid schema: {violation.below((*location, keyword))}")
    try:
        for pattern in (schema.get("pattern", ""), *schema.get("patternProperties", ())):
            if pattern:
                search(pattern, "")
    except SchemaProblem as problem:
        raise SchemaProblem(f"invalid schema: {located(location, str(problem))}") from None


@cache
def _rules(dialect: Dialect) -> dict[str, Node]:
    """What the metaschema asks of each keyword's value, without descending into subschemas."""
    start, _ = link({"$ref": dialect.uri}, lambda *_: None)
    (metaschema,) = start["allOf"]
    vocabularies = [metaschema]
    for vocabulary in vocabularies:
        vocabularies.extend(vocabulary.get("allOf", ()))
    rules = {key: rule for each in vocabularies for key, rule in each.get("properties", {}).items()}
    for keyword in metaschema.keys() - {"type"}:
        del metaschema[keyword]
    return rules
