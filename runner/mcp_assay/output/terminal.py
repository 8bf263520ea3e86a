"""What a run prints while it goes and when it ends."""

import os
import sys
import time
from typing import Self

from mcp_assay.output.streams import coloured, echo, encodable
from mcp_assay.report.cases import failure_text
from mcp_assay.report.summary import Tally, notices, scoreboard, skip_reasons, verdict
from mcp_assay.results.model import UNEXPECTED, CaseResult, Results
from mcp_assay.text import clean, clean_lines, clip, counted

_SECONDS_BETWEEN_LINES = 15
_LABEL_LENGTH = 30


class Terminal:
    """Shows failures as they come: above a progress bar, or between plain lines in a log."""

    def __init__(self, shows_failures: bool = True) -> None:
        self._shows_failures = shows_failures
        self._bar: _ProgressBar | None = None
        self._planned = self._finished = 0
        self._last_line = time.monotonic()

    def __enter__(self) -> Self:
        if sys.stdout.isatty() and not os.environ.get("CI") and os.environ.get("TERM") != "dumb":
            self._bar = _ProgressBar()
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


class _ProgressBar:
    def __init__(self) -> None:
        # Only a terminal needs rich, which is slow to import.
        from rich import progress

        self._progress = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeElapsedColumn(),
            transient=True,
            refresh_per_second=5,
        )
        self._task = self._progress.add_task("starting", total=None)
        self._progress.start()

    def show(self, label: str, finished: int, planned: int) -> None:
        shown = clip(clean(label), _LABEL_LENGTH)
        self._progress.update(self._task, description=shown, completed=finished, total=planned)

    def print(self, text: str) -> None:
        from rich.text import Text

        self._progress.console.print(Text.from_ansi(text), soft_wrap=True)

    def close(self) -> None:
        self._progress.stop()


def print_summary(results: Results) -> None:
    if lines := scoreboard(results):
        echo("\n".join(["", *lines, ""]))
    for line in skip_reasons(results.cases):
        echo(line)
    for notice in notices(results):
        echo(coloured(notice, "yellow"))
    colour = "red" if results.exit_status else "green"
    echo(f"{coloured(verdict(results), colour)}  {Tally.of(results.cases)}")
