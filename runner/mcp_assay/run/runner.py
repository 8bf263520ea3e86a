"""Runs scenarios on every release that was asked for."""

import asyncio
import gc
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import version
from typing import Protocol
from zlib import crc32

import anyio
from msgspec.structs import replace

from mcp_assay import interrupts
from mcp_assay.adapters.environments import check_requirements, identified
from mcp_assay.errors import AssayError, first_of
from mcp_assay.own_server.credentials import hide_urls
from mcp_assay.results import store
from mcp_assay.results.model import CaseResult, Release, Results
from mcp_assay.run.connections import Incident
from mcp_assay.run.launch import Launch
from mcp_assay.run.plan import NOTHING_TO_RUN, Case, choose, narrowed_by
from mcp_assay.run.schedule import Schedule
from mcp_assay.run.settings import Settings
from mcp_assay.run.start import opened
from mcp_assay.run.target import Target
from mcp_assay.scenario.model import Scenario


class Observer(Protocol):
    def release_started(self, label: str, cases: int) -> None: ...
    def case_finished(self, case: CaseResult) -> None: ...


class Adaptive(Protocol):
    """Plays cases that depend on the server's answers, after all the others."""

    def takes(self, case: Case) -> bool:
        """Whether a planned case only stands for some of them."""

    async def play(
        self, target: Target, outline: Sequence[Case], report: Callable[[CaseResult], None]
    ) -> None: ...


def run(
    scenarios: Sequence[Scenario],
    settings: Settings,
    observer: Observer | None = None,
    launched: Launch | None = None,
    incidents: Sequence[Incident] = (),
    adaptive: Adaptive | None = None,
) -> Results:
    """Ctrl-C keeps the results so far.

    `launched` is the first release, if it had a head start. `incidents` are what the user's own
    server has already done wrong.
    """
    job = _Run(chosen_for(scenarios, settings), settings, observer, incidents, adaptive)
    started = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    anyio.run(job.until_interrupted, launched)
    if job.problem:
        raise job.problem
    narrowed = narrowed_by(settings.selection, scenarios)
    releases = [replace(each, narrowed=narrowed) for each in job.releases.values()]
    if not job.interrupted and not any(r.planned or r.problem for r in releases):
        raise AssayError(NOTHING_TO_RUN)
    return Results(
        assay=version("mcp-assay"),
        started=started,
        interrupted=job.interrupted,
        releases=releases,
        cases=job.cases.all(),
    )


def chosen_for(scenarios: Sequence[Scenario], settings: Settings) -> list[Scenario]:
    """Those that the settings select. Refuses a run that could not play every one of them."""
    specs = (*settings.specs, *filter(None, [settings.client_sdk]))
    check_requirements(specs, settings.requirements)
    chosen = choose(scenarios, settings.selection)
    if not chosen:
        raise AssayError(NOTHING_TO_RUN)
    for scenario in chosen:
        where, is_raw = scenario.path or scenario.name, scenario.clients == ("raw",)
        if settings.own_server and scenario.tools is not None:
            raise AssayError(f"{where} has `tools`, so it cannot run with --command or --url")
        if settings.sdks and settings.own_server and not settings.own_server.command and is_raw:
            raise AssayError("--sdk cannot change the server behind --url")
        if not settings.own_server and scenario.tools is None:
            raise AssayError(f"{where} has no `tools`, so it needs --command or --url")
    return chosen


class _Run:
    def __init__(
        self,
        scenarios: Sequence[Scenario],
        settings: Settings,
        observer: Observer | None,
        incidents: Sequence[Incident],
        adaptive: Adaptive | None,
    ) -> None:
        self.releases: dict[str, Release] = {}
        self.problem: AssayError | None = None  # what stopped a run of one release
        self.cases = store.FinishedCases()
        self.interrupted = False
        self._scenarios, self._settings, self._observer = scenarios, settings, observer
        self._incidents, self._adaptive = incidents, adaptive
        self._must_stop = False  # for `--fail-fast`

    async def until_interrupted(self, launched: Launch | None) -> None:
        loop, scope = asyncio.get_running_loop(), anyio.CancelScope()
        with interrupts.calling(lambda: loop.call_soon_threadsafe(scope.cancel)), scope:
            await anyio.sleep(0)  # A signal that came earlier stops the run before it begins.
            for position, spec in enumerate(self._settings.specs, 1):
                await self._test(spec, launched)
                launched = None
                if position > 1:
                    gc.collect()  # A matrix needs the memory of each release's plan and peers.
                if self._must_stop:
                    self._note_unreached(self._settings.specs[position:])
                    break
        self.interrupted = scope.cancel_called

    def _note_unreached(self, specs: Sequence[str | None]) -> None:
        if specs:
            label, last = self.releases.popitem()
            note = f"--fail-fast stopped the run before {hide_urls(', '.join(map(str, specs)))}."
            self.releases[label] = replace(last, notes=(*last.notes, note))

    async def _test(self, spec: str | None, launched: Launch | None) -> None:
        selection = self._settings.selection
        client = self._settings.client_sdk and hide_urls(self._settings.client_sdk)
        label = "->".join(filter(None, [client, hide_urls(str(spec))]))
        release = Release(sdk=label, client_sdk=client, shard=selection.shard)
        try:
            start = partial(Launch, spec, self._settings)
            launch = launched or await anyio.to_thread.run_sync(start)
            with launch:
                async with opened(launch, self._settings, self._scenarios) as (target, cases):
                    if target.label in self.releases:
                        return  # such as `latest` beside its number
                    outline = [c for c in cases if self._adaptive and self._adaptive.takes(c)]
                    cases = [c for c in cases if not (self._adaptive and self._adaptive.takes(c))]
                    names = ascii(list(map(target.key, cases))) if selection.shard else None
                    self.releases[target.label] = release = replace(
                        identified(release, launch.environments),
                        sdk=target.label,
                        versions=target.versions,
                        planned=len(cases),
                        checksum=names and f"{crc32(names.encode()):08x}",
                        notes=(*(n for e in launch.environments for n in e.notes), *target.notes),
                    )
                    target.connections.incidents += self._incidents
                    await self._play_all(target, cases, outline)
        except (AssayError, ExceptionGroup) as error:
            if not isinstance(problem := first_of(error), AssayError):
                raise
            if len(self._settings.specs) == 1:
                self.problem = problem
            self.releases[release.sdk] = replace(release, problem=str(problem))

    async def _play_all(self, target: Target, cases: list[Case], outline: list[Case]) -> None:
        schedule = Schedule(target, self._scenarios, cases, partial(self._report, target))
        backlog = schedule.backlog
        if self._observer:
            self._observer.release_started(target.label, len(schedule.indexes))
        try:
            async with anyio.create_task_group() as background:
                background.start_soon(backlog.keep_clear)
                await schedule.play()
                self._must_stop = schedule.has_failed_fast
                if self._adaptive and outline and not self._must_stop:
                    backlog.clear()
                    await self._adaptive.play(target, outline, partial(self._add, target))
                await target.connections.finish()
                background.cancel_scope.cancel()
        finally:
            for result in [*backlog.rest(), *target.incidents()]:
                self._report(target, result)

    def _add(self, target: Target, result: CaseResult) -> None:
        """A case beyond the plan."""
        release = self.releases[target.label]
        self.releases[target.label] = replace(release, planned=release.planned + 1)
        self._report(target, replace(result, index=release.planned))

    def _report(self, target: Target, result: CaseResult) -> None:
        self.cases.add(result)
        if self._observer:
            self._observer.case_finished(target.verdicts.for_terminal(result))
