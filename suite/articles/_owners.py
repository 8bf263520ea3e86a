from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

try:
    from mcp.server.mcpserver.exceptions import ToolError
except ImportError:  # 1.x
    from mcp.server.fastmcp.exceptions import ToolError


class ServiceOwner(BaseModel):
    model_config = ConfigDict(extra="forbid")

    service_id: str
    team: str
    runbook_path: str


CATALOG = {
    "checkout": {"team": "commerce-platform", "runbook_path": "/runbooks/checkout"},
    "orphan": {"runbook_path": "/runbooks/orphan"},  # No team, which breaks the output schema.
}


def lookup_service_owner(
    service_id: Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]{0,39}$")],
) -> ServiceOwner:
    if service_id == "billing":
        raise OSError(
            "/srv/catalog/owners.db: login CANARY-2290 refused for SELECT team FROM owners"
        )
    if service_id not in CATALOG:
        raise ToolError("No such service")
    # A plain mapping, so that any check of the output is the SDK's own.
    return {"service_id": service_id, **CATALOG[service_id]}
