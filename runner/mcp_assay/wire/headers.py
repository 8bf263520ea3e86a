"""The HTTP headers that a client owes the server."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator

from mcp_assay.vocabulary import Json, JsonObject, is_stateless
from mcp_assay.wire import messages

SESSION = "mcp-session-id"
VERSION = "mcp-protocol-version"
JSON_TYPE = "application/json"
STREAM_TYPE = "text/event-stream"

_FIRST_VERSION_HEADER = "2025-06-18"
_PLAIN = re.compile(r"(?:[!-~](?:[ -~]*[!-~])?)?")
_TOKEN = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


def for_message(
    message: Json, revision: str | None, session: str | None, input_schema: Json = None
) -> dict[str, str]:
    """`revision` is None until a handshake has settled one."""
    headers = {"content-type": JSON_TYPE, "accept": f"{JSON_TYPE}, {STREAM_TYPE}"}
    revision = messages.dig(message, "params", "_meta", messages.META_VERSION) or revision
    if isinstance(revision, str) and revision >= _FIRST_VERSION_HEADER:
        headers[VERSION] = revision
    if session is not None:
        headers[SESSION] = session
    stateless = messages.dig(message, "params", "_meta", messages.META_VERSION) is not None
    if stateless or (isinstance(revision, str) and is_stateless(revision)):
        headers |= _mirrored(message, input_schema)
    return headers


def _mirrored(message: Json, input_schema: Json) -> dict[str, str]:
    method = messages.dig(message, "method")
    values: JsonObject = {"mcp-method": method}
    if method == "tools/call":
        values["mcp-name"] = messages.dig(message, "params", "name")
        values |= _parameters(input_schema, messages.dig(message, "params", "arguments"))
    scalars = {
        name: value for name, value in values.items() if isinstance(value, str | int | float)
    }
    return {name: _spell(value) for name, value in scalars.items()}


def _parameters(schema: Json, value: Json) -> Iterator[tuple[str, Json]]:
    properties = messages.dig(schema, "properties")
    if not isinstance(properties, dict) or not isinstance(value, dict):
        return
    for key in properties.keys() & value.keys():
        name = messages.dig(properties[key], "x-mcp-header")
        if isinstance(name, str) and _TOKEN.fullmatch(name):
            yield f"mcp-param-{name.lower()}", value[key]
        yield from _parameters(properties[key], value[key])


def _spell(value: str | float) -> str:
    if not isinstance(value, str):
        return json.dumps(int(value) if isinstance(value, float) and value.is_integer() else value)
    looks_wrapped = value.startswith("=?base64?") and value.endswith("?=")
    if _PLAIN.fullmatch(value) and not looks_wrapped:
        return value
    return f"=?base64?{b64encode(value.encode(errors='surrogatepass')).decode()}?="
