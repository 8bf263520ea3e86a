"""Tells alternatives apart, pairs them with their other versions, and names them.

`same` and `disjoint` are sound: False from either means only "not shown".
"""

from collections.abc import Iterable
from functools import lru_cache

from mcp_assay.schema.graph import Node, subschemas
from mcp_assay.schema.instances import ValueBuilder
from mcp_assay.schema.shapes import Bound, Nodes, Shape, shapes_of
from mcp_assay.schema.values import brief, identity, kind_of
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


def counterparts(shape: Shape, kind: str, rivals: list[Shape], options: list[Shape]) -> list[Shape]:
    """The options that may be another version of one of the rivals, the likeliest first."""
    place = rivals.index(shape)
    ranked = sorted(
        (disjoint(shape, option, kind), -likeness(shape, option), abs(index - place), index)
        for index, option in enumerate(options)
        if kind != "object" or not tags_differ(shape, option)
    )
    return [options[rank[-1]] for rank in ranked]


def named(shape: Shape, kind: str) -> str | None:
    if kind != "object" or not shape.declared:
        return None
    tags = {
        name: tag for name in shape.tags for tag in ValueBuilder().smallest(shape.property(name))
    }
    return f"the alternative with {brief(tags or [*(shape.required or shape.declared)])}"


def scope(
    old: tuple[Nodes, Shape], new: tuple[Nodes, Shape], kind: str, key: str | int | None
) -> list[str]:
    """Names the alternative, unless what holds of it, or of its member `key`, holds of all."""

    def view(shape: Shape) -> object:
        if key is None:
            return shape
        if kind == "array":
            return shape.item(key if isinstance(key, int) else shape.prefix_length)
        return shape.property(str(key)), key in shape.required, key in shape.declared

    kinds = {"integer", "number"} if kind in ("integer", "number") else {kind}
    for nodes, shape in (old, new):
        if any(view(s) != view(shape) for s in shapes_of(nodes) if kinds.intersection(s.kinds)):
            return [named(shape, kind) or "an alternative"]
    return []


def qualified(what: str, scopes: Iterable[str]) -> str:
    """The scopes come innermost first."""
    return f"{what} (in {where})" if (where := ", in ".join(scopes)) else what
