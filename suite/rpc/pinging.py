try:
    from mcp.server.mcpserver import Context
except ImportError:
    from mcp.server.fastmcp import Context


async def ping_twice(ctx: Context) -> str:
    await ctx.session.send_ping()
    await ctx.session.send_ping()
    return "done"
