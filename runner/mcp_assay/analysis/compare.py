"""What changes between two releases."""

import json
import re
from bisect import bisect
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

import msgspec

from mcp_assay.errors import AssayError
from mcp_assay.protocol.revisions import REVISIONS, era
from mcp_assay.results.model import (
    NOISE,
    UNPLANNED,
    CaseResult,
    Failure,
    Release,
    Results,
    Setup,
    StepRecord,
    is_guard,
    is_lost,
    planned,
)
from mcp_assay.schema import values
from mcp_assay.schema.values import Location
from mcp_assay.text import clean, counted, map_strings, one_line
from mcp_assay.vocabulary import OWN_SERVER, Json

# Whether the later run was asked to play this case of the earlier one.
Asked: TypeAlias = Callable[[CaseResult], bool]


ABSENT = "(absent)"

# Where the protocol puts an id or a version; the same key in a tool's own data is behaviour.
_PROTOCOL_NOISE = re.compile(
    r"^/(result|error)(/_meta|/params(/_meta)?|/data)?/"
    r"(io\.modelcontextprotocol/)?((server|client)Info/version|subscriptionId|requestId"
    r"|progressToken|requestState|nextCursor|id)$"
)
_UNORDERED_IN_SCHEMAS = ("required", "enum", "type")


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


@dataclass(frozen=True, slots=True)
class Difference:
    step: str  # the kind of step, such as `call`
    keys: Location  # into what the step observed; empty when the outcome itself differs
    before: str
    after: str

    @property
    def pointer(self) -> str:
        return "".join(f"/{key}" for key in self.keys)


@dataclass(frozen=True, slots=True)
class ReleaseRun:
    """What one run found on one release."""

    release: Release
    cases: list[CaseResult]
    interrupted: bool = False

    @property
    def shortfall(self) -> str | None:
        """Why cases may be missing."""
        label, ran = self.release.sdk, len(planned(self.cases))
        if self.release.problem:
            return f"{label} could not be tested: {one_line(self.release.problem)}"
        if self.interrupted:
            return f"The run on {label} was interrupted."
        if ran < self.release.planned:
            total = self.release.planned
            return f"{label} has {ran} of its {total} cases: it is one shard, or it stopped early."
        return None


@dataclass(frozen=True, slots=True)
class Changes:
    # Each with how it got worse, unless its status shows that.
    broke: list[tuple[Pair, str | None]] = field(default_factory=list)
    lost: list[Loss] = field(default_factory=list)
    fixed: list[Pair] = field(default_factory=list)
    warned: list[Pair] = field(default_factory=list)
    changed: list[tuple[Pair, list[Difference]]] = field(default_factory=list)
    same: list[Pair] = field(default_factory=list)
    only_before: list[CaseResult] = field(default_factory=list)
    only_after: list[CaseResult] = field(default_factory=list)

    @property
    def has_shared_cases(self) -> bool:
        compared = self.broke or self.fixed or self.warned or self.changed or self.same
        return bool(compared) or any(loss.after for loss in self.lost)


@dataclass(frozen=True, slots=True)
class Comparison:
    before: ReleaseRun
    after: ReleaseRun
    own: Changes
    guard: Changes

    @property
    def gaps(self) -> list[str]:
        """Why the comparison cannot be trusted to show everything that broke."""
        found = []
        for each in (self.before, self.after):
            if each.shortfall:
                found.append(each.shortfall)
            if errors := [case.name for case in each.cases if case.status == "error"]:
                label = each.release.sdk
                found.append(f"{label}: {len(errors)} ended in an error, such as {errors[0]}.")
        if not (self.own.has_shared_cases or self.guard.has_shared_cases):
            found.append("No case ran on both sides.")
        return found

    @property
    def exit_status(self) -> int:
        return 2 if self.gaps else int(bool(self.own.broke or self.own.lost or self.guard.broke))


def compare_releases(results: Results, before: str, after: str) -> Comparison:
    return _compare(_release_run(results, before), _release_run(results, after), lambda _: True)


def compare_runs(before: Results, after: Results, asked: Asked) -> list[Comparison]:
    """One release with another, or each release of a matrix with itself in a later run."""
    old, new = ([release.sdk for release in run.releases] for run in (before, after))
    is_single = len(old) == len(new) == 1
    if not is_single and (not old or set(old) != set(new)):
        raise AssayError(
            "each side must hold one release, or both the same releases; "
            "to compare two releases of one file, use `compare A B --results FILE`"
        )
    labels = zip(old, new if is_single else old, strict=True)
    return [_compare(_release_run(before, a), _release_run(after, b), asked) for a, b in labels]


def _compare(before: ReleaseRun, after: ReleaseRun, asked: Asked) -> Comparison:
    comparison = Comparison(before, after, Changes(), Changes())
    releases, is_short = (before.release, after.release), bool(after.shortfall)
    for old, new in _groups(before.cases, after.cases):
        changes = comparison.guard if is_guard((old or new)[0]) else comparison.own
        lost = [
            loss
            for loss in _losses(old, new)
            if loss.after or (asked(loss.before) and not is_short)
        ]
        changes.lost.extend(lost)
        old, new = list(filter(_is_played, old)), list(filter(_is_played, new))
        compared = [p for p in _pairs(old, new, lost) if _classify(changes, p, releases)]
        used = {id(case) for pair in compared for case in (pair.before, pair.after)}
        used.update(id(loss.before) for loss in lost)
        changes.only_before.extend(case for case in old if id(case) not in used)
        changes.only_after.extend(case for case in new if id(case) not in used)
    return comparison


def fails(case: CaseResult) -> bool:
    return case.status in ("failed", "known")


def _release_run(results: Results, label: str) -> ReleaseRun:
    releases = {release.sdk: release for release in results.releases}
    if label not in releases:
        raise AssayError(clean(f"the results have no release {label}: {', '.join(releases)}"))
    cases = [case for case in results.cases if case.sdk == label]
    return ReleaseRun(releases[label], cases, results.interrupted)


def _classify(changes: Changes, pair: Pair, releases: tuple[Release, Release]) -> bool:
    """Add the pair to its list of changes. Returns False if its cases cannot be compared."""
    before, after = pair.before, pair.after
    if fails(after) and not fails(before):
        changes.broke.append((pair, None))
    elif how := _stopped_succeeding(pair) or got_worse(pair):
        changes.broke.append((pair, how))
    elif fails(before) and not fails(after):
        changes.fixed.append(pair)
    elif after.status == "warning" and before.status != "warning":
        changes.warned.append(pair)
    elif not pair.is_comparable:
        return False
    elif era(before.revision) != era(after.revision) or after.index == UNPLANNED:
        changes.same.append(pair)  # The eras differ in every message, and a connection has none.
    elif found := _differences(pair, releases):
        changes.changed.append((pair, found))
    else:
        changes.same.append(pair)
    return True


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


def _losses(old: list[CaseResult], new: list[CaseResult]) -> Iterator[Loss]:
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
        successors = [each for each in moved if Pair(case, each).is_comparable]
        dropped = [each for each in new if each not in kept and Pair(case, each).is_comparable]
        if successors and all(each.revision != case.revision for each in dropped):
            moved.remove(_nearest(case, successors))
        else:
            yield Loss(case, _nearest(case, dropped) if dropped else None)


def _pairs(old: list[CaseResult], new: list[CaseResult], lost: list[Loss]) -> Iterator[Pair]:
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


def _stopped_succeeding(pair: Pair) -> str | None:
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


def got_worse(pair: Pair) -> str | None:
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


def _newly_missed(pair: Pair) -> Iterator[str]:
    """A fix at one place must not make up for a regression at another."""
    earlier = {each.at: each for each in pair.before.failures}
    for now in pair.after.failures:
        if not _played_alike(pair, now.step):
            continue
        if (was := earlier.get(now.at)) is None:
            yield f"fails at `{now.at}`, which held before"
        elif was.outcome == now.outcome:  # With another outcome, other checks are made.
            old, new = ({miss.check.split("/")[0] for miss in each.misses} for each in (was, now))
            for check in sorted(new - old):
                yield f"misses {check} at `{now.at}`, which held before"


def _missed(case: CaseResult) -> int:
    return sum(len(failure.misses) or 1 for failure in case.failures) + case.unplayed


def _played_alike(pair: Pair, last: int) -> bool:
    """Step numbers mean the same only if the scenario has not changed up to there."""
    old, new = (
        [(each["number"], each["step"]) for each in case.step_records() if each["number"] <= last]
        for case in (pair.before, pair.after)
    )
    return old == new


def _differences(pair: Pair, releases: tuple[Release, Release]) -> list[Difference]:
    """How two runs of one case differ, apart from what changes in every run, such as ports."""
    before, after = pair.before, pair.after
    found: list[Difference] = []
    if before.steps != after.steps:
        records = {record["number"]: record for record in after.step_records()}
        for old in before.step_records():
            new = records.get(old["number"])
            if new and _outcome_text(old) != _outcome_text(new):
                found += _step_differences(old, new, pair, releases)
    # Results from 0.1.0 name no step, and hold only a case's first failure.
    most = None if all(each.at for each in (*before.failures, *after.failures)) else 1
    was, now = _faults(before.failures[:most]), _faults(after.failures[:most])
    if not found and was != now:
        found.append(Difference("expect", (), was, now))
    return found


def _outcome_text(record: StepRecord) -> str:
    # Compared as text, because Python takes `true` for `1`.
    return repr((record["outcome"], record["observed"]))


def _faults(failures: tuple[Failure, ...]) -> str:
    said = (f"step {each.step} fails ({', '.join(each.checks)})" for each in failures)
    return "; ".join(said) or "nothing fails"


def _step_differences(
    old: StepRecord, new: StepRecord, pair: Pair, releases: tuple[Release, Release]
) -> Iterator[Difference]:
    kind = old["step"].partition(" ")[0]
    if old["outcome"] != new["outcome"]:
        yield Difference(kind, (), old["outcome"], new["outcome"])
        return
    # The versions of both runs are masked in both, so that equal text stays equal.
    names = {pair.before.revision, pair.after.revision}
    names.update(version for release in releases for version in release.versions.values())
    versions = re.compile(
        rf"(?<![\d.])({'|'.join(map(re.escape, sorted(names - {''}, reverse=True)))})(?!\.?\d)"
    )

    def quiet(text: str) -> str:
        return versions.sub("<version>", NOISE.sub(lambda found: f"<{found.lastgroup}>", text))

    before, after = (map_strings(record["observed"], quiet) for record in (old, new))
    for keys, was, now in values.differences(before, after, arrange=_arranged):
        if keys[:3] == ("error", "result", "content") and keys[-1] == "text":
            continue  # the error's `message` says the same
        difference = Difference(kind, keys, _shown(was), _shown(now))
        if ... in (was, now) or not _PROTOCOL_NOISE.search(difference.pointer):
            yield difference


def _arranged(keys: Location, items: list[Json]) -> list[Json]:
    is_set = keys[-1] in _UNORDERED_IN_SCHEMAS and ("inputSchema" in keys or "outputSchema" in keys)
    return sorted(items, key=_shown) if is_set else items


def _shown(value: Json) -> str:
    return ABSENT if value is ... else json.dumps(value, ensure_ascii=False, sort_keys=True)
