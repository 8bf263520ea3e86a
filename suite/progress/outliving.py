from contextlib import suppress

try:
    from mcp.server.mcpserver import Context
except ImportError:
    from mcp.server.fastmcp import Context

contexts: list[Context] = []


async def relay(ctx: Context) -> str:
    """Reports through the context of the first call, whichever call this is."""
    contexts.append(ctx)
    with suppress(Exception):  # To refuse a late report is as good as to drop it.
        await contexts[0].report_progress(len(contexts))
    return "done"
