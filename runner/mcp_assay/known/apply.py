"""Known deviations: failures that are expected, each in one particular way."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from mcp_assay import bundled
from mcp_assay.adapters.environments import Environment
from mcp_assay.adapters.manifest import KNOWN_FOLDER
from mcp_assay.adapters.matrix import Family, SdkRelease, by_line, family_named
from mcp_assay.known.failures import NumberedStep, differences, failed_steps, matches
from mcp_assay.known.format import KnownFailure, files_in, read_entries, selects, variant_of
from mcp_assay.own_server.redact import HIDDEN
from mcp_assay.results.model import CaseResult


class Known:
    """The entries of a user's files, which name a scenario as reports do."""

    # The bundled entries have to serve on releases and runtimes that they never saw.
    _is_lenient = False

    def __init__(self) -> None:
        self._index: dict[tuple[str, str | None], list[KnownFailure]] = {}  # by scenario and row
        self._with_secrets: list[KnownFailure] = []  # a secret is hidden in the scenario or a row

    @staticmethod
    def bundled() -> "Known":
        return _Bundled()

    @staticmethod
    def read(paths: Sequence[Path]) -> "Known":
        known = Known()
        known._add(files_in(paths))
        return known

    def apply(
        self, case: CaseResult, scenario_path: Path | None, environments: Sequence[Environment]
    ) -> CaseResult:
        """Turn a failure into `known`, and a pass into `fixed`, where an entry says so."""
        name = self._look_up(case, scenario_path, environments)
        entries = self._entries_for(case, name, environments) if name else iter(())
        if case.status in ("failed", "warning") and case.failure:
            return self._judged(case, list(entries))
        # In a mixed pair, the half that deviates may be the one that is not in use.
        mixed = len({each.label for each in environments}) > 1
        if case.status == "passed" and not mixed and (entry := next(entries, None)):
            if self._is_lenient and not all(each.listed for each in environments):
                return replace(case, deviation_gone=True)
            return replace(case, status="fixed", reason=_explanation(entry, located=True))
        return case

    def _judged(self, case: CaseResult, entries: Sequence[KnownFailure]) -> CaseResult:
        if not entries:
            return case
        first, steps = NumberedStep.of(case.failures[0]), failed_steps(case.failures)

        def unlike(entry: KnownFailure, allow_rewording: bool = False) -> list[str]:
            found = first if isinstance(entry.fails, NumberedStep) else steps
            return differences(entry.fails, found, allow_rewording)

        nearest = min(entries, key=lambda entry: len(unlike(entry)))
        if not (found := unlike(nearest)):
            return replace(case, status="known", reason=_explanation(nearest))
        for entry in entries if self._is_lenient else ():
            if not unlike(entry, allow_rewording=True):
                reason = f"{_explanation(entry)} (worded differently here)"
                return replace(case, status="known", reason=reason)
        reason = f"Unlike the known deviation at {nearest.location}: {'; '.join(found)}"
        return replace(case, reason=f"{case.reason} {reason}" if case.reason else reason)

    def _look_up(
        self, case: CaseResult, path: Path | None, environments: Sequence[Environment]
    ) -> str | None:
        """The name that entries have for a case's scenario, if they can have one."""
        return case.scenario

    def _entries_for(
        self, case: CaseResult, name: str, environments: Sequence[Environment]
    ) -> Iterator[KnownFailure]:
        variant = variant_of(case)
        for row in dict.fromkeys([case.row, None]):
            for entry in self._index.get((name, row), ()):
                if selects(entry.selectors, variant) and _covers(entry, environments):
                    yield entry
        for entry in self._with_secrets:
            rows, *others = entry.selectors
            if (
                matches(entry.scenario, name)
                and (rows is None or any(matches(row, case.row or "") for row in rows))
                and selects((None, *others), variant)
                and _covers(entry, environments)
            ):
                yield entry

    def _add(self, files: Sequence[Path]) -> None:
        for entry in read_entries(files):
            rows = entry.selectors[0] or ()
            if any(HIDDEN in name for name in (entry.scenario, *rows)):
                self._with_secrets.append(entry)
                continue
            for row in rows or [None]:
                self._index.setdefault((entry.scenario, row), []).append(entry)


class _Bundled(Known):
    """The entries in the families' own folders, which name a scenario by its path in the suite."""

    _is_lenient = True

    def __init__(self) -> None:
        super().__init__()
        self._unread: dict[str, dict[Path, bytes]] = {}  # by family
        self._looked_up: set[tuple[str, str]] = set()  # each a family and a scenario

    def _look_up(
        self, case: CaseResult, path: Path | None, environments: Sequence[Environment]
    ) -> str | None:
        name = name_in(bundled.SUITE, path)
        for environment in environments:
            if name and (environment.family, name) not in self._looked_up:
                self._read_files_about(environment.family, name)
        return name

    def _read_files_about(self, family: str, name: str) -> None:
        """A file is parsed only once a run of its family reaches a scenario that it mentions."""
        if family not in self._unread:
            files = files_in([family_named(family).folder / KNOWN_FOLDER])
            self._unread[family] = {file: file.read_bytes() for file in files}
        unread = self._unread[family]
        wanted = [file for file, data in unread.items() if os.fsencode(name) in data]
        self._add(wanted)
        self._unread[family] = {file: unread[file] for file in unread if file not in wanted}
        self._looked_up.add((family, name))


@cache
def name_in(suite: Path, path: Path | None) -> str | None:
    if path is None or not (real := path.resolve()).is_relative_to(suite):
        return None
    return real.relative_to(suite).with_suffix("").as_posix()


def _covers(entry: KnownFailure, environments: Sequence[Environment]) -> bool:
    return not entry.ranges or any(
        entry.covers(release)
        for each in environments
        for release in _standing_for(family_named(each.family), each.version)
    )


@cache
def _standing_for(family: Family, version: str) -> list[SdkRelease]:
    """The releases whose deviations an SDK of this version may have."""
    own = family.release(version)
    if own.version.is_final:
        return [own]
    # Work in progress lies between two releases. A clone without tags could be any line's tip.
    if own < family.releases[0]:
        return [own, *(line[-1] for line in by_line(family.releases))]
    earlier = [each for each in family.releases if each < own]
    return [own, *(each for each in earlier[-1:] if each.line == own.line)]


def _explanation(entry: KnownFailure, located: bool = False) -> str:
    notes = [entry.deviation.link, entry.location if located else None]
    return " ".join([entry.deviation.reason, *(f"({note})" for note in notes if note)])
