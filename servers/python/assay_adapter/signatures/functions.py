"""Turns a tool's schemas into the typed function that a user would have written."""

from collections.abc import Awaitable, Callable
from inspect import Parameter, Signature
from typing import Any, get_origin

from pydantic import RootModel, create_model

from assay_adapter.channel import JsonObject
from assay_adapter.signatures.annotations import (
    ABSENT,
    Translator,
    is_model,
    is_plain_name,
    unused_name,
)
from assay_adapter.signatures.keywords import Keywords


def typed_function(
    definition: JsonObject, context_type: type, body: Callable[[Any, JsonObject], Awaitable[Any]]
) -> Callable[..., Any]:
    """The function hands the SDK's context and its arguments, by their listed names, to `body`."""
    parameters = _parameters(definition.get("inputSchema", {"type": "object"}))
    context = Parameter(
        unused_name("ctx", parameters), Parameter.KEYWORD_ONLY, annotation=context_type
    )

    async def function(**received: Any) -> Any:
        arguments = {name: received[parameter.name] for name, parameter in parameters.items()}
        given = {name: value for name, value in arguments.items() if value is not ABSENT}
        return await body(received[context.name], given)

    everything = [context, *parameters.values()]
    returns = Signature.empty
    function.__annotations__ = {parameter.name: parameter.annotation for parameter in everything}
    if definition.get("outputSchema") is not None:
        returns = function.__annotations__["return"] = _return_type(definition["outputSchema"])
    vars(function)["__signature__"] = Signature(everything, return_annotation=returns)
    name = definition["name"]
    function.__name__ = function.__qualname__ = name if is_plain_name(name) else "tool"
    return function


def _parameters(schema: Any) -> dict[str, Parameter]:
    translator = Translator(schema, "inputSchema")
    keywords = Keywords(schema, "inputSchema")
    if keywords.take("type") != "object":
        raise keywords.unsupported("type")
    # The one keyword that is left out: parameters cannot say whether others are welcome.
    if not isinstance(keywords.take("additionalProperties", True), bool):
        raise keywords.unsupported("additionalProperties")
    # With `alias`, some releases would call the function by the alias and others by the name.
    members = translator.members(keywords, is_plain_name, "validation_alias")
    keywords.finish()
    translator.resolve_cycles()
    return {
        listed: Parameter(
            member.name,
            Parameter.KEYWORD_ONLY,
            annotation=member.annotation,
            default=Parameter.empty if member.default is ... else member.default,
        )
        for listed, member in members.items()
    }


def _return_type(schema: Any) -> Any:
    translator = Translator(schema, "outputSchema")
    annotation = translator.reference("#")
    translator.resolve_cycles()
    if is_model(annotation) or get_origin(annotation) is dict:
        return annotation
    # The SDK would put any other type under a property of its own, `result`.
    return create_model("Output", __base__=RootModel, root=(annotation, ...))
