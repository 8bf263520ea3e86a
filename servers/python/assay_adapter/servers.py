"""The two reference servers, and what the greeting says of them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from mcp import types

from assay_adapter.channel import Channel, JsonObject, Unsupported, sdk_call
from assay_adapter.handlers import Handler
from assay_adapter.native import Importer, native_function
from assay_adapter.sdk import sdk
from assay_adapter.sdk.interface import (
    TOOL_METHODS,
    TRANSPORTS,
    Conclude,
    HighLevelApi,
    Server,
    completion_params,
    completion_return,
    decoded,
    only,
    result_of,
    takes,
)
from assay_adapter.signatures.functions import prompt_schema, template_schema, typed_function
from assay_adapter.signatures.source import call_of, source_of

METHODS = [
    *TOOL_METHODS,
    *("resources/list", "resources/templates/list", "resources/read"),
    *("prompts/list", "prompts/get", "completion/complete"),
]
# Every release has these, so a checkout that has lost one fails.
_OPTIONS = [
    *("stateless", "json", "resumable", "allowed-hosts", "allowed-origins", "state"),
    *("instructions", "do.log", "do.sample", "do.elicit", "do.roots", "do.timeout"),
    *("context.meta", "context.headers", "context.client"),
]
# A low-level handler gets an answer as it came, keeps the subscribers and writes its whole result.
_LOW_LEVEL_LEAVES = [
    "elicit.server-validates",
    "http.event-ids-unique",  # The application's event store makes the ids.
    "resource.update-only-subscribed",
    "resource/subscribed-twice",
    "completion.at-most-100",
]
_KEYS = {"tool": "name", "prompt": "name", "resource": "uri", "template": "uriTemplate"}
# The fields that a function's signature says.
_SIGNED = {"tool": ("inputSchema", "outputSchema"), "prompt": ("arguments",)}
_TOOL_FIELDS = ("title", "description", "annotations", "icons", "_meta")
_PARAMETERS = {"_meta": "meta", "mimeType": "mime_type"}  # Where not named as the field is.
_OBJECT = {"type": "object", "properties": {"text": {"type": "string", "minLength": 1}}}


def features() -> JsonObject:
    app = sdk.high_level_type
    options = ["block", *sdk.high_level_options]
    options += tool_options(app.add_tool)
    if hasattr(app, "remove_tool"):
        options += ["update", "update.handler"]
    return {
        "low-level": {
            "transports": TRANSPORTS,
            "methods": [*METHODS, "resources/subscribe"],
            "options": [*_OPTIONS, *sdk.low_level_options],
            "leaves": [*_LOW_LEVEL_LEAVES, *sdk.low_level_leaves],
        },
        "high-level": {
            "transports": TRANSPORTS,
            "methods": [*METHODS, *sdk.high_level_methods],
            "options": [*_OPTIONS, *options],
            "leaves": ["complete/optional-argument"],  # One function gets every completion.
        },
    }


def tool_options(register: Callable[..., Any]) -> list[str]:
    return [f"tool.{f}" for f in _TOOL_FIELDS if takes(register, _PARAMETERS.get(f, f))]


def low_level_server(channel: Channel, options: JsonObject) -> Server:
    return sdk.low_level(Handler(channel).run, options)


class HighLevelServer:
    """Each tool, resource, template and prompt is a typed function."""

    api: HighLevelApi = sdk
    # With `alias`, some releases would call a function by the alias and others by the name.
    alias = "validation_alias"
    importer: Importer = staticmethod(__import__)

    def __init__(self, channel: Channel, serve: JsonObject) -> None:
        self._channel = channel
        self._added: dict[tuple[str, str], JsonObject] = {}  # By kind, and by name or URI.
        self._app, self.server = self.api.high_level(serve["options"], serve["revision"])
        for primitive in serve["primitives"]:
            self._add(primitive)
        if "completion/complete" in serve["options"].get("methods", ()):
            with sdk_call():
                self._app.completion()(self._complete)

    @classmethod
    def warm_up(cls) -> None:
        app, _ = cls.api.high_level({}, sdk.revisions[-1])
        definition = {"name": "unused", "inputSchema": _OBJECT, "outputSchema": _OBJECT}
        app.tool()(typed_function(definition, cls.api.context_type, lambda *_: None, cls.alias))

    def set(self, primitive: JsonObject) -> None:
        # Adding under a name that is taken keeps the old one.
        if identity_of(primitive) in self._added:
            self.remove(primitive)
        self._add(primitive)

    def remove(self, primitive: JsonObject) -> None:
        kind, name = identity_of(primitive)
        if not (remove := getattr(self._registry(), f"remove_{kind}", None)):
            raise Unsupported(f"this release's high-level server cannot remove a {kind}")
        with sdk_call():
            remove(name)
        self._added.pop((kind, name), None)

    def alter(self, change: JsonObject) -> None:
        raise NotImplementedError("`alter` is not among this server's features")

    def _registry(self) -> Any:
        """What has the calls that remove a primitive."""
        return self._app

    def _add(self, primitive: JsonObject) -> Any:
        """Returns what the SDK's decorator does."""
        (kind, key), definition = identity_of(primitive), primitive["definition"]
        function = self._function(primitive)
        decorator = "resource" if kind == "template" else kind
        register = getattr(self._app, decorator)
        fields = definition.keys() - {"uri", "uriTemplate", *_SIGNED.get(kind, ())}
        for field in fields:
            if not takes(register, _PARAMETERS.get(field, field)):
                raise Unsupported(
                    f"this release's high-level server cannot set a {kind}'s `{field}`"
                )
        if not primitive.get("native"):
            named = {_PARAMETERS.get(f, f): definition[f] for f in sorted(fields)}
            call = call_of(f"app.{decorator}", [] if kind in _SIGNED else [key], named)
            self._channel.send("built", code=source_of(function, call))
        with sdk_call():
            options = {_PARAMETERS.get(f, f): _typed(kind, f, definition[f]) for f in fields}
            added = register(*([] if kind in _SIGNED else [key]), **options)(function)
        self._added[kind, key] = primitive
        return added

    def _function(self, primitive: JsonObject) -> Callable[..., Any]:
        (kind, key), definition = identity_of(primitive), primitive["definition"]
        api = self.api
        if native := primitive.get("native"):
            return native_function(native, key, self._channel, api.context_type, self.importer)
        handler = Handler(self._channel, primitive.get("handler"))
        method = {"tool": "tools/call", "prompt": "prompts/get"}.get(kind, "resources/read")

        def asked(context: Any, arguments: JsonObject) -> tuple[str, JsonObject, Conclude]:
            if kind in ("tool", "prompt"):
                conclude = self._tool_return if kind == "tool" else self._prompt_return
                return method, {"name": key, "arguments": arguments}, conclude
            if kind == "resource":
                return method, {"uri": key}, partial(self._resource_return, definition, key)
            uri = api.uri_read(context, key, arguments)
            params = {"uri": uri, "arguments": arguments}
            return method, params, partial(self._resource_return, definition, uri)

        async def awaits(context: Any, arguments: JsonObject) -> Any:
            return await handler.run(*asked(context, arguments), api.actions(self._app, context))

        def blocks(context: Any, arguments: JsonObject) -> Any:
            return handler.block(*asked(context, arguments))

        if kind == "prompt":
            definition = definition | {"inputSchema": prompt_schema(definition)}
        elif kind == "template":
            definition = definition | {"inputSchema": template_schema(key, api.template_operators)}
        context_type = api.context_type if kind in api.kinds_with_context else None
        body = blocks if primitive.get("blocks") else awaits
        return typed_function(definition, context_type, body, self.alias)

    async def _complete(self, *given: Any) -> Any:
        """The SDK takes one function for all, which gives None where it has nothing to offer."""
        params = completion_params(*given)
        ref = params["ref"]
        identity = ("prompt", ref["name"]) if "name" in ref else ("template", ref["uri"])
        if identity not in self._added:
            await Handler(self._channel).skip(
                "this API leaves it to the application to refuse an unknown reference"
            )
        if params["argument"]["name"] not in self._added[identity].get("completes", ()):
            return None
        return await Handler(self._channel).run(
            "completion/complete", params, completion_return, self.api.actions(self._app, None)
        )

    def _tool_return(self, answer: JsonObject) -> Any:
        result = result_of(answer, self.api.tool_error)
        # Unvalidated, so that any check of the output is the SDK's own.
        return answer["plain"] if "plain" in answer else self.api.high_level_return(result)

    def _prompt_return(self, answer: JsonObject) -> Any:
        result = result_of(answer)
        return answer["plain"] if "plain" in answer else only(result, "messages")["messages"]

    def _resource_return(self, definition: JsonObject, uri: str, answer: JsonObject) -> Any:
        result = result_of(answer, self.api.resource_error)
        if "plain" in answer:
            return answer["plain"]
        match only(result, "contents")["contents"]:
            case [item] if item.get("mimeType") in (None, definition.get("mimeType")):
                return decoded(only(item, "uri", "mimeType", "text", "blob"), uri)
        raise Unsupported("a resource's function returns one item, of the declared type")


def identity_of(primitive: JsonObject) -> tuple[str, str]:
    return primitive["kind"], primitive["definition"][_KEYS[primitive["kind"]]]


def _typed(kind: str, field: str, value: Any) -> Any:
    if field == "icons":
        return [types.Icon.model_validate(icon) for icon in value]
    if field == "annotations":
        return (types.ToolAnnotations if kind == "tool" else types.Annotations).model_validate(
            value
        )
    return value
