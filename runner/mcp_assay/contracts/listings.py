"""Finds the tools in a saved `tools/list` answer."""

from mcp_assay.contracts.values import Location, brief, located
from mcp_assay.errors import AssayError
from mcp_assay.vocabulary import Json, JsonObject


class ListingProblem(AssayError):
    """A listing or a pin has the wrong shape. The location lets a caller name the line."""

    def __init__(self, location: Location, message: str) -> None:
        super().__init__(located(location, message))
        self.location = location
        self.message = message


def tools_in(listing: Json) -> dict[str, JsonObject]:
    """The tools by name, from a bare list, a result or a whole JSON-RPC response."""
    location: Location = ()
    if isinstance(listing, dict) and "result" in listing:
        location, listing = ("result",), listing["result"]
    if isinstance(listing, dict) and "tools" in listing:
        if listing.get("nextCursor") is not None:
            raise ListingProblem(
                (*location, "nextCursor"),
                "this is one page of a longer listing; save all the tools, or use `mcp-assay pin`",
            )
        location, listing = (*location, "tools"), listing["tools"]
    if not isinstance(listing, list):
        raise ListingProblem(
            location, "expected a pin file, a tools/list result or a list of tools"
        )
    tools: dict[str, JsonObject] = {}
    for index, tool in enumerate(listing):
        if not isinstance(tool, dict) or not isinstance(tool.get("name"), str):
            raise ListingProblem((*location, index), "expected a tool with a name")
        if tool["name"] in tools:
            raise ListingProblem((*location, index), f"two tools are named {brief(tool['name'])}")
        tools[tool["name"]] = tool
    return tools
