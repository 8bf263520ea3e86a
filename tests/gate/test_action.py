"""The scripts of action.yml, run as GitHub runs them."""

import os
import re
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest
import yaml

from running import ROOT

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
INSTALL, RUN = (step for step in ACTION["runs"]["steps"] if "run" in step)
SERVER = [sys.executable, str(ROOT / "tests/own_server/small_server.py")]


def run_step(step, runner_temp, workspace, **inputs):
    values = {
        f"inputs.{name}": inputs.get(name, each["default"])
        for name, each in ACTION["inputs"].items()
    }
    values["steps.python.outputs.python-path"] = sys.executable
    variables = {name: values[text.strip("${} ")] for name, text in step["env"].items()}
    variables |= {"GITHUB_ACTION_PATH": str(ROOT), "RUNNER_TEMP": str(runner_temp)}
    variables |= {name: str(workspace / name) for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
    return subprocess.run(
        command, cwd=workspace, env=os.environ | variables, capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def runner_temp(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runner temp")
    done = run_step(INSTALL, folder, folder)
    assert done.returncode == 0, done.stderr
    outputs = (folder / "GITHUB_OUTPUT").read_text()
    assert re.fullmatch(r"folder=/.+\nkey=mcp-assay-\w+\n", outputs)
    return folder


def test_no_expression_is_pasted_into_a_script():
    assert "${{" not in INSTALL["run"] + RUN["run"]


@pytest.mark.sweep
def test_it_gates_a_checkout_and_checks_a_server(runner_temp, checkout, tmp_path):
    checkout.baseline.write_text("format: 2\ndeviations: []\n")
    args = "-k roots/client-reports-a-fault --revision '2025-11-25'"
    done = run_step(RUN, runner_temp, tmp_path, sdk=str(checkout.root), args=args)
    assert done.returncode == 1, done.stdout
    assert (
        ElementTree.parse(tmp_path / "mcp-assay-reports/junit.xml").find(".//failure") is not None
    )
    assert "FAILED" in (tmp_path / "GITHUB_STEP_SUMMARY").read_text()

    text = "$(touch ran) `touch ran`; touch ran"
    command, args = shlex.join([*SERVER, text]), f"-k listing --env 'WORD={text}'"
    done = run_step(RUN, runner_temp, tmp_path, command=command, args=args, out=text)
    assert done.returncode == 0, done.stdout
    assert (tmp_path / "seen.json").read_text().count(text) == 2
    assert (tmp_path / text / "junit.xml").exists() and not (tmp_path / "ran").exists()
    first, *_, last = done.stdout.splitlines()
    assert last == f"::{first.removeprefix('::stop-commands::')}::"
