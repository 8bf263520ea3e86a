"""The folder that `--out` names.

While a command runs, the earlier reports are set aside under hidden names. So nobody can take them
for the new ones, and a command that fails does not destroy them. A command does this before
anything else, so the renderers are imported only when it is time to write.
"""

import os
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import click

from mcp_assay import interrupts
from mcp_assay.errors import AssayError

if TYPE_CHECKING:
    from mcp_assay.results.model import Results

_RESULTS = "results.json"
# Results come first: the others can be made from them.
_NAMES = (_RESULTS, "junit.xml", "summary.md", "index.html")
_OUR_MARK = re.compile(rb'<!-- Written by mcp-assay -->|"format": ?\d+,\s*"assay":')
_MARK_WITHIN = 200
_WORTH_A_FORK = 10_000  # cases; with fewer, it would save only a few tenths of a second

_Renderer: TypeAlias = Callable[["Results"], bytes | Iterable[bytes]]


def write_reports(results: "Results", out: Path, names: Sequence[str] = _NAMES) -> None:
    """The earlier reports stay set aside if the new ones only say why nothing was tested."""
    from mcp_assay.files.write import write_atomically
    from mcp_assay.output.background import in_fork
    from mcp_assay.report import html, junit, markdown
    from mcp_assay.results import store

    interrupts.hold()
    _check_destination(out)
    with _named_errors(out), ExitStack() as fork:
        changes = html.render_changes(results)
        if len(results.cases) >= _WORTH_A_FORK and len(results.releases) > 1:
            changes = fork.enter_context(in_fork(changes, out))
        page = partial(html.render, changes=changes)
        renderers: Sequence[_Renderer] = store.encode_in_pieces, junit.render, markdown.render, page
        for name, render in zip(_NAMES, renderers, strict=True):
            if name in names:
                write_atomically(out / name, render(results))
    if results.cases or not results.exit_status:
        _drop_set_aside(out)


@dataclass(frozen=True, slots=True)
class PendingReports:
    """The reports that a command is about to write. If it fails instead, they say why."""

    out: Path
    sdks: Sequence[str] = ()
    shard: tuple[int, int] | None = None
    sources: Sequence[Path] = ()  # what `report` reads

    @contextmanager
    def replacing(self) -> Iterator[None]:
        """Set the earlier reports aside. Ctrl-C before there are new ones puts them back."""
        _check_destination(self.out)
        earlier, moves = self._written_at(), []
        try:
            with interrupts.calling(lambda: None):
                moves = _set_aside(self.out, self._names)
            if interrupts.has_arrived():
                raise KeyboardInterrupt
            yield
        except (Exception, KeyboardInterrupt) as error:
            interrupts.hold()
            if has_set_aside(self.out) and self._written_at() not in (None, earlier):
                raise  # Writing failed half way, and the results that it did write are kept.
            if interrupts.has_arrived():
                _put_back(moves)
            elif isinstance(error, AssayError | click.ClickException):
                self._report_error(str(error))
            else:
                self._report_error(f"{type(error).__name__} in mcp-assay")
            raise

    def report_bad_usage(self) -> None:
        """Click's own message is left out, because it may quote a secret."""
        if (self.out / _RESULTS).exists():
            self._report_error("the command line was refused, and the terminal says why")

    @property
    def _names(self) -> Sequence[str]:
        """Results that `report` reads from its own folder are its input, and so stay in place."""
        return _NAMES[1:] if holds_any(self.out, self.sources) else _NAMES

    def _written_at(self) -> int | None:
        results = self.out / _RESULTS
        return results.stat().st_mtime_ns if results.exists() else None

    def _report_error(self, problem: str) -> None:
        from importlib.metadata import version

        from mcp_assay.adapters.matrix import is_latest, parse_release
        from mcp_assay.results.model import Release, Results

        # Any other spec could hold a credential.
        labels = [
            release.label if release else spec
            for spec in self.sdks
            if (release := parse_release(spec)) or is_latest(spec)
        ]
        releases = [
            Release(sdk=label, shard=self.shard, problem=problem)
            for label in dict.fromkeys(labels or ["The run"])
        ]
        results = Results(assay=version("mcp-assay"), releases=releases, cases=[])
        with suppress(AssayError):  # The first error is the one to show.
            _check_destination(self.out)
            _set_aside(self.out, self._names)
            write_reports(results, self.out, self._names)


def holds_any(out: Path, sources: Sequence[Path]) -> bool:
    """Whether writing reports to the folder would replace one of these results."""
    own = out.resolve(), (out / _RESULTS).resolve()
    return any(source.resolve() in own for source in sources)


def has_set_aside(out: Path) -> bool:
    return any(aside.exists() for _, aside in _places(out))


def _check_destination(out: Path) -> None:
    """Refuse a folder that cannot be written, or where a report would replace another's file."""
    with _named_errors(out):
        if foreign := [str(out / name) for name in _NAMES if _is_foreign(out / name)]:
            raise AssayError(
                f"will not replace {', '.join(foreign)}, which mcp-assay did not write; "
                "choose another folder with --out"
            )
        out.mkdir(parents=True, exist_ok=True)
        for folder in {report.parent for report, _ in _places(out)}:
            with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
                probe.write(b"\n")  # A full disk still takes an empty file.


def _set_aside(out: Path, names: Sequence[str]) -> list[tuple[Path, Path]]:
    """Returns each report that was moved, with where it went."""
    # Where one is aside already, the report in view only says why the last command failed.
    moves = [(r, aside) for r, aside in _places(out, names) if r.is_file() and not aside.exists()]
    with _named_errors(out):
        for report, aside in moves:
            report.replace(aside)
    return moves


def _put_back(moves: list[tuple[Path, Path]]) -> None:
    for report, aside in moves:
        if aside.exists():
            aside.replace(report)


def _drop_set_aside(out: Path) -> None:
    """The new reports take over the permissions of the old."""
    with _named_errors(out):
        for report, aside in _places(out):
            if aside.exists():
                report.chmod(aside.stat().st_mode)
                aside.unlink()


def _places(out: Path, names: Sequence[str] = _NAMES) -> list[tuple[Path, Path]]:
    # A report may be a link to a file elsewhere, and must stay one.
    reports = (Path(os.path.realpath(out / name)) for name in names)
    return [(report, report.with_name(f".{report.name}.previous")) for report in reports]


def _is_foreign(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            start = file.read(_MARK_WITHIN)
    except FileNotFoundError:
        return False
    return bool(start) and not _OUR_MARK.search(start)


@contextmanager
def _named_errors(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise AssayError(f"cannot write reports to {out}: {error.strerror}") from None
