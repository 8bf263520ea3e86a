"""What a scripted tool does when it is called: whatever the runner says."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from assay_adapter.channel import Channel
from assay_adapter.majors import sdk
from assay_adapter.majors.interface import ReportProgress
from assay_adapter.outcomes import JsonObject, Unsupported


async def handle(
    channel: Channel,
    tool: str,
    arguments: JsonObject,
    report: ReportProgress,
    conclude: Callable[[JsonObject], Any],
) -> Any:
    """`conclude` turns an answer with `result` or `fails` into what this API's handlers return."""
    with reporting_cancellation(channel, tool):
        answer = await channel.ask("handle", tool=tool, arguments=arguments)
        for step in answer.get("progress") or ():
            await report(step["progress"], step.get("total"), step.get("message"))
        if answer.get("waits"):
            answer = await channel.ask("resume", call=answer["answer"])
    raise_if_told(answer)
    try:
        return conclude(answer)
    except Unsupported as reason:
        channel.emit("unsupported", reason=str(reason))
        # Any answer to the call would be judged as the SDK's.
        await asyncio.Future()
    except (sdk.tool_error, ValidationError):  # The SDK's own, as an application would meet them.
        raise
    except Exception:
        channel.abort()


def raise_if_told(answer: JsonObject) -> None:
    if "raises" in answer:
        raise sdk.protocol_error(answer["raises"])
    if "crashes" in answer:
        raise RuntimeError(answer["crashes"])


@contextmanager
def reporting_cancellation(channel: Channel, tool: str) -> Iterator[None]:
    try:
        yield
    except asyncio.CancelledError:
        channel.emit("cancelled", tool=tool)
        raise
