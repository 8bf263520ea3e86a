"""Carries out steps. A new kind of step is a method here and an entry in the language's schema."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeAlias

import anyio

from mcp_assay.protocol.jsonrpc import is_request, is_response
from mcp_assay.run.context import Cast
from mcp_assay.run.fixtures import part
from mcp_assay.run.observation import StepEnd, traffic
from mcp_assay.run.outcome import DONE, Outcome, ScenarioFault
from mcp_assay.run.peers.base_client import Pending, list_tools
from mcp_assay.run.peers.raw_client import RawDriver
from mcp_assay.scenario.matchers import mismatch
from mcp_assay.scenario.model import SAVED, Step, fill
from mcp_assay.vocabulary import Json, JsonObject
from mcp_assay.wire.recording import Mark

_Action: TypeAlias = Callable[[Json], Awaitable[Outcome]]


class _Call(NamedTuple):
    pending: Pending
    tool: str | None  # None for a `request`
    mark: Mark


class Performer:
    def __init__(self, cast: Cast) -> None:
        self._cast, self._wire = cast, cast.stage.wire
        self._client, self._server, self._catalogue = cast.client, cast.server, cast.catalogue
        self._saved: JsonObject = {}
        self._flying: dict[str, _Call] = {}
        self._greeting = cast.greeting
        self._last_tool: str | None = None
        self._finished: _Call | None = None
        self._previous = StepEnd(Mark(), DONE)

    async def resolve(self, value: Json) -> Json:
        """The value with its placeholders filled in."""
        return fill(await self._cast.documents.publish(value), {SAVED: self._saved.__getitem__})

    async def perform(self, step: Step, mark: Mark) -> StepEnd:
        action: _Action = getattr(self, f"_{step.kind.replace('-', '_')}")
        self._forget_call()
        outcome = await action(await self.resolve(step.argument))
        end = StepEnd(mark, outcome, self._last_tool)
        if call := self._finished:
            # The answer to a call in flight may have crossed before the step that awaits it.
            since = min(mark, call.mark)
            end = StepEnd(since, outcome, self._last_tool, call.tool, call.pending.progress())
        if step.kind != "save":
            self._previous = end
        return end

    def _forget_call(self) -> None:
        self._finished = None

    @property
    def _raw(self) -> RawDriver:
        if not isinstance(self._client, RawDriver):
            raise ScenarioFault("this step needs the raw client")
        return self._client

    async def _connect(self, options: JsonObject) -> Outcome:
        greeting, self._greeting = self._greeting, None
        return greeting or await self._cast.connect(options)

    async def _disconnect(self, _: JsonObject) -> Outcome:
        return await self._client.disconnect()

    async def _listen(self, options: JsonObject) -> Outcome:
        return await self._client.listen(options)

    async def _list(self, options: JsonObject) -> Outcome:
        return await list_tools(self._client.page, options.get("cursor"), options.get("pages"))

    async def _call(self, options: JsonObject) -> Outcome:
        self._last_tool = options["tool"]
        return await self._fly(self._client.call, options, options["tool"])

    async def _request(self, options: JsonObject) -> Outcome:
        self._note_tool(options)
        return await self._fly(self._raw.request, options, None)

    async def _send(self, options: JsonObject) -> Outcome:
        if isinstance(self._client, RawDriver):
            self._note_tool(options.get("message"))
            return await self._client.send(options)
        message = options.get("message")
        start = len(self._wire.entries)
        await self._server.push(message, options.get("text"))
        is_asked = is_request(message)
        if not options.get("reply", is_asked):
            return DONE

        def response() -> JsonObject | None:
            sent = (e for e in self._wire.entries[start:] if e.sender == "client")
            fitting = (e for e in sent if e.answers is None or e.answers == message or not is_asked)
            return next((e.message for e in fitting if is_response(e.message)), None)

        return Outcome.of_response(None, await self._wire.until(response))

    def _note_tool(self, request: Json) -> None:
        if mismatch({"method": "tools/call", "params": {"name": {"$$type": "string"}}}, request):
            return
        self._last_tool = request["params"]["name"]

    async def _fly(
        self,
        start: Callable[[JsonObject], Awaitable[Pending]],
        options: JsonObject,
        tool: str | None,
    ) -> Outcome:
        taken, mark = self._catalogue.taken, self._wire.mark()
        call = _Call(await start(options), tool, mark)
        if "as" not in options:
            return await self._land(call)
        self._flying[options["as"]] = call
        # Nothing tells us when the user's own server has a call in hand.
        if self._cast.own is None:
            await self._wire.until(
                lambda: self._catalogue.taken > taken or call.pending.is_settled()
            )
        return DONE

    async def _land(self, call: _Call) -> Outcome:
        self._finished = call
        self._last_tool = call.tool or self._last_tool
        return await call.pending.outcome()

    async def _await(self, name: str) -> Outcome:
        return await self._land(self._flying[name])

    async def _cancel(self, name: str) -> Outcome:
        return await self._flying[name].pending.cancel()

    async def _drop(self, name: str) -> Outcome:
        self._flying[name].pending.drop()
        return DONE

    async def _release(self, tool: str) -> Outcome:
        self._catalogue.release(tool)
        return DONE

    async def _pause(self, seconds: float) -> Outcome:
        with self._cast.stage.alarm.paused():
            await anyio.sleep(seconds)
        return DONE

    async def _shut_down(self, _: JsonObject) -> Outcome:
        await self._server.shut_down()
        return DONE

    async def _mutate_schema(self, change: JsonObject) -> Outcome:
        notifies = change.get("notify", True)
        if notifies and (listening := await self._client.listen({})).error:
            return listening
        changes = self._client.changes
        tools = self._catalogue.tools
        if refusal := await self._server.change(*self._catalogue.mutate(change)):
            self._catalogue.tools = tools
            return Outcome.failure("refused", message=refusal)
        if isinstance(self._client, RawDriver):
            self._client.forget_listing()
        if notifies:
            await self._server.announce()
            await self._wire.until(lambda: self._client.changes > changes)
        return DONE

    async def _wait(self, awaited: JsonObject) -> Outcome:
        ((what, matcher),) = awaited.items()
        if what == "cancelled":
            self._last_tool = matcher
            await self._wire.until(lambda: self._catalogue.usage[matcher].cancelled)
            return DONE
        position = self._previous.mark.entries

        def found() -> Outcome | None:
            nonlocal position
            fresh, position = self._wire.entries[position:], len(self._wire.entries)
            sent = (entry.message for entry in fresh if entry.sender == what and not entry.aside)
            return next((Outcome(m) for m in sent if mismatch(matcher, m) is None), None)

        return await self._wire.until(found)

    async def _save(self, pointers: dict[str, str]) -> Outcome:
        crossed = traffic(self._wire, self._previous.mark)
        first_exchange = next(iter(crossed["http"]), None)
        whole = self._previous.outcome.observed | {"wire": crossed, "http": first_exchange}
        self._saved |= {name: part(whole, pointer) for name, pointer in pointers.items()}
        return DONE
