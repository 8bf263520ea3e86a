"""What changes between two releases."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field

from mcp_assay.errors import AssayError
from mcp_assay.report.behaviour import Difference, differences
from mcp_assay.report.tally import CONFORMING
from mcp_assay.results.identity import Setup, era
from mcp_assay.results.model import CaseResult, Release, Results
from mcp_assay.text import clean, one_line
from mcp_assay.vocabulary import REVISIONS


@dataclass(frozen=True, slots=True)
class Side:
    release: Release
    cases: list[CaseResult]
    interrupted: bool = False


@dataclass(frozen=True, slots=True)
class Pair:
    before: CaseResult
    after: CaseResult


@dataclass(frozen=True, slots=True)
class Comparison:
    before: Side
    after: Side
    broke: list[Pair] = field(default_factory=list)
    fixed: list[Pair] = field(default_factory=list)
    changed: list[tuple[Pair, list[Difference]]] = field(default_factory=list)
    same: list[Pair] = field(default_factory=list)
    only_before: list[CaseResult] = field(default_factory=list)
    only_after: list[CaseResult] = field(default_factory=list)

    @property
    def gaps(self) -> list[str]:
        """Why the comparison cannot be trusted to show everything that broke."""
        found = []
        for each in (self.before, self.after):
            label = each.release.sdk
            if each.release.problem:
                found.append(f"{label} could not be tested: {one_line(each.release.problem)}")
            elif each.interrupted:
                found.append(f"The run on {label} was interrupted.")
            elif len(each.cases) < each.release.planned:
                found.append(
                    f"{label} has {len(each.cases)} of its {each.release.planned} cases: "
                    "it is one shard, or it stopped early."
                )
            if errors := [case.name for case in each.cases if case.status == "error"]:
                found.append(f"{label}: {len(errors)} ended in an error, such as {errors[0]}.")
        if not (self.broke or self.fixed or self.changed or self.same):
            found.append("No case ran on both sides.")
        return found

    @property
    def exit_status(self) -> int:
        return 2 if self.gaps else int(bool(self.broke))


def side(results: Results, label: str) -> Side:
    releases = {release.sdk: release for release in results.releases}
    if label not in releases:
        raise AssayError(clean(f"the results have no release {label}: {', '.join(releases)}"))
    cases = [case for case in results.cases if case.sdk == label]
    return Side(releases[label], cases, results.interrupted)


def compare_runs(before: Results, after: Results) -> list[Comparison]:
    """One release with another, or each release of a matrix with itself in a later run."""
    old, new = ([release.sdk for release in run.releases] for run in (before, after))
    if len(old) == len(new) == 1:
        return [compare(side(before, old[0]), side(after, new[0]))]
    if not old or set(old) != set(new):
        raise AssayError(
            "each side must hold one release, or both the same releases; "
            "to compare two releases of one file, use `compare A B --results FILE`"
        )
    return [compare(side(before, label), side(after, label)) for label in old]


def compare(before: Side, after: Side) -> Comparison:
    comparison = Comparison(before, after)
    old, new = _by_setup(before.cases), _by_setup(after.cases)
    for setup in new | old:
        old_cases, new_cases = old.get(setup, []), new.get(setup, [])
        compared = [pair for pair in _pairs(old_cases, new_cases) if _file(comparison, pair)]
        used = {id(case) for pair in compared for case in (pair.before, pair.after)}
        comparison.only_before.extend(case for case in old_cases if id(case) not in used)
        comparison.only_after.extend(case for case in new_cases if id(case) not in used)
    return comparison


def _by_setup(cases: list[CaseResult]) -> dict[Setup, list[CaseResult]]:
    found: dict[Setup, list[CaseResult]] = {}
    for case in cases:
        if case.status not in ("skipped", "error"):
            found.setdefault(Setup.of(case), []).append(case)
    return found


def _pairs(old: list[CaseResult], new: list[CaseResult]) -> Iterator[Pair]:
    """Each case with the other side's on the nearest revision.

    An upgrade also changes the revision that peers agree on, so a case that fails only on the
    revision new to it has still broken.
    """
    if not (old and new):
        return
    pairs = [Pair(_nearest(case, old), case) for case in new]
    yield from pairs
    taken = {id(pair.before) for pair in pairs}
    yield from (Pair(case, _nearest(case, new)) for case in old if id(case) not in taken)


def _nearest(case: CaseResult, others: list[CaseResult]) -> CaseResult:
    def distance(other: CaseResult) -> tuple[bool, int, bool]:
        apart = abs(_position(other.revision) - _position(case.revision))
        return era(other.revision) != era(case.revision), apart, other.file != case.file

    return min(others, key=distance)


def _position(revision: str) -> int:
    return bisect(REVISIONS, revision)


def _file(comparison: Comparison, pair: Pair) -> bool:
    """Put the pair where it belongs, unless there is nothing to learn from it."""
    before, after = pair.before, pair.after
    conformed, conforms = before.status in CONFORMING, after.status in CONFORMING
    if conformed != conforms:
        (comparison.fixed if conforms else comparison.broke).append(pair)
    elif era(before.revision) != era(after.revision):
        return False  # the eras differ in every message
    elif found := differences(before, after, (comparison.before.release, comparison.after.release)):
        comparison.changed.append((pair, found))
    else:
        comparison.same.append(pair)
    return True
