from pydantic import BaseModel

try:
    from mcp.server.mcpserver import Context
except ImportError:  # 1.x
    from mcp.server.fastmcp import Context


class Confirmation(BaseModel):
    sure: bool


async def deploy(env: str, ctx: Context) -> str:
    answer = await ctx.elicit("Go on?", Confirmation)
    return f"deployed to {env}" if answer.action == "accept" else "not deployed"
