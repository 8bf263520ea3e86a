"""The bundled protocol scenarios, as `check` plays them on the user's own server."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from mcp_assay.adapters.environments import prepare
from mcp_assay.adapters.matrix import family_named
from mcp_assay.check import protocol
from mcp_assay.check.any_server import for_any_server
from mcp_assay.loading.lint import order_faults, unmet_needs
from mcp_assay.own_server.config import OwnServer
from mcp_assay.protocol.revisions import REVISIONS
from mcp_assay.run.profile import Offer
from mcp_assay.run.settings import Settings
from running import assay, free_port, stored_cases

HERE = Path(__file__).parent


def check(folder, command, *words, is_http=False):
    """The exit status, and the cases."""
    server = ["--command", shlex.join(map(str, command))]
    if is_http:
        port = free_port()
        server = ["--command", f"{server[1]} {port}", "--url", f"http://127.0.0.1:{port}/mcp"]
    done = assay("check", *server, *words, cwd=folder)
    assert done.returncode in (0, 1), done.stdout + done.stderr
    return done.returncode, stored_cases(folder / "reports")


def plain(folder, traits, *words, is_http=False):
    command = [sys.executable, HERE / "plain_server.py", traits]
    return check(folder, command, *words, is_http=is_http)


def having(status, cases):
    return {case["scenario"] for case in cases if case["status"] == status}


def test_each_entry_names_rows_and_steps_that_exist_and_needs_no_fixture():
    for entry, scenario in protocol.entries():
        assert set(entry.leave_out) <= set(map(scenario.name_of, scenario.steps)), entry
        rows = {each.row for other, each in protocol.entries() if other is entry}
        assert set(entry.rows) <= rows, entry
        assert scenario.level != "advice" or entry.warns, entry
        revision = scenario.revisions[-1]
        played = for_any_server(scenario, revision, "tools/list", entry.tool, entry.leave_out)
        assert not [*unmet_needs(played, {}), *order_faults(played)], entry
        assert any(step.expects or step.action.word == "wait" for step in played.steps), entry
        sent = json.dumps([step.written for step in played.steps])
        assert "tools/call" not in sent.lower().replace('"mcp-method": "tools/call"', ""), entry
        assert len(sent) < 2000, entry


def test_a_remote_server_gets_no_broken_message_and_may_accept_any_origin():
    own = replace(OwnServer(), url="https://mcp.example/mcp")
    settings = protocol.prepared(Settings(own_server=own))
    settings.profile.spoken.add(REVISIONS[-2])
    settings.profile.offers[REVISIONS[-2]] = Offer(
        {"tools": {}}, {"tools": []}, False, True, True, 0
    )
    over_http = [each for each in protocol.scenarios(settings) if "http" in each.transports]
    played = [step.written for each in over_http if not each.skip for step in each.steps]
    assert len(played) > 50
    assert not [step for step in played if "text" in step or "origin" in step.get("headers", {})]


@pytest.mark.parametrize(
    ("traits", "is_http", "skipped"),
    [
        ("none", False, "paging/invalid-cursor"),
        ("pages", False, "http/unknown-method"),
        ("no-tools", False, "list/declared-and-answered"),
        ("locks", False, "paging/invalid-cursor"),
        ("waits-for-lock", False, "paging/invalid-cursor"),
        ("none", True, "http/session-ends"),
        ("sessions", True, "http/stream-ends-with-response"),
        ("sessions,no-tools", True, "http/get-opens-stream"),
        ("firewall", True, "rpc/server-unknown-method"),
    ],
)
def test_a_conforming_server_is_not_accused(tmp_path, traits, is_http, skipped):
    status, cases = plain(tmp_path, traits, is_http=is_http)
    assert (status, having("failed", cases), having("warning", cases)) == (0, set(), set())
    assert skipped in having("skipped", cases)
    assert {"lifecycle/server-answers-ping", "rpc/server-echoes-ids"} <= having("passed", cases)
    assert is_http or "meta/missing-key-is-refused" in having("passed", cases)
    received = (tmp_path / "received.log").read_text().splitlines()
    assert all("no_such_tool" in line for line in received if "tools/call" in line)
    assert len(received) < 300


@pytest.mark.parametrize(
    ("traits", "is_http", "failing"),
    [
        (
            "no-ping",
            False,
            {"lifecycle/server-answers-ping", "lifecycle/server-answers-early-ping"},
        ),
        ("undeclared", False, {"list/declared-and-answered", "lifecycle/server-answers-discover"}),
        ("own-codes", False, {"rpc/server-unknown-method"}),
        ("pages,any-cursor", False, {"paging/invalid-cursor", "rpc/server-invalid-params"}),
        ("goes-deaf", False, {"connection"}),
        ("any-origin", True, {"http/server-checks-origin", "http/server-forbids-origin"}),
        ("sessions,undying", True, {"http/session-ends"}),
        (
            "any-revision",
            False,
            {"lifecycle/server-counter-offers", "lifecycle/counter-offer-is-the-newest"},
        ),
    ],
)
def test_a_fault_fails_just_its_own_scenarios(tmp_path, traits, is_http, failing):
    status, cases = plain(tmp_path, traits, is_http=is_http)
    assert (status, having("failed", cases)) == (1, failing)
    assert not [case for case in cases if "SDK" in case.get("reason", "")]


def test_a_listing_that_is_malformed_only_in_the_older_era_fails(tmp_path):
    status, cases = plain(tmp_path, "old-listing")
    failed = [case for case in cases if case["status"] == "failed"]
    assert (status, {case["revision"] for case in failed}) == (1, {"2025-11-25"})


def test_death_by_a_line_that_no_client_may_send_is_a_warning(tmp_path):
    status, cases = plain(tmp_path, "brittle")
    assert (status, having("warning", cases)) == (0, {"rpc/server-survives-broken-lines"})


def test_a_failure_can_be_chosen_proposed_and_known(tmp_path):
    assert plain(tmp_path, "own-codes", "-k", "rpc/server-unknown-method")[0] == 1
    proposed = assay("propose", "reports", cwd=tmp_path).stdout
    (tmp_path / "known.yaml").write_text(re.sub("reason:.*", "reason: Ours.", proposed))
    status, cases = plain(tmp_path, "own-codes", "--known", "known.yaml", "--level", "must")
    assert (status, having("known", cases)) == (0, {"rpc/server-unknown-method"})


def on_sdk(folder, spec, file):
    """The command of a sound server, and the options that put it on this release."""
    source = Path(shutil.copy(HERE / "sound" / file, folder))
    if spec.startswith("go:"):
        module = f"github.com/modelcontextprotocol/go-sdk/mcp@v{spec.removeprefix('go:')}"
        for words in (("mod", "init", "sound"), ("get", module), ("build", "-buildvcs=false")):
            subprocess.run(["go", *words], cwd=folder, check=True, capture_output=True)
        return [folder / "sound"], ()
    if spec.startswith("ts:"):
        root = Path(prepare(spec).command_variables["MCP_ASSAY_NODE_ROOT"])
        (folder / "node_modules").symlink_to(root / "node_modules")
        return ["node", source], ()
    return ["python", source], ("--sdk", spec)


def newest(family, releases=">=1"):
    return max(r for r in family_named(family).releases if r.version.within(releases)).label


@pytest.mark.sweep
@pytest.mark.slow
@pytest.mark.parametrize("is_http", [False, True])
@pytest.mark.parametrize(
    ("spec", "file"),
    [
        (newest("python"), "high_level.py"),
        (newest("python"), "low_level.py"),
        (newest("fastmcp"), "on_fastmcp.py"),
        (newest("ts", "<2"), "v1.mjs"),
        (newest("ts"), "v2.mjs"),
        (newest("go"), "main.go"),
    ],
)
def test_a_sound_server_on_the_newest_release_passes(tmp_path, spec, file, is_http):
    command, words = on_sdk(tmp_path, spec, file)
    status, cases = check(tmp_path, command, *words, is_http=is_http)
    assert (status, having("failed", cases)) == (0, set())
    warnings = [case for case in cases if case["status"] == "warning" and "file" in case]
    assert len(warnings) <= 3
    assert all("answers like" in case["reason"] for case in warnings)


@pytest.mark.slow
def test_what_an_upgrade_mends_fails_and_names_the_release(tmp_path):
    command, _ = on_sdk(tmp_path, "go:1.6.1", "main.go")
    status, cases = check(tmp_path, command, "-k", "rpc/server-unknown-method[unheard-of]")
    assert status == 1
    assert "the Go SDK, which does this in 1.0.0 to 1.6.1." in cases[0]["reason"]
    assert "fixed in 1.7.0" in cases[0]["reason"]
