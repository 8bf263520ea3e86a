"""What is worth trying at one place in a value: its edges, and what lies just beyond them."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import count, islice
from typing import Literal, TypeAlias

from mcp_assay.contracts import scalars
from mcp_assay.contracts.evaluation import accepts
from mcp_assay.contracts.graph import Node
from mcp_assay.contracts.instances import Builder
from mcp_assay.contracts.shapes import Bound, Nodes, Shape, as_number, shapes_of
from mcp_assay.contracts.values import Location, exact, kind_of
from mcp_assay.vocabulary import Json

Kind: TypeAlias = Literal[
    "minimal", "full", "boundary", "hostile", "extra",
    "missing", "wrong-type", "past-boundary", "pattern", "enum",
]  # fmt: skip

# They look like attacks, but do nothing even where a shell, a database or a path takes them raw.
_HOSTILE = {
    "quotes": "example'\"\\",
    "shell": "example$(true)`true`",
    "path": "example/../example",
    "markup": "<b>example</b>&amp;",
    "template": "{{7*7}}${7*7}%s{0}",
    "control": "example\x00\r\n\x1b[0m",
    "unicode": "e\u0301xample\u202e\U0001f600",
}
# The near misses that a lax server would convert come first.
_WRONG_TYPES: dict[str, tuple[Json, ...]] = {
    "string": (5, None),
    "integer": ("5", True, 1.5, None),
    "number": ("5", True, None),
    "boolean": ("true", 1, None),
    "object": ("example", [], None),
    "array": ("example", {}, None),
    "null": ("example",),
}


@dataclass(frozen=True)
class Idea:
    kind: Kind
    detail: str
    valid: bool | None
    proposals: Iterable[Json]
    below: Location = ()


def ideas(builder: Builder, shape: Shape, nodes: Nodes, name: str) -> Iterator[Idea]:
    """For one shape of the nodes that apply to the property with this name."""
    kind = shape.kinds[0]
    for wrong in _WRONG_TYPES[kind]:
        if not any(kind_of(wrong) in each.kinds for each in shapes_of(nodes)):
            yield Idea("wrong-type", kind_of(wrong), False, [wrong])
    if shape.members is not None:
        others = ("not-a-member", True, False, *range(50))
        yield Idea("enum", "", False, (v for v in others if kind_of(v) in shape.kinds))
        return
    if "string" in shape.kinds:
        yield from _string_ideas(shape, name)
    if numeric := [each for each in ("number", "integer") if each in shape.kinds]:
        yield from _number_ideas(shape, numeric[0])
    if "array" in shape.kinds:
        yield from _size_ideas(shape, "Items", partial(builder.array, shape, name))
        if any(shape.all_of("uniqueItems")):
            arrays = builder.array(shape, name, max(2, shape.size("Items")[0]))
            yield Idea("past-boundary", "uniqueItems", False, ([a[0], *a[:-1]] for a in arrays))
    if "object" in shape.kinds:
        yield from _object_ideas(builder, shape)


def _string_ideas(shape: Shape, name: str) -> Iterator[Idea]:
    yield from _size_ideas(shape, "Length", partial(scalars.strings_of_length, shape, name))
    if patterns := shape.all_of("pattern"):
        least = shape.size("Length")[0]
        texts = (c * max(1, min(least, 10_000)) for c in "!a0 ")
        rule = Node(allOf=[Node(pattern=pattern) for pattern in patterns])
        yield Idea("pattern", "", False, (t for t in texts if not accepts(rule, t)))
    is_url = scalars.implied_format(shape, name) in ("uri", "url")
    for detail, text in _HOSTILE.items():
        yield Idea("hostile", detail, None, ["https://example.invalid/" * is_url + text])


def _object_ideas(builder: Builder, shape: Shape) -> Iterator[Idea]:
    for plain in islice(builder.values(shape, "object"), 1):
        for name in shape.required:
            rest = {key: value for key, value in plain.items() if key != name}
            yield Idea("missing", "", False, [rest], (name,))
        extra = next(
            n for n in (f"unexpected{'_' * i}" for i in count()) if n not in shape.declared
        )
        value = next(iter(builder.smallest(shape.property(extra))), "example")
        yield Idea("extra", "", None, [{**plain, extra: value}], (extra,))

    def of_size(size: int) -> Iterator[Json]:
        return (dict(islice(o.items(), size)) for o in builder.object_with(shape, {}, size))

    yield from _size_ideas(shape, "Properties", of_size)


def _size_ideas(shape: Shape, of: str, build: Callable[[int], Iterable[Json]]) -> Iterator[Idea]:
    least, most = shape.size(of)
    for keyword, size, outwards in ((f"min{of}", least, -1), (f"max{of}", most, 1)):
        if size != math.inf and (size or outwards == 1 or of != "Properties"):
            yield Idea("boundary", keyword, True, build(int(size)))
            if size + outwards >= 0:
                yield Idea("past-boundary", keyword, False, build(int(size) + outwards))


def _number_ideas(shape: Shape, kind: str) -> Iterator[Idea]:
    step = shape.step(kind)
    lower, upper = shape.span(kind)
    for keyword, bound, outwards in (("minimum", lower, -1), ("maximum", upper, 1)):
        if abs(bound.value) != math.inf:
            # A thousandth survives any parser, where the next double might not.
            nudge = outwards * (step or exact(0.001))
            yield Idea("boundary", keyword, True, _nudged(bound, -nudge * bound.exclusive))
            yield Idea(
                "past-boundary", keyword, False, _nudged(bound, nudge * (not bound.exclusive))
            )
    if step and shape.all_of("multipleOf"):
        offset = 1 if kind == "integer" or step.denominator == 1 else step / 2
        near = islice(scalars.numbers(shape, "integer" if "integer" in shape.kinds else kind), 4)
        yield Idea(
            "past-boundary", "multipleOf", False, (as_number(exact(n) + offset) for n in near)
        )


def _nudged(bound: Bound, by: Fraction) -> list[float]:
    return [as_number(exact(bound.value) + by)]
