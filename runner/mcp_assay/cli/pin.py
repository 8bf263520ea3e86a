"""`mcp-assay pin`."""

import shlex
from pathlib import Path

import click

from mcp_assay.cli import options
from mcp_assay.cli.own_server import own_server_options
from mcp_assay.errors import AssayError
from mcp_assay.own_server.config import OwnServer
from mcp_assay.run.settings import Settings


@click.command("pin", short_help="Record a server's tools, or check them for drift.")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="mcp-pin.json")
@click.option("--check", is_flag=True, help="Write nothing; exit with 1 if the server has drifted.")
@own_server_options
@options.timeout_option
def command(file: Path, check: bool, own_server: OwnServer | None, timeout: float | None) -> None:
    """Record a server's tools in FILE (mcp-pin.json), or check them against it."""
    from mcp_assay.check.inventory import take
    from mcp_assay.contracts.pin import Pin
    from mcp_assay.contracts.saved import read_pin
    from mcp_assay.files.write import write_atomically
    from mcp_assay.own_server.leaks import refuse_credentials
    from mcp_assay.report.printing import echo
    from mcp_assay.text import clean, counted

    if own_server is None:
        raise click.UsageError("name the server with --command or --url")
    try:
        pinned = read_pin(file) if check or (file.is_file() and file.stat().st_size) else None
    except AssayError as error:
        if check:
            raise
        raise AssayError(f"{error}\nOnly a pin is overwritten; remove the file first.") from None
    inventory = take(own_server, Settings(timeout=timeout))
    now = Pin.of(inventory.identity, inventory.tools)
    definitions = {name: tool.definition for name, tool in now.tools.items()}
    refuse_credentials({"server": now.server, "tools": definitions}, own_server.secrets)
    drifts = pinned.drift(now) if pinned else []
    lines = [own_server.secrets.hide(str(drift)) for drift in drifts]
    tools = counted(len(now.tools), "tool")
    if not check:
        write_atomically(file, now.encode())
        lines.append(f"Pinned {tools} in {file}.")
    elif drifts:
        diff = shlex.join(("mcp-assay", "diff", str(file), *own_server.arguments))
        lines += ["", f"{counted(len(drifts), 'difference')} from {file}."]
        lines += [f"See who breaks: {diff}", "To approve, pin again without --check."]
    else:
        lines.append(f"No drift from {file}: {tools}.")
    echo("\n".join(map(clean, lines)))
    raise SystemExit(1 if check and drifts else 0)
