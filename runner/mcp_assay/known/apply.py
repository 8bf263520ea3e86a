"""Applies known deviations to a case: a failure becomes `known`, and a pass becomes `fixed`."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from mcp_assay.adapters.checkout import BASELINE
from mcp_assay.adapters.environments import Environment
from mcp_assay.adapters.matrix import KNOWN_FOLDER, Family, SdkRelease, by_line, family_named
from mcp_assay.known.deviations import (
    KnownFailure,
    files_in,
    name_in_suite,
    read_entries,
    selects,
    variant_of,
)
from mcp_assay.known.failures import NumberedStep, differences, failed_steps, matches
from mcp_assay.own_server.redact import HIDDEN
from mcp_assay.results.model import CaseResult
from mcp_assay.text import shown


class Match(Struct, frozen=True):
    entry: KnownFailure
    is_reworded: bool  # it fails in the same way, but a message has changed


def _unlike(entry: KnownFailure, case: CaseResult, allow_rewording: bool = False) -> list[str]:
    is_numbered = isinstance(entry.fails, NumberedStep)
    found = NumberedStep.of(case.failures[0]) if is_numbered else failed_steps(case.failures)
    return differences(entry.fails, found, allow_rewording)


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
        entries = self.entries_for(case, scenario_path, environments)
        if case.status in ("failed", "warning") and case.failure:
            return self._judged(case, list(entries))
        # In a mixed pair, the half that deviates may be the one that is not in use.
        mixed = _is_mixed_pair(environments)
        steady = (entry for entry in entries if not entry.deviation.intermittent)
        if case.status == "passed" and not mixed and (entry := next(steady, None)):
            if self._is_lenient and not all(each.listed for each in environments):
                return replace(case, deviation_gone=True)
            return replace(case, status="fixed", reason=_explanation(entry, located=True))
        return case

    def match(
        self, case: CaseResult, scenario_path: Path | None, environments: Sequence[Environment]
    ) -> Match | None:
        """The entry that says how a case fails."""
        return self._match(case, list(self.entries_for(case, scenario_path, environments)))

    def expects_timeout(
        self, case: CaseResult, scenario_path: Path | None, environments: Sequence[Environment]
    ) -> bool:
        """An entry of format 1 says nothing of later steps, so any of them may time out."""
        return any(
            isinstance(entry.fails, NumberedStep)
            or any(step.outcome == "timeout" for step in entry.fails)
            for entry in self.entries_for(case, scenario_path, environments)
        )

    def _match(self, case: CaseResult, entries: Sequence[KnownFailure]) -> Match | None:
        found = (
            Match(entry, is_reworded)
            for is_reworded in ((False, True) if self._is_lenient else (False,))
            for entry in entries
            if not _unlike(entry, case, is_reworded)
        )
        return next(found, None)

    def _judged(self, case: CaseResult, entries: Sequence[KnownFailure]) -> CaseResult:
        if not entries:
            return case
        if match := self._match(case, entries):
            note = " (worded differently here)" if match.is_reworded else ""
            return replace(case, status="known", reason=_explanation(match.entry) + note)
        nearest = min(entries, key=lambda entry: len(_unlike(entry, case)))
        found = "; ".join(_unlike(nearest, case))
        reason = f"Unlike the known deviation at {nearest.location}: {found}"
        return replace(case, reason=f"{case.reason} {reason}" if case.reason else reason)

    def _look_up(
        self, case: CaseResult, path: Path | None, environments: Sequence[Environment]
    ) -> str | None:
        """The name that entries have for a case's scenario, if they can have one."""
        return case.scenario

    def entries_for(
        self, case: CaseResult, path: Path | None, environments: Sequence[Environment]
    ) -> Iterator[KnownFailure]:
        if not (name := self._look_up(case, path, environments)):
            return
        variant, looks_ahead = variant_of(case), self._is_lenient and case.status != "passed"
        for row in dict.fromkeys([case.row, None]):
            for entry in self._index.get((name, row), ()):
                if selects(entry.selectors, variant) and _covers(entry, environments, looks_ahead):
                    yield entry
        for entry in self._with_secrets:
            rows, *others = entry.selectors
            if (
                matches(entry.scenario, name)
                and (rows is None or any(matches(row, case.row or "") for row in rows))
                and selects((None, *others), variant)
                and _covers(entry, environments, looks_ahead)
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


class _Baseline(Known):
    """A checkout's own entries. They name a bundled scenario by its path in the suite."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        self._file = shown(file)
        self._add([Path(self._file)])

    def apply(
        self, case: CaseResult, scenario_path: Path | None, environments: Sequence[Environment]
    ) -> CaseResult:
        case = super().apply(case, scenario_path, environments)
        if case.status == "fixed":
            return replace(case, reason=f"{case.reason} `mcp-assay baseline` removes the entry.")
        if case.status == "failed" and not case.reason:
            return replace(case, reason=f"This failure is new: {self._file} does not list it.")
        return case

    def _look_up(
        self, case: CaseResult, path: Path | None, environments: Sequence[Environment]
    ) -> str | None:
        return name_in_suite(path) or case.scenario


class _Bundled(Known):
    """The entries in the families' own folders, which name a scenario by its path in the suite."""

    _is_lenient = True

    def __init__(self) -> None:
        super().__init__()
        self._unread: dict[str, dict[Path, bytes]] = {}  # by family
        self._looked_up: set[tuple[str, str]] = set()  # each a family and a scenario
        self._baselines: dict[Path, _Baseline | None] = {}  # by checkout

    def apply(
        self, case: CaseResult, scenario_path: Path | None, environments: Sequence[Environment]
    ) -> CaseResult:
        """A checkout's baseline replaces these entries, which would excuse a bug that came back."""
        baselines = list(filter(None, map(self._baseline_of, environments)))
        if not baselines:
            return super().apply(case, scenario_path, environments)
        if _is_mixed_pair(environments):
            return case  # Each side of a pair is judged by itself.
        return baselines[0].apply(case, scenario_path, environments)

    def _baseline_of(self, environment: Environment) -> _Baseline | None:
        if (folder := environment.checkout) and folder not in self._baselines:
            file = folder / BASELINE
            self._baselines[folder] = _Baseline(file) if os.path.lexists(file) else None
        return self._baselines[folder] if folder else None

    def _look_up(
        self, case: CaseResult, path: Path | None, environments: Sequence[Environment]
    ) -> str | None:
        name = name_in_suite(path)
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


def _is_mixed_pair(environments: Sequence[Environment]) -> bool:
    return len({each.label for each in environments}) > 1


def _covers(entry: KnownFailure, environments: Sequence[Environment], looks_ahead: bool) -> bool:
    """With `looks_ahead`, a checkout may also have the deviations of the next release."""
    if against := entry.deviation.against:
        if not _is_mixed_pair(environments):
            return False
        server, *environments = environments
        if family_named(server.family) not in map(family_named, against):
            return False
    return not entry.ranges or any(
        entry.covers(release)
        for each in environments
        for release in (
            *_standing_for(family_named(each.family), each.version),
            *(_next_listed(each) if looks_ahead and each.checkout else ()),
        )
    )


def _next_listed(sdk: Environment) -> list[SdkRelease]:
    """A checkout has the version of its last release, but may be anywhere up to the next."""
    own = family_named(sdk.family).release(sdk.version)
    return [each for each in own.family.releases if each > own and each.line == own.line][:1]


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
