"""What a set of results says about each scenario, across releases."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from packaging.version import Version

from mcp_assay import bundled
from mcp_assay.known.deviations import name_in
from mcp_assay.known.format import Entry, Place, Way, place_of
from mcp_assay.results.identity import by_release
from mcp_assay.results.model import CaseResult, Release, Results
from mcp_assay.sdks.matrix import SdkRelease, parse_release
from mcp_assay.sdks.model import PYTHON


@dataclass(slots=True)
class Verdicts:
    """One scenario's cases. Each integer is a set of releases, as `Evidence.bit` gives them."""

    # By the way of failing, or None for a pass.
    seen: dict[Way | None, dict[Place, int]] = field(default_factory=dict)
    explained: dict[Place, int] = field(default_factory=dict)  # known when they were run
    examples: dict[Way, str] = field(default_factory=dict)
    places: set[Place] = field(default_factory=set)
    ran_on: int = 0
    fixed: int = 0

    def add(self, case: CaseResult, release: int) -> None:
        if case.status == "error":
            return
        place = place_of(case)
        self.places.add(place)
        self.ran_on |= release
        if case.status == "skipped":
            return
        way = None
        if case.failure is not None:
            way = Way.of(case.failure)
            self.examples[way] = f"expected {case.failure.expected}; got {case.failure.got}"
        cases = self.seen.setdefault(way, {})
        cases[place] = cases.get(place, 0) | release
        if case.status == "fixed" or case.deviation_gone:
            self.fixed |= release
        if case.status == "known":
            self.explained[place] = self.explained.get(place, 0) | release

    def other_than(self, way: Way | None) -> dict[Place, int]:
        others: dict[Place, int] = defaultdict(int)
        for cases in (cases for each, cases in self.seen.items() if each != way):
            for place, releases in cases.items():
                others[place] |= releases
        return dict(others)


class Evidence:
    NO_SDK = 1  # the bit for the user's own server, run with no SDK of ours

    def __init__(self, runs: Iterable[Results], by_suite_path: bool = False) -> None:
        self.scenarios: dict[str, Verdicts] = defaultdict(Verdicts)
        self.mixed_pairs: list[str] = []  # left out: either half may be at fault
        self.gaps: list[str] = []  # why the results are not complete
        self._bits: dict[SdkRelease, int] = {}
        for run in runs:
            self.gaps += _gaps(run)
            for column, cases in zip(run.releases, by_release(run).values(), strict=True):
                if "->" in column.sdk:
                    self.mixed_pairs.append(column.sdk)
                    continue
                bit = self.bit(release) if (release := _release_of(column)) else self.NO_SDK
                for case in cases:
                    path = Path(case.file) if by_suite_path and case.file else None
                    self.scenarios[name_in(bundled.SUITE, path) or case.scenario].add(case, bit)

    def bit(self, release: SdkRelease) -> int:
        return self._bits.setdefault(release, 2 << len(self._bits))

    def releases(self, bits: int) -> set[SdkRelease]:
        return {release for release, bit in self._bits.items() if bit & bits}

    def covered_by(self, entry: Entry) -> int:
        if not entry.ranges:
            return ~0
        return sum(
            bit
            for each, bit in self._bits.items()
            if entry.covers_release(each.family, each.version)
        )

    def of_families(self, families: Container[str]) -> int:
        return sum(bit for release, bit in self._bits.items() if release.family in families)

    def examples(self) -> dict[tuple[str, Way], str]:
        """For each scenario and way of failing, what one such case expected and got."""
        return {
            (name, way): text
            for name, verdicts in self.scenarios.items()
            for way, text in verdicts.examples.items()
        }

    def labels(self, bits: int) -> str:
        labels = [release.label for release in sorted(self.releases(bits))]
        return ", ".join(labels + ["your own server"] * (bits & self.NO_SDK))


def _gaps(run: Results) -> Iterator[str]:
    if run.interrupted:
        yield "a run was interrupted"
    for release in run.releases:
        if release.problem:
            yield f"{release.sdk} could not be tested"
        if release.shard and release.shard[1] > 1:
            yield f"{release.sdk} is in shards; merge them with `mcp-assay report`"
    if broken := next((case for case in run.cases if case.status == "error"), None):
        yield f"{broken.name} is an error on {broken.sdk}"


def _release_of(column: Release) -> SdkRelease | None:
    """A checkout or an interpreter counts as the release that its version number names."""
    if release := parse_release(column.sdk):
        return SdkRelease(release.family, Version(release.version.base_version))
    if release := parse_release(column.versions.get("mcp", "").partition("+")[0]):
        return SdkRelease(PYTHON, Version(release.version.base_version))
    return None
