"""The options that name the user's own server, and the secrets among them."""

import os
import re
import shlex
from string import Template
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import click

from mcp_assay.cli.options import bundle, repeated
from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.secrets import Secrets

# Hiding every `1` or `true` would garble a report and protect nothing.
_SHORTEST_SECRET = 4
_SECRET_NAME = re.compile("key|token|secret|pass|pwd|pin|auth|cred|private|session", re.IGNORECASE)
# A word, a number, or the bare address of a site.
_PLAIN = re.compile(r"[a-z]{,12}|[A-Z][a-z]{,11}|[A-Z]{,12}|[0-9.]{,8}|https?://[\w.:-]+/?")
_HEADER = re.compile(r"([\w!#$%&'*+.^`|~-]+): *(.*?) *", re.ASCII)


def _fold(values: dict[str, Any]) -> None:
    command, url, variables, headers = map(values.pop, ("command", "url", "variables", "headers"))
    if command is not None and url is not None:
        raise click.UsageError("give --command or --url, not both")
    if variables and command is None:
        raise click.UsageError("--env goes with --command")
    if headers and url is None:
        raise click.UsageError("--header goes with --url")
    if command is not None:
        values["own_server"] = _command_server(command, variables)
    else:
        values["own_server"] = None if url is None else _url_server(url, headers)


def _command_server(command: str, assignments: tuple[str, ...]) -> OwnServer:
    try:
        words = tuple(shlex.split(command))
    except ValueError as error:
        raise click.UsageError(f"--command cannot be split into words: {error}") from None
    if not words:
        raise click.UsageError("--command is empty")
    variables = {}
    for assignment in assignments:
        name, has_value, value = assignment.partition("=")
        variables[name] = value if has_value else _from_environment(name)
    return OwnServer(
        command=words,
        variables=variables,
        secrets=_secrets(*(v for name, v in variables.items() if not _is_setting(name, v))),
        arguments=("--command", command, *repeated("--env", variables)),
        stored_arguments=("--command", command, *repeated("--env", variables)),
    )


def _is_setting(name: str, value: str) -> bool:
    """Plainly no secret. Hiding `production` would damage every enum that holds it."""
    is_plain = _PLAIN.fullmatch(value) or (value.startswith("/") and os.path.lexists(value))
    return bool(is_plain) and not _SECRET_NAME.search(name)


def _url_server(url: str, lines: tuple[str, ...]) -> OwnServer:
    try:
        parts = urlsplit(url)
        is_http = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_http = False
    if not is_http:
        raise click.UsageError("--url must be an http:// or https:// address")
    secrets = [parts.password or "", unquote(parts.password or ""), parts.username or ""]
    written = (pair.partition("=")[::2] for pair in parts.query.split("&"))
    secrets += [v for name, v in (*written, *parse_qsl(parts.query)) if not _is_setting(name, v)]
    user, _, host = parts.netloc.rpartition("@")
    shown = parts._replace(netloc=f"[hidden]@{host}").geturl() if user else url
    headers, arguments = {}, ["--url", shown]
    for line in lines:
        if not (found := _HEADER.fullmatch(line)):
            raise click.UsageError("write --header as 'Name: value', on one line")
        template = Template(found[2])
        taken = {name: _from_environment(name).strip() for name in template.get_identifiers()}
        headers[found[1].lower()] = value = template.safe_substitute(taken)
        if not value.isprintable():
            raise click.UsageError(f"the value of --header {found[1]} has a control character")
        # The scheme of `Bearer TOKEN` is no secret, and a server may repeat the token alone.
        secrets += [*taken.values(), value.split(maxsplit=1)[-1] if value else ""]
        arguments += ["--header", line if taken else f"{found[1]}: [hidden]"]
    if user and "authorization" in headers:
        raise click.UsageError("give a user in --url or an Authorization header, not both")
    return OwnServer(
        url=url,
        headers=headers,
        secrets=_secrets(*secrets),
        arguments=(*arguments,),
        stored_arguments=(*arguments,),
    )


def _from_environment(name: str) -> str:
    if name not in os.environ:
        raise click.UsageError(f"the environment variable {name} is not set")
    return os.environ[name]


def _secrets(*values: str) -> Secrets:
    return Secrets(value for value in values if len(value) >= _SHORTEST_SECRET)


own_server_options = bundle(
    click.option("--command", metavar="CMD", help="Your own stdio server. No shell runs it."),
    click.option("--url", help="Your own Streamable HTTP server."),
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
    fold=_fold,
)
