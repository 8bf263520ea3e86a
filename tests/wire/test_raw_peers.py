"""The raw client and the raw server keep the rules by which they judge others."""

from pathlib import Path

import pytest

from mcp_assay.report.plain import failure_text
from mcp_assay.run.settings import Selection
from running import ROOT, play

SCENARIOS = sorted(Path(__file__).with_name("passes").glob("*.yaml"))
BOTH_TRANSPORTS = Selection(transports=("stdio", "http"))


@pytest.mark.sweep
@pytest.mark.parametrize("file", SCENARIOS, ids=lambda file: file.stem)
def test_scenario_passes(file):
    cases = play(file, selection=BOTH_TRANSPORTS).cases
    assert cases
    assert [failure_text(case) for case in cases if case.status != "passed"] == []


@pytest.mark.parametrize(
    "name",
    [
        "get-stream-has-no-copies",
        "get-stream-is-unrelated",
        "stream-keeps-to-its-request-in-session",
    ],
)
def test_a_server_without_a_get_stream_skips_what_needs_one(name, tmp_path):
    folder = ROOT / "suite/http"
    lines = (folder / f"{name}.yaml").read_text().splitlines()
    lines = [line for line in lines if not line.startswith("server:")]
    lines += ["server: raw", "replies: [{to: GET, http: {status: 405}}]"]
    (tmp_path / "scenario.yaml").write_text("\n".join(lines))
    (tmp_path / "_tools.yaml").write_text((folder / "_tools.yaml").read_text())
    (case,) = play(tmp_path).cases
    assert case.status == "skipped"
    assert "405" in case.reason


def test_an_invented_id_on_a_parse_error_is_malformed(tmp_path):
    (tmp_path / "scenario.yaml").write_text(
        """
        title: A parse error
        server: low-level
        transports: [http]
        modes: default
        tools: []
        steps: [connect, {send: {text: "{", reply: true}}, {expect: {http: {status: 400}}}]
        """
    )
    (case,) = play(tmp_path, sdk="1.30.0").cases
    assert (case.status, case.failure.checks) == ("failed", ("well-formed/id",))
    assert {case.status for case in play(tmp_path).cases} == {"passed"}
