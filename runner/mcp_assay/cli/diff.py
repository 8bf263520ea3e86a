"""`mcp-assay diff`."""

import json
from pathlib import Path

import click

from mcp_assay.cli import options
from mcp_assay.cli.own_server import own_server_options
from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.redact import Secrets
from mcp_assay.run.settings import Settings


@click.command("diff")
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path), required=False)
@click.option("--json", "wants_json", is_flag=True, help="Print the changes as JSON.")
@own_server_options
@options.timeout_option
def command(
    old: Path,
    new: Path | None,
    wants_json: bool,
    own_server: OwnServer | None,
    timeout: float | None,
) -> None:
    """Say whom the changes to a server's tools would break.

    OLD and NEW are pin files or saved tools/list results; --command or --url can stand for NEW.
    Exits with 0 only when every change is compatible.
    """
    from mcp_assay.contracts import diff
    from mcp_assay.contracts.diff import tool_changes
    from mcp_assay.contracts.pin import tools_in
    from mcp_assay.contracts.saved import read_tools
    from mcp_assay.report.printing import echo
    from mcp_assay.text import clean

    if new is not None and own_server is None:
        changes = tool_changes(read_tools(old), read_tools(new))
    elif new is None and own_server is not None:
        from mcp_assay.check.inventory import take

        before = read_tools(old)
        changes = tool_changes(before, tools_in(take(own_server, Settings(timeout=timeout)).tools))
    else:
        raise click.UsageError("give one of NEW, --command and --url")
    secrets = own_server.secrets if own_server else Secrets()
    if wants_json:
        echo(json.dumps(secrets.hide_in(diff.as_json(changes)), indent=2))
    else:
        echo("\n".join(clean(secrets.hide(line)) for line in diff.as_lines(changes)))
    raise SystemExit(0 if all(change.verdict == "compatible" for change in changes) else 1)
