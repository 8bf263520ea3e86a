"""What changes between two releases."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from mcp_assay.errors import AssayError
from mcp_assay.report import pairing
from mcp_assay.report.behaviour import Difference, differences
from mcp_assay.report.pairing import Loss, Pair, is_played
from mcp_assay.report.regressions import misses_more, stopped_succeeding
from mcp_assay.results.identity import era, is_guard, planned
from mcp_assay.results.model import UNPLANNED, CaseResult, Release, Results
from mcp_assay.text import clean, one_line

# Whether the later run was asked to play this case of the earlier one.
Asked: TypeAlias = Callable[[CaseResult], bool]


@dataclass(frozen=True, slots=True)
class Side:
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
    def has_common_ground(self) -> bool:
        compared = self.broke or self.fixed or self.warned or self.changed or self.same
        return bool(compared) or any(loss.after for loss in self.lost)


@dataclass(frozen=True, slots=True)
class Comparison:
    before: Side
    after: Side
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
        if not (self.own.has_common_ground or self.guard.has_common_ground):
            found.append("No case ran on both sides.")
        return found

    @property
    def exit_status(self) -> int:
        return 2 if self.gaps else int(bool(self.own.broke or self.own.lost or self.guard.broke))


def side(results: Results, label: str) -> Side:
    releases = {release.sdk: release for release in results.releases}
    if label not in releases:
        raise AssayError(clean(f"the results have no release {label}: {', '.join(releases)}"))
    cases = [case for case in results.cases if case.sdk == label]
    return Side(releases[label], cases, results.interrupted)


def compare_runs(before: Results, after: Results, asked: Asked) -> list[Comparison]:
    """One release with another, or each release of a matrix with itself in a later run."""
    old, new = ([release.sdk for release in run.releases] for run in (before, after))
    if len(old) == len(new) == 1:
        return [compare(side(before, old[0]), side(after, new[0]), asked)]
    if not old or set(old) != set(new):
        raise AssayError(
            "each side must hold one release, or both the same releases; "
            "to compare two releases of one file, use `compare A B --results FILE`"
        )
    return [compare(side(before, label), side(after, label), asked) for label in old]


def compare(before: Side, after: Side, asked: Asked = lambda _: True) -> Comparison:
    comparison = Comparison(before, after, Changes(), Changes())
    releases, is_short = (before.release, after.release), bool(after.shortfall)
    for old, new in pairing.groups(before.cases, after.cases):
        changes = comparison.guard if is_guard((old or new)[0]) else comparison.own
        lost = [
            loss
            for loss in pairing.losses(old, new)
            if loss.after or (asked(loss.before) and not is_short)
        ]
        changes.lost.extend(lost)
        old, new = list(filter(is_played, old)), list(filter(is_played, new))
        compared = [p for p in pairing.pairs(old, new, lost) if _file(changes, p, releases)]
        used = {id(case) for pair in compared for case in (pair.before, pair.after)}
        used.update(id(loss.before) for loss in lost)
        changes.only_before.extend(case for case in old if id(case) not in used)
        changes.only_after.extend(case for case in new if id(case) not in used)
    return comparison


def fails(case: CaseResult) -> bool:
    return case.status in ("failed", "known")


def _file(changes: Changes, pair: Pair, releases: tuple[Release, Release]) -> bool:
    """Put the pair where it belongs, unless there is nothing to learn from it."""
    before, after = pair.before, pair.after
    if fails(after) and not fails(before):
        changes.broke.append((pair, None))
    elif how := stopped_succeeding(pair) or (fails(after) and misses_more(pair)):
        changes.broke.append((pair, how))
    elif fails(before) and not fails(after):
        changes.fixed.append(pair)
    elif after.status == "warning" and before.status != "warning":
        changes.warned.append(pair)
    elif not pair.is_comparable:
        return False
    elif era(before.revision) != era(after.revision) or after.index == UNPLANNED:
        changes.same.append(pair)  # The eras differ in every message, and a connection has none.
    elif found := differences(before, after, releases):
        changes.changed.append((pair, found))
    else:
        changes.same.append(pair)
    return True
