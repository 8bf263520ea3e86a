from typing import Annotated

from mcp.server.mcpserver import Context, Elicit, Resolve
from mcp.types import ElicitRequest, ElicitRequestFormParams, InputRequiredResult
from pydantic import BaseModel


class Confirmation(BaseModel):
    sure: bool


def confirm() -> Elicit[Confirmation]:
    return Elicit("Go on?", Confirmation)


def declared(env: str, confirmation: Annotated[Confirmation, Resolve(confirm)]) -> str:
    """The SDK asks the question, and keeps the state."""
    return f"deployed to {env}" if confirmation.sure else "not deployed"


def by_hand(env: str, ctx: Context) -> str | InputRequiredResult:
    if "confirm" in (ctx.input_responses or {}):
        return f"deployed to {env}"
    schema = Confirmation.model_json_schema()
    question = ElicitRequestFormParams(message="Go on?", requested_schema=schema)
    return InputRequiredResult(input_requests={"confirm": ElicitRequest(params=question)})


async def pushy(ctx: Context) -> str:
    return (await ctx.elicit("Go on?", Confirmation)).action
