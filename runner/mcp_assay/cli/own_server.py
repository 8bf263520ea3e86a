"""The options that name the user's own server."""

import functools
import re
from typing import Any

import click

from mcp_assay.cli.options import Command, bundle
from mcp_assay.errors import AssayError
from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.redact import refuse_hidden

# A scenario's row may really have this name.
_HIDDEN_ROW = re.compile(r"[^\[]*\w\[hidden\]")


def own_server_options(command: Command) -> Command:
    """Hands the command an `own_server`, and keeps that server's secrets out of its errors."""

    @functools.wraps(command)
    def wrapped(**values: Any) -> Any:
        _refuse_placeholders(click.get_current_context())
        server = _server(*map(values.pop, ("command", "url", "variables", "headers")))
        try:
            return command(own_server=server, **values)
        except AssayError as error:
            if server:
                error.args = (server.secrets.hide(str(error)),)
            raise

    decorated: Command = _options(wrapped)
    return decorated


def _server(
    command: str | None, url: str | None, variables: tuple[str, ...], headers: tuple[str, ...]
) -> OwnServer | None:
    if click.get_current_context().args:
        raise click.UsageError("there is an extra argument: put a value with spaces in quotes")
    if command is not None and url is not None:
        raise click.UsageError("give --command or --url, not both")
    if variables and command is None:
        raise click.UsageError("--env goes with --command")
    if headers and url is None:
        raise click.UsageError("--header goes with --url")
    if command is not None:
        return OwnServer.of_command(command, variables)
    return None if url is None else OwnServer.of_url(url, headers)


def _refuse_placeholders(context: click.Context) -> None:
    for option in context.command.params:
        value = context.params.get(option.name or "")
        for text in map(str, value if isinstance(value, tuple) else [value]):
            if option.name != "keyword" or not _HIDDEN_ROW.fullmatch(text):
                name = re.match(r"[\w-]+(?=[=:] ?\[)", text)
                refuse_hidden(f"{option.opts[0]} {name[0]}" if name else option.opts[0], text)


def _keep_extra_arguments(context: click.Context, _: click.Parameter, value: Any) -> Any:
    """Click's own error would print them, and after `--env KEY value` one is a secret."""
    context.allow_extra_args |= bool(value)
    return value


_options = bundle(
    click.option(
        "--command",
        metavar="CMD",
        callback=_keep_extra_arguments,
        help="Your own stdio server. No shell runs it.",
    ),
    click.option("--url", callback=_keep_extra_arguments, help="Your own Streamable HTTP server."),
    click.option(
        "--env",
        "variables",
        metavar="NAME[=VALUE]",
        multiple=True,
        help="Give the command this variable; without a value, the one that it has here.",
    ),
    click.option(
        "--header",
        "headers",
        metavar="'NAME: VALUE'",
        multiple=True,
        help="Send this header. $VARIABLE in the value comes from the environment.",
    ),
)
