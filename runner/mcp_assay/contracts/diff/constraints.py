"""The gaps between two shapes in what they ask of a value itself, apart from what is in it."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice

from mcp_assay.contracts import instances
from mcp_assay.contracts.diff.automata import Undecided, shortest_string
from mcp_assay.contracts.diff.gaps import Gap, differing
from mcp_assay.contracts.instances import Builder
from mcp_assay.contracts.patterns import search
from mcp_assay.contracts.shapes import Bound, Shape, as_number
from mcp_assay.contracts.values import brief, exact
from mcp_assay.vocabulary import Json


def size_gaps(
    source: Shape, target: Shape, of: str, build: Callable[[int], Iterable[Json]]
) -> Iterator[Gap]:
    def examples(low: int, high: float) -> Iterator[Json]:
        sizes = dict.fromkeys(size for size in (low, low + 1, low + 2, high) if size <= high)
        return chain.from_iterable(build(int(size)) for size in sizes if size != math.inf)

    for words, low, high in _sizes_left_out(source, target, of):
        yield Gap(*words, partial(examples, low, high))


def _sizes_left_out(
    source: Shape, target: Shape, of: str
) -> Iterator[tuple[tuple[str, str], int, float]]:
    (least, most), (target_least, target_most) = source.size(of), target.size(of)
    if least < target_least:
        words = differing(f"min{of}", str(least), str(target_least))
        yield words, least, min(most, target_least - 1)
    if most > target_most:
        words = differing(f"max{of}", _limit(Bound(most)), _limit(Bound(target_most)))
        yield words, max(least, int(target_most) + 1), most


def string_gaps(source: Shape, target: Shape, builder: Builder) -> Iterator[Gap]:
    patterns, wanted = source.all_of("pattern"), target.all_of("pattern")

    def gaps(words: tuple[str, str], failing: list[str], low: int, high: float) -> Iterator[Gap]:
        try:
            found = shortest_string(patterns, failing, low, high) if patterns + failing else ""
        except Undecided:
            found = ""

        def examples() -> Iterator[str]:
            lengths = (low + more for more in (0, 1, 2, 4, 8, 16, 32, 64, 128))
            texts = chain(
                [found] if found else [],
                islice(builder.values(source, "string"), 80),
                *(instances.strings_of_length(source, "", length) for length in lengths),
            )
            in_range = (text for text in texts if low <= len(text) <= high)
            return (text for text in in_range if not any(search(p, text) for p in failing))

        if found is not None:
            yield Gap(*words, examples)

    for words, low, high in _sizes_left_out(source, target, "Length"):
        yield from gaps(words, [], low, high)
    for pattern in wanted:
        if pattern not in patterns:
            words = differing("pattern", listed(patterns), listed(wanted))
            yield from gaps(words, [pattern], *source.size("Length"))


def number_gaps(source: Shape, target: Shape, kind: str) -> Iterator[Gap]:
    low, high = source.span(kind)
    sides = (
        ("minimum", -1, source.lower, low, target.lower),
        ("maximum", 1, source.upper, high, target.upper),
    )
    for keyword, outwards, stated, reached, limit in sides:
        if kind == "number" and reached.value % 1 == 0:
            reached = Bound(reached.value, exclusive=True)  # A whole number has no fraction.
        if _beyond(stated, limit, outwards) and _beyond(reached, limit, outwards):
            words = differing(keyword, _limit(stated), _limit(limit))
            yield Gap(*words, partial(_numbers_beyond, source, kind, reached, limit, outwards))
    step, wanted = source.step(kind), target.step(kind)
    if wanted is not None and (step is None or step % wanted):
        steps = (listed(shape.all_of("multipleOf")) for shape in (source, target))

        def examples() -> Iterator[float]:
            near = chain(islice(instances.numbers(source, kind), 20), [as_number(wanted / 2)])
            return (number for number in near if exact(number) % wanted)

        yield Gap(*differing("multipleOf", *steps), examples)


def _beyond(bound: Bound, limit: Bound, outwards: int) -> bool:
    if bound.value == limit.value:
        return limit.exclusive and not bound.exclusive
    return outwards * bound.value > outwards * limit.value


def _numbers_beyond(
    source: Shape, kind: str, reached: Bound, limit: Bound, outwards: int
) -> Iterator[float]:
    near = list(islice(instances.numbers(source, kind, limit.value), 9))
    if abs(reached.value) != math.inf:
        near += [reached.value, as_number((exact(reached.value) + exact(limit.value)) / 2)]
    return (number for number in near if _beyond(Bound(number), limit, outwards))


def annotation_gaps(source: Shape, target: Shape) -> Iterator[Gap]:
    """Keywords that assert nothing, but which many programs enforce."""
    for keyword in ("format", "contentEncoding", "contentMediaType"):
        promised, wanted = source.all_of(keyword), target.all_of(keyword)
        if not set(wanted) <= set(promised):
            yield Gap(*differing(keyword, listed(promised), listed(wanted)), nature="annotation")


def listed(values: Iterable[Json]) -> str:
    return " and ".join(map(brief, values)) or "none"


def _limit(bound: Bound) -> str:
    if abs(bound.value) == math.inf:
        return "none"
    return brief(bound.value) + " (exclusive)" * bound.exclusive
