"""The rules by which every value of a source schema is shown to fit a target schema.

A rule that cannot show it leaves a gap. So no gap means inclusion, but a gap may be no real one.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice

from mcp_assay.schema.alternatives import (
    counterparts,
    disjoint,
    likeness,
    named,
    same,
    tags_differ,
)
from mcp_assay.schema.gaps import (
    Choice,
    Containers,
    Gap,
    Goal,
    Plan,
    annotation_gaps,
    differing,
    listed,
    number_gaps,
    string_gaps,
)
from mcp_assay.schema.graph import Node
from mcp_assay.schema.instances import ValueBuilder
from mcp_assay.schema.shapes import KINDS, Nodes, Shape, always_applied, fits, shapes_of
from mcp_assay.schema.values import SchemaError, brief, identity, kind_of
from mcp_assay.vocabulary import Json

_FEW_INTEGERS = 256


@dataclass(frozen=True)
class Included:
    """Every value of the source fits the target.

    Unless `strict`, an object that is silent on other properties is taken not to have one that
    only the target declares.
    """

    source: Nodes
    target: Nodes
    builder: ValueBuilder = field(compare=False)
    strict: bool = False

    def plan(self) -> Plan:
        if not self.target:
            return []
        try:
            return [*self._values(), *self._annotations()]
        except SchemaError as problem:
            if len(self.source) == len(self.target) and all(map(same, self.source, self.target)):
                return []
            return [_undecided(problem)]

    def between(self, source: Nodes, target: Nodes, strict: bool = False) -> "Included":
        return Included(source, target, self.builder, strict or self.strict)

    def _values(self) -> Plan:
        sources, targets = shapes_of(self.source), shapes_of(self.target)
        rejected: list[Json] = []
        for kind in KINDS:
            shapes = [shape for shape in sources if not disjoint(shape, shape, kind)]
            options = [shape for shape in targets if kind in shape.kinds]
            if shapes and not options:
                words = differing("type", _types(sources), _types(targets))
                yield Gap(*words, partial(self._some, shapes, kind))
                continue
            for shape in shapes:
                values = _every_value(shape, kind, options)
                if values is not None:
                    rejected += (v for v in values if not fits(self.target, v) and shape.holds(v))
                elif all(option.members is not None for option in options):
                    allowed = _allowed(targets)
                    words = f"is now limited to {allowed}", f"is no longer limited to {allowed}"
                    yield Gap(*words, partial(self._some, [shape], kind))
                else:
                    yield self._choice(shape, kind, shapes, options)
        if rejected:
            shown = brief(list({identity(v): v for v in rejected}.values())).removesuffix("]")[1:]
            yield Gap(f"no longer allows {shown}", f"now allows {shown}", lambda: rejected)

    def _choice(self, shape: Shape, kind: str, rivals: list[Shape], options: list[Shape]) -> Choice:
        """Which alternatives of the target may take in this one, the likeliest first."""
        if len(rivals) == len(options) == 1:
            return Choice([Matched(shape, options[0], kind, self)])
        candidates = counterparts(shape, kind, rivals, options)
        goals: list[Goal] = [Matched(shape, option, kind, self) for option in candidates]
        if candidates and not any(
            likeness(rival, candidates[0]) > likeness(shape, candidates[0])
            for rival in rivals
            if not tags_differ(rival, candidates[0])
        ):
            return Choice(goals)
        name = named(shape, kind) or f"an alternative of type {_types([shape])}"
        examples = partial(self._some, [shape], kind)
        return Choice(goals, Gap(f"no longer allows {name}", f"now allows {name}", examples))

    def _some(self, shapes: Iterable[Shape], kind: str) -> Iterator[Json]:
        return chain.from_iterable(self.builder.values(shape, kind) for shape in shapes)

    def _annotations(self) -> Iterator[Gap]:
        if self.strict:
            return
        source, target = (Shape(always_applied(n), ()) for n in (self.source, self.target))
        if True in source.all_of("nullable") and True not in target.all_of("nullable"):
            # OpenAPI's keyword, which some validators honour.
            yield Gap("is no longer nullable", "is now nullable", nature="annotation")
        before, after = (shape.all_of("x-mcp-header")[:1] for shape in (source, target))
        if after and identity(before) != identity(after):
            words = differing("x-mcp-header", listed(before), listed(after))
            yield Gap(*words, nature="annotation")


@dataclass(frozen=True)
class Matched:
    """Every value of one kind in the source shape fits the target shape."""

    source: Shape
    target: Shape
    kind: str
    within: Included

    def plan(self) -> Plan:
        try:
            return [*self._keywords(), *self._exclusions()]
        except SchemaError as problem:
            return [_undecided(problem)]

    def _keywords(self) -> Plan:
        source, target, kind, within = self.source, self.target, self.kind, self.within
        if target.members is not None:
            shown = brief(list(target.members.values()))
            examples = partial(within.builder.values, source, kind)
            yield Gap(f"is now limited to {shown}", f"is no longer limited to {shown}", examples)
            return
        if not within.strict:
            yield from annotation_gaps(source, target)
        containers = Containers(source, target, within.builder, within.strict, within.between)
        match kind:
            case "string":
                yield from string_gaps(source, target, within.builder)
            case "array":
                yield from containers.arrays()
            case "object":
                yield from containers.objects()
            case _:
                yield from number_gaps(source, target, kind)

    def _exclusions(self) -> Plan:
        """What the target rules out by `not`, `oneOf` or `if`, the source must rule out too."""
        for barred in self.target.excluded:
            if not all(disjoint(self.source, each, self.kind) for each in shapes_of((barred,))):
                yield Choice(
                    [
                        self.within.between((barred,), (n,), strict=True)
                        for n in self.source.excluded
                    ],
                    Gap(
                        "not, oneOf or if may rule out more",
                        "not, oneOf or if may rule out less",
                        partial(self._overlap, barred),
                    ),
                )

    def _overlap(self, barred: Node) -> Iterator[Json]:
        for shape in shapes_of((*self.source.nodes, barred)):
            if self.kind in shape.kinds:
                yield from islice(self.within.builder.values(shape, self.kind), 20)


def _every_value(shape: Shape, kind: str, options: list[Shape]) -> Iterable[Json] | None:
    """All that the shape could hold of this kind, where the validator can simply try them."""
    if shape.members is not None:
        return [value for value in shape.members.values() if kind_of(value) == kind]
    if kind in ("null", "boolean"):
        return [None] if kind == "null" else [False, True]
    if kind == "integer" and (len(options) > 1 or options[0].members is not None):
        low, high = (bound.value for bound in shape.span(kind))
        if isinstance(low, int) and isinstance(high, int) and high - low < _FEW_INTEGERS:
            return range(low, high + 1)
    return None


def _types(shapes: Iterable[Shape]) -> str:
    kinds = {kind for shape in shapes for kind in shape.kinds}
    if len(kinds) == len(KINDS):
        return "any"
    if "number" in kinds:
        kinds.discard("integer")
    return " or ".join(kind for kind in KINDS if kind in kinds) or "none"


def _allowed(shapes: tuple[Shape, ...]) -> str:
    """The values that the shapes list, and the types of the shapes that list none."""
    values = {k: v for s in shapes for k, v in (s.members or {}).items() if s.holds(v)}
    others = [shape for shape in shapes if shape.members is None]
    return brief([*values.values()]) + (f" or type {_types(others)}" if others else "")


def _undecided(problem: SchemaError) -> Gap:
    words = f"cannot be compared: {problem}"
    return Gap(words, words)
