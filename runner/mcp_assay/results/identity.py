"""Which case on one release is the same case on another."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from msgspec.structs import replace

from mcp_assay.results.model import LOST, UNPLANNED, CaseResult, Release, Results
from mcp_assay.vocabulary import is_stateless


class Setup(NamedTuple):
    """All that makes a case, but for its release and revision."""

    scenario: str
    row: str | None
    client: str
    server: str
    transport: str

    @classmethod
    def of(cls, case: CaseResult) -> "Setup":
        return cls(case.scenario, case.row, case.client, case.server, case.transport)


def era(revision: str) -> str:
    return "stateless" if is_stateless(revision) else "handshake"


def is_guard(case: CaseResult) -> bool:
    """The guard is our own client, so its cases say nothing about an SDK."""
    return case.client == "guarded"


def is_lost(case: CaseResult) -> bool:
    return case.failure is not None and case.failure.outcome == LOST


def planned(cases: list[CaseResult]) -> list[CaseResult]:
    """The cases without the findings about a connection."""
    return [case for case in cases if case.index != UNPLANNED]


def share(release: Release) -> int:
    """How many of the release's planned cases fall to this run."""
    part, parts = release.shard or (1, 1)
    return len(range(part - 1, release.planned, max(parts, 1)))


def by_release(results: Results) -> dict[str, list[CaseResult]]:
    """The cases of every release, in the order of the releases; some may have none."""
    cases: dict[str, list[CaseResult]] = {release.sdk: [] for release in results.releases}
    for case in results.cases:
        cases[case.sdk].append(case)
    return cases


def limited_to(results: Results, labels: Container[str]) -> Results:
    releases = [release for release in results.releases if release.sdk in labels]
    cases = [case for case in results.cases if case.sdk in labels]
    return replace(results, releases=releases, cases=cases)


class Variants:
    """Names for the cases of a scenario: unique within a release, and the same on every release.

    Releases default to different revisions, so a name holds the era, unless the run tried some
    case on several revisions of one era.
    """

    def __init__(self, results: Results) -> None:
        self._by_revision = any(map(_repeats_an_era, by_release(results).values()))

    def of(self, cases: list[CaseResult]) -> list[str]:
        """The name of each of one release's cases, such as `[row] raw -> low-level stdio ...`."""
        names = []
        seen: Counter[tuple[str, str]] = Counter()
        for case in cases:
            row = "" if case.row is None else f"[{case.row}] "
            when = case.revision if self._by_revision else era(case.revision)
            name = f"{row}{case.client} -> {case.server} {case.transport} {when}"
            seen[case.scenario, name] += 1
            repeat = seen[case.scenario, name]  # two folders may hold scenarios of one name
            names.append(name if repeat == 1 else f"{name} #{repeat}")
        return names


def _repeats_an_era(cases: list[CaseResult]) -> bool:
    first: dict[tuple[Setup, str], str] = {}
    return any(
        first.setdefault((Setup.of(case), era(case.revision)), case.revision) != case.revision
        for case in cases
    )
