"""Brings known deviations into line with a set of results."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from mcp_assay.known.evidence import Evidence, Verdicts
from mcp_assay.known.folding import fold, narrowest, releases_in
from mcp_assay.known.format import Cause, Entry, Place, Way, selects
from mcp_assay.known.ranges import ranges_of
from mcp_assay.sdks.matrix import SdkRelease, listed_releases

UNEXPLAINED = Cause("")


@dataclass(slots=True)
class Proposal:
    entries: list[Entry] = field(default_factory=list)  # new ones have the cause `UNEXPLAINED`
    notes: list[str] = field(default_factory=list)
    untested: int = 0  # entries about which the results say nothing


def propose(evidence: Evidence, existing: Sequence[Entry] | None, prune: bool = False) -> Proposal:
    """Entries for every failure, with the reasons of `existing` carried over.

    With no `existing`, a case that was already known needs none. An entry that claims more than
    the results tested keeps that claim, unless `prune` says that the results are complete.
    """
    by_scenario: dict[str, list[Entry]] = defaultdict(list)
    for entry in existing or ():
        by_scenario[entry.scenario].append(entry)
    partial = existing is not None and not prune
    proposal = Proposal()
    proposal.notes += [f"{label} is a mixed pair; left out" for label in evidence.mixed_pairs]
    for name in sorted({*by_scenario, *evidence.scenarios}):
        scenario = _Scenario(name, evidence, by_scenario[name], proposal, partial)
        kept = [each for entry in by_scenario[name] for each in scenario.review(entry, prune)]
        ways = sorted(way for way in scenario.verdicts.seen if way)
        new = [entry for way in ways for entry in scenario.refold(way, kept, existing is None)]
        proposal.entries += scenario.joined([*kept, *new])
        if existing is None and (gone := scenario.verdicts.fixed):
            proposal.notes.append(f"{name} is fixed on {evidence.labels(gone)}")
    if proposal.untested:
        proposal.notes.append(f"entries that these results did not test: {proposal.untested}")
    return proposal


class _Scenario:
    def __init__(
        self, name: str, evidence: Evidence, old: list[Entry], proposal: Proposal, partial: bool
    ) -> None:
        self.name = name
        self.evidence = evidence
        self.verdicts = evidence.scenarios.get(name, Verdicts())
        self.old = [(entry, evidence.covered_by(entry)) for entry in old]
        self.proposal = proposal
        self.tested = evidence.releases(self.verdicts.ran_on)
        self.known = {*listed_releases(), *self.tested}
        # Where these results are silent, existing files have the last word, by their silence too.
        self.settled = self.known - self.tested if partial else set()

    def review(self, entry: Entry, prune: bool) -> Iterator[Entry]:
        """Note what the results say of an entry, and yield the part that they cannot replace."""
        covered = self.evidence.covered_by(entry)

        def where(cases: dict[Place, int]) -> int:
            return releases_in(cases, entry.selection) & covered

        holds = where(self.verdicts.seen.get(entry.way, {}))
        passes = where(self.verdicts.seen.get(None, {}))
        wrong = where(self.verdicts.other_than(entry.way))
        for verdict, bits in (("is fixed", passes), ("fails in another way", wrong & ~passes)):
            if bits:
                self._note(entry, f"{verdict} on {self.evidence.labels(bits)}")
        if not holds | wrong:
            if prune or covered & self.verdicts.ran_on:
                self._note(entry, "matches no case in these results")
            else:
                self.proposal.untested += 1
            yield from () if prune else (entry,)
        elif not (prune or self._tested_in_full(entry)):
            yield from self._without(entry, wrong)

    def refold(self, way: Way, kept: list[Entry], skip_known: bool) -> Iterator[Entry]:
        cases, others = self.verdicts.seen[way], self.verdicts.other_than(way)
        standing = [(entry, self.evidence.covered_by(entry)) for entry in kept if entry.way == way]
        by_cause: dict[Cause, dict[Place, int]] = defaultdict(lambda: defaultdict(int))
        taken: dict[Cause, dict[Place, int]] = defaultdict(lambda: defaultdict(int))
        unsteady = 0
        for place, bits in cases.items():
            if None in place:
                rivals = releases_in(others, narrowest(place))
            else:
                rivals = others.get(place, 0)
            # An entry for no SDK has no range, so it would apply on every release.
            clash = bits & (rivals | (Evidence.NO_SDK if rivals else 0))
            unsteady |= clash
            bits &= ~clash & ~(self.verdicts.explained.get(place, 0) if skip_known else 0)
            for entry, covered in standing:
                if selects(entry.selection, place):
                    taken[entry.cause][place] |= bits & covered
                    bits &= ~covered
            for cause, share in self._causes(way, place, bits):
                by_cause[cause][place] |= share
                taken[cause][place] |= share
        if unsteady:
            self.proposal.notes.append(
                f"{self.name} has cases with two verdicts on {self.evidence.labels(unsteady)}; "
                "no entry can be true of those"
            )
        for cause, failing in by_cause.items():
            self._note_spread(cause, way, failing)
            barred = defaultdict(int, others)
            for rival in (each for other, each in taken.items() if other != cause):
                for place, bits in rival.items():
                    barred[place] |= bits
            yield from self._entries(cause, way, failing, barred)

    def joined(self, entries: list[Entry]) -> Iterator[Entry]:
        """Entries that differ only in their releases become one."""
        groups: dict[object, list[Entry]] = defaultdict(list)
        for entry in entries:
            selection = tuple(frozenset(allowed or ()) for allowed in entry.selection)
            groups[entry.cause, entry.way, selection, bool(entry.ranges)].append(entry)
        for first, *rest in groups.values():
            if rest and first.ranges:
                yield self._on(first, self._releases(first).union(*map(self._releases, rest)))
            else:
                yield first

    def _causes(self, way: Way, place: Place, bits: int) -> Iterator[tuple[Cause, int]]:
        """Share out the releases: each gets the reason of the nearest entry that fails alike."""

        def nearness(entry: Entry) -> int:
            pairs = zip(entry.selection, place, strict=True)
            return sum(allowed is None or value in allowed for allowed, value in pairs)

        alike = sorted(
            ((entry, covered) for entry, covered in self.old if entry.way == way),
            key=lambda pair: -nearness(pair[0]),
        )
        exact = [pair for pair in alike if selects(pair[0].selection, place)]
        # One SDK's reason says nothing about the other.
        kin = [(entry, self.evidence.of_families(entry.ranges)) for entry, _ in alike]
        for entry, covered in (*exact, *alike, *kin):
            if share := bits & covered:
                yield entry.cause, share
                bits &= ~share
        if bits:
            yield UNEXPLAINED, bits

    def _entries(
        self, cause: Cause, way: Way, failing: dict[Place, int], barred: dict[Place, int]
    ) -> Iterator[Entry]:
        on_releases = {place: bits & ~Evidence.NO_SDK for place, bits in failing.items()}
        for selection, bits, not_on in fold(on_releases, barred):
            others = self.evidence.releases(not_on) | self.settled
            ranges = ranges_of(self.evidence.releases(bits), others, self.tested | self.settled)
            yield Entry(cause, self.name, selection, ranges, way)
        alone = {place: 1 for place, bits in failing.items() if bits & Evidence.NO_SDK}
        anywhere = {place: 1 for place, bits in barred.items() if bits and place not in alone}
        for selection, _, _ in fold(alone, anywhere):
            yield Entry(cause, self.name, selection, {}, way)

    def _tested_in_full(self, entry: Entry) -> bool:
        """Whether the results show all that the entry says, and why it says no more."""
        if self.evidence.gaps:
            return False
        for axis, allowed in enumerate(entry.selection):
            if allowed and not {place[axis] for place in self.verdicts.places} > set(allowed):
                return False
        return not entry.ranges or self._releases(entry) <= self.tested

    def _without(self, entry: Entry, wrong: int) -> Iterator[Entry]:
        if not wrong:
            yield entry
        elif entry.ranges and (still := self._releases(entry) - self.evidence.releases(wrong)):
            yield self._on(entry, still)

    def _releases(self, entry: Entry) -> set[SdkRelease]:
        return {each for each in self.known if entry.covers_release(each.family, each.version)}

    def _on(self, entry: Entry, releases: set[SdkRelease]) -> Entry:
        return replace(entry, ranges=ranges_of(releases, self.known - releases, self.known))

    def _note_spread(self, cause: Cause, way: Way, failing: dict[Place, int]) -> None:
        """An old reason on a new case may hide a regression, so it is worth a look."""
        own = [pair for pair in self.old if (pair[0].cause, pair[0].way) == (cause, way)]
        new = 0
        for place, bits in failing.items():
            for entry, covered in own:
                bits &= ~covered if selects(entry.selection, place) else ~0
            new |= bits
        if own and new:
            self._note(own[0][0], f"lends its reason to new cases on {self.evidence.labels(new)}")

    def _note(self, entry: Entry, text: str) -> None:
        self.proposal.notes.append(f"{entry.location}: {self.name} {text}")
