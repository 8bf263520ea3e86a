"""The SDK's client, used as an application would: inside its `async with` block."""

import asyncio
from collections.abc import Awaitable, Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import anyio
from anyio.abc import TaskGroup
from mcp import types

from assay_adapter.channel import Channel
from assay_adapter.majors import sdk
from assay_adapter.majors.interface import Target
from assay_adapter.outcomes import JsonObject, Raised, Unsupported, sdk_call

_GUARD_NEEDS = ("jsonschema", "jsonschema_rs", "regress", "rfc8785")


def client_kinds() -> list[str]:
    return ["sdk", "guarded"] if all(map(find_spec, _GUARD_NEEDS)) else ["sdk"]


class Client:
    _connected: Any
    _block: TaskGroup

    def __init__(self, channel: Channel, target: Target, command: JsonObject) -> None:
        self._channel = channel
        # The guard has a `connect` of its own, and what that gives subscribes by itself.
        kind = sdk if command["client"] == "sdk" else import_module("assay_adapter.guarded")
        options: JsonObject = {"message_handler": self._on_message}
        if command.get("answers") is not None:
            options["elicitation_callback"] = _answering(command["answers"])
        if command.get("pin"):
            options |= sdk.pin(command["revision"])
        self._connecting = kind.connect(target, options)
        self._calls: dict[int, anyio.CancelScope] = {}
        self._listening = kind is not sdk
        self._ready: asyncio.Future[None] = asyncio.Future()
        # Its result is what escaped the client's block, if anything did.
        self._ended: asyncio.Future[Exception | None] = asyncio.Future()

    async def live(self) -> None:
        """Holds the client open until it is closed or breaks."""
        try:
            async with self._connecting as self._connected, anyio.create_task_group() as tasks:
                self._block = tasks
                self._ready.set_result(None)
                await anyio.sleep_forever()
        except Exception as error:
            self._ended.set_result(error)
        else:
            self._ended.set_result(None)

    async def connected(self) -> None:
        await self._unless_ended(self._ready)

    async def list_tools(self, cursor: str | None) -> JsonObject:
        options = sdk.list_options(cursor)
        return _dump(await self._within_block(self._connected.list_tools(**options)))

    async def call_tool(self, command: JsonObject) -> JsonObject:
        async def on_progress(progress: float, total: float | None, message: str | None) -> None:
            report = {"progress": progress, "total": total, "message": message}
            given = {key: value for key, value in report.items() if value is not None}
            self._channel.emit("progress", call=command["id"], report=given)

        options = sdk.call_options(command.get("timeout"), command.get("meta"))
        if command.get("progress"):
            options["progress_callback"] = on_progress
        call = self._connected.call_tool(command["name"], command.get("arguments"), **options)
        scope = self._calls[command["id"]] = anyio.CancelScope()
        return _dump(await self._within_block(call, scope))

    async def cancel(self, call: int) -> None:
        self._calls[call].cancel()

    async def listen(self) -> None:
        if not self._listening and (subscription := sdk.subscription(self._connected)):
            await self._within_block(self._block.start(self._drain, subscription))
            self._listening = True

    async def close(self) -> None:
        if not self._ended.done():
            self._block.cancel_scope.cancel()
            if error := await self._ended:
                raise Raised(error)

    async def _drain(self, subscription: Any, *, task_status: Any) -> None:
        """Changes reach `_on_message` as well, in both eras, and are reported from there."""
        async with subscription as changes:
            task_status.started()
            try:
                async for _ in changes:
                    pass
            except Exception:  # A lost subscription leaves the client usable.
                self._listening = False

    async def _on_message(self, message: object) -> None:
        if isinstance(getattr(message, "root", message), types.ToolListChangedNotification):
            self._channel.emit("tools-changed")

    async def _within_block(
        self, call: Awaitable[Any], scope: anyio.CancelScope | None = None
    ) -> Any:
        """A transport that breaks cancels the block, and the error comes out of its end."""
        outcome: asyncio.Future[Any] = asyncio.Future()

        async def attempt() -> None:
            try:
                with scope or anyio.CancelScope(), sdk_call():
                    outcome.set_result(await call)
            except (Raised, Unsupported) as ending:
                outcome.set_exception(ending)
            if not outcome.done():
                outcome.set_exception(Raised(asyncio.CancelledError("the caller cancelled")))

        if not self._block.cancel_scope.cancel_called:
            self._block.start_soon(attempt)
        return await self._unless_ended(outcome)

    async def _unless_ended(self, outcome: asyncio.Future[Any]) -> Any:
        await asyncio.wait([outcome, self._ended], return_when=asyncio.FIRST_COMPLETED)
        if outcome.done():
            return outcome.result()
        raise Raised(self._ended.result() or asyncio.CancelledError("the client was closed"))


def _answering(answers: JsonObject) -> Callable[..., Awaitable[types.ElicitResult]]:
    result = types.ElicitResult.model_validate(answers)

    async def elicit(context: object, params: object) -> types.ElicitResult:
        return result

    return elicit


def _dump(result: types.Result) -> JsonObject:
    """Only the fields that were set, so that null and absent stay apart."""
    return result.model_dump(by_alias=True, exclude_unset=True)
