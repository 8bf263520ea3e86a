"""The `mcp-assay` command."""

import gc
import traceback
from typing import Any

import click

from mcp_assay import interrupts
from mcp_assay.cli import own_server, results, scenarios, sdks
from mcp_assay.errors import AssayError
from mcp_assay.output import streams


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # as listed below, not sorted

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
            ctx.exit(2)  # Click would exit with 1, which means that a case failed.
        except (click.ClickException, click.exceptions.Exit):
            raise
        except Exception:
            traceback.print_exc()
            ctx.exit(2)  # Python would exit with 1, too.


@click.group(
    cls=_Commands,
    commands=[
        *(scenarios.run, scenarios.list_cases, scenarios.lint, scenarios.new),
        *(results.show, scenarios.coverage, results.report, results.compare),
        *(sdks.bisect_releases, sdks.propose, sdks.sdks, sdks.adapter),
        *(own_server.check, own_server.pin, own_server.diff),
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="mcp-assay")
def main() -> None:
    """A declarative conformance suite for MCP tool contracts."""
    # Scenarios and results pile up and form no cycles, so the usual pace of collection is waste.
    gc.set_threshold(50_000)
