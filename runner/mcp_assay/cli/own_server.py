"""The commands for the user's own server."""

from dataclasses import replace
from pathlib import Path

import click

from mcp_assay.cli import options
from mcp_assay.output.streams import echo
from mcp_assay.own_server.config import OwnServer
from mcp_assay.run.settings import Settings
from mcp_assay.text import clean

_NO_SERVER = "name the server with --command or --url"


@click.command("check", cls=options.Reporting)
@options.own_server_options
@click.option(
    "--call",
    "calls",
    metavar="NAME|read-only",
    multiple=True,
    help="Allow calls to this tool, or to all with readOnlyHint. Default: to none.",
)
@click.option(
    "--write",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save the checks as scenario files, in place of playing them.",
)
@click.option("--no-reuse", is_flag=True, help="Connect afresh for each check (slow).")
@options.sdk_option
@options.selection_options
@options.out_option
@options.settings_options
def check(
    calls: tuple[str, ...], write: Path | None, no_reuse: bool, settings: Settings, out: Path
) -> None:
    """Check your own server, with no scenario to write."""
    from mcp_assay.check.generate import run_checks, save_checks

    if (server := settings.own_server) is None:
        raise click.UsageError(_NO_SERVER)
    if len(settings.sdks) > 1:
        raise click.UsageError("check takes one --sdk, since each release may list other schemas")
    if len(settings.selection.revisions) > 1 or settings.selection.full:
        raise click.UsageError("check makes each call once, so it takes one --revision at a time")
    settings = replace(settings, reuse=not no_reuse)
    if write:
        echo("\n".join(map(clean, save_checks(server, calls, settings, write))))
    else:
        raise SystemExit(run_checks(server, calls, settings, out).exit_status)


@click.command("pin", short_help="Record a server's tools, or check them for drift.")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="mcp-pin.json")
@click.option("--check", is_flag=True, help="Write nothing; exit with 1 if the server has drifted.")
@options.own_server_options
@options.timeout_option
def pin(file: Path, check: bool, own_server: OwnServer | None, timeout: float | None) -> None:
    """Record a server's tools in FILE (mcp-pin.json), or check them against it."""
    from mcp_assay.check.contracts import check_pin, write_pin

    if own_server is None:
        raise click.UsageError(_NO_SERVER)
    _finish(*(check_pin if check else write_pin)(file, own_server, timeout))


@click.command("diff")
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path), required=False)
@click.option("--json", "wants_json", is_flag=True, help="Print the changes as JSON.")
@options.own_server_options
@options.timeout_option
def diff(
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
    from mcp_assay.check.contracts import diff_tools

    if (other := new or own_server) is None or (new and own_server):
        raise click.UsageError("give one of NEW, --command and --url")
    _finish(*diff_tools(old, other, timeout, wants_json))


def _finish(text: str, is_well: bool) -> None:
    echo(text)
    raise SystemExit(0 if is_well else 1)
