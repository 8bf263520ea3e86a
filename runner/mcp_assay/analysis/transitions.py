"""What `compare` finds for every pair of releases at once, as tables to look up."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mcp_assay.analysis.behaviour import Behaviours, Digest
from mcp_assay.analysis.compare import ReleaseRun
from mcp_assay.analysis.pairing import ChangeKind, verdict_changes
from mcp_assay.results.model import UNPLANNED, CaseResult, Results, Setup, by_release
from mcp_assay.vocabulary import OWN_SERVER


class RevisionChange(NamedTuple):
    """A change, with the revision of each side's case."""

    kind: ChangeKind
    before: str | None
    after: str | None


@dataclass(frozen=True, slots=True)
class Transitions:
    setup: Setup
    behaviours: dict[str, int]  # by label; releases that behave alike share a number
    changes: list[list[tuple[RevisionChange, ...]]]  # by the old number, and then by the new


class _Example(NamedTuple):
    """One release's cases in one setup, which stand for those of all that behave alike."""

    cases: list[CaseResult]
    is_short: bool
    verdicts: int  # equal, even across setups, where `verdict_changes` sees no difference
    digests: dict[str | None, Digest]  # by revision


def transitions(results: Results) -> Iterator[Transitions]:
    setups: dict[Setup, list[CaseResult]] = {}
    for case in results.cases:
        setups.setdefault(Setup.of(case), []).append(case)
    tables = _Tables(results)
    return (tables.of(setup, cases) for setup, cases in setups.items())


class _Tables:
    def __init__(self, results: Results) -> None:
        self._behaviours = Behaviours(results.releases)
        self._is_short = {
            release.sdk: bool(ReleaseRun(release, cases, results.interrupted).shortfall)
            for release, cases in zip(results.releases, by_release(results).values(), strict=True)
        }
        self._by_verdicts: dict[tuple[int, int], tuple[RevisionChange, ...]] = {}
        self._distinct: dict[tuple[RevisionChange, ...], tuple[RevisionChange, ...]] = {}

    def of(self, setup: Setup, cases: list[CaseResult]) -> Transitions:
        by_label: dict[str, list[CaseResult]] = {}
        for case in cases:
            by_label.setdefault(case.sdk, []).append(case)
        numbers: dict[Hashable, int] = {}
        examples: list[_Example] = []
        behaviours = {}
        for label, is_short in self._is_short.items():
            own = by_label.get(label, [])
            digests = [self._behaviours.digest(case) for case in own]
            verdicts = hash((is_short, *map(_verdict, own, digests)))
            behaviours[label] = numbers.setdefault((verdicts, *digests), len(examples))
            if len(numbers) > len(examples):
                by_revision = zip((case.revision for case in own), digests, strict=True)
                examples.append(_Example(own, is_short, verdicts, dict(by_revision)))
        changes = [[self._between(old, new) for new in examples] for old in examples]
        return Transitions(setup, behaviours, changes)

    def _between(self, old: _Example, new: _Example) -> tuple[RevisionChange, ...]:
        if (key := (old.verdicts, new.verdicts)) not in self._by_verdicts:
            found = tuple(
                RevisionChange(each.kind, _revision(each.before), _revision(each.after))
                for each in verdict_changes(old.cases, new.cases, new.is_short)
            )
            self._by_verdicts[key] = self._distinct.setdefault(found, found)
        return tuple([_decided(each, old, new) for each in self._by_verdicts[key]])


def _decided(change: RevisionChange, old: _Example, new: _Example) -> RevisionChange:
    if change.kind != "kept":
        return change
    differs = old.digests[change.before].differs_from(new.digests[change.after])
    return RevisionChange("changed" if differs else "same", change.before, change.after)


def _revision(case: CaseResult | None) -> str | None:
    return case.revision if case else None


def _verdict(case: CaseResult, digest: Digest) -> Hashable:
    """All that `verdict_changes` reads of a case."""
    verdict = case.revision, case.status, case.index == UNPLANNED
    if case.failure or case.server == OWN_SERVER:
        return verdict, case.scenario, case.unplayed, digest
    return verdict
