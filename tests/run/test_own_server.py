"""The user's own server, sound and otherwise."""

import json
import shlex
import sys
import threading
import uuid
from pathlib import Path
from xml.etree import ElementTree

import pytest

from run.misbehaving_server import http_server
from running import assay, processes_marked, stored_cases

SERVER = shlex.join([sys.executable, str(Path(__file__).with_name("misbehaving_server.py"))])
SECRET = "s3cret-'\"\\é-token"

OVER_STDIO = {
    "silence": ("timeout", "still waiting after 3 s"),
    "half-message": ("malformed", "cut off"),
    "exit": ("crash", "the database is gone"),
    "noise": ("malformed", "not JSON"),
    "late-noise": ("malformed", "not JSON"),
    "invalid-utf8": ("malformed", "not JSON in UTF-8"),
    "not-a-number": ("malformed", "NaN is not a JSON value"),
    "deep": ("malformed", "nested more than 200 deep"),
    "huge": ("malformed", "limit of 32 MiB"),
    "log-flood": ("timeout", "log"),
    "notice-flood": ("malformed", "limit of 25,000 messages"),
    "cursor-loop": ("result", "comes a second time"),
    "twice": ("malformed", "not that of an unanswered request"),
    "wrong-id": ("malformed", "not that of an unanswered request"),
    "stubborn": ("timeout", "still waiting"),
    "child": ("timeout", "still waiting"),
    "escapes": ("tool", "</b>"),
}
OVER_HTTP = {
    "error-page": ("transport", "HTTP status 500"),
    "welcome-page": ("malformed", "text/html"),
    "error-object": ("transport", "HTTP status 500"),
    "empty-stream": ("transport", "no JSON-RPC response"),
    "twice": ("malformed", "not that of an unanswered request"),
}


def write_scenario(folder, tools, expect=None, timeout=None):
    scenario = {
        "title": "The call succeeds",
        "each": {tool: {"tool": tool} for tool in tools},
        "steps": [
            "connect",
            {"call": {"tool": {"$$row": "tool"}}},
            {"expect": expect or {"result": {}}},
        ],
    }
    (folder / "call.yaml").write_text(
        json.dumps(scenario | ({"timeout": timeout} if timeout else {}))
    )
    return folder / "call.yaml"


def echoes(folder):
    """What the server said of itself in each case."""
    results = (case["steps"][1]["observed"]["result"] for case in stored_cases(folder))
    return [json.loads(result["content"][0]["text"]) for result in results]


@pytest.fixture
def listening():
    servers = []

    def start(*arguments):
        servers.append(server := http_server(*arguments))
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def assert_one_failure_each(done, folder, misdeeds):
    assert (done.returncode, done.stderr) == (1, "")
    assert "\x1b" not in done.stdout
    cases = {case["row"]: case for case in stored_cases(folder)}
    assert cases.pop("sound")["status"] == "passed"
    assert cases.keys() == misdeeds.keys()
    for name, (outcome, words) in misdeeds.items():
        assert (name, cases[name]["failure"]["outcome"]) == (name, outcome)
        assert words in cases[name]["failure"]["got"]
    assert len(ElementTree.parse(folder / "junit.xml").findall(".//failure")) == len(misdeeds)


def test_each_misdeed_over_stdio_is_one_failed_case_and_leaves_nothing(tmp_path):
    marker, scratch = uuid.uuid4().hex, tmp_path / "t"
    scratch.mkdir()
    scenario = write_scenario(tmp_path, [*OVER_STDIO, "sound"], timeout=3)
    options = ["--command", f"{SERVER} {marker}", "--jobs", 3, "--out", tmp_path]
    done = assay("run", scenario, *options, TMPDIR=str(scratch))
    assert_one_failure_each(done, tmp_path, OVER_STDIO)
    assert processes_marked(marker) == []
    assert list(scratch.iterdir()) == []


def test_each_misdeed_over_http_is_one_failed_case(tmp_path, listening):
    scenario = write_scenario(tmp_path, [*OVER_HTTP, "sound"])
    done = assay("run", scenario, "--url", listening().url, "--out", tmp_path)
    assert_one_failure_each(done, tmp_path, OVER_HTTP)


def test_a_redirect_to_another_origin_is_not_followed(tmp_path, listening):
    elsewhere = listening()
    scenario = write_scenario(tmp_path, ["redirect"])
    done = assay("run", scenario, "--url", listening(elsewhere.url).url, "--out", tmp_path)
    assert (done.returncode, elsewhere.seen) == (2, [])


def test_each_case_has_its_own_connection_unless_reused(tmp_path):
    scenario = write_scenario(tmp_path, ["a", "b", "c"])
    for options, processes in ([], 3), (["--reuse"], 1):
        assert (
            assay("run", scenario, "--command", SERVER, "--out", tmp_path, *options).returncode == 0
        )
        assert len({echo["pid"] for echo in echoes(tmp_path)}) == processes
        assert {case["revision"] for case in stored_cases(tmp_path)} == {"2025-06-18"}


def test_a_shared_server_that_dies_is_replaced(tmp_path):
    scenario = write_scenario(tmp_path, ["a", "exit", "b"])
    assay("run", scenario, "--command", SERVER, "--reuse", "--out", tmp_path)
    assert [case["status"] for case in stored_cases(tmp_path)] == ["passed", "failed", "passed"]


def test_a_revision_that_the_server_does_not_speak_is_never_reported_as_passed(tmp_path):
    scenario = write_scenario(tmp_path, ["a"])
    done = assay(
        "run", scenario, "--command", SERVER, "--revision", "2025-11-25", "--out", tmp_path
    )
    assert done.returncode == 2
    assert [case["status"] for case in stored_cases(tmp_path)] == ["skipped"]


def test_the_server_gets_only_a_minimal_environment(tmp_path):
    scenario = write_scenario(tmp_path, ["a"])
    options = ["--command", SERVER, "--env", "ONE=1", "--env", "TWO", "--out", tmp_path]
    assay("run", scenario, *options, TWO="2", THREE="3")
    variables = echoes(tmp_path)[0]["variables"]
    assert (variables["ONE"], variables["TWO"], "THREE" in variables) == ("1", "2", False)


@pytest.mark.parametrize("way", ["variable", "header", "header-from-variable", "query"])
def test_a_secret_that_the_server_repeats_is_in_no_report(tmp_path, listening, way):
    server, out = listening(), tmp_path / "out"
    options = {
        "variable": ["--command", SERVER, "--env", f"TOKEN={SECRET}"],
        "header": ["--url", server.url, "--header", "Authorization: Bearer s3cret-token"],
        "header-from-variable": ["--url", server.url, "--header", "Authorization: Bearer $TOKEN"],
        "query": ["--url", f"{server.url}?key=s3cret-token"],
    }[way]
    scenario = write_scenario(tmp_path, ["a"], {"result": {"content": [{"text": "other"}]}})
    done = assay("run", scenario, *options, "--out", out, TOKEN="s3cret-token")
    assert done.returncode == 1
    for text in (done.stdout, done.stderr, *(path.read_text() for path in out.iterdir())):
        assert "s3cret" not in text
        assert "-token" not in text
    assert "[hidden]" in (out / "results.json").read_text()
    if "header" in way:
        assert server.seen[0]["authorization"] == "Bearer s3cret-token"


def test_the_command_runs_inside_each_release(tmp_path):
    (tmp_path / "server.py").write_text(
        "from importlib.metadata import version\n"
        "import mcp.server as servers\n"
        "server = (getattr(servers, 'MCPServer', None) or servers.FastMCP)('mine')\n"
        "server.add_tool(lambda: version('mcp'), name='a')\n"
        "server.run()\n"
    )
    scenario = write_scenario(tmp_path, ["a"])
    options = ["--command", "python server.py", "--sdk", "1.30.0", "--sdk", "2.2.0"]
    assert assay("run", scenario, *options, "--out", tmp_path, cwd=tmp_path).returncode == 0
    assert [
        (
            case["sdk"],
            case["revision"],
            case["steps"][1]["observed"]["result"]["content"][0]["text"],
        )
        for case in stored_cases(tmp_path)
    ] == [
        ("1.30.0", "2025-11-25", "1.30.0"),
        ("2.2.0", "2025-11-25", "2.2.0"),
        ("2.2.0", "2026-07-28", "2.2.0"),
    ]


def test_a_server_that_is_not_there_is_a_fault_in_set_up(tmp_path):
    with http_server() as closed:
        url = closed.url
    scenario = write_scenario(tmp_path, ["a"])
    for options, words in (
        (["--command", "./nope"], "cannot start"),
        (["--url", url], "cannot reach"),
    ):
        done = assay("run", scenario, *options, cwd=tmp_path)
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
        assert words in done.stderr


def test_a_moved_endpoint_and_a_resumed_stream_are_sound(tmp_path, listening):
    scenario = write_scenario(tmp_path, ["poll"])
    assert assay("run", scenario, "--url", f"{listening().url}/old", cwd=tmp_path).returncode == 0


def test_an_error_that_names_no_request_is_not_the_answer_to_a_call(tmp_path):
    scenario = write_scenario(tmp_path, ["stray-error"], {"error": {"kind": "protocol"}})
    assert assay("run", scenario, "--command", SERVER, cwd=tmp_path).returncode == 1


def test_a_revision_that_is_claimed_but_broken_fails(tmp_path):
    scenario = write_scenario(tmp_path, ["a"])
    assay("run", scenario, "--command", f"{SERVER} --claims-stateless", "--out", tmp_path)
    verdicts = [(case["revision"], case["status"]) for case in stored_cases(tmp_path)]
    assert verdicts == [("2025-06-18", "passed"), ("2026-07-28", "failed")]


def test_the_last_words_on_a_shared_connection_are_judged(tmp_path):
    scenario = write_scenario(tmp_path, ["a", "late-noise"])
    assert assay("run", scenario, "--command", SERVER, "--reuse", cwd=tmp_path).returncode == 1


def test_a_plain_setting_is_not_taken_for_a_secret(tmp_path):
    scenario = write_scenario(tmp_path, ["a"])
    settings = {"MODE": "production", "API": "https://api.example", "PASSWORD": "swordfish"}
    options = [f"--env={name}={value}" for name, value in settings.items()]
    assay("run", scenario, "--command", SERVER, *options, "--out", tmp_path)
    seen = echoes(tmp_path)[0]["variables"]
    assert {name: seen[name] for name in settings} == settings | {"PASSWORD": "[hidden]"}


def test_a_server_of_the_other_era_is_not_accused(tmp_path):
    scenario = write_scenario(tmp_path, ["a"])
    assay("run", scenario, "--command", SERVER, "--revision", "2026-07-28", "--out", tmp_path)
    assert [case["reason"] for case in stored_cases(tmp_path)] == ["does not speak 2026-07-28"]


def test_a_wrong_path_is_a_fault_in_set_up(tmp_path, listening):
    done = assay("check", "--url", f"{listening().url}/missing", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "status 404" in done.stderr
