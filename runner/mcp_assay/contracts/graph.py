"""A schema as a graph of nodes, all in one dialect and with no references left to look up.

Validation, samples and the diff all read this form, so they cannot disagree on what a schema
means, and any node can be used apart from its root.
"""

from collections.abc import Hashable, Iterator
from functools import cached_property, partial
from graphlib import CycleError, TopologicalSorter
from typing import Any, TypeAlias

from mcp_assay.contracts.dialects import respell, subschemas, with_subschemas
from mcp_assay.contracts.references import FormCheck, References, Unresolved
from mcp_assay.contracts.schema_problem import SchemaProblem
from mcp_assay.contracts.values import identity
from mcp_assay.vocabulary import Json, JsonObject

MAX_NODES = 100_000
CYCLE = "a $ref leads back to itself without descending into the value"
UNRESOLVED = "$unresolved"


class Node(dict[str, Any]):
    """2020-12 keywords whose subschemas are nodes. What a `$ref` meant is a member of `allOf`.

    Nodes form cycles, so they compare by identity.
    """

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __repr__ = object.__repr__

    def __bool__(self) -> bool:
        return True

    @cached_property
    def enum_identities(self) -> frozenset[Hashable]:
        return frozenset(map(identity, self["enum"]))

    @cached_property
    def is_leaf(self) -> bool:
        return not any(next(subschemas(keyword, value), None) for keyword, value in self.items())

    def in_place(self) -> Iterator["Node"]:
        """The children that apply to the same value as this node."""
        for keyword in ("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"):
            if keyword in self and (keyword not in ("then", "else") or "if" in self):
                yield from (child for _, child in subschemas(keyword, self[keyword]))


ANYTHING = Node()
NOTHING = Node({"not": ANYTHING})
STRING = Node(type="string")

# For each dynamic anchor's name, the outermost resource on the way here that has it.
_Scope: TypeAlias = frozenset[tuple[str, str]]


def link(schema: Json, check_form: FormCheck) -> tuple[Node, tuple[str, ...]]:
    """The schema's root node, and what is wrong with the references that it can reach."""
    linker = _Linker(References(schema, check_form))
    root = linker.node_for(schema, frozenset())
    linker.finish()
    return root, tuple(linker.problems)


class _Linker:
    def __init__(self, references: References) -> None:
        self._references = references
        self._nodes: dict[tuple[int, _Scope], Node] = {}
        self._unfilled: list[tuple[Node, JsonObject, _Scope]] = []
        self._referring: list[Node] = []
        self.problems: dict[str, None] = {}

    def node_for(self, schema: Json, scope: _Scope) -> Node:
        if isinstance(schema, bool):
            return ANYTHING if schema else NOTHING
        base = self._references.place_of(schema).base
        if anchors := self._references.dynamic_anchors.get(base):
            scope = frozenset((dict.fromkeys(anchors, base) | dict(scope)).items())
        key = id(schema), scope
        if key not in self._nodes:
            if len(self._nodes) >= MAX_NODES:
                raise SchemaProblem(f"the schema has more than {MAX_NODES:,} subschemas")
            self._nodes[key] = Node()
            self._unfilled.append((self._nodes[key], schema, scope))
        return self._nodes[key]

    def finish(self) -> None:
        while self._unfilled:
            self._fill(*self._unfilled.pop())
        if self._referring:
            try:
                TopologicalSorter({n: list(n.in_place()) for n in self._nodes.values()}).prepare()
            except CycleError:
                self.problems[CYCLE] = None

    def _fill(self, node: Node, schema: JsonObject, scope: _Scope) -> None:
        dialect = self._references.place_of(schema).dialect
        convert = partial(self.node_for, scope=scope)
        for keyword, value in respell(schema, dialect).items():
            node[keyword] = with_subschemas(keyword, value, convert)
        for keyword in filter(None, ("$ref", dialect.dynamic_ref)):
            if keyword in schema:
                self._referring.append(node)
                try:
                    target = convert(self._target(schema, keyword, scope))
                except Unresolved as problem:
                    self.problems[str(problem)] = None
                    target = Node({UNRESOLVED: str(problem)})
                node["allOf"] = [target, *node.get("allOf", ())]

    def _target(self, schema: JsonObject, keyword: str, scope: _Scope) -> Json:
        references, reference = self._references, schema[keyword]
        if not isinstance(reference, str):
            raise SchemaProblem(f"{keyword} must be a string")
        target = references.resolve(reference, references.place_of(schema).base)
        if keyword == "$ref" or isinstance(target, bool):
            return target
        name, base = reference.partition("#")[2], references.place_of(target).base
        if references.dynamic_anchors.get(base, {}).get(name) is not target:
            return target
        return references.dynamic_anchors[dict(scope).get(name, base)][name]
