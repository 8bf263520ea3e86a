"""A client that calls only approved tools and hands on only valid results. See docs/guard.md.

It runs inside applications, so it imports nothing that loads, runs or reports scenarios.
"""

from mcp_assay.contracts.pin import Pin
from mcp_assay.guard.client import Guard
from mcp_assay.guard.discovery import Registry
from mcp_assay.guard.errors import (
    CallRefused,
    DiscoveryFailed,
    GuardError,
    InvalidArguments,
    InvalidResult,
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
