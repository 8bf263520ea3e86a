"""An adapter's worker as a case uses it: its questions answered, its end noticed."""

import asyncio
import signal
from collections import defaultdict
from collections.abc import Callable

import anyio

from mcp_assay.adapters.adapter import START_SECONDS, Adapter
from mcp_assay.adapters.worker import AdapterFault, Reply, Worker, understand
from mcp_assay.run.fixtures import Catalogue
from mcp_assay.run.outcome import Breakdown
from mcp_assay.run.stage import Stage
from mcp_assay.vocabulary import Json, JsonObject
from mcp_assay.wire.stdio import Fifo, LogTail

# No SDK ends itself with these, so somebody else ended the worker.
_OUTSIDE_SIGNALS = {signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP}


class Hosted:
    def __init__(self, worker: Worker, stage: Stage, catalogue: Catalogue) -> None:
        self.worker = worker
        self.changes = 0  # list-changed notifications that its client has taken in
        self.progress: defaultdict[int, list[JsonObject]] = defaultdict(list)
        self.may_exit: Callable[[], bool] = lambda: False
        self.ended = asyncio.Event()
        self._stage, self._catalogue = stage, catalogue
        self._log = LogTail()
        self._has_started = False
        self._held: dict[int, JsonObject] = {}

    @classmethod
    async def start(
        cls, adapter: Adapter, stage: Stage, catalogue: Catalogue, dedicated: bool
    ) -> "Hosted":
        self = cls(await adapter.worker(), stage, catalogue)
        stage.stack.callback(self.worker.close)
        stderr = Fifo(stage.path())
        stage.stack.callback(stderr.let_go)
        stage.stack.callback(self._log.close)
        await self._log.follow(stderr.take("read"))
        stage.tasks.start(self._attend())
        with stage.alarm.paused(), anyio.move_on_after(START_SECONDS):
            await self.command("start", stderr=str(stderr.path), dedicated=dedicated)
            self._has_started = True
            return self
        raise AdapterFault(f"the adapter had no worker ready after {START_SECONDS} s")

    async def command(self, op: str, **fields: Json) -> Reply:
        return await self.worker.command(op, **fields)

    async def sync(self, op: str = "sync") -> None:
        """Return once every earlier event is in; if the worker has died, the alarm rings."""
        if not self.ended.is_set():
            reply = self.worker.submit(op)[1]
            reply.add_done_callback(lambda _: self._stage.wire.touch())
            await self._stage.wire.until(lambda: reply.done() or self.ended.is_set())
            if reply.done():
                understand(reply.result())

    async def _attend(self) -> None:
        end = await self.worker.read(self._hear)
        number = _signal_number(end.get("signal"))
        how = f"signal {number}" if number else f"status {end.get('code')}"
        if number in _OUTSIDE_SIGNALS:
            raise AdapterFault(f"the adapter's worker was ended from outside, by {how}")
        if not self._has_started:
            raise AdapterFault(f"the adapter's worker exited with {how} on starting\n{self._log}")
        if not self.may_exit():
            expected = "the SDK's process keeps running"
            got = f"it exited with {how}\n{self._log}".rstrip()
            raise Breakdown("crash", "stays-up", expected, got)
        self.ended.set()
        self._stage.wire.touch()

    def _hear(self, message: JsonObject) -> None:
        if "ask" in message:
            self._stage.tasks.start(self._answer(message))
            return
        match message["event"]:
            case "ran":
                self._catalogue.ran(message["tool"], message["arguments"])
            case "cancelled":
                self._catalogue.cancelled(message["tool"])
            case "progress":
                self.progress[message["call"]].append(message["report"])
            case "tools-changed":
                self.changes += 1
            case "unsupported" | "fault":
                understand({message["event"]: message.get("reason") or message.get("traceback")})
            case "wire":
                self._stage.wire.note(message["from"], message["message"])
            case other:
                raise AdapterFault(f"the adapter sent an unknown event: {other}")
        self._stage.wire.touch()

    async def _answer(self, question: JsonObject) -> None:
        match question["op"]:
            case "list":
                answer = self._catalogue.page(question.get("cursor"))
            case "handle":
                answer = self._catalogue.handle(question["tool"], question["arguments"])
                if "waits" in answer:
                    self._held[question["ask"]] = answer
                    answer = {"waits": True, "progress": answer.get("progress", [])}
            case "resume":
                answer = await self._catalogue.resume(self._held.pop(question["call"]))
            case other:
                raise AdapterFault(f"the adapter asked an unknown question: {other}")
        self.worker.answer(question, answer)


def _signal_number(given: int | str | None) -> int | None:
    return signal.Signals[given].value if isinstance(given, str) else given
