"""Which case of one run is compared with which of another, and which were lost on the way."""

from bisect import bisect
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from mcp_assay.results.identity import Setup, era, is_lost
from mcp_assay.results.model import UNPLANNED, CaseResult
from mcp_assay.vocabulary import OWN_SERVER, REVISIONS


@dataclass(frozen=True, slots=True)
class Pair:
    before: CaseResult
    after: CaseResult

    @property
    def is_comparable(self) -> bool:
        """Whether both sides had the same steps to pass. A server has one contract in both eras."""
        same_era = era(self.before.revision) == era(self.after.revision)
        return same_era or self.after.server == OWN_SERVER


@dataclass(frozen=True, slots=True)
class Loss:
    before: CaseResult
    after: CaseResult | None  # the case that says why, unless the later run does not plan it


def is_played(case: CaseResult) -> bool:
    return case.status not in ("skipped", "error") and not is_lost(case)


def groups(
    old: list[CaseResult], new: list[CaseResult]
) -> Iterator[tuple[list[CaseResult], list[CaseResult]]]:
    """Each side's cases that differ only in their revision."""
    found: dict[Hashable, tuple[list[CaseResult], list[CaseResult]]] = {}
    for side, cases in ((1, new), (0, old)):
        for case in cases:
            how = case.index == UNPLANNED and [(f.outcome, f.checks) for f in case.failures]
            found.setdefault((Setup.of(case), str(how)), ([], []))[side].append(case)
    for before, after in found.values():
        if (before or after)[0].index == UNPLANNED:
            # A connection is in the results only when something is wrong with it.
            yield before or list(map(_sound, after)), after or list(map(_sound, before))
        else:
            yield before, after


def _sound(finding: CaseResult) -> CaseResult:
    return replace(finding, status="passed", failure=None, further=(), reason=None)


def losses(old: list[CaseResult], new: list[CaseResult]) -> Iterator[Loss]:
    """The played cases of a group that have no successor.

    A case is succeeded by the one on its own revision. Failing that, its revision has moved, and
    the successor is a case on a revision that the earlier run did not play.
    """
    played = list(filter(is_played, old))
    # An error is no verdict, and makes the comparison incomplete instead.
    kept = [case for case in new if is_played(case) or case.status == "error"]
    moved = [case for case in kept if all(case.revision != each.revision for each in played)]
    for case in reversed(played):
        if case.index == UNPLANNED or any(each.revision == case.revision for each in kept):
            continue
        heirs = [each for each in moved if Pair(case, each).is_comparable]
        dropped = [each for each in new if each not in kept and Pair(case, each).is_comparable]
        if heirs and all(each.revision != case.revision for each in dropped):
            moved.remove(_nearest(case, heirs))
        else:
            yield Loss(case, _nearest(case, dropped) if dropped else None)


def pairs(old: list[CaseResult], new: list[CaseResult], lost: list[Loss]) -> Iterator[Pair]:
    """Each played case with the other side's on the nearest revision.

    An upgrade also changes the revision that peers agree on, so a case that fails only on the
    revision new to it has still broken.
    """
    if not (old and new):
        return
    found = [Pair(_nearest(case, old), case) for case in new]
    yield from found
    taken = {id(pair.before) for pair in found} | {id(loss.before) for loss in lost}
    yield from (Pair(case, _nearest(case, new)) for case in old if id(case) not in taken)


def _nearest(case: CaseResult, others: list[CaseResult]) -> CaseResult:
    def distance(other: CaseResult) -> tuple[bool, int, bool]:
        apart = abs(bisect(REVISIONS, other.revision) - bisect(REVISIONS, case.revision))
        return era(other.revision) != era(case.revision), apart, other.file != case.file

    return min(others, key=distance)
