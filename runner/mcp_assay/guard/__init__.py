"""A client that calls only approved tools and hands on only valid results. See docs/guard.md.

It runs inside applications, so it imports nothing but the SDK, anyio and `contracts`.
"""

from mcp_assay.contracts.pins import Pin
from mcp_assay.guard.client import Guard
from mcp_assay.guard.errors import (
    CallRefused,
    DiscoveryFailed,
    GuardError,
    InvalidArguments,
    InvalidResult,
    ToolSuspended,
)
from mcp_assay.guard.registry import Registry

__all__ = [
    "CallRefused",
    "DiscoveryFailed",
    "Guard",
    "GuardError",
    "InvalidArguments",
    "InvalidResult",
    "Pin",
    "Registry",
    "ToolSuspended",
]
