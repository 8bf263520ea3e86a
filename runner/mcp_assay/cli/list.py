"""`mcp-assay list`"""

from pathlib import Path

import click

from mcp_assay.cli import options
from mcp_assay.run.settings import Selection


@click.command("list", short_help="Show the cases that `run` would play.")
@options.paths_argument
@options.selection_options
def command(paths: tuple[Path, ...], selection: Selection) -> None:
    """Show the cases that `run` would play on an SDK that speaks every revision."""
    from mcp_assay.errors import AssayError
    from mcp_assay.run.plan import EVERYTHING, NOTHING_TO_RUN, choose, plan, shard
    from mcp_assay.text import clean, counted

    scenarios = choose(options.load_scenarios(paths), selection)
    cases = plan(scenarios, selection, EVERYTHING)
    if not cases:
        raise AssayError(NOTHING_TO_RUN)
    lines = [
        f"{clean(case.scenario.full_name)}  {case.client} -> {case.server}  {case.transport}"
        f"  {case.revision}  ({case.scenario.level})"
        for _, case in shard(cases, selection)
    ]
    click.echo("\n".join([*lines, counted(len(lines), "case")]))
