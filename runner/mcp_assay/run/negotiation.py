"""Keeps a case from being reported under a revision that it did not run on."""

from mcp_assay.adapters.worker import Unsupported
from mcp_assay.protocol.jsonrpc import dig
from mcp_assay.run.outcome import Breakdown, Outcome
from mcp_assay.run.plan import Case
from mcp_assay.vocabulary import FIRST_STATELESS, SDK_SERVERS
from mcp_assay.wire.recording import Entry, Wire


def negotiated(entries: list[Entry]) -> str | None:
    """The revision that these messages last settled on."""
    for entry in reversed(entries):
        method, result = dig(entry.answers, "method"), dig(entry.message, "result")
        if method == "initialize" and result:
            return str(dig(result, "protocolVersion"))
        if method == "server/discover" and isinstance(dig(result, "supportedVersions"), list):
            offered = result["supportedVersions"]
            return FIRST_STATELESS if FIRST_STATELESS in offered else " or ".join(map(str, offered))
    return None


def confirm_revision(case: Case, outcome: Outcome, wire: Wire) -> None:
    # The raw server speaks no other revision, unless the scenario is about just that.
    if outcome.error or case.server == "raw":
        return
    agreed = negotiated(wire.entries)
    if agreed in (None, case.revision):
        return
    if case.client == "raw" and case.server in SDK_SERVERS:
        claim = f"revision {case.revision}, which the SDK claims"
        raise Breakdown("result", "revision", claim, f"revision {agreed}")
    raise Unsupported(f"the two sides agreed on {agreed}, not {case.revision}")
