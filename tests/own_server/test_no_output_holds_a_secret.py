"""A random secret goes in by each route, comes back in every form, and is in no output."""

import base64
import html
import json
import os
import random
import shlex
import string
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote, quote_plus

import click
import pytest

from mcp_assay.cli.options import own_server_options
from mcp_assay.schema.values import brief
from mcp_assay.text import clip
from own_server.echoing_server import listening
from own_server.outputs import SERVER, write_plan, write_scenario, written
from running import assay

# This many characters in a row count as a leak.
PIECE = 10
PYTHON, SCRIPT = shlex.split(SERVER)
STARTED = {"command": PYTHON, "args": [SCRIPT], "cwd": ".."}


def in_base64(text):
    return base64.b64encode(text.encode()).decode()


def pem(secret):
    lines = [secret[at:] + secret[:at] for at in range(20)]
    return "\n".join(["-----BEGIN PRIVATE KEY-----", *lines, "-----END PRIVATE KEY-----", ""])


def command(*words):
    return ["--command", f"{SERVER} {shlex.join(words)}"]


# Each gives the options for a secret and a host. $PLANTED holds the secret, too.
ROUTES = {
    "env": lambda s, _: [*command(), "--env", f"API_KEY={s}\n"],
    "env-of-any-name": lambda s, _: [*command(), "--env", f"THING={s}"],
    "env-passed-on": lambda s, _: [*command(), "--env", "PLANTED"],
    "env-pem": lambda s, _: [*command(), "--env", f"SIGNER={pem(s)}"],
    "env-dsn": lambda s, _: [*command(), "--env", f"DB=postgres://app:{quote(s, '')}@db/x"],
    "env-pairs": lambda s, _: [*command(), "--env", f"CONN=Server=db;Password={s};Pooling=true"],
    "env-json": lambda s, _: [*command(), "--env", f"APP={json.dumps({'client_secret': s})}"],
    "env-base64": lambda s, _: [*command(), "--env", f"TOKEN={in_base64(s)}"],
    "flag": lambda s, _: command(f"--api-key={s}"),
    "flag-and-word": lambda s, _: command("--token", s),
    "positional": lambda s, _: command(s),
    "url-password": lambda s, host: ["--url", f"http://app:{quote(s, '')}@{host}/mcp"],
    "url-user": lambda s, host: ["--url", f"http://{quote(s, '')}@{host}/mcp"],
    "url-path": lambda s, host: ["--url", f"http://{host}/{quote(s, '')}/mcp"],
    "url-query": lambda s, host: ["--url", f"http://{host}/mcp?k={quote(s, '')}"],
    "url-bare-query": lambda s, host: ["--url", f"http://{host}/mcp?{quote(s, '')}"],
    "bearer": lambda s, host: header(host, f"Authorization: Bearer {s}"),
    "basic": lambda s, host: header(host, f"Authorization: Basic {in_base64(f'app:{s}')}"),
    "header-variable": lambda s, host: header(host, "X-Thing: $PLANTED"),
    "cookie": lambda s, host: header(host, f"Cookie: a={s}; b=$HOME"),
    "env-file": lambda s, _: [*command(), "--env-file", file(".env", f'API_KEY="{s}"')],
    "config-env": lambda s, _: config(**STARTED, env={"API_KEY": s}),
    "config-args": lambda s, _: config(**STARTED | {"args": [SCRIPT, "--token", s]}),
    "config-variable": lambda s, _: config(**STARTED, env={"THING": "v1-${env:PLANTED}"}),
    "config-env-file": lambda s, _: config(
        **STARTED, envFile=f"../{file('.env', f'export TOKEN={s}')}"
    ),
    "config-input": lambda s, host: [
        *config(
            [{"id": "planted", "password": True}], url=f"http://{host}/mcp?k=${{input:planted}}"
        ),
        *("--env", "PLANTED"),
    ],
    "config-header": lambda s, host: config(
        url=f"http://{host}/mcp", headers={"Authorization": f"Bearer {s}"}
    ),
    "config-file": lambda s, host: config(
        url=f"http://{host}/mcp", headers={"X-Thing": f"${{file:../{file('key', s)}}}"}
    ),
    "project-command": lambda s, _: project(command=f"{SERVER} --api-key='{s}'", cwd=".."),
    "project-env": lambda s, _: project(command=SERVER, cwd="..", env={"PLANTED": None}),
    "project-url": lambda s, host: project(url=f"http://app:{quote(s, '')}@{host}/mcp"),
    "project-header": lambda s, host: project(
        url=f"http://{host}/mcp",
        headers={"X-Thing": "$TOKEN"},
        **{"env-file": f"../{file('.env', f'TOKEN={s}')}"},
    ),
}


def header(host, line):
    return ["--url", f"http://{host}/mcp", "--header", line]


def file(name, content):
    """The folder's name keeps it out of what is searched for secrets."""
    path = Path("given", name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return str(path)


def config(inputs=(), **entry):
    return ["--config", file("mcp.json", {"inputs": inputs, "servers": {"mine": entry}})]


def project(**settings):
    return ["--project", file("mcp-assay.yaml", settings)]


def new_secret(chance):
    letters = chance.choices(string.ascii_letters + string.digits, k=chance.randint(24, 60))
    for mark in chance.sample("/+-_.~!*", chance.randint(0, 3)):
        letters.insert(chance.randint(1, len(letters) - 1), mark)
    return "".join(letters)


def forms(secret, chance):
    start = chance.randint(1, len(secret) - 20)
    return [
        *(secret, secret.upper(), secret.lower(), secret[start : start + 20]),
        *(quote(secret, ""), quote_plus(secret), html.escape(secret), secret.encode().hex()),
        *(in_base64("x" * offset + secret + "y") for offset in range(3)),
        json.dumps(repr(secret)).replace("/", "\\/"),
        *(clip(secret, PIECE + 3), brief(f"{'x' * 60} {secret}"), f"...{secret[-PIECE:]}"),
    ]


def pieces_of(texts):
    pieces = {text[at : at + PIECE] for text in texts for at in range(len(text) - PIECE + 1)}
    return {piece for piece in pieces if "xxx" not in piece and "..." not in piece}


@pytest.fixture(autouse=True)
def files_are_written_to_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@click.command
@own_server_options
def named_server(own_server):
    return own_server


@pytest.mark.parametrize("route", ROUTES)
def test_no_form_of_a_secret_outlasts_hiding(route, monkeypatch):
    chance = random.Random(route)
    for _ in range(30):
        secret = new_secret(chance)
        monkeypatch.setenv("PLANTED", secret)
        server = named_server.main(ROUTES[route](secret, "example.invalid"), standalone_mode=False)
        echoes = forms(secret, chance)
        hidden = [server.secrets.hide(f"saw {echo}, then") for echo in echoes]
        shown = " ".join([*hidden, *server.arguments, *server.stored_arguments])
        assert not [piece for piece in pieces_of(echoes) if piece in shown], secret


def use_pytest(folder, options, secret):
    words = ["--assay", "add.yaml", f"--assay-options={shlex.join(options)}"]
    return subprocess.run(
        [sys.executable, "-m", "pytest", *words, "--junitxml=pytest.xml", "-p", "no:cacheprovider"],
        capture_output=True,
        text=True,
        cwd=folder,
        env=os.environ | {"PLANTED": secret},
    )


# Where the server repeats the secret, the command, and the statuses that show that it got so far.
USES = [
    ("error result info headers", "check --call add", {1}),
    ("listing name error", "check --call read-only", {1}),
    ("result info headers", "run add.yaml", {1}),
    ("log redirect", "run add.yaml", {1, 2}),
    ("log redirect", "pin", {2}),
    ("refusal", "check", {1, 2}),
    ("listing info", "pin", {2}),
    ("listing", "check --call add --write saved", {2}),
    ("listing", "diff old.json", {0, 1}),
    ("listing", "diff old.json --json", {0, 1}),
    ("result info headers", "pytest", {1}),
]


@pytest.mark.sweep
@pytest.mark.parametrize("route", ROUTES)
def test_no_output_holds_a_secret(route, tmp_path):
    """To stay quick, each route takes the first use and one other, in turn."""
    chance, position = random.Random(route), list(ROUTES).index(route)
    secret, plan = new_secret(chance), {}
    echoes = forms(secret, chance)
    uses = [USES[0], USES[1 + position % (len(USES) - 1)]]
    write_scenario(tmp_path, {"result": {"structuredContent": {"sum": 1}}})
    old = {"name": "add", "inputSchema": {"type": "object"}}
    (tmp_path / "old.json").write_text(json.dumps({"tools": [old]}))
    with listening(plan) as host:
        options = ROUTES[route](secret, host)
        for places, words, statuses in uses:
            echo = " ".join(chance.sample(echoes, len(echoes)))
            special = {"headers": {"X-Seen": echo}, "name": secret, "redirect": secret}
            plan.clear()
            plan.update({place: special.get(place, echo) for place in places.split()})
            write_plan(tmp_path, **plan)
            if words == "pytest":
                runs = [use_pytest(tmp_path, options, secret)]
            else:
                runs = [assay(*words.split(), *options, cwd=tmp_path, PLANTED=secret)]
            assert runs[0].returncode in statuses, runs[0].stdout + runs[0].stderr
            if words == "check --call add" and position % 5 == 0:
                runs += (assay(*w, cwd=tmp_path) for w in (["show", "/"], ["propose", "reports"]))
                assert all("[hidden]" in run.stdout for run in runs)
            outputs = written(tmp_path) | {str(run.args): run.stdout + run.stderr for run in runs}
            for name, text in outputs.items():
                assert "Traceback (most" not in text
                assert not [p for p in pieces_of(echoes) if p in text], f"{words}: {name}"
