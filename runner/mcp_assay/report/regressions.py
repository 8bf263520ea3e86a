"""Ways in which a case gets worse though its status does not say so."""

from mcp_assay.report.pairing import Pair
from mcp_assay.results.model import CaseResult, Failure, StepRecord
from mcp_assay.text import counted
from mcp_assay.vocabulary import OWN_SERVER


def stopped_succeeding(pair: Pair) -> str | None:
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


def misses_more(pair: Pair) -> str | None:
    """For a case that fails on both sides."""
    before, after = pair.before, pair.after
    if not (before.failure and after.failure and pair.is_comparable):
        return None
    if before.failure.at and after.failure.at:
        old, new = _missed(before), _missed(after)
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


def _missed(case: CaseResult) -> int:
    return sum(map(_size, case.failures)) + case.unplayed


def _size(failure: Failure) -> int:
    return len(failure.misses) or 1


def _played_alike(pair: Pair, last: int) -> bool:
    """Step numbers mean the same only if the scenario has not changed up to there."""
    old, new = (
        [(each["number"], each["step"]) for each in case.step_records() if each["number"] <= last]
        for case in (pair.before, pair.after)
    )
    return old == new
