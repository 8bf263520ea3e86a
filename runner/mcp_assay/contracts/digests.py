"""Digests that change when a tool's contract does, and not when only its spelling does."""

import hashlib
import json
import math

import rfc8785

from mcp_assay.vocabulary import Json, JsonObject

_SAFE_INTEGER = 2**53 - 1


def tool_digest(identity: JsonObject, tool: JsonObject) -> str:
    """Covers the server's name, the tool's name and its schemas. A version is not a contract."""
    contract = {
        "server": identity.get("name"),
        "name": tool["name"],
        "inputSchema": tool.get("inputSchema"),
        "outputSchema": tool.get("outputSchema"),
    }
    return "sha256:" + hashlib.sha256(canonical(contract)).hexdigest()


def canonical(value: Json) -> bytes:
    """RFC 8785, extended to the values that it refuses in such a way that no two collide."""
    try:
        return rfc8785.dumps(value)
    except (rfc8785.CanonicalizationError, UnicodeEncodeError):
        return _extended(value)


def _extended(value: Json) -> bytes:
    if isinstance(value, dict):
        names = sorted(value, key=lambda name: name.encode("utf-16be", "surrogatepass"))
        return b"{%b}" % b",".join(_extended(n) + b":" + _extended(value[n]) for n in names)
    if isinstance(value, list):
        return b"[%b]" % b",".join(map(_extended, value))
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False).encode("utf-8", "backslashreplace")
    if isinstance(value, int) and abs(value) > _SAFE_INTEGER:
        # Where a double holds it exactly, it is that double. Any other keeps all its digits,
        # with a mark: the shortest spelling of some double may be those very digits.
        is_double = value.bit_length() < 1024 and float(value) == value
        return rfc8785.dumps(float(value)) if is_double else b"%dn" % value
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value).encode()
    return rfc8785.dumps(value)
