"""Holds a result against the output schema that its server lists."""

from mcp_assay.contracts.validation import SchemaProblem, compile_schema
from mcp_assay.engine.clients.raw import RawDriver
from mcp_assay.engine.outcome import Breakdown, Outcome
from mcp_assay.engine.sight import Sight
from mcp_assay.vocabulary import JsonObject
from mcp_assay.wire.messages import dig


async def examine(sight: Sight) -> None:
    """Fill in the sight's conformity, if the raw client saw a call succeed."""
    client, result = sight.cast.client, sight.outcome.result
    if not isinstance(client, RawDriver) or sight.called is None or not isinstance(result, dict):
        return
    if result.get("resultType") == "input_required":
        return
    # A shared connection keeps its listing until a change is announced, but accuses on a fresh one.
    for afresh in (False, True) if sight.cast.shared else (True,):
        _compare(sight, result, await client.listed(afresh))
        if sight.conformity is not False:
            return


def _compare(sight: Sight, result: JsonObject, listing: Outcome) -> None:
    expected = "a result that fits the listed output schema"
    if not isinstance(listing.result, dict):
        got = f"the tools could not be listed: {listing.label} {dig(listing.error, 'message')}"
        raise Breakdown(listing.label, "conforms/listing", expected, got)
    schema = dig(listing.result, str(sight.called), "outputSchema")
    if schema is None:
        sight.conformity = None
        return
    try:
        problem: str | None = "the result has no structuredContent"
        if "structuredContent" in result:
            problem = compile_schema(schema).first_error(result["structuredContent"])
    except SchemaProblem as error:
        got = f"the listed schema cannot be applied: {error}"
        raise Breakdown("result", "conforms/schema", expected, got) from None
    sight.conformity, sight.nonconformity = problem is None, problem or "it fits"
