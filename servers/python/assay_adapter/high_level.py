"""The high-level reference server: each tool is a typed function."""

import inspect
from collections.abc import Callable
from typing import Any

from mcp import types

from assay_adapter.channel import Channel
from assay_adapter.handling import handle
from assay_adapter.majors import sdk
from assay_adapter.native import native_function
from assay_adapter.outcomes import JsonObject, Unsupported, sdk_call
from assay_adapter.signatures.functions import typed_function

_SCHEMAS = ("inputSchema", "outputSchema")
_OPTIONS: dict[str, tuple[str, Callable[[Any], object]]] = {
    "name": ("name", lambda value: value),
    "title": ("title", lambda value: value),
    "description": ("description", lambda value: value),
    "annotations": ("annotations", types.ToolAnnotations.model_validate),
    "icons": ("icons", lambda icons: [types.Icon.model_validate(icon) for icon in icons]),
    "_meta": ("meta", lambda value: value),
}


class HighLevelServer:
    def __init__(self, channel: Channel, *, paged: bool) -> None:
        if paged:
            raise Unsupported("the high-level server lists all its tools on one page")
        self._channel = channel
        self._names: set[str] = set()
        self._app, self.server = sdk.high_level()

    def add_tool(self, tool: JsonObject) -> None:
        definition = tool["definition"]
        fields = {field: value for field, value in definition.items() if field not in _SCHEMAS}
        accepted = inspect.signature(self._app.add_tool).parameters
        for field in fields:
            if field not in _OPTIONS or _OPTIONS[field][0] not in accepted:
                raise Unsupported(f"the high-level server cannot set a tool's `{field}`")
        if native := tool.get("native"):
            function = native_function(native, definition["name"], self._channel)
        else:
            function = self._scripted_function(definition)
        with sdk_call():
            options = {_OPTIONS[field][0]: _OPTIONS[field][1](fields[field]) for field in fields}
            self._app.add_tool(function, **options)
        self._names.add(definition["name"])

    async def set_tool(self, tool: JsonObject) -> None:
        # Adding under a name that is taken keeps the old tool.
        if (name := tool["definition"]["name"]) in self._names:
            await self.remove_tool(name)
        self.add_tool(tool)

    async def remove_tool(self, name: str) -> None:
        if not hasattr(self._app, "remove_tool"):
            raise Unsupported("this release's high-level server cannot remove or replace a tool")
        with sdk_call():
            self._app.remove_tool(name)
        self._names.discard(name)

    def _scripted_function(self, definition: JsonObject) -> Callable[..., Any]:
        async def body(context: Any, arguments: JsonObject) -> Any:
            name, report = definition["name"], context.report_progress
            return await handle(self._channel, name, arguments, report, _conclude)

        return typed_function(definition, sdk.context_type, body)


def _conclude(answer: JsonObject) -> Any:
    if "fails" in answer:
        raise sdk.tool_error(answer["fails"])
    # Unvalidated, so that any check of the output is the SDK's own.
    return answer["plain"] if "plain" in answer else sdk.high_level_return(answer["result"])
