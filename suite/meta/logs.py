from mcp.server.mcpserver import Context


async def diarist(ctx: Context) -> str:
    await ctx.debug("starting")
    await ctx.error("the disk is nearly full")
    return "done"
