"""The `mcp-assay` command."""

import gc
import traceback
from importlib import import_module
from typing import Any

import click

from mcp_assay import interrupts
from mcp_assay.cli import streams
from mcp_assay.errors import AssayError

# Each is the `command` of the module with that name.
COMMANDS = (
    *("run", "list", "lint", "new", "show", "coverage"),
    *("report", "compare", "bisect", "propose", "sdks"),
    *("check", "pin", "diff"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"mcp_assay.cli.{cmd_name}").command
        return command

    def main(self, *args: Any, **options: Any) -> Any:
        streams.protect()
        with interrupts.calling(interrupts.unwind, ends_process=True):
            return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except AssayError as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(2)
        except KeyboardInterrupt:
            click.echo("interrupted", err=True)
            ctx.exit(2)  # click's own 1 would read as a finding
        except (click.ClickException, click.exceptions.Exit):
            raise
        except Exception:
            traceback.print_exc()
            ctx.exit(2)  # So would Python's.


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mcp-assay")
def main() -> None:
    """A declarative conformance suite for MCP tool contracts."""
    # Scenarios and results pile up and form no cycles, so the usual pace of collection is waste.
    gc.set_threshold(50_000)
