"""What a run prints while it goes and when it ends."""

import os
import sys
import time
from typing import TYPE_CHECKING, Self

from mcp_assay.report.cases import failure_text
from mcp_assay.report.printing import coloured, echo, encodable, table
from mcp_assay.report.summary import Tally, notices, skip_reasons, tallies, verdict
from mcp_assay.results.model import UNEXPECTED, CaseResult, Results
from mcp_assay.text import clean, clean_lines, counted

if TYPE_CHECKING:
    from mcp_assay.report.progress import ProgressBar


_SECONDS_BETWEEN_LINES = 15
_MOST_RELEASES_IN_BLOCKS = 3


class Terminal:
    """Shows failures as they come: above a progress bar, or between plain lines in a log."""

    def __init__(self, shows_failures: bool = True) -> None:
        self._shows_failures = shows_failures
        self._bar: ProgressBar | None = None
        self._planned = self._finished = 0
        self._last_line = time.monotonic()

    def __enter__(self) -> Self:
        if sys.stdout.isatty() and not os.environ.get("CI") and os.environ.get("TERM") != "dumb":
            from mcp_assay.report.progress import ProgressBar

            self._bar = ProgressBar()
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.close()
            self._bar = None

    def release_started(self, label: str, cases: int) -> None:
        self._planned += cases
        if self._bar:
            self._bar.show(label, self._finished, self._planned)
        else:
            self.note(f"{label}: {counted(cases, 'case')}")

    def case_finished(self, case: CaseResult) -> None:
        self._finished += 1
        if self._shows_failures and case.status in (*UNEXPECTED, "warning"):
            status, rest = failure_text(case).split(" ", 1)
            colour = "yellow" if case.status == "warning" else "red"
            self._print(f"{coloured(status, colour)} {rest}\n")
        if self._bar:
            self._bar.show(case.sdk, self._finished, self._planned)
        elif time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES:
            self.note(f"{self._finished:,} of {counted(self._planned, 'case')} done")

    def note(self, text: str) -> None:
        self._print("\n".join(clean_lines(text)))

    def _print(self, text: str) -> None:
        self._last_line = time.monotonic()
        if self._bar:
            self._bar.print(encodable(text))
        else:
            echo(text)


def print_summary(results: Results) -> None:
    total = Tally.of(results.cases)
    releases = {clean(label): tally for label, tally in tallies(results).items()}
    layout = _blocks if len(releases) <= _MOST_RELEASES_IN_BLOCKS else _matrix
    if any(tally.counts for tally in releases.values()):
        echo("\n".join(["", *layout(releases, total), ""]))
    for line in skip_reasons(results.cases):
        echo(line)
    for notice in notices(results):
        echo(coloured(notice, "yellow"))
    echo(f"{coloured(verdict(results), 'red' if results.exit_status else 'green')}  {total}")


def _blocks(releases: dict[str, Tally], total: Tally) -> list[str]:
    """A line for each level of each release."""
    statuses = total.statuses()
    rows: list[list[str]] = []
    for label, tally in releases.items():
        if tally.counts:
            rows.append([label, *statuses])
        for level in tally.levels():
            rows.append([f"  {level}", *(str(tally.count(status, level)) for status in statuses)])
    return table(rows)


def _matrix(releases: dict[str, Tally], total: Tally) -> list[str]:
    """A line for each release, with the levels side by side."""
    parts = [table([[""], ["release"], *([label] for label in releases)])]
    for level in total.levels():
        statuses = total.statuses(level)
        rows = [
            [str(tally.count(status, level)) if tally.counts else "-" for status in statuses]
            for tally in releases.values()
        ]
        parts.append([level, *table([list(statuses), *rows], left=0, gap=" ")])
    return table([list(row) for row in zip(*parts, strict=True)], left=len(parts), gap=" | ")
