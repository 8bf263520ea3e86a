"""`adapter test` passes the bundled adapters, and names each mistake that is seeded into a copy."""

import json
import re
import shutil

import pytest
from jsonschema import Draft202012Validator

from mcp_assay.adapters.matrix import family_named
from running import ROOT, assay

TUTORIAL = (ROOT / "docs/adapters.md").read_text("utf-8")

# Edits, as (file, old, new). These keep a copy's runs short.
SMALLER = [
    ("sdk/interface.py", '["stdio", "http", "memory"]', '["stdio"]'),
    ("main.py", "revisions=sdk.revisions", 'revisions=["2025-11-25"]'),
]
REPLY = 'self._channel.send(kind, id=command["id"], **fields)'
CALL = 'asked.setdefault("arguments", {})'
META = ("client.py", 'if "_meta" in command["params"]:')
HTTP = ("sdk/interface.py", '["stdio"]', '["http"]')

# For each mistake: its edits, and what the report has to say.
SEEDS = {
    "no greeting": (
        [("main.py", "    preloader = Preloader(family)", "    __import__('time').sleep(60)")],
        ["failed: The process connects", "it sent no hello"],
    ),
    "exit before the greeting": (
        [("main.py", "    preloader = Preloader(family)", "    sys.exit('no SDK here')")],
        ["failed: The process connects", "no SDK here"],
    ),
    "another protocol": ([("main.py", "protocol=2", "protocol=1")], ["it speaks protocol 1"]),
    "unknown option": (
        [("client.py", '"progress", "timeout"', '"progres", "timeout"')],
        ['unknown option of the sdk client, "progres"; did you mean "progress"?'],
    ),
    "unknown field": (
        [("worker.py", '{"value": await', '{"result": await')],
        ["unknown field `result`", "schema"],
    ),
    "not JSON": (
        [
            ("channel.py", "_spell_floats({", "({"),
            ("channel.py", "allow_nan=False", "allow_nan=True"),
            ("worker.py", "url = None", "url = float('nan')"),
        ],
        ["failed: `serve` starts a server", "schema", "NaN"],
    ),
    "no reply": (
        [("worker.py", REPLY, f'command.get("updated") or {REPLY}')],
        ["no reply  to `update`"],
    ),
    "two replies": ([("worker.py", REPLY, f"{REPLY}; {REPLY}")], ["a second reply"]),
    "no URL": ([HTTP, ("worker.py", "return url", "return None")], ["has null for a URL"]),
    "handle without arguments": (
        [("sdk/v2.py", CALL, 'asked.pop("arguments", None)')],
        ["`handle` lacks the call's `name` or `arguments`"],
    ),
    "altered arguments": (
        [("sdk/v2.py", CALL, f'asked["arguments"] = dict(list({CALL}.items())[:4])')],
        ["failed: `handle` holds the arguments", "low-level server, stdio", "items"],
    ),
    "altered result": (
        [("client.py", "return dumped(await", "return (lambda r: r and r.model_dump())(await")],
        ["failed: `connect` makes a client", "input_schema"],
    ),
    "option that does nothing": (
        [(*META, "if False:")],
        ["failed: With the option `meta`", "It works on no transport or revision"],
    ),
    "option that it cannot honour": (
        [("servers.py", 'options += ["update",', 'options += ["paging", "update",')],
        ["failed: With the option `paging`", "high-level server, stdio"],
    ),
    "own mistake as raised": (
        [
            (
                "worker.py",
                '"fault", {"message": traceback.format_exc()}',
                '"raised", {"name": "Error", "message": traceback.format_exc()}',
            )
        ],
        ["failed: Only what the SDK's own call throws is `raised`", "reply `fault`"],
    ),
    "no cancelled": (
        [("channel.py", 'self.send("cancelled", id=handler)', "pass")],
        ["failed: When the SDK cancels a handler, the adapter sends `cancelled`"],
    ),
    "worker that stays": (
        [
            (
                "channel.py",
                "                exit_process()",
                "                __import__('time').sleep(60)",
            )
        ],
        ["failed: The process exits when the control channel closes"],
    ),
    "parent that stays": (
        [("main.py", "        exit_process()", "        __import__('time').sleep(60)")],
        ["failed: The process exits when the control channel closes"],
    ),
    "reset that leaks": (
        [
            HTTP,
            ("process.py", "in (left := _descriptors() - self._kept)", "in (left := {0, 1})"),
            ("transports.py", "listener.listen()", "listener.listen(); os.dup(listener.fileno())"),
        ],
        ["failed: `reset` leaves nothing of the last case", "still listens"],
    ),
}


def python_adapter_with(edits, folder):
    shutil.copytree(ROOT / "servers/python", folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name, old, new in [*SMALLER, *edits]:
        path = folder / "assay_adapter" / name
        text = path.read_text("utf-8")
        assert old in text, f"{name} has changed"
        path.write_text(text.replace(old, new, 1), "utf-8")
    return folder


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", TUTORIAL, re.MULTILINE | re.DOTALL)


@pytest.mark.sweep
@pytest.mark.parametrize("end", [0, -1], ids=["oldest", "newest"])
@pytest.mark.parametrize("name", ["python", "typescript", "go"])
def test_a_bundled_adapter_has_no_mistakes(name, end):
    family = family_named(name)
    if missing := [program for program in family.manifest.needs if not shutil.which(program)]:
        pytest.skip(f"needs {missing[0]}")
    choice = ["--sdk", family.releases[0].label] if end == 0 else []
    done = assay("adapter", "test", family.folder, *choice)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.splitlines()[-1].startswith(f"{family.releases[end].label}: no mistakes")
    # TypeScript 2.x launches a stdio server that it never writes to, and then connects again.
    assert "client/reconnect.yaml" not in done.stdout
    for side in ("sdk client", "low-level server", "high-level server"):
        assert re.search(rf"^{side}: \d+ cases over stdio, http at", done.stdout, re.MULTILINE)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", SEEDS)
def test_a_seeded_mistake_is_named(seed, tmp_path):
    edits, words = SEEDS[seed]
    done = assay("adapter", "test", python_adapter_with(edits, tmp_path / "a"), "--timeout", 10)
    assert done.returncode == 1, done.stdout + done.stderr
    assert [each for each in words if each not in done.stdout] == [], done.stdout
    assert "the runner broke" not in done.stdout
    assert "Traceback" not in done.stderr


@pytest.mark.sweep
def test_what_fails_on_only_one_transport_is_not_laid_on_the_adapter(tmp_path):
    edits = [
        ("sdk/interface.py", '["stdio"]', '["stdio", "http"]'),
        ("main.py", "servers=family.server_features()", "servers={}"),
        ("transports.py", "    if url.startswith", "    sdk.is_http = True\n    if url.startswith"),
        (*META, 'if "_meta" in command["params"] and not hasattr(sdk, "is_http"):'),
    ]
    done = assay("adapter", "test", python_adapter_with(edits, tmp_path / "a"))
    assert done.returncode == 0, done.stdout
    assert "unsure: With the option `meta`" in done.stdout
    assert "It fails on http at 2025-11-25." in done.stdout


def test_a_bad_manifest_is_shown_with_its_line(tmp_path):
    (tmp_path / "adapter.yaml").write_text(blocks("yaml")[0].replace("run:", "rnu:"))
    done = assay("adapter", "test", tmp_path)
    assert done.returncode == 2
    assert re.search(r'adapter\.yaml:5:\d+: .*"rnu"', done.stderr)


@pytest.mark.sweep
def test_the_tutorial_builds_an_adapter_that_passes_as_shown(tmp_path):
    (tmp_path / "mini").mkdir()
    (tmp_path / "mini/adapter.yaml").write_text(blocks("yaml")[0])
    (tmp_path / "mini/adapter.py").write_text("\n\n".join(blocks("python")))
    command, shown = blocks("console")[0].split("\n", 1)
    done = assay(*command.split()[2:], cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, shown)


def test_the_worked_exchange_fits_the_schema():
    schema = json.loads((ROOT / "servers/protocol.schema.json").read_bytes())
    (exchange,) = blocks("text")
    senders = {"->": "FromRunner", "<-": "FromAdapter"}
    lines = [line.split(" ", 1) for line in exchange.splitlines()]
    assert {arrow for arrow, _ in lines} == senders.keys()
    for arrow, line in lines:
        one_way = {"$ref": f"#/$defs/{senders[arrow]}", "$defs": schema["$defs"]}
        Draft202012Validator(one_way).validate(json.loads(line))
