"""Which case of one release goes with which of another, and how their verdicts differ."""

from bisect import bisect
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

import msgspec

from mcp_assay.protocol.revisions import REVISIONS, era
from mcp_assay.results.model import UNPLANNED, CaseResult, Setup, StepRecord, is_lost
from mcp_assay.text import counted
from mcp_assay.vocabulary import OWN_SERVER

# A pair that is `kept` has one verdict, and what its steps saw makes it `changed` or `same`.
ChangeKind: TypeAlias = Literal[
    "broke", "lost", "fixed", "warned", "kept", "changed", "same", "only_before", "only_after"
]


@dataclass(frozen=True, slots=True)
class CasePair:
    before: CaseResult
    after: CaseResult

    @property
    def is_comparable(self) -> bool:
        """Whether both sides had the same steps to pass. A server has one contract in both eras."""
        same_era = era(self.before.revision) == era(self.after.revision)
        return same_era or self.after.server == OWN_SERVER

    @property
    def has_like_steps(self) -> bool:
        """The eras differ in every message, and a finding about a connection has no steps."""
        same_era = era(self.before.revision) == era(self.after.revision)
        return same_era and self.after.index != UNPLANNED


@dataclass(frozen=True, slots=True)
class CaseChange:
    kind: ChangeKind
    before: CaseResult | None
    after: CaseResult | None  # for a lost case the one that says why, if the later run plans it
    how: str | None = None  # how it got worse, where the status does not show that

    @property
    def case(self) -> CaseResult:
        case = self.before if self.kind == "lost" else self.after or self.before
        assert case
        return case


def fails(case: CaseResult) -> bool:
    return case.status in ("failed", "known")


def verdict_changes(
    before: list[CaseResult], after: list[CaseResult], is_short: bool
) -> Iterator[CaseChange]:
    """`is_short` says that the later run is incomplete, so a case that it lacks is not lost."""
    for cases in _groups(before, after):
        lost = [loss for loss in _losses(*cases) if loss.after or not is_short]
        old, new = (list(filter(_is_played, each)) for each in cases)
        found = list(map(_broke_or_lost, lost))
        found += filter(None, map(_classified, _pairs(old, new, lost)))
        used = {id(case) for change in found for case in (change.before, change.after)}
        yield from found
        yield from (CaseChange("only_before", case, None) for case in old if id(case) not in used)
        yield from (CaseChange("only_after", None, case) for case in new if id(case) not in used)


def _broke_or_lost(loss: CaseChange) -> CaseChange:
    """A check skips the calls of a tool that never succeeds, but one that did before has broken."""
    if (
        loss.before
        and loss.after
        and (how := _stopped_succeeding(CasePair(loss.before, loss.after)))
    ):
        return CaseChange("broke", loss.before, loss.after, how)
    return loss


def _classified(pair: CasePair) -> CaseChange | None:
    """None if the cases cannot be compared."""
    before, after = pair.before, pair.after
    if fails(after) and not fails(before):
        return CaseChange("broke", before, after)
    if how := _stopped_succeeding(pair) or got_worse(pair):
        return CaseChange("broke", before, after, how)
    if fails(before) and not fails(after):
        return CaseChange("fixed", before, after)
    if after.status == "warning" and before.status != "warning":
        return CaseChange("warned", before, after)
    if not pair.is_comparable:
        return None
    return CaseChange("kept" if pair.has_like_steps else "same", before, after)


def _is_played(case: CaseResult) -> bool:
    return case.status not in ("skipped", "error") and not is_lost(case)


def _groups(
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
            yield before or list(map(_as_passed, after)), after or list(map(_as_passed, before))
        else:
            yield before, after


def _as_passed(finding: CaseResult) -> CaseResult:
    return msgspec.structs.replace(finding, status="passed", failure=None, further=(), reason=None)


def _losses(old: list[CaseResult], new: list[CaseResult]) -> Iterator[CaseChange]:
    """The played cases of a group that have no successor.

    A case is succeeded by the one on its own revision. Failing that, its revision has moved, and
    the successor is a case on a revision that the earlier run did not play.
    """
    played = list(filter(_is_played, old))
    # An error is no verdict, and makes the comparison incomplete instead.
    kept = [case for case in new if _is_played(case) or case.status == "error"]
    moved = [case for case in kept if all(case.revision != each.revision for each in played)]
    for case in reversed(played):
        if case.index == UNPLANNED or any(each.revision == case.revision for each in kept):
            continue
        successors = [each for each in moved if CasePair(case, each).is_comparable]
        dropped = [each for each in new if each not in kept and CasePair(case, each).is_comparable]
        if successors and all(each.revision != case.revision for each in dropped):
            moved.remove(_nearest(case, successors))
        else:
            yield CaseChange("lost", case, _nearest(case, dropped) if dropped else None)


def _pairs(
    old: list[CaseResult], new: list[CaseResult], lost: list[CaseChange]
) -> Iterator[CasePair]:
    """Each played case with the other side's on the nearest revision.

    An upgrade also changes the revision that peers agree on, so a case that fails only on the
    revision new to it has still broken.
    """
    if not (old and new):
        return
    found = [CasePair(_nearest(case, old), case) for case in new]
    yield from found
    taken = {id(pair.before) for pair in found} | {id(loss.before) for loss in lost}
    yield from (CasePair(case, _nearest(case, new)) for case in old if id(case) not in taken)


def _nearest(case: CaseResult, others: list[CaseResult]) -> CaseResult:
    def distance(other: CaseResult) -> tuple[bool, int, bool]:
        apart = abs(bisect(REVISIONS, other.revision) - bisect(REVISIONS, case.revision))
        return era(other.revision) != era(case.revision), apart, other.file != case.file

    return min(others, key=distance)


def _stopped_succeeding(pair: CasePair) -> str | None:
    """A check accepts a tool's error as an answer, so a tool that stops working still passes."""
    before, after = pair.before, pair.after
    if after.server != OWN_SERVER:
        return None
    # A call that should have been refused has improved if it now is.
    if any(check.startswith("error") for each in before.failures for check in each.checks):
        return None
    for old, new in zip(_calls(before), _calls(after), strict=False):
        if old["outcome"] == "result" and "error" in new["observed"]:
            message = new["observed"]["error"].get("message", "")
            return f"{new['step']} succeeded, and now gives an error ({new['outcome']}): {message}"
    return None


def _calls(case: CaseResult) -> list[StepRecord]:
    return [record for record in case.step_records() if record["step"].startswith("call ")]


def got_worse(pair: CasePair) -> str | None:
    """For a case that fails on both sides."""
    before, after = pair.before, pair.after
    if not (before.failure and after.failure and fails(after) and pair.is_comparable):
        return None
    if before.failure.at and after.failure.at:
        old, new = _missed(before), _missed(after)
        if new <= old and not before.unplayed:
            return next(_newly_missed(pair), None)
    # Results from 0.1.0 stop at the first failure, so that is all that can be compared.
    elif not _played_alike(pair, min(before.failure.step, after.failure.step)):
        return None
    elif after.failure.step < before.failure.step:
        return f"fails at step {after.failure.step}, which held before"
    elif after.failure.step == before.failure.step:
        old, new = len(before.failure.checks), len(after.failure.checks)
    else:
        return None
    return f"misses {counted(new, 'check')}, up from {old}" if new > old else None


def _newly_missed(pair: CasePair) -> Iterator[str]:
    """A fix at one place must not make up for a regression at another."""
    earlier = {each.at: each for each in pair.before.failures}
    for now in pair.after.failures:
        worse = []
        if (was := earlier.get(now.at)) is None:
            worse = ["fails"]
        elif was.outcome == now.outcome:  # With another outcome, other checks are made.
            old, new = ({miss.check.split("/")[0] for miss in each.misses} for each in (was, now))
            worse = [f"misses {check}" for check in sorted(new - old)]
        # Asked last, since it parses the steps of both cases.
        if worse and _played_alike(pair, now.step):
            yield from (f"{how} at `{now.at}`, which held before" for how in worse)


def _missed(case: CaseResult) -> int:
    return sum(len(failure.misses) or 1 for failure in case.failures) + case.unplayed


def _played_alike(pair: CasePair, last: int) -> bool:
    """Step numbers mean the same only if the scenario has not changed up to there."""
    old, new = (
        [(each["number"], each["step"]) for each in case.step_records() if each["number"] <= last]
        for case in (pair.before, pair.after)
    )
    return old == new
