import asyncio
import json
from typing import Annotated

from pydantic import AfterValidator, BaseModel

try:
    from mcp.server.mcpserver.exceptions import ToolError
except ImportError:  # 1.x
    from mcp.server.fastmcp.exceptions import ToolError


class Account(BaseModel):
    balance: int


def built_in() -> str:
    return {}["CANARY-1"]


async def later() -> str:
    await asyncio.sleep(0)
    raise TimeoutError("CANARY-2")


def validation() -> str:
    return str(Account(balance="CANARY-3"))


def unusual() -> str:
    raise ExceptionGroup("CANARY-4", [ValueError("CANARY-4")])


def parsing() -> str:
    return json.loads("CANARY-5")


def checking(key: Annotated[str, AfterValidator(lambda _: {}["CANARY-7"])]) -> str:
    return key


def explained() -> str:
    try:
        raise OSError("CANARY-6")
    except OSError as error:
        raise ToolError("the store is closed") from error
