"""Decides goals that depend on each other, in cycles too, and reports the gaps in those that fail.

Recursive schemas give cyclic goals. A goal holds until something shows that it fails, which is
sound because values are finite. Each goal is worked out once, and nothing here recurses.
"""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, Protocol

from mcp_assay.contracts.values import SchemaProblem
from mcp_assay.vocabulary import Json


@dataclass(frozen=True, eq=False)
class Gap:
    """A way in which a source schema may allow a value that a target schema does not."""

    # The change in words: if the target is the new schema, and if the source is.
    narrowed: str
    widened: str
    # Values that may show it. They are built only when asked for, and confirmed afterwards.
    examples: Callable[[], Iterable[Json]] = tuple
    # Only a "value" gap is a matter for validators.
    nature: Literal["value", "undeclared", "annotation"] = "value"
    member: str | None = None  # the property that it is about


def differing(subject: str, source: str, target: str) -> tuple[str, str]:
    return f"{subject} was {source}, now {target}", f"{subject} was {target}, now {source}"


MAX_SECONDS = 20


class Goal(Protocol):
    """Hashable, and equal to any other that asks the same."""

    def plan(self) -> "Plan": ...


@dataclass(frozen=True)
class Need:
    goal: Goal
    key: str | int | None = None  # where in the value the goal applies, if further in
    embed: Callable[[Json], Iterable[Json]] | None = None  # the way back out, for an example


@dataclass(frozen=True)
class Choice:
    """One of the goals must hold. If none does, report `otherwise` or the first one's gaps."""

    goals: list[Goal]
    otherwise: Gap | None = None


Plan = Iterable[Gap | Need | Choice]


@dataclass(frozen=True)
class Trail:
    """The way from the root to a goal, last step first."""

    need: Need
    before: "Trail | None" = None
    guessed: bool = False  # It passes through a choice among several.

    def __iter__(self) -> Iterator[Need]:
        trail: Trail | None = self
        while trail is not None:
            yield trail.need
            trail = trail.before


def unmet(root: Goal) -> Iterator[tuple[Trail, Gap]]:
    """Nothing if the goal holds. Otherwise each gap, once, by a shortest trail."""
    solver = _Solver()
    solver.solve(root)
    trails, seen = deque([Trail(Need(root))]), {root}
    while trails:
        trail = trails.popleft()
        for part in solver.plans[trail.need.goal]:
            if isinstance(part, Choice):
                if not solver.failed.issuperset(part.goals):
                    continue
                guessed = trail.guessed or len(part.goals) > 1
                part = part.otherwise or Need(part.goals[0])
            else:
                guessed = trail.guessed
            if isinstance(part, Gap):
                yield trail, part
            elif part.goal in solver.failed and part.goal not in seen:
                seen.add(part.goal)
                trails.append(Trail(part, trail, guessed))


@dataclass
class _Solver:
    plans: dict[Goal, list[Gap | Need | Choice]] = field(default_factory=dict)
    failed: set[Goal] = field(default_factory=set)
    # For each goal: who counts on it, and what they can fall back on.
    _waiting: dict[Goal, list[tuple[Goal, Iterator[Goal]]]] = field(
        default_factory=lambda: defaultdict(list)
    )
    _unplanned: list[Goal] = field(default_factory=list)
    _failing: list[Goal] = field(default_factory=list)

    def solve(self, root: Goal) -> None:
        deadline = time.monotonic() + MAX_SECONDS
        self._unplanned.append(root)
        while self._unplanned or self._failing:
            if time.monotonic() > deadline:
                raise SchemaProblem(f"no verdict within {MAX_SECONDS} s")
            if self._failing:
                goal = self._failing.pop()
                self.failed.add(goal)
                for dependant, fallbacks in self._waiting.pop(goal, ()):
                    self._count_on(dependant, fallbacks)
            elif (goal := self._unplanned.pop()) not in self.plans:
                self._plan(goal)

    def _plan(self, goal: Goal) -> None:
        self.plans[goal] = list(goal.plan())
        for part in self.plans[goal]:
            if isinstance(part, Gap):
                self._failing.append(goal)
            else:
                self._count_on(goal, iter([part.goal] if isinstance(part, Need) else part.goals))

    def _count_on(self, dependant: Goal, options: Iterator[Goal]) -> None:
        for goal in options:
            if goal not in self.failed:
                self._waiting[goal].append((dependant, options))
                self._unplanned.append(goal)
                return
        self._failing.append(dependant)
