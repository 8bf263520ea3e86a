"""A schema as a graph of nodes, all in one dialect and with no references left to look up.

Validation, samples and the diff all read this form, so they cannot disagree on what a schema
means, and any node can be used apart from its root. A `$ref` may point within the schema or at a
published metaschema.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from graphlib import CycleError, TopologicalSorter
from typing import Any, TypeAlias
from urllib.parse import unquote, urljoin

from mcp_assay.schema.evaluator import UNRESOLVED
from mcp_assay.schema.values import Location, SchemaError, brief, identity, keys_of
from mcp_assay.vocabulary import Json, JsonObject

# Before 2020-12, an item that fits `contains` does not count as evaluated.
SILENT_CONTAINS = "$silentContains"

# They assert nothing, but samples and the diff take them into account.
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

# Every keyword that a scenario's schema may use, including those that assert nothing.
KEYWORDS = (
    (_DRAFT_7 | _DRAFT_2020) - {"nullable", "x-mcp-header"}
    | {"$anchor", "$comment", "$dynamicAnchor", "$dynamicRef", "$id", "$ref", "$schema"}
    | {"contentSchema", "deprecated", "description", "readOnly", "title", "writeOnly"}
)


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
    raise SchemaError(f"unknown dialect {brief(schema['$schema'])} (known: {names})")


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


def unknown_keywords(schema: Json, at: Location = ()) -> Iterator[Location]:
    """Where a key is not in `KEYWORDS`. A validator ignores such a key, even if it is a typo."""
    if isinstance(schema, list):
        for index, item in enumerate(schema):
            yield from unknown_keywords(item, (*at, index))
    for key, value in schema.items() if isinstance(schema, dict) else ():
        if key in _ONE_OR_LIST or key == "contentSchema":
            yield from unknown_keywords(value, (*at, key))
        elif key in _BY_NAME and key != "dependencies" and isinstance(value, dict):
            for name, inner in value.items():
                yield from unknown_keywords(inner, (*at, key, name))
        elif key not in KEYWORDS:
            yield *at, key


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


MAX_NODES = 100_000
CYCLE = "a $ref leads back to itself without descending into the value"


class Node(dict[str, Any]):
    """2020-12 keywords whose subschemas are nodes. What a `$ref` meant is a member of `allOf`.

    Nodes form cycles, so they compare by identity.
    """

    document: Any = None  # What the validator has made of it.

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __repr__ = object.__repr__

    def __bool__(self) -> bool:
        return True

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


def same(ones: Sequence[Node], others: Sequence[Node]) -> bool:
    """Whether the nodes say the same in the same way, apart from prose and the order of sets.

    False means only "not shown".
    """
    if len(ones) != len(others):
        return False
    pending = list(zip(ones, others, strict=True))
    seen = set(pending)
    while pending:
        left, right = pending.pop()
        keywords = left.keys() - {"examples"}
        if keywords != right.keys() - {"examples"}:
            return False
        for keyword in keywords:
            lefts = dict(subschemas(keyword, left[keyword]))
            rights = dict(subschemas(keyword, right[keyword]))
            if lefts.keys() != rights.keys():
                return False
            if not lefts and _plain(keyword, left[keyword]) != _plain(keyword, right[keyword]):
                return False
            pairs = {(lefts[key], rights[key]) for key in lefts} - seen
            seen |= pairs
            pending.extend(pairs)
    return True


def _plain(keyword: str, value: Json) -> object:
    if keyword in ("enum", "required", "type"):
        return set(map(identity, value if isinstance(value, list) else [value]))
    return identity(value)


# Raises SchemaError unless the keywords of one schema object have the right form.
FormCheck: TypeAlias = Callable[[JsonObject, Dialect, Location], None]


@dataclass(frozen=True)
class _Context:
    """Where a subschema stands, and the base URI and dialect that apply there."""

    base: str
    dialect: Dialect
    location: Location


class _UnresolvedError(Exception):
    """A `$ref` leads to no schema."""


class _References:
    """An index of one schema's resources and anchors."""

    def __init__(self, root: Json, check_form: FormCheck) -> None:
        self._check_form = check_form
        self.contexts: dict[int, _Context] = {}
        self._resources: dict[str, Json] = {"": root}
        self._anchors: dict[tuple[str, str], Json] = {}
        # By resource, then by name. `$recursiveAnchor` is the anchor with the empty name.
        self.dynamic_anchors: dict[str, dict[str, Json]] = {}
        self._index(root, _Context("", DEFAULT, ()))

    def resolve(self, reference: str, base: str) -> Json:
        address, _, fragment = reference.partition("#")
        uri = _join(base, address)
        resource, fragment = self._resource(uri, reference), unquote(fragment)
        try:
            if fragment and not fragment.startswith("/"):
                return self._anchors[self.contexts[id(resource)].base, fragment]
            return self._follow(resource, fragment)
        except (LookupError, TypeError, ValueError):
            raise _UnresolvedError(f"the $ref {brief(reference)} points at no schema") from None

    def _resource(self, uri: str, reference: str) -> Json:
        if uri not in self._resources:
            from jsonschema_specifications import REGISTRY  # type: ignore[import-untyped]

            if uri not in REGISTRY:
                raise _UnresolvedError(
                    f"the $ref {brief(reference)} points outside the schema, and is never fetched"
                )
            self._resources[uri] = REGISTRY.contents(uri)
            self._index(self._resources[uri], _Context(uri, DEFAULT, ()))
        return self._resources[uri]

    def _follow(self, target: Json, fragment: str) -> Json:
        context = self.contexts[id(target)]
        for key in keys_of(fragment):
            target = target[int(key) if isinstance(target, list) and key.isdigit() else key]
            context = self.contexts.get(id(target)) or _Context(
                context.base, context.dialect, (*context.location, key)
            )
        if not isinstance(target, dict | bool):
            raise TypeError
        self._index(target, context)  # It may lie under a keyword that no dialect knows.
        return target

    def _index(self, top: Json, top_context: _Context) -> None:
        pending = [(top, top_context)]
        while pending:
            schema, outer = pending.pop()
            if isinstance(schema, bool) or id(schema) in self.contexts:
                continue
            dialect = dialect_of(schema, outer.dialect)
            self._check_form(schema, dialect, outer.location)
            base = self._register(schema, dialect, outer.base)
            self.contexts[id(schema)] = _Context(base, dialect, outer.location)
            pending.extend(
                (subschema, _Context(base, dialect, (*outer.location, keyword, *below)))
                for keyword, value in schema.items()
                if keyword in dialect.keywords
                for below, subschema in subschemas(keyword, value)
            )

    def _register(self, schema: JsonObject, dialect: Dialect, base: str) -> str:
        """Notes the names that a schema gives itself, and returns its base URI."""
        if dialect.ref_hides_siblings and "$ref" in schema:
            return base
        address, _, anchor = schema.get(dialect.id_keyword, "").partition("#")
        if address:
            base = _join(base, address)
            self._resources[base] = schema
        if not dialect.ref_hides_siblings:
            anchor = schema.get("$anchor", "")
        if anchor:
            self._anchors[base, anchor] = schema
        if dialect.dynamic_ref == "$dynamicRef" and "$dynamicAnchor" in schema:
            self._anchors[base, schema["$dynamicAnchor"]] = schema
            self.dynamic_anchors.setdefault(base, {})[schema["$dynamicAnchor"]] = schema
        if dialect.dynamic_ref == "$recursiveRef" and schema.get("$recursiveAnchor"):
            self.dynamic_anchors.setdefault(base, {}).setdefault("", schema)
        return base


def _join(base: str, address: str) -> str:
    try:
        return urljoin(base, address)
    except ValueError:
        raise SchemaError(f"{brief(address)} is not a URI reference") from None


# For each dynamic anchor's name, the outermost resource on the way here that has it.
_Scope: TypeAlias = frozenset[tuple[str, str]]


def link(schema: Json, check_form: FormCheck) -> tuple[Node, tuple[str, ...]]:
    """The schema's root node, and what is wrong with the references that it can reach."""
    linker = _Linker(_References(schema, check_form))
    root = linker.node_for(schema, frozenset())
    linker.finish()
    return root, tuple(linker.problems)


class _Linker:
    def __init__(self, references: _References) -> None:
        self._references = references
        self._nodes: dict[tuple[int, _Scope], Node] = {}
        self._unfilled: list[tuple[Node, JsonObject, _Scope]] = []
        self._referring: list[Node] = []
        self.problems: dict[str, None] = {}

    def node_for(self, schema: Json, scope: _Scope) -> Node:
        if isinstance(schema, bool):
            return ANYTHING if schema else NOTHING
        base = self._references.contexts[id(schema)].base
        if anchors := self._references.dynamic_anchors.get(base):
            scope = frozenset((dict.fromkeys(anchors, base) | dict(scope)).items())
        key = id(schema), scope
        if key not in self._nodes:
            if len(self._nodes) >= MAX_NODES:
                raise SchemaError(f"the schema has more than {MAX_NODES:,} subschemas")
            self._nodes[key] = Node()
            self._unfilled.append((self._nodes[key], schema, scope))
        return self._nodes[key]

    def finish(self) -> None:
        while self._unfilled:
            self._fill(*self._unfilled.pop())
        if self._referring:
            self._break_cycles()

    def _break_cycles(self) -> None:
        """A `$ref` that leads into a cycle becomes a broken one."""
        children = {node: list(node.in_place()) for node in self._nodes.values()}
        sorter, looping = TopologicalSorter(children), set(children)
        with suppress(CycleError):
            sorter.prepare()
        while ready := sorter.get_ready():
            sorter.done(*ready)
            looping.difference_update(ready)
        for node in looping.intersection(self._referring):
            self.problems[CYCLE] = None
            # A `then` with no `if` is never applied, but the diff still sees a change under it.
            node["allOf"] = [
                Node({UNRESOLVED: CYCLE, "then": child}) if child in looping else child
                for child in node["allOf"]
            ]

    def _fill(self, node: Node, schema: JsonObject, scope: _Scope) -> None:
        dialect = self._references.contexts[id(schema)].dialect
        convert = partial(self.node_for, scope=scope)
        for keyword, value in respell(schema, dialect).items():
            node[keyword] = with_subschemas(keyword, value, convert)
        for keyword in filter(None, ("$ref", dialect.dynamic_ref)):
            if keyword in schema:
                self._referring.append(node)
                try:
                    target = convert(self._target(schema, keyword, scope))
                except _UnresolvedError as problem:
                    self.problems[str(problem)] = None
                    target = Node({UNRESOLVED: str(problem)})
                node["allOf"] = [target, *node.get("allOf", ())]

    def _target(self, schema: JsonObject, keyword: str, scope: _Scope) -> Json:
        references, reference = self._references, schema[keyword]
        if not isinstance(reference, str):
            raise SchemaError(f"{keyword} must be a string")
        target = references.resolve(reference, references.contexts[id(schema)].base)
        if keyword == "$ref" or isinstance(target, bool):
            return target
        name, base = reference.partition("#")[2], references.contexts[id(target)].base
        if references.dynamic_anchors.get(base, {}).get(name) is not target:
            return target
        return references.dynamic_anchors[dict(scope).get(name, base)][name]
