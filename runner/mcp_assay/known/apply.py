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
    def __init__(self, suite: Path | None = None) -> None:
        """With `suite`, entries name a scenario by its path in that folder, and no other."""
        self._suite = suite
        self._index: dict[tuple[str, str | None], list[KnownFailure]] = {}
        self._with_secrets: list[KnownFailure] = []  # a secret is hidden in the scenario or a row
        self._unread: dict[Path, bytes] = {}
        self._looked_up: set[str] = set()
        self._families: set[str] = set()  # those whose own files have been found

    @classmethod
    def bundled(cls) -> "Known":
        """Those in the families' own folders.

        A file is parsed only once a run of its family reaches a scenario that it mentions.
        """
        known = cls(bundled.SUITE)
        known._unread = {path: path.read_bytes() for path in sorted(bundled.KNOWN.glob("*.yaml"))}
        return known

    @classmethod
    def read(cls, paths: Sequence[Path]) -> "Known":
        known = cls()
        known._add(files_in(paths))
        return known

    def apply(
        self, case: CaseResult, scenario_path: Path | None, environments: Sequence[Environment]
    ) -> CaseResult:
        """Turn a failure into `known`, and a pass into `fixed`, where an entry says so."""
        entries = self._entries_for(case, scenario_path, environments)
        if case.status in ("failed", "warning") and case.failure:
            return self._judged(case, list(entries))
        # In a mixed pair, the half that deviates may be the one that is not in use.
        mixed = len({each.label for each in environments}) > 1
        if case.status == "passed" and not mixed and (entry := next(entries, None)):
            if self._suite and not all(each.listed for each in environments):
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
        # The bundled entries have to serve on releases and runtimes that they never saw.
        for entry in entries if self._suite else ():
            if not unlike(entry, allow_rewording=True):
                reason = f"{_explanation(entry)} (worded differently here)"
                return replace(case, status="known", reason=reason)
        reason = f"Unlike the known deviation at {nearest.location}: {'; '.join(found)}"
        return replace(case, reason=f"{case.reason} {reason}" if case.reason else reason)

    def _entries_for(
        self, case: CaseResult, path: Path | None, environments: Sequence[Environment]
    ) -> Iterator[KnownFailure]:
        name = name_in(self._suite, path) if self._suite else case.scenario
        if name is None:
            return
        for family in {each.family for each in environments if self._suite} - self._families:
            files = files_in([family_named(family).folder / KNOWN_FOLDER])
            self._unread |= {file: file.read_bytes() for file in files}
            self._families.add(family)
            self._looked_up.clear()
        if name not in self._looked_up:
            self._add([path for path, data in self._unread.items() if os.fsencode(name) in data])
            self._looked_up.add(name)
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
        self._unread = {path: data for path, data in self._unread.items() if path not in files}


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
