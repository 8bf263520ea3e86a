"""`mcp-assay sdks`"""

import click

from mcp_assay.adapters.model import FAMILIES
from mcp_assay.errors import AssayError


@click.command("sdks", short_help="List the SDK releases of the matrix, or install them.")
@click.argument("specs", nargs=-1, metavar="[SPEC]...")
@click.option("--family", type=click.Choice(FAMILIES), help="Only this SDK.")
@click.option("--ends", is_flag=True, help="Only the oldest and newest release of each major.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON list, for a CI matrix.")
@click.option("--install", is_flag=True, help="Install them now, so that runs need no registry.")
def command(
    specs: tuple[str, ...], family: str | None, ends: bool, as_json: bool, install: bool
) -> None:
    """List the SDK releases of the matrix, one to a line, as --sdk takes them.

    Each SPEC is a value for --sdk; together they take the place of the matrix.
    """
    import json

    from mcp_assay.adapters.matrix import by_line, listed_releases

    if specs and (family or ends):
        raise click.UsageError("--family and --ends choose from the matrix, so they take no SPEC.")
    releases = [each for each in listed_releases() if family in (None, each.family)]
    if ends:
        releases = sorted({each for line in by_line(releases) for each in (line[0], line[-1])})
    chosen = list(specs) or [release.label for release in releases]
    if install:
        _install(chosen)
    click.echo(json.dumps(chosen) if as_json else "\n".join(chosen))


def _install(specs: list[str]) -> None:
    from mcp_assay.adapters.environments import prepare

    failed = []
    for number, spec in enumerate(specs, 1):
        try:
            click.echo(f"{number}/{len(specs)} {prepare(spec).label} is ready", err=True)
        except AssayError as error:
            click.echo(f"{number}/{len(specs)} {error}", err=True)
            failed.append(spec)
    if failed:
        raise AssayError(f"could not install {', '.join(failed)}")
