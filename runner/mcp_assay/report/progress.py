"""The progress bar, in a module of its own so that only a terminal pays for importing rich."""

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from mcp_assay.text import clean, clip

_LABEL_LENGTH = 30


class ProgressBar:
    def __init__(self) -> None:
        self._progress = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            transient=True,
            refresh_per_second=5,
        )
        self._task = self._progress.add_task("starting", total=None)
        self._progress.start()

    def show(self, label: str, finished: int, planned: int) -> None:
        shown = clip(clean(label), _LABEL_LENGTH)
        self._progress.update(self._task, description=shown, completed=finished, total=planned)

    def print(self, text: str) -> None:
        self._progress.console.print(Text.from_ansi(text), soft_wrap=True)

    def close(self) -> None:
        self._progress.stop()
