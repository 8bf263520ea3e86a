"""Quick, sound tests on pairs of schemas. False from either means only "not shown"."""

from functools import lru_cache

from mcp_assay.contracts.dialects import subschemas
from mcp_assay.contracts.graph import Node
from mcp_assay.contracts.shapes import Bound, Nodes, Shape, shapes_of
from mcp_assay.contracts.values import identity, kind_of
from mcp_assay.vocabulary import Json

_SIZED = {"string": "Length", "array": "Items", "object": "Properties"}


def same(one: Node, other: Node) -> bool:
    """Whether two nodes say the same in the same way, apart from prose and the order of sets."""
    pending, seen = [(one, other)], {(one, other)}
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


def disjoint(one: Shape, other: Shape, kind: str, depth: int = 2) -> bool:
    """Whether no value of this kind fits both shapes."""
    if kind not in one.kinds or kind not in other.kinds:
        return True
    if kind == "object" and any(name in one.required for name in _differing_tags(one, other)):
        return True
    if one.members is not None and other.members is not None:
        return one.members.keys().isdisjoint(other.members)
    for listed, rest in ((one, other), (other, one)):
        if listed.members is not None:
            return not any(kind_of(v) == kind and rest.holds(v) for v in listed.members.values())
    if kind in ("integer", "number"):
        (low, high), (other_low, other_high) = one.span(kind), other.span(kind)
        return _below(high, other_low) or _below(other_high, low)
    if kind not in _SIZED:
        return False
    leasts, mosts = zip(one.size(_SIZED[kind]), other.size(_SIZED[kind]), strict=True)
    if max(leasts) > min(mosts):
        return True
    return (kind == "object" and depth > 0) and any(
        _nothing_shared(one.property(name), other.property(name), depth - 1)
        for name in one.required | other.required
    )


def _nothing_shared(ones: Nodes, others: Nodes, depth: int) -> bool:
    lefts, rights = shapes_of(ones), shapes_of(others)
    return len(lefts) * len(rights) <= 100 and all(
        disjoint(left, right, kind, depth)
        for left in lefts
        for right in rights
        for kind in left.kinds
    )


def _below(upper: Bound, lower: Bound) -> bool:
    if upper.value == lower.value:
        return upper.exclusive or lower.exclusive
    return upper.value < lower.value


def tags_differ(one: Shape, other: Shape) -> bool:
    return bool(_differing_tags(one, other))


def _differing_tags(one: Shape, other: Shape) -> list[str]:
    return [name for name, tag in one.tags.items() if other.tags.get(name, tag) != tag]


def likeness(one: Shape, other: Shape) -> int:
    """A guess at how likely it is that two alternatives are versions of each other."""
    return len(_traits(one) & _traits(other)) - len(_traits(one) ^ _traits(other))


@lru_cache(maxsize=4096)
def _traits(shape: Shape) -> set[object]:
    return {
        *(("declared", name) for name in shape.declared),
        *(("required", name) for name in shape.required),
        *(("kind", kind) for kind in shape.kinds),
        *(("pattern", pattern) for pattern in shape.all_of("pattern") + shape.all_of("format")),
        *(("item", str(node.get("type"))) for node in shape.item(0)),
        *(["listed"] if shape.members is not None else []),
    }
