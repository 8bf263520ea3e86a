"""Validates values against JSON Schemas: 2020-12 unless the schema declares another dialect.

Patterns are ECMA-262, `format` asserts nothing, and no `$ref` is ever fetched.
jsonschema is slow to import, so that waits for the first schema.
"""

import json
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from mcp_assay.contracts.graph import Node, link
from mcp_assay.contracts.schema_problem import SchemaProblem
from mcp_assay.contracts.values import brief, first_non_json
from mcp_assay.vocabulary import Json

__all__ = ["SchemaProblem", "Validator", "compile_schema", "why_unusable"]

MAX_ERRORS = 20


@dataclass(frozen=True)
class Validator:
    root: Node
    # Each dangling, external or cyclic `$ref` that some value could run into.
    reference_problems: tuple[str, ...]

    def first_error(self, value: Json) -> str | None:
        """Why the value is invalid, or None. Raises SchemaProblem where there is no telling."""
        from mcp_assay.contracts.evaluation import first_violation

        error = first_non_json(value) or first_violation(self.root, value)
        return None if error is None else str(error)

    def errors(self, value: Json) -> list[str]:
        """The first MAX_ERRORS reasons why the value is invalid, beginning with `first_error`."""
        from mcp_assay.contracts.evaluation import violations

        if problem := first_non_json(value):
            return [problem]
        return list(dict.fromkeys(map(str, islice(violations(self.root, value), MAX_ERRORS))))


def compile_schema(schema: Json) -> Validator:
    """Raises SchemaProblem for an invalid schema or an unknown dialect."""
    try:
        return _compile(json.dumps(schema, allow_nan=False))
    except RecursionError:
        raise SchemaProblem("the schema is nested too deeply") from None
    except (TypeError, ValueError):
        if problem := first_non_json(schema):
            raise SchemaProblem(f"invalid schema: {problem}") from None
        raise


def why_unusable(schema: Json) -> str | None:
    """The first reason why the schema could not be applied to every value, if there is one."""
    try:
        return next(iter(compile_schema(schema).reference_problems), None)
    except SchemaProblem as problem:
        return str(problem)


@lru_cache(maxsize=1024)
def _compile(text: str) -> Validator:
    from mcp_assay.contracts.metaschemas import check_form

    schema = json.loads(text)
    if not isinstance(schema, dict | bool):
        raise SchemaProblem(f"invalid schema: {brief(schema)} is not an object or a boolean")
    return Validator(*link(schema, check_form))
