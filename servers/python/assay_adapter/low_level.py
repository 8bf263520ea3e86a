"""The low-level reference server: its two handlers ask the runner what to return."""

from typing import Any

from assay_adapter.channel import Channel
from assay_adapter.handling import handle, raise_if_told
from assay_adapter.majors import sdk
from assay_adapter.majors.interface import ReportProgress, Server
from assay_adapter.outcomes import JsonObject


def low_level_server(channel: Channel, *, paged: bool) -> Server:
    async def list_tools(cursor: str | None) -> JsonObject:
        answer = await channel.ask("list", cursor=cursor)
        raise_if_told(answer)
        page: JsonObject = answer["result"]
        return page

    async def call_tool(name: str, arguments: JsonObject, report: ReportProgress) -> Any:
        return await handle(channel, name, arguments, report, sdk.low_level_return)

    return sdk.low_level(list_tools, call_tool, paged=paged)
