"""Finds the releases at which a verdict changes, without running them all."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeAlias

from packaging.version import Version

from mcp_assay.adapters.matrix import SdkRelease, by_line
from mcp_assay.errors import AssayError
from mcp_assay.results.model import LOST, CaseResult, Setup, era
from mcp_assay.run.plan import EVERYTHING, NOTHING_TO_RUN, plan
from mcp_assay.run.runner import chosen_for, run
from mcp_assay.run.settings import Settings
from mcp_assay.scenario.model import Scenario

# The cases that passed or failed on a release, under keys that are the same on every release.
Verdicts: TypeAlias = dict[tuple[Setup, str], CaseResult]


@dataclass(frozen=True, slots=True)
class Change:
    before: SdkRelease
    after: SdkRelease
    was: CaseResult
    now: CaseResult


class Search:
    """Halves each stretch of releases whose ends disagree.

    Each major has a history of its own, so both ends of each are always tried. A verdict that
    changes and changes back between two tried releases goes unseen, so the search concludes that
    nothing changes only after trying every release.
    """

    def __init__(self, releases: Sequence[SdkRelease]) -> None:
        self.releases = sorted(set(releases))
        self.tried: dict[SdkRelease, Verdicts] = {}
        self.broken: dict[SdkRelease, str] = {}

    def carry_out(self, attempt: Callable[[SdkRelease], Verdicts], every: bool = False) -> None:
        """`attempt` raises AssayError for a release that cannot be tested, which is left out."""
        while release := next(self._worth_trying(every), None):
            try:
                self.tried[release] = attempt(release)
            except AssayError as error:
                self.broken[release] = str(error)
            self._add_patches_before_changes()

    def changes(self) -> list[Change]:
        """In order of release. A case that is skipped on a release has no verdict there."""
        found = []
        latest: dict[tuple[Setup, str], tuple[SdkRelease, CaseResult]] = {}
        for release in sorted(self.tried):
            for key, case in self.tried[release].items():
                before, was = latest.get(key, (release, case))
                if was.status != case.status:
                    found.append(Change(before, release, was, case))
                latest[key] = release, case
        return found

    def untried(self) -> list[SdkRelease]:
        return [each for each in self._usable() if each not in self.tried]

    def _usable(self) -> list[SdkRelease]:
        return [each for each in self.releases if each not in self.broken]

    def _worth_trying(self, every: bool) -> Iterator[SdkRelease]:
        usable = self._usable()
        ends = (each for line in by_line(usable) for each in (line[0], line[-1]))
        yield from (each for each in ends if each not in self.tried)
        gaps = [
            (low, high)
            for low, high in pairwise(at for at, each in enumerate(usable) if each in self.tried)
            if high - low > 1
        ]
        for low, high in gaps:
            if self._statuses(usable[low]) != self._statuses(usable[high]):
                yield usable[(low + high) // 2]
        if gaps and (every or not self.changes()):
            yield usable[sum(max(gaps, key=lambda gap: gap[1] - gap[0])) // 2]

    def _statuses(self, release: SdkRelease) -> dict[tuple[Setup, str], str]:
        return {key: case.status for key, case in self.tried[release].items()}

    def _add_patches_before_changes(self) -> None:
        """The matrix lists a minor's last patch, but the change may have come with an earlier."""
        usable = self._usable()
        for before, after in {(each.before, each.after) for each in self.changes()}:
            if usable.index(after) - usable.index(before) == 1:
                major, minor, patches = after.version.release
                earlier = (Version(f"{major}.{minor}.{patch}") for patch in range(patches))
                between = {SdkRelease(after.family, v) for v in earlier if v > before.version}
                self.releases = sorted({*self.releases, *between})


def check_runnable(scenarios: Sequence[Scenario], settings: Settings, release: SdkRelease) -> None:
    """Refuse at once what would fail on every release."""
    chosen = chosen_for(scenarios, replace(settings, sdks=(release.label,)))
    if not plan(chosen, settings.selection, EVERYTHING):
        raise AssayError(NOTHING_TO_RUN)


def verdicts_on(scenarios: Sequence[Scenario], settings: Settings, release: SdkRelease) -> Verdicts:
    results = run(scenarios, replace(settings, sdks=(release.label,), known=None))
    if results.interrupted:
        raise KeyboardInterrupt
    if broken := next((case for case in results.cases if case.status == "error"), None):
        raise AssayError(f"{broken.name}: {broken.reason}")
    # Releases default to different revisions of an era.
    exact = settings.selection.full or settings.selection.revisions
    return {
        (Setup.of(case), case.revision if exact else era(case.revision)): case
        for case in results.cases
        if case.status != "skipped" and not (case.failure and case.failure.outcome == LOST)
    }
