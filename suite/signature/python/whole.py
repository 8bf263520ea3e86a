from typing import Annotated

from mcp.types import CallToolResult, TextContent
from pydantic import BaseModel


class Stock(BaseModel):
    count: int


def stock(item: str) -> Annotated[CallToolResult, Stock]:
    if item == "bolt":
        text = TextContent(type="text", text="Three left")
        return CallToolResult(content=[text], structuredContent={"count": 3})
    return CallToolResult(content=[TextContent(type="text", text="no such item")], isError=True)


def receipt() -> CallToolResult:
    return CallToolResult(content=[], structuredContent={"paid": True})
