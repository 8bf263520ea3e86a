"""Runs jsonschema on a graph of nodes.

Some keywords are our own: those that read patterns, which must be ECMA-262, and those on which
jsonschema is inexact or can take quadratic or exponential time. Verdicts are remembered, so a
subschema that is reached in many ways judges a value once.
"""

import time
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from jsonschema import Draft202012Validator, ValidationError, validators

from mcp_assay.contracts.dialects import SILENT_CONTAINS
from mcp_assay.contracts.graph import ANYTHING, CYCLE, UNRESOLVED, Node
from mcp_assay.contracts.patterns import search
from mcp_assay.contracts.schema_problem import SchemaProblem
from mcp_assay.contracts.values import exact, identity, kind_of
from mcp_assay.contracts.violations import Violation
from mcp_assay.vocabulary import Json

MAX_SECONDS = 30

_Errors: TypeAlias = Iterator[ValidationError]


@dataclass
class _Run:
    deadline: float
    verdicts: dict[tuple[Node, int], Violation | None] = field(default_factory=dict)
    unfinished: set[tuple[Node, int]] = field(default_factory=set)


_run: ContextVar[_Run] = ContextVar("run")


def first_violation(node: Node, value: Json) -> Violation | None:
    token = _run.set(_Run(time.monotonic() + MAX_SECONDS))
    try:
        return _judge(node, value)
    except RecursionError:
        raise SchemaProblem("the value or the schema is nested too deeply to validate") from None
    finally:
        _run.reset(token)


def violations(node: Node, value: Json) -> Iterator[Violation]:
    """Every violation, in the order in which `first_violation` looks for one."""
    if first_violation(node, value) is None:
        return
    for keyword, setting in node.items():
        if keyword == "allOf":
            for branch in dict.fromkeys(setting):
                yield from violations(branch, value)
        elif keyword == "required" and isinstance(value, dict):
            missing = (name for name in setting if name not in value)
            yield from (Violation((), keyword, Node(required=[name]), value) for name in missing)
        elif keyword in _KEYWORDS:
            token = _run.set(_Run(time.monotonic() + MAX_SECONDS))
            try:
                errors = list(_KEYWORDS[keyword](_VALIDATOR, setting, value, node))
            finally:
                _run.reset(token)
            for error in errors:
                if isinstance(error, _Nested) and error.node is not None:
                    key = error.path[0]
                    yield from (each.below((key,)) for each in violations(error.node, value[key]))
                else:
                    yield _violation(error, keyword, node, value)


def accepts(node: Node, value: Json) -> bool:
    return first_violation(node, value) is None


class _Nested(ValidationError):
    """Carries a violation that is already known up through jsonschema."""

    def __init__(self, violation: Violation, *path: str | int, node: Node | None = None) -> None:
        super().__init__("", path=path)
        self.node = node
        self.violation = violation


def _judge(node: Node, value: Json) -> Violation | None:
    if node.is_leaf:
        return _apply_keywords(node, value)
    run, key = _run.get(), (node, id(value))
    if key not in run.verdicts:
        if key in run.unfinished:
            raise SchemaProblem(CYCLE)
        _mind_the_time()
        run.unfinished.add(key)
        run.verdicts[key] = _apply_keywords(node, value)
        run.unfinished.remove(key)
    return run.verdicts[key]


def _apply_keywords(node: Node, value: Json) -> Violation | None:
    """As jsonschema's `descend`, less its search for the dialect and base URI at every step."""
    for keyword, setting in node.items():
        if keyword not in _KEYWORDS:
            continue
        for error in _KEYWORDS[keyword](_VALIDATOR, setting, value, node):
            return _violation(error, keyword, node, value)
    return None


def _violation(error: ValidationError, keyword: str, node: Node, value: Json) -> Violation:
    if isinstance(error, _Nested):
        return error.violation.below(tuple(error.path))
    if isinstance(error.schema, Node):  # It comes from a subschema.
        return Violation(tuple(error.path), str(error.validator), error.schema, error.instance)
    named = error.validator if isinstance(error.validator, str) else keyword
    return Violation((), named, node, value)


def _mind_the_time() -> None:
    if time.monotonic() > _run.get().deadline:
        raise SchemaProblem(f"validation is too costly: no verdict in {MAX_SECONDS} s")


def _found(pattern: str, text: str) -> bool:
    _mind_the_time()
    return search(pattern, text)


def _members(node: Node, value: Json, keys: Iterable[str | int]) -> _Errors:
    for key in keys:
        if violation := _judge(node, value[key]):
            yield _Nested(violation, key, node=node)


def _properties(_: Any, children: dict[str, Node], value: Json, node: Node) -> _Errors:
    for name in value if isinstance(value, dict) else ():
        if name in children and (violation := _judge(children[name], value[name])):
            yield _Nested(violation, name, node=children[name])


def _items(_: Any, child: Node, value: Json, node: Node) -> _Errors:
    if isinstance(value, list):
        yield from _members(child, value, range(len(node.get("prefixItems", ())), len(value)))


def _all_of(_: Any, branches: list[Node], value: Json, node: Node) -> _Errors:
    for branch in branches:
        if violation := _judge(branch, value):
            yield _Nested(violation)


def _any_of(_: Any, branches: list[Node], value: Json, node: Node) -> _Errors:
    for branch in branches:
        if not _judge(branch, value):
            return
    yield _no_branch(branches, value)


def _one_of(_: Any, branches: list[Node], value: Json, node: Node) -> _Errors:
    fitting = 0
    for branch in branches:
        fitting += not _judge(branch, value)
    if fitting == 0:
        yield _no_branch(branches, value)
    elif fitting > 1:
        yield ValidationError("")


def _no_branch(branches: list[Node], value: Json) -> ValidationError:
    """Blames the one branch that is meant for this type of value, if there is just one."""
    violations = [violation for branch in branches if (violation := _judge(branch, value))]
    near = [each for each in violations if each.location or each.keyword != "type"]
    return _Nested(near[0]) if len(near) == 1 else ValidationError("", validator="anyOf")


def _pattern(_: Any, pattern: str, value: Json, node: Node) -> _Errors:
    if isinstance(value, str) and not _found(pattern, value):
        yield ValidationError("")


def _pattern_properties(_: Any, patterns: dict[str, Node], value: Json, node: Node) -> _Errors:
    if isinstance(value, dict):
        for pattern, child in patterns.items():
            yield from _members(child, value, (name for name in value if _found(pattern, name)))


def _is_declared(node: Node, name: str) -> bool:
    return name in node.get("properties", ()) or any(
        _found(pattern, name) for pattern in node.get("patternProperties", ())
    )


def _additional_properties(_: Any, child: Node, value: Json, node: Node) -> _Errors:
    if isinstance(value, dict):
        yield from _members(child, value, (name for name in value if not _is_declared(node, name)))


def _applied(node: Node, value: Json) -> list[Node]:
    """The node, and those in place under it that the value passes: their annotations count."""
    applied, seen = [node], {node}
    for each in applied:
        children = [*each.get("allOf", ()), *each.get("anyOf", ()), *each.get("oneOf", ())]
        if "if" in each:
            branch = "else" if _judge(each["if"], value) else "then"
            children += [each["if"], each.get(branch, ANYTHING)]
        if isinstance(value, dict):
            children += [c for name, c in each.get("dependentSchemas", {}).items() if name in value]
        for child in children:
            if child not in seen and not _judge(child, value):
                seen.add(child)
                applied.append(child)
    return applied


def _unevaluated_properties(_: Any, child: Node, value: Json, node: Node) -> _Errors:
    if not isinstance(value, dict):
        return
    applied = _applied(node, value)
    if any("additionalProperties" in each for each in applied):
        return
    if not any("unevaluatedProperties" in each for each in applied[1:]):
        left = (name for name in value if not any(_is_declared(each, name) for each in applied))
        yield from _members(child, value, left)


def _unevaluated_items(_: Any, child: Node, value: Json, node: Node) -> _Errors:
    if not isinstance(value, list):
        return
    applied = _applied(node, value)
    if any("items" in each for each in applied):
        return
    if not any("unevaluatedItems" in each for each in applied[1:]):
        start = max(len(each.get("prefixItems", ())) for each in applied)
        sought = [
            each["contains"]
            for each in applied
            if "contains" in each and SILENT_CONTAINS not in each
        ]
        left = (i for i in range(start, len(value)) if all(_judge(s, value[i]) for s in sought))
        yield from _members(child, value, left)


def _enum(_: Any, members: list[Json], value: Json, node: Node) -> _Errors:
    if identity(value) not in node.enum_identities:
        yield ValidationError("")


def _unique_items(_: Any, wanted: bool, value: Json, node: Node) -> _Errors:
    if wanted and isinstance(value, list) and len(set(map(identity, value))) < len(value):
        yield ValidationError("")


def _multiple_of(_: Any, step: float, value: Json, node: Node) -> _Errors:
    if kind_of(value) in ("integer", "number") and exact(value) % exact(step):
        yield ValidationError("")


def _unresolved(_: Any, problem: str, value: Json, node: Node) -> _Errors:
    raise SchemaProblem(problem)


class _Types:
    """jsonschema's own checker panics in native code when it meets the recursion limit."""

    def is_type(self, value: Json, name: str) -> bool:
        kind = kind_of(value)
        return kind == name or (kind, name) == ("integer", "number")


_VALIDATOR = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {
        UNRESOLVED: _unresolved,
        "additionalProperties": _additional_properties,
        "allOf": _all_of,
        "anyOf": _any_of,
        "enum": _enum,
        "items": _items,
        "multipleOf": _multiple_of,
        "oneOf": _one_of,
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "properties": _properties,
        "unevaluatedItems": _unevaluated_items,
        "unevaluatedProperties": _unevaluated_properties,
        "uniqueItems": _unique_items,
    },
    type_checker=_Types(),
)({})
_KEYWORDS = _VALIDATOR.VALIDATORS
