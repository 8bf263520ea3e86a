"""Covers failing cases with few selections, none of which takes in a case that does otherwise.

A set of releases is an integer with a bit for each. The smallest cover is NP-hard to find, so
this one is greedy: grow a selection round a failing case, keep the best, and repeat.
"""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import or_
from typing import TypeAlias

from mcp_assay.known.format import SELECTORS, Place, Selection, selects

Releases: TypeAlias = Mapping[Place, int]

_AXES = range(len(SELECTORS))
_ORDERS = (tuple(_AXES), tuple(reversed(_AXES)))  # rows first, or rows last


def fold(failing: Releases, others: Releases) -> list[tuple[Selection, int, int]]:
    """Each selection, the releases on which it is to apply, and those on which it must not.

    No place and release may be in both arguments. One that is in neither may be covered.
    """
    left = {place: releases for place, releases in failing.items() if releases}
    found = []
    while left:
        seed = max(left, key=lambda place: left[place].bit_count())
        grown = [_grow(seed, left[seed], order, failing, others) for order in _ORDERS]
        selection = max(grown, key=lambda each: _gain(each, left, others))
        barred = releases_in(others, selection)
        if releases := releases_in(failing, selection) & ~barred:
            found.append((selection, releases, barred))
        del left[seed]
        left = _uncovered(left, found[-1:])
    for candidate in list(found):
        rest = [each for each in found if each is not candidate]
        if not _uncovered(failing, rest):
            found = rest
    return found


def narrowest(place: Place) -> Selection:
    """A case with no row can be selected only together with every row."""
    return tuple(None if value is None else (value,) for value in place)


def _grow(
    seed: Place, releases: int, order: Iterable[int], failing: Releases, others: Releases
) -> Selection:
    """Widen one selector after another, as far as it holds on all of `releases`."""
    clashing = [place for place, barred in others.items() if barred & releases]
    selection: list[tuple[str, ...] | None] = list(narrowest(seed))
    for axis in order:
        selection[axis] = None
        widest = tuple(selection)
        if barred := {place[axis] for place in clashing if selects(widest, place)}:
            seen = (place[axis] for place in failing if selects(widest, place))
            free = (value for value in dict.fromkeys(seen) if value not in barred)
            selection[axis] = tuple(value for value in free if value is not None)
    return tuple(selection)


def _gain(selection: Selection, left: Releases, others: Releases) -> tuple[int, int]:
    allowed = ~releases_in(others, selection)
    covered = sum((own & allowed).bit_count() for at, own in left.items() if selects(selection, at))
    return covered, selection.count(None)


def releases_in(cases: Releases, selection: Selection) -> int:
    return reduce(or_, (own for place, own in cases.items() if selects(selection, place)), 0)


def _uncovered(cases: Releases, found: list[tuple[Selection, int, int]]) -> dict[Place, int]:
    left = dict(cases)
    for selection, releases, _ in found:
        for place in left:
            if selects(selection, place):
                left[place] &= ~releases
    return {place: releases for place, releases in left.items() if releases}
