"""The SDK's client, used as an application would: inside its `async with` block."""

import asyncio
from collections.abc import Awaitable, Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import anyio
from anyio.abc import TaskGroup
from mcp import types

from assay_adapter.channel import Channel, JsonObject, Raised, Unsupported, sdk_call
from assay_adapter.sdk import sdk
from assay_adapter.sdk.interface import TRANSPORTS, Target

_GUARD_NEEDS = ("jsonschema", "jsonschema_rs", "regress", "rfc8785")
_ROOT = Path(__file__).resolve().parents[2].parent
# A wheel carries the adapters inside the package; a checkout keeps them beside `runner/`.
RUNNER = _ROOT if (_ROOT / "guard").is_dir() else _ROOT / "runner" / "mcp_assay"


def features() -> JsonObject:
    shared = {"transports": TRANSPORTS, "methods": list(_REQUESTS)}
    options = ["elicitation", "progress", "timeout", *sdk.client_options]
    clients = {"sdk": {**shared, "options": [*options, "cursor"]}}
    if RUNNER.is_dir() and all(map(find_spec, _GUARD_NEEDS)):
        clients["guarded"] = {**shared, "options": options}  # It lists every page itself.
    return clients


class Client:
    _connected: Any
    _block: TaskGroup

    def __init__(self, channel: Channel, target: Target, command: JsonObject) -> None:
        self._channel = channel
        # The guard has a `connect` of its own, and what that gives subscribes by itself.
        kind = sdk if command["client"] == "sdk" else import_module("assay_adapter.guarded")
        options: JsonObject = {"message_handler": self._on_message}
        if command["options"].get("elicitation"):
            options["elicitation_callback"] = self._on_elicitation
        if command["options"].get("pin"):
            options |= sdk.pin(command["revision"])
        self._connecting = kind.connect(target, options)
        self._requests: dict[int, anyio.CancelScope] = {}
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

    async def request(self, command: JsonObject) -> JsonObject | None:
        scope = self._requests[command["id"]] = anyio.CancelScope()
        result = await self._within_block(_REQUESTS[command["method"]](self, command), scope)
        # Only the fields that were set, so that null and absent stay apart.
        return None if result is None else result.model_dump(by_alias=True, exclude_unset=True)

    async def cancel(self, request: int) -> None:
        self._requests[request].cancel()

    async def close(self) -> None:
        if not self._ended.done():
            self._block.cancel_scope.cancel()
            if error := await self._ended:
                raise Raised(error)

    def list_tools(self, command: JsonObject) -> Any:
        cursor = command["params"].get("cursor")
        return self._connected.list_tools(**({} if cursor is None else sdk.list_options(cursor)))

    def call_tool(self, command: JsonObject) -> Any:
        async def on_progress(progress: float, total: float | None, message: str | None) -> None:
            report = {"progress": progress, "total": total, "message": message}
            given = {key: value for key, value in report.items() if value is not None}
            self._channel.send(
                "notified", method="notifications/progress", params=given, request=command["id"]
            )

        params = command["params"]
        options = sdk.call_options(command["options"].get("timeout"), params.get("_meta"))
        if command["options"].get("progress"):
            options["progress_callback"] = on_progress
        return self._connected.call_tool(params["name"], params.get("arguments"), **options)

    async def listen(self, _: JsonObject) -> None:
        if not self._listening and (subscription := sdk.subscription(self._connected)):
            await self._block.start(self._drain, subscription)
            self._listening = True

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
            self._channel.send("notified", method="notifications/tools/list_changed", params={})

    async def _on_elicitation(self, context: object, params: Any) -> types.ElicitResult:
        asked = params.model_dump(by_alias=True, exclude_unset=True)
        with self._channel.handling("elicitation/create", asked) as handler:
            answer = await self._channel.answer(handler)
        try:
            return types.ElicitResult.model_validate(answer["result"])
        except Exception:
            self._channel.abort()

    async def _within_block(self, call: Awaitable[Any], scope: anyio.CancelScope) -> Any:
        """A transport that breaks cancels the block, and the error comes out of its end."""
        outcome: asyncio.Future[Any] = asyncio.Future()

        async def attempt() -> None:
            try:
                with scope, sdk_call():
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


# Each gives the SDK's own call for a method, to be awaited.
_REQUESTS: dict[str, Callable[[Client, JsonObject], Awaitable[Any]]] = {
    "tools/list": Client.list_tools,
    "tools/call": Client.call_tool,
    "subscriptions/listen": Client.listen,
}
