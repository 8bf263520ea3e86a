"""Options that several commands share. Each decorator hands the command one finished value."""

import functools
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import click

from mcp_assay import vocabulary
from mcp_assay.own_server.credentials import hide_urls
from mcp_assay.run.settings import DEFAULT_TIMEOUT, Selection, Settings

if TYPE_CHECKING:
    from mcp_assay.known.apply import Known
    from mcp_assay.scenario.model import Scenario

Command: TypeAlias = Callable[..., Any]


def bundle(
    *options: Callable[[Command], Command], fold: Callable[[dict[str, Any]], None] = lambda _: None
) -> Command:
    """A decorator that adds the options and lets `fold` rework their values in place."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def folded(**values: Any) -> Any:
            fold(values)
            return command(**values)

        decorated: Command = folded
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


def repeated(flag: str, values: Iterable[object]) -> list[str]:
    """The words of a command line that give the option once for each value."""
    return [word for value in values for word in (flag, str(value))]


def _choice(flag: str, name: str, choices: tuple[str, ...], help: str) -> Command:
    return click.option(flag, name, type=click.Choice(choices), multiple=True, help=help)


def _parse_shard(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"(\d{1,9})/(\d{1,9})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise click.BadParameter("write I/N with I from 1 to N, such as 2/4")
    return int(found[1]), int(found[2])


def _refuse_nan(_: click.Context, __: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and math.isnan(seconds):
        raise click.BadParameter("write a number of seconds")
    return seconds


def _fold_selection(values: dict[str, Any]) -> None:
    values["selection"] = Selection(**{f.name: values.pop(f.name) for f in fields(Selection)})


selection_options = bundle(
    click.option(
        "-k",
        "keyword",
        metavar="TEXT",
        multiple=True,
        help="Only the scenario with this name, or else those whose names contain it.",
    ),
    _choice("--client", "clients", vocabulary.CLIENTS, "Only cases with this client."),
    _choice("--server", "servers", vocabulary.SERVERS, "Only cases with this server."),
    _choice("--transport", "transports", vocabulary.TRANSPORTS, "Run on this transport."),
    _choice("--revision", "revisions", vocabulary.REVISIONS, "Run on this protocol revision."),
    _choice("--level", "levels", vocabulary.LEVELS, "Only scenarios of this level."),
    click.option("--full", is_flag=True, help="Every transport and revision that fits."),
    click.option("--shard", metavar="I/N", callback=_parse_shard, help="One of N equal parts."),
    fold=_fold_selection,
)

paths_argument = click.argument("paths", nargs=-1, type=click.Path(path_type=Path))

sdk_option = click.option(
    "--sdk",
    "sdks",
    metavar="SPEC",
    multiple=True,
    help="A release (2.2.0, latest, ts:1.30.0), a Python interpreter, a checkout or git+URL@REF."
    " Default: the mcp beside mcp-assay.",
)
with_option = click.option(
    "--with",
    "requirements",
    metavar="REQUIREMENT",
    multiple=True,
    help="Install this beside the SDK, in place of any pin.",
)
timeout_option = click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    callback=_refuse_nan,
    metavar="SECONDS",
    help=f"For each step. Default: the scenario's, or {DEFAULT_TIMEOUT:g}.",
)
out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="reports",
    show_default=True,
    help="The folder for reports.",
)


def _known(files: tuple[Path, ...], bundled: bool) -> "Known | None":
    if not files and not bundled:
        return None
    from mcp_assay.known.apply import Known

    return Known.read(files) if files else Known.bundled()


def _fold_settings(values: dict[str, Any]) -> None:
    files, none = values.pop("known_files"), values.pop("no_known")
    if files and none:
        raise click.UsageError("give --known or --no-known, not both")
    known = _known(files, bundled=not none and not values.get("own_server"))
    names = [field.name for field in fields(Settings) if field.name in values]
    settings = Settings(**{name: values.pop(name) for name in names}, known=known)
    if settings.reuse and not settings.own_server:
        raise click.UsageError("--reuse goes with --command or --url")
    words = [
        *repeated("--with", map(hide_urls, settings.requirements)),
        *repeated("--known", files),
        *(["--no-known"] if none else []),
        *(["--spawn"] if settings.spawn else []),
        *(["--timeout", f"{settings.timeout:g}"] if settings.timeout else []),
        *(["--reuse"] if settings.reuse else []),
        *(["--strict"] if settings.strict else []),
    ]
    command = str(click.get_current_context().command.name)
    command = command if command == "check" else "run"
    paths = map(str, values.get("paths", ()))
    # Its own folder, so that replaying one case does not replace the report of a whole matrix.
    rerun = ("mcp-assay", command, *paths, *words, "--out", "reports-rerun")
    values["settings"] = replace(settings, rerun=rerun)


# Goes below the other options, since it gathers all of theirs that are settings.
settings_options = bundle(
    with_option,
    click.option(
        "--known",
        "known_files",
        type=click.Path(path_type=Path),
        multiple=True,
        help="Known deviations, in place of the bundled ones.",
    ),
    click.option("--no-known", is_flag=True, help="Report every deviation as a failure."),
    click.option("--strict", is_flag=True, help="Report every warning as a failure."),
    click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="Cases to run at once."),
    timeout_option,
    click.option("--spawn", is_flag=True, help="Start the SDK afresh for each case (slow)."),
    fold=_fold_settings,
)


def load_scenarios(paths: tuple[Path, ...]) -> "list[Scenario]":
    """No path means the bundled suite."""
    from mcp_assay import bundled
    from mcp_assay.loading.load import load

    return load(paths or [bundled.SUITE])
