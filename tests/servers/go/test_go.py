"""The Go adapter on real releases, driven by the runner."""

import shutil
from pathlib import Path

import pytest

from mcp_assay.run.settings import Selection
from running import ROOT, assay, play, stored_cases

needs_go = pytest.mark.skipif(not shutil.which("go"), reason="needs Go")

PASSES = Path(__file__).with_name("passes")
SUITE = ROOT / "suite"


def verdicts(results):
    return {(case.status, str(case.failure or case.reason or "")) for case in results.cases}


@pytest.mark.sweep
@needs_go
@pytest.mark.parametrize("sdk", ["go:1.0.0", "go:1.9.1"])
def test_scenarios_pass_on_every_transport_and_revision(sdk):
    results = play(PASSES, sdk=sdk, selection=Selection(full=True))
    assert verdicts(results) == {("passed", "")}
    assert {case.transport for case in results.cases} == {"stdio", "http", "memory"}


@needs_go
def test_sampling_with_tools_takes_the_calls_that_newer_releases_have():
    results = play(PASSES.with_name("sampling-with-tools.yaml"), sdk="go:1.9.1")
    assert verdicts(results) == {("passed", "")}


@needs_go
@pytest.mark.parametrize("sdk", ["go:1.7.0", "go:1.9.1"])
def test_the_client_subscribes_in_the_step_that_listens(sdk):
    assert verdicts(play(SUITE / "header/client-names-request.yaml", sdk=sdk)) == {("passed", "")}


@needs_go
def test_a_rule_that_the_client_leaves_to_the_application_is_skipped():
    cases = play(SUITE / "progress/client-chooses-tokens.yaml", sdk="go:1.9.1").cases
    assert {case.status for case in cases} == {"skipped"}
    assert "leaves progress.token-type" in cases[0].reason


@needs_go
def test_a_listing_that_never_ends_is_stopped():
    cases = play(SUITE / "paging/endless-cursor.yaml", sdk="go:1.9.1").cases
    assert {case.failure.expected for case in cases} == {"a listing that ends"}


@needs_go
def test_an_unknown_fixture_is_an_error_that_names_it(tmp_path):
    scenario = tmp_path / "unknown.yaml"
    scenario.write_text(
        "title: Unknown\nserver: high-level\n"
        "tools: [{name: a, native: {go: Absent}}]\n"
        "steps: [connect, list, expect: {tools: {a: {}}}]\n"
    )
    cases = play(scenario, sdk="go:1.9.1").cases
    assert {case.status for case in cases} == {"error"}
    assert 'has no "Absent"' in cases[0].reason


def test_without_go_the_message_says_what_to_install(tmp_path):
    done = assay("run", PASSES, "--sdk", "go:1.9.1", cwd=tmp_path, PATH=str(tmp_path))
    assert done.returncode == 2
    assert "needs Go 1.25 or newer, and go is not on PATH" in done.stderr
    assert "Traceback" not in done.stderr


@needs_go
def test_a_copy_with_another_name_runs_with_its_known_deviations(tmp_path):
    copy = shutil.copytree(ROOT / "servers/go", tmp_path / "copy")
    manifest = copy / "adapter.yaml"
    manifest.write_text(manifest.read_text().replace("name: go\n", "name: gopher\n"))
    chosen = ("-k", "signature/go/tags", "-k", "signature/go/panic")
    done = assay("run", "--adapter", copy, "--sdk", "gopher:1.9.1", *chosen, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert {(c["sdk"], c["scenario"], c["status"]) for c in stored_cases(tmp_path / "reports")} == {
        ("gopher:1.9.1", "signature/go/tags", "passed"),
        ("gopher:1.9.1", "signature/go/panic", "known"),
    }
