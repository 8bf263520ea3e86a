"""Decides how many cases are played at once, in which process and in which order."""

import asyncio
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from importlib import import_module
from itertools import chain, cycle
from typing import TypeAlias

import anyio

from mcp_assay.processes import usable_cores
from mcp_assay.results.model import UNEXPECTED, CaseResult
from mcp_assay.run.forks import RunnerFork
from mcp_assay.run.plan import Case, shard
from mcp_assay.run.settings import Settings
from mcp_assay.run.target import Target
from mcp_assay.scenario.model import Scenario

# A case spends part of its time waiting on another process.
_JOBS_PER_CORE = 6
_MOST_JOBS = 96
# A case that lasts this long is waiting for something, such as a timeout, and uses no core.
_WORK_SECONDS = 0.5
# With fewer, a further process would not earn the time that its adapter takes to start.
_CASES_PER_PROCESS = 300
# From this many on, the first process has enough to do with handing out cases and reporting them.
_MANY_PROCESSES = 4

Conclusion: TypeAlias = Callable[[], CaseResult]


class Backlog:
    """Makes the results of played cases, and reports them in the order of the plan."""

    def __init__(self, indexes: Sequence[int], report: Callable[[CaseResult], None]) -> None:
        self._report, self._unreported = report, list(reversed(indexes))
        self._played: dict[int, Conclusion] = {}
        self._finished: dict[int, CaseResult] = {}
        self._has_grown = asyncio.Event()

    def add(self, index: int, conclusion: Conclusion) -> None:
        self._played[index] = conclusion
        self._has_grown.set()

    async def keep_clear(self) -> None:
        """This gets its turn when the next case is waiting for an answer, so it costs no time."""
        while await self._has_grown.wait():
            self._has_grown.clear()
            self.clear()

    def clear(self) -> list[CaseResult]:
        """Returns the new results."""
        played, self._played = self._played, {}
        new = {index: conclusion() for index, conclusion in played.items()}
        self._finished |= new
        while self._unreported and self._unreported[-1] in self._finished:
            self._report(self._finished.pop(self._unreported.pop()))
        return list(new.values())

    def rest(self) -> list[CaseResult]:
        """The results that are left unreported, since an earlier case never ended."""
        self.clear()
        return [self._finished[index] for index in sorted(self._finished)]


class Schedule:
    """This run's share of one release's cases."""

    def __init__(
        self,
        target: Target,
        scenarios: Sequence[Scenario],
        cases: list[Case],
        report: Callable[[CaseResult], None],
    ) -> None:
        self._target, self._scenarios, self._cases = target, scenarios, cases
        self.indexes = [index for index, _ in shard(cases, target.settings.selection)]
        self.backlog = Backlog(self.indexes, report)
        self.has_failed_fast = False

    async def play(self) -> None:
        settings = self._target.settings
        playable = [index for index in self.indexes if not self._cases[index].skip]
        jobs = _jobs(settings, len(playable))
        players = await self._players(jobs, [self._cases[index] for index in playable])
        # A case that only waits takes no job's time, unless the user limits the cases at once.
        is_limited = len(playable) <= jobs or settings.jobs or settings.own_server or settings.reuse
        slow = dict.fromkeys(
            i for i in playable if not is_limited and self._is_slow(self._cases[i])
        )
        early, slots = iter(slow), asyncio.Semaphore(jobs)
        queue = chain((index for index in self.indexes if index not in slow), early)
        lanes = [(early, asyncio.Semaphore(jobs))] * min(len(slow), jobs)
        lanes += [(queue, slots)] * (jobs if is_limited else 2 * jobs)
        async with anyio.create_task_group() as listeners:
            for each in filter(None, players):
                listeners.start_soon(each.listen)
            async with anyio.create_task_group() as workers:
                for fork, lane in zip(cycle(players), lanes):
                    workers.start_soon(self._work, fork, *lane)
            listeners.cancel_scope.cancel()

    def _is_slow(self, case: Case) -> bool:
        """Whether it may wait for seconds. If it started late, the run would wait too."""
        return case.scenario.disconnects or self._target.verdicts.is_known_to_hang(case)

    async def _work(
        self, fork: RunnerFork | None, indexes: Iterator[int], slots: asyncio.Semaphore
    ) -> None:
        if fork:
            await fork.ready.wait()
        loop = asyncio.get_running_loop()
        while await slots.acquire():
            with ExitStack() as slot:
                slot.callback(slots.release)
                if self.has_failed_fast or (index := next(indexes, None)) is None:
                    return
                slot.callback(loop.call_later(_WORK_SECONDS, slot.close).cancel)
                self.backlog.add(index, await self._play(fork, index))
            if self._target.settings.fail_fast:
                new = self.backlog.clear()
                self.has_failed_fast |= any(each.status in UNEXPECTED for each in new)

    async def _play(self, fork: RunnerFork | None, index: int) -> Conclusion:
        if not fork:
            return await self._target.play_for_later(self._cases[index], index)
        result = await fork.play(index)
        return lambda: result

    async def _players(self, jobs: int, cases: list[Case]) -> list[RunnerFork | None]:
        """The processes that play these cases. None stands for this one."""
        launch, most = self._target.sources.launch, len(cases) // _CASES_PER_PROCESS
        if self._target.settings.own_server or most < 2:
            return [None]
        # An SDK whose processes are worth reusing takes more of a case's time than the runner.
        is_heavy = any([(await pool.hello()).reuse for pool in launch.pools])
        is_heavy &= any((case.client, case.server) != ("raw", "raw") for case in cases)
        processes = max(1, min(jobs // (_JOBS_PER_CORE * (2 if is_heavy else 1)), most))
        players: list[RunnerFork | None] = [None] if processes < _MANY_PROCESSES else []
        import_module("mcp_assay.wire.http_server")  # Slow, and each fork would import it.
        for pool in launch.pools:
            pool.cores, pool.is_long_run = math.ceil(usable_cores() / processes), True
        while len(players) < processes:
            players.append(fork := RunnerFork(self._target, self._scenarios, self._cases))
            launch.callback(fork.reap)
        return players


def _jobs(settings: Settings, cases: int) -> int:
    # The user's server may keep state, which cases running at once would trip over.
    if settings.reuse or (settings.own_server and not settings.jobs):
        return 1
    if settings.jobs or cases <= _JOBS_PER_CORE:
        return settings.jobs or _JOBS_PER_CORE
    return min(_JOBS_PER_CORE * usable_cores(), _MOST_JOBS)
