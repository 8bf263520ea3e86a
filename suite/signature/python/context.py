"""Each function says whether it got the context of a live request."""

try:
    from mcp.server.mcpserver import Context
except ImportError:
    from mcp.server.fastmcp import Context


def first(ctx: Context, n: int):
    return f"{n} {ctx.request_id is not None}"


async def renamed(n: int, *, call: Context):
    return f"{n} {call.request_id is not None}"


def optional(n: int, ctx: Context | None = None):
    return f"{n} {ctx.request_id is not None}"


def quoted(n: int, ctx: "Context"):
    return f"{n} {ctx.request_id is not None}"
