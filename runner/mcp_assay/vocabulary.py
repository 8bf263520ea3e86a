"""The names that scenarios, options and results share."""

from typing import Any, TypeAlias

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Any]

# Revisions are dates, so they compare as strings.
REVISIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28")
FIRST_STREAMABLE_HTTP = "2025-03-26"
FIRST_STATELESS = "2026-07-28"

LEVELS = ("must", "should", "advice")
CLIENTS = ("raw", "sdk", "guarded")
SDK_SERVERS = ("low-level", "high-level")
SERVERS = ("raw", *SDK_SERVERS)
OWN_SERVER = "own"
TRANSPORTS = ("stdio", "http", "memory")


def is_stateless(revision: str) -> bool:
    return revision >= FIRST_STATELESS


def transport_fits(transport: str, client: str, server: str, revision: str) -> bool:
    if transport == "memory":
        return client != "raw" and server in SDK_SERVERS
    return transport == "stdio" or revision >= FIRST_STREAMABLE_HTTP
