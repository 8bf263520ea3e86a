from contextlib import suppress

try:
    from mcp.server.mcpserver import Context
except ImportError:  # 1.x
    from mcp.server.fastmcp import Context


def report() -> str:
    return "second"


async def register_again(ctx: Context) -> str:
    server = ctx.mcp_server if hasattr(ctx, "mcp_server") else ctx.fastmcp
    with suppress(Exception):  # To refuse is one way to keep names unique.
        server.add_tool(report)
    with suppress(Exception):  # Its own name, `<lambda>`, is not fit for a tool.
        server.add_tool(lambda: "nameless")
    return "done"
