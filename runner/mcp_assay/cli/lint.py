"""`mcp-assay lint`"""

from pathlib import Path

import click


@click.command("lint")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
def command(paths: tuple[Path, ...]) -> None:
    """Check scenario files without running them.

    Each PATH is a file or a folder; with none, the bundled suite is checked.
    """
    from mcp_assay import bundled
    from mcp_assay.files.diagnostics import FileProblems
    from mcp_assay.loading.load import load
    from mcp_assay.text import counted

    try:
        scenarios = load(paths or [bundled.SUITE])
    except FileProblems as error:
        # Bare lines, which editors and CI can turn into links.
        click.echo("\n".join(map(str, error.problems)), err=True)
        click.echo(counted(len(error.problems), "problem"), err=True)
        raise SystemExit(2) from None
    files = counted(len({scenario.name for scenario in scenarios}), "file")
    click.echo(f"No problems in {files} ({counted(len(scenarios), 'scenario')}).")
