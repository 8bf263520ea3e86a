"""What happens when the adapter or the run itself is stopped."""

import os
import signal
import subprocess
import time
import uuid

import pytest

from running import COMMAND, processes_marked, stored_cases

SCENARIO = """
title: A call that may be stopped while it runs
server: high-level
revisions: [2025-11-25]
tools:
  - {name: t, native: {python: "stall.py:stall"}}
each:
  before: {file: ""}
  stopped: {file: %s}
  after: {file: ""}
steps:
  - connect
  - call: {tool: t, arguments: {file: {$$row: file}}}
  - expect: {any-of: [{result: {}}, {error: {kind: [tool, protocol, client, transport]}}]}
"""
STALL = """
import os, pathlib, threading

def stall(file: str) -> str:
    if file:
        pathlib.Path(file + ".part").write_text(f"{os.getpid()} {os.getppid()}")
        os.rename(file + ".part", file)
        threading.Event().wait()
    return "done"
"""


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def stalled(tmp_path, tmp_path_factory):
    """A run whose second case is inside its handler: the run, its worker and its adapter."""
    ids, marker, scratch = tmp_path / "ids", uuid.uuid4().hex, tmp_path_factory.mktemp("t")
    (tmp_path / "stall.py").write_text(STALL)
    (tmp_path / "case.yaml").write_text(SCENARIO % ids)
    options = ["--sdk", "2.2.0", "--jobs", "1", "--timeout", "60", "--out", tmp_path]
    with subprocess.Popen(
        [*COMMAND, "run", tmp_path / "case.yaml", *options],
        env=os.environ | {"MARKER": marker, "TMPDIR": str(scratch)},
        stdout=subprocess.DEVNULL,
    ) as run:
        eventually(ids.exists)
        yield run, *map(int, ids.read_text().split())
        run.kill()
    eventually(lambda: not processes_marked(marker))
    assert list(scratch.iterdir()) == []


def statuses(folder):
    return [case["status"] for case in stored_cases(folder)]


@pytest.mark.parametrize("victim", ["worker", "adapter"])
def test_a_killed_adapter_is_an_error_for_that_case_alone(stalled, tmp_path, victim):
    run, worker, adapter = stalled
    os.kill(worker if victim == "worker" else adapter, signal.SIGKILL)
    assert run.wait(30) == 2
    assert statuses(tmp_path) == ["passed", "error", "passed"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_keeps_its_results(stalled, tmp_path, number):
    run, *_ = stalled
    run.send_signal(number)
    assert run.wait(30) == 2
    assert statuses(tmp_path) == ["passed"]
    assert "interrupted" in (tmp_path / "junit.xml").read_text()
