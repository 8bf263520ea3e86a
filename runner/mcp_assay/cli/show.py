"""`mcp-assay show`."""

from pathlib import Path

import click

from mcp_assay.errors import AssayError

_MOST_CASES = 10


@click.command("show")
@click.argument("name")
@click.option(
    "--results",
    "path",
    type=click.Path(path_type=Path),
    default="reports",
    show_default=True,
    help="A result file, or its folder.",
)
@click.option("--sdk", help="Only this release, as the results label it.")
@click.option("--client", help="Only this client.")
@click.option("--server", help="Only this server.")
@click.option("--transport", help="Only this transport.")
@click.option("--revision", help="Only this revision.")
@click.option("--status", help="Only cases with this status.")
def command(name: str, path: Path, **wanted: str | None) -> None:
    """Print the steps and wire of a case from a result file.

    NAME is a scenario, SCENARIO[ROW], or a part of either. Failures come first.
    """
    from difflib import get_close_matches

    from mcp_assay.report.cases import full_text
    from mcp_assay.report.printing import echo
    from mcp_assay.report.summary import notices
    from mcp_assay.results import store
    from mcp_assay.results.model import UNEXPECTED, limited_to
    from mcp_assay.text import abridged, clean, counted

    results = store.read(path)
    stored = results.cases
    cases = [case for case in stored if name in (case.name, case.scenario)]
    cases = cases or [case for case in stored if name in case.name]
    if not cases:
        close = get_close_matches(name, {case.scenario for case in stored}, 1)
        hint = f"; did you mean {close[0]}?" if close else ""
        missing = clean(f"{path}: no case matches {name}{hint}")
        raise AssayError("\n".join([missing, *notices(results)]))
    for field, value in wanted.items():
        present = list(dict.fromkeys(getattr(case, field) for case in cases))
        if value is not None and value not in present:
            others = abridged(present, 10)
            raise AssayError(clean(f"{path}: {name} has no case with {field} {value}: {others}"))
        cases = [case for case in cases if value in (None, getattr(case, field))]

    cases.sort(key=lambda case: (case.status not in UNEXPECTED, not case.failure))
    echo("\n\n".join(map(full_text, cases[:_MOST_CASES])))
    if rest := cases[_MOST_CASES:]:
        echo(f"\nAnd {counted(len(rest), 'more case')}: choose with SCENARIO[ROW] or the options.")
    labels = {case.sdk for case in cases}
    if said := notices(limited_to(results, labels)):
        echo("\n".join(["", *said]))
