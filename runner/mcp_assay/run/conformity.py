"""Holds a result against the output schema that its server lists."""

from mcp_assay.protocol.jsonrpc import dig
from mcp_assay.run.context import Cast
from mcp_assay.run.observation import StepEnd
from mcp_assay.run.outcome import Breakdown, Outcome
from mcp_assay.run.peers.raw_client import RawDriver
from mcp_assay.schema.validate import SchemaProblem, compile_schema
from mcp_assay.vocabulary import JsonObject


async def violations(cast: Cast, end: StepEnd) -> list[str] | None:
    """None unless the raw client saw a call succeed under an output schema."""
    client, result = cast.client, end.outcome.result
    if not isinstance(client, RawDriver) or end.called is None or not isinstance(result, dict):
        return None
    if result.get("resultType") == "input_required":
        return None
    # A shared connection keeps its listing until a change is announced, but accuses on a fresh one.
    for afresh in (False, True) if cast.shared else (True,):
        if not (found := _compare(end.called, result, await client.listed(afresh))):
            break
    return found


def _compare(tool: str, result: JsonObject, listing: Outcome) -> list[str] | None:
    expected = "a result that fits the listed output schema"
    if not isinstance(listing.result, dict):
        got = f"the tools could not be listed: {listing.label} {dig(listing.error, 'message')}"
        raise Breakdown(listing.label, "conforms/listing", expected, got)
    if (schema := dig(listing.result, tool, "outputSchema")) is None:
        return None
    if "structuredContent" not in result:
        return ["the result has no structuredContent"]
    try:
        return compile_schema(schema).errors(result["structuredContent"])
    except SchemaProblem as error:
        got = f"the listed schema cannot be applied: {error}"
        raise Breakdown("result", "conforms/schema", expected, got) from None
