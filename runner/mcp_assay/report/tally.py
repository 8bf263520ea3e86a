"""The counts and warnings that every summary shows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from mcp_assay.results.identity import by_release
from mcp_assay.results.model import CaseResult, Release, Results, Status
from mcp_assay.text import abridged, clean, clip, counted
from mcp_assay.vocabulary import LEVELS

STATUSES: tuple[Status, ...] = ("passed", "known", "failed", "skipped", "fixed", "error")

CONFORMING: tuple[Status, ...] = ("passed", "fixed")
_RARE: tuple[Status, ...] = ("fixed", "error")


@dataclass(frozen=True, slots=True)
class Tally:
    counts: Counter[tuple[str, Status]]  # by level and status

    @classmethod
    def of(cls, cases: Iterable[CaseResult]) -> "Tally":
        return cls(Counter((case.level, case.status) for case in cases))

    def count(self, status: Status, level: str | None = None) -> int:
        return sum(self.counts[each, status] for each in ((level,) if level else LEVELS))

    def score(self, level: str) -> tuple[int, int]:
        """How many cases conform, of those not skipped. A known deviation does not conform."""
        ran = sum(self.count(status, level) for status in STATUSES if status != "skipped")
        return sum(self.count(status, level) for status in CONFORMING), ran

    def levels(self) -> list[str]:
        present = {level for level, _ in self.counts}
        return [level for level in LEVELS if level in present]

    def statuses(self, level: str | None = None) -> list[Status]:
        """The statuses worth a column: the rare ones only where they occur."""
        return [each for each in STATUSES if each not in _RARE or self.count(each, level)]

    def __str__(self) -> str:
        parts = ", ".join(f"{self.count(status):,} {status}" for status in self.statuses())
        return f"{counted(self.counts.total(), 'case')}: {parts}"


def tallies(results: Results) -> dict[str, Tally]:
    return {label: Tally.of(cases) for label, cases in by_release(results).items()}


def verdict(results: Results) -> str:
    return ("OK", "FAILED", "INCOMPLETE")[results.exit_status]


def notices(results: Results) -> list[str]:
    """What the counts alone would hide, as clean sentences."""
    found = []
    if results.interrupted:
        found.append("The run was interrupted: these are only the results so far.")
    cases = by_release(results)
    for release in results.releases:
        found.extend(_release_notices(release, cases[release.sdk]))
    shards = sorted({release.shard for release in results.releases if release.shard})
    found.extend(
        f"This is shard {part} of {parts}: merge them all with `mcp-assay report`."
        for part, parts in shards
    )
    return [clean(notice) for notice in found]


def all_skipped(cases: list[CaseResult]) -> bool:
    return {case.status for case in cases} == {"skipped"}


def _release_notices(release: Release, cases: list[CaseResult]) -> Iterable[str]:
    if release.problem:
        yield f"{release.sdk} could not be tested: {clip(' '.join(release.problem.split()), 600)}"
    elif not release.shard and len(cases) < release.planned:
        yield f"{release.sdk}: only {len(cases):,} of {counted(release.planned, 'case')} ran."
    if all_skipped(cases):
        [(reason, _)] = Counter(case.reason for case in cases).most_common(1)
        yield f"{release.sdk}: every case was skipped, so nothing was tested ({reason})."
    if gone := list(dict.fromkeys(case.scenario for case in cases if case.deviation_gone)):
        yield f"{release.sdk}: a bundled deviation has gone from {abridged(gone, 5)}."
