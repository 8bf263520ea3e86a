"""`mcp-assay sdks`"""

import click

from mcp_assay.cli import options


@click.command("sdks", short_help="List the SDK releases of the matrix, or install them.")
@click.argument("specs", nargs=-1, metavar="[SPEC]...")
@click.option("--family", metavar="NAME", help="Only this SDK, such as python, typescript or go.")
@click.option("--ends", is_flag=True, help="Only the oldest and newest release of each major.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON list, for a CI matrix.")
@click.option("--install", is_flag=True, help="Install them now, so that runs need no registry.")
@options.adapter_option
def command(
    specs: tuple[str, ...], family: str | None, ends: bool, as_json: bool, install: bool
) -> None:
    """List the SDK releases of the matrix, one to a line, as --sdk takes them.

    Each SPEC is a value for --sdk; together they take the place of the matrix.
    """
    import json

    from mcp_assay.adapters.environments import install_each
    from mcp_assay.adapters.matrix import listed_releases

    if specs and (family or ends):
        raise click.UsageError("--family and --ends choose from the matrix, so they take no SPEC.")
    chosen = list(specs) or [release.label for release in listed_releases(family, ends)]
    for line in install_each(chosen) if install else ():
        click.echo(line, err=True)
    click.echo(json.dumps(chosen) if as_json else "\n".join(chosen))
