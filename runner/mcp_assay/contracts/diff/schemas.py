"""The changes between two versions of one schema, and whom each breaks."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice

from mcp_assay.contracts.diff.alternatives import qualified, same, scope
from mcp_assay.contracts.diff.changes import Break, Change, Example, Party
from mcp_assay.contracts.diff.defaults import default_changes
from mcp_assay.contracts.diff.goals import Gap, Trail, unmet
from mcp_assay.contracts.diff.inclusion import Included, Matched
from mcp_assay.contracts.graph import Node
from mcp_assay.contracts.instances import Builder, is_small
from mcp_assay.contracts.shapes import conjunction, fits
from mcp_assay.contracts.validation import SchemaProblem, accepts, compile_schema
from mcp_assay.contracts.values import identity, pointer
from mcp_assay.vocabulary import Json

_MAX_TRIES = 200
# Arguments are named, so an input schema that declares none is no map.
_OBJECT = Node(type="object", properties={})

_HOW: dict[Party, str] = {
    "old callers": "may send arguments that the new schema rejects",
    "old readers": "may get a result that the old schema rejects",
    "old results": "may not fit the new schema",
}


def schema_changes(tool: str, part: str, old: Json, new: Json) -> list[Change]:
    """`part` is "inputSchema", which may widen, or "outputSchema", which may move neither way."""
    blank = Change(tool, part, "", "changed")
    try:
        if identity(old) == identity(new):
            return []
        return _merged(_changes(blank, old, new))
    except SchemaProblem as problem:
        return [replace(blank, doubt=f"it cannot be compared: {problem}")]
    except RecursionError:
        return [replace(blank, doubt="it cannot be compared: it is nested too deeply")]


def _changes(blank: Change, old_schema: Json, new_schema: Json) -> Iterator[Change]:
    validators = []
    for age, schema in (("old", old_schema), ("new", new_schema)):
        try:
            validators.append(compile_schema(schema))
        except SchemaProblem as problem:
            raise SchemaProblem(f"in the {age} version, {problem}") from None
    old, new = validators
    if same(old.root, new.root):
        return
    for problem_text in old.reference_problems + new.reference_problems:
        raise SchemaProblem(problem_text)
    is_input = blank.part == "inputSchema"
    yield from _Direction(blank, old.root, new.root, "old callers" if is_input else "old results")
    yield from _Direction(blank, new.root, old.root, None if is_input else "old readers")
    yield from default_changes(blank, old.root, new.root)


def _merged(changes: Iterable[Change]) -> list[Change]:
    """Both directions, and several gaps, may come upon the same change."""
    merged: dict[tuple[str, str], Change] = {}
    for change in changes:
        first = merged.setdefault((change.place, change.what), change)
        # An example says more than none, and the first is the plainest.
        ordered = sorted(first.breaks + change.breaks, key=lambda each: each.example is None)
        breaks = {each.who: each for each in reversed(ordered)}
        merged[change.place, change.what] = replace(
            first,
            breaks=tuple(breaks[who] for who in sorted(breaks)),
            doubt=None if breaks else first.doubt or change.doubt,
        )
    # Where a map gains or loses a property, the harmless side of that is not worth a line.
    grave = [change for change in merged.values() if change.verdict != "compatible"]
    places = {change.place for change in grave}
    removed = {change.place for change in grave if change.what == "removed"}
    return [
        change
        for (place, what), change in sorted(merged.items())
        if change.verdict != "compatible" or place not in (places if what == "added" else removed)
    ]


@dataclass(frozen=True)
class _Direction:
    """Values of the source, read by the target. `who` is hurt if they do not fit."""

    blank: Change
    source: Node
    target: Node
    who: Party | None

    def __iter__(self) -> Iterator[Change]:
        is_input = self.blank.part == "inputSchema"
        source = conjunction((self.source, _OBJECT) if is_input else (self.source,))
        for trail, gap in unmet(Included(source, conjunction((self.target,)), Builder())):
            keys = [*reversed([need.key for need in trail]), gap.member]
            what = gap.narrowed if self._source_is_old else gap.widened
            change = replace(
                self.blank,
                place=pointer(key for key in keys if key is not None),
                what=qualified(what, self._scopes(trail, gap)),
            )
            yield change if self.who is None else self._judged(change, self.who, trail, gap)

    @property
    def _source_is_old(self) -> bool:
        return self.who in ("old callers", "old results")

    def _scopes(self, trail: Trail, gap: Gap) -> Iterator[str]:
        key: str | int | None = gap.member
        for need in trail:
            if isinstance(goal := need.goal, Matched):
                sides = (goal.within.source, goal.source), (goal.within.target, goal.target)
                old, new = sides if self._source_is_old else reversed(sides)
                yield from scope(old, new, goal.kind, key)
            key = need.key

    def _judged(self, change: Change, who: Party, trail: Trail, gap: Gap) -> Change:
        match gap.nature, who:
            case "undeclared", "old readers":
                return change
            case "undeclared", "old results" if not trail.guessed:
                return replace(change, breaks=(Break("old readers", "may rely on it"),))
            case "undeclared", "old results":
                doubt = "old readers may rely on it in this alternative"
            case "undeclared", _:
                doubt = "old callers may still send it, and the server may now ignore it"
            case "annotation", _:
                doubt = f"no validator has to enforce this; where it counts, {who} {_HOW[who]}"
            case _:
                if example := self._example(trail, gap):
                    return replace(change, breaks=(Break(who, _HOW[who], example),))
                doubt = f"neither shown nor ruled out: {who} {_HOW[who]}"
        return replace(change, doubt=doubt)

    def _example(self, trail: Trail, gap: Gap) -> Example | None:
        here = next(need.goal for need in trail if isinstance(need.goal, Included))
        with suppress(SchemaProblem):  # The change is then left for review.
            for part in islice(gap.examples(), _MAX_TRIES):
                # Checked in place first, so that another change cannot lend it a failure.
                if not fits(here.source, part) or fits(here.target, part):
                    continue
                values = [part]
                for need in trail:
                    if need.embed is not None:
                        values = list(islice(chain.from_iterable(map(need.embed, values)), 2))
                for value in filter(is_small, values):
                    if accepts(self.source, value) and not accepts(self.target, value):
                        return Example(value)
        return None
