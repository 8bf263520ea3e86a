"""The names that scenarios, options and results share."""

from typing import Any, TypeAlias

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Any]

LEVELS = ("must", "should", "advice")
CLIENTS = ("raw", "sdk", "guarded")
SDK_SERVERS = ("low-level", "high-level")
SERVERS = ("raw", *SDK_SERVERS)
OWN_SERVER = "own"
TRANSPORTS = ("stdio", "http", "memory")
