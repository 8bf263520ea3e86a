"""The processes of one SDK's adapter. The pool lends each case the ones that it needs."""

import asyncio
from collections.abc import Coroutine
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import cast

import anyio

from mcp_assay.adapters.channel import AdapterFault, Tap, next_id
from mcp_assay.adapters.environments import Environment
from mcp_assay.adapters.messages import Done, Hello, Reset
from mcp_assay.adapters.workers import START_SECONDS, ForkedWorker, StartedWorker, Worker
from mcp_assay.errors import AssayError
from mcp_assay.processes import usable_cores

_RESET_SECONDS = 1.0
# Once each core has a process, a case waits this long for one before another is started.
_PATIENCE_SECONDS = 0.3


class Pool:
    """Starts its first process at once, since an SDK can take most of a second to load."""

    def __init__(self, environment: Environment, stem: Path, spawn: bool) -> None:
        self.environment = environment
        self.tap: Tap = lambda sender, line: None  # for the processes that greet from now on
        self.is_long_run = False  # It will need every part of the SDK.
        self._addresses = (Path(f"{stem}-{number}.sock") for number in count())
        self._spawn = spawn
        self._hello: Hello | None = None
        self._processes: set[StartedWorker] = set()  # until they are reaped
        self._killed: list[StartedWorker] = []
        self._first = self._start()
        self._fresh: list[Worker] = []  # idle, and never used
        self._used: list[Worker] = []  # idle after a case
        self._starting = self._busy = self._wanted = 0
        self._failure: AdapterFault | None = None
        self._changed, self._restart = asyncio.Event(), asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    async def hello(self, seconds: float = START_SECONDS) -> Hello:
        if self._hello is None:
            try:
                self._hello = await self._first.greet(self.tap, seconds)
            except AdapterFault as fault:
                raise AssayError(f"{self.environment.label} did not start: {fault}") from None
            if self._forks:
                self._in_background(self._watch(self._first))
            else:
                self._fresh.append(self._first)
        return self._hello

    @cached_property
    def cores(self) -> int:
        """Its share of them, which is set lower if the runner has forks."""
        return usable_cores()

    @property
    def _forks(self) -> bool:
        return "fork" in self._reuse

    @property
    def _reuse(self) -> str:
        return "" if self._spawn or self._hello is None else self._hello.reuse or ""

    async def lend(self, is_exclusive: bool, serves_stdio: bool) -> Worker:
        """A process for one side of a case. An exclusive one serves no other case."""
        may_reuse = "reset" in self._reuse and not is_exclusive
        if not self._forks:
            worker = await self._idle_process(may_reuse)
        elif may_reuse and self._used:
            worker = self._used.pop()
        else:
            worker = ForkedWorker(await self._parent(), may_reuse, self.is_long_run)
            with anyio.CancelScope(shield=True):
                await worker.start(serves_stdio and not may_reuse)
        self._busy += 1
        is_new = isinstance(worker, StartedWorker) and not worker.is_reused
        if is_new and (may_reuse or not serves_stdio):
            with anyio.CancelScope(shield=True):
                await cast(StartedWorker, worker).drain_output()
        worker.is_reused = may_reuse
        worker.log.clear()
        return worker

    def take_back(self, worker: Worker) -> None:
        worker.channel.abandon()
        if worker.is_reused:
            self._in_background(self._reset(worker))
        else:
            self._busy -= 1
            self._kill(worker)

    def close(self) -> None:
        """End every process."""
        for task in self._tasks:
            task.cancel()
        for worker in (*self._used, *self._processes):
            worker.kill()

    def reap(self) -> None:
        for started in self._processes:
            started.process.stop()

    def _start(self) -> StartedWorker:
        self._processes.add(started := StartedWorker(self.environment, next(self._addresses)))
        return started

    def _kill(self, worker: Worker) -> None:
        """Waiting for its end would hold up every case, so it is reaped on a later turn."""
        worker.kill()
        if not isinstance(worker, StartedWorker):
            return
        for gone in [each for each in self._killed if each.process.exit_status() is not None]:
            gone.process.stop()
            self._killed.remove(gone)
            self._processes.discard(gone)
        self._killed.append(worker)

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def _announce(self) -> None:
        self._changed.set()
        self._changed.clear()

    async def _parent(self) -> StartedWorker:
        """The process that forks, started again if it has died."""
        async with self._restart:
            if self._first.channel.closed.is_set():
                started = self._start()
                await started.greet(self.tap)
                self._first = started
                self._in_background(self._watch(started))
        return self._first

    async def _watch(self, parent: StartedWorker) -> None:
        await parent.drain_output()
        await parent.channel.closed.wait()
        parent.kill()  # Its children are in its process group.

    async def _idle_process(self, may_reuse: bool) -> Worker:
        if may_reuse and self._busy + self._starting >= self.cores:
            with anyio.move_on_after(_PATIENCE_SECONDS):
                while not self._used:
                    await self._changed.wait()
        self._wanted += 1
        try:
            while not (idle := (may_reuse and self._used) or self._fresh):
                while self._starting < min(self._wanted, self.cores):
                    self._start_spare()
                await self._changed.wait()
                if failure := self._failure:
                    self._failure = None
                    raise AdapterFault(f"the adapter did not start again: {failure}")
        finally:
            self._wanted -= 1
        worker = idle.pop()
        if not (may_reuse or self._fresh or self._starting):
            self._start_spare()  # The next case is likely to want one as well.
        return worker

    def _start_spare(self) -> None:
        self._starting += 1
        self._in_background(self._await_spare(self._start()))

    async def _await_spare(self, started: StartedWorker) -> None:
        try:
            await started.greet(self.tap)
            self._fresh.append(started)
        except AdapterFault as fault:
            self._failure = fault
            self._kill(started)
        self._starting -= 1
        self._announce()

    async def _reset(self, worker: Worker) -> None:
        reply = None
        if not worker.channel.closed.is_set():
            with anyio.move_on_after(_RESET_SECONDS):
                reply = await worker.channel.unless_closed(worker.channel.submit(Reset(next_id())))
        self._busy -= 1
        if isinstance(reply, Done):
            worker.channel.forget_commands()
            self._used.append(worker)
        else:
            self._kill(worker)
        self._announce()
