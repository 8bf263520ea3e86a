"""The counts and scores that every summary shows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from mcp_assay.results.identity import by_release, is_guard
from mcp_assay.results.model import CaseResult, Results, Status
from mcp_assay.text import counted
from mcp_assay.vocabulary import LEVELS

STATUSES: tuple[Status, ...] = ("passed", "known", "failed", "skipped", "warning", "fixed", "error")

CONFORMING: tuple[Status, ...] = ("passed", "fixed")
# A warning is only a guess, so it counts neither for a server nor against it.
_UNSCORED: tuple[Status, ...] = ("skipped", "warning")
_RARE: tuple[Status, ...] = ("warning", "fixed", "error")


@dataclass(frozen=True, slots=True)
class Tally:
    counts: Counter[tuple[str, Status]]  # by level and status

    @classmethod
    def of(cls, cases: Iterable[CaseResult]) -> "Tally":
        return cls(Counter((case.level, case.status) for case in cases))

    def count(self, status: Status, level: str | None = None) -> int:
        return sum(self.counts[each, status] for each in ((level,) if level else LEVELS))

    def score(self, level: str) -> tuple[int, int]:
        """How many cases conform, of those that count. A known deviation does not conform."""
        ran = sum(self.count(status, level) for status in STATUSES if status not in _UNSCORED)
        return sum(self.count(status, level) for status in CONFORMING), ran

    def levels(self) -> list[str]:
        present = {level for level, _ in self.counts}
        return [level for level in LEVELS if level in present]

    def statuses(self, level: str | None = None) -> list[Status]:
        """The statuses worth a column: the rare ones only where they occur."""
        return [each for each in STATUSES if each not in _RARE or self.count(each, level)]

    def __str__(self) -> str:
        parts = (
            counted(self.count(each), each) if each == "warning" else f"{self.count(each):,} {each}"
            for each in self.statuses()
        )
        return f"{counted(self.counts.total(), 'case')}: {', '.join(parts)}"


def tallies(results: Results) -> dict[str, Tally]:
    """What each release scored by itself, without the guard."""
    return {
        label: Tally.of(case for case in cases if not is_guard(case))
        for label, cases in by_release(results).items()
    }


def verdict(results: Results) -> str:
    return ("OK", "FAILED", "INCOMPLETE")[results.exit_status]
