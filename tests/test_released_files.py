"""What users stored with the first release still opens, with the same verdicts."""

import json
import shlex
import subprocess
import sys
from collections import Counter

import pytest

from running import ROOT, assay, stored_cases

RELEASED = "3ff60ad"
SERVER = ["--command", shlex.join([sys.executable, str(ROOT / "tests/check/server.py"), "faulty"])]
# Cases of the old suite whose verdict was wrong, with the status that each had and has.
CORRECTED = {
    # The low-level server leaves these to the application, so the pass was the runner's own.
    "articles/deployments-results": ("passed", "skipped"),
    "articles/owner-lookup": ("passed", "skipped"),
    "error/failure-in-result": ("passed", "skipped"),
    "output/text-agrees": ("passed", "skipped"),
    # The adapter could not say `propertyNames`, which hid a deviation.
    "schema/keywords": ("skipped", "failed"),
    # Data that is not base64 is now seen on the wire, so the failure is another than was recorded.
    "result/malformed-block": ("known", "failed"),
}


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    """Runs the first release, from this repository's history."""
    folder = tmp_path_factory.mktemp("released")
    archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASED], capture_output=True)
    if archive.returncode:
        pytest.skip(f"this copy has no commit {RELEASED}")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--python", sys.executable, ".venv"], cwd=folder, check=True)
    subprocess.run([*uv, "pip", "install", "--python", ".venv", "-e", "."], cwd=folder, check=True)

    def run(*words):
        command = [folder / ".venv/bin/mcp-assay", *words]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True)

    run.folder = folder
    return run


def verdicts(folder):
    keys = ("scenario", "row", "client", "server", "transport", "revision")
    return {tuple(case[key] for key in keys): case["status"] for case in stored_cases(folder)}


@pytest.mark.sweep
def test_its_suite_known_deviations_and_results(old):
    choice = ("--sdk", "2.2.0", "--client", "raw", "--client", "sdk")
    assert old("run", *choice, "--out", "then").returncode == 0
    known = ("--known", "suite/known", "--mode", "default")
    assay("run", "suite", *choice, *known, "--out", "now", cwd=old.folder)
    then, now = verdicts(old.folder / "then"), verdicts(old.folder / "now")
    assert now.keys() >= then.keys()
    changed = {key[0]: (then[key], now[key]) for key in then if then[key] != now[key]}
    assert changed == CORRECTED
    assert Counter(then.values())["known"] > 100

    assert assay("report", "then", "--out", "again", cwd=old.folder).returncode == 0
    assert stored_cases(old.folder / "again") == stored_cases(old.folder / "then")


def test_its_saved_checks_and_their_known_deviations(old):
    calls = [f"--call={name}" for name in ("bad_output", "contradicts", "path", "overlooks_type")]
    assert old("check", *SERVER, *calls, "--write", "checks").returncode == 0
    assert old("check", *SERVER, *calls, "--out", "failing").returncode == 1
    proposed = old("propose", "failing").stdout
    (old.folder / "mine.yaml").write_text(proposed.replace('reason: ""', "reason: It is old."))
    known = (*SERVER, "--known", "mine.yaml")
    assert old("check", *known, *calls, "--out", "check-then").returncode == 0
    then = verdicts(old.folder / "check-then")
    for command in (("check", *calls), ("run", "checks", "--reuse")):
        assert assay(*command, *known, "--out", "check-now", cwd=old.folder).returncode == 0
        now = verdicts(old.folder / "check-now")
        recorded = {key for key, status in then.items() if status == "known"}
        assert {now[key] for key in recorded & now.keys()} == {"known"}
        # `check` now varies a call that works, so only saved checks keep every row and verdict.
        assert then.items() <= now.items() or command[0] == "check"


def test_its_pin(old):
    assert old("pin", "pin.json", *SERVER).returncode == 0
    pinned = json.loads((old.folder / "pin.json").read_bytes())
    for command in (("pin", "--check"), ("diff",), ("pin",)):
        assert assay(*command, "pin.json", *SERVER, cwd=old.folder).returncode == 0
    again = json.loads((old.folder / "pin.json").read_bytes())
    assert (again["server"], again["tools"]) == (pinned["server"], pinned["tools"])
