"""A client that calls only approved tools and hands on only valid results. See docs/guard.md.

It runs inside applications, so it imports nothing that loads, runs or reports scenarios.
"""

from mcp_assay.contracts.pin import Pin
from mcp_assay.guard.client import Guard
from mcp_assay.guard.registry import (
    CallRefused,
    DiscoveryFailed,
    GuardError,
    InvalidArguments,
    InvalidResult,
    Registry,
    ToolSuspended,
)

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
