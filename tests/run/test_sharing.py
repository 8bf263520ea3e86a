"""Cases share adapters' processes, and a large run shares its cases among the runner's."""

import os
import shutil
import signal
import subprocess
import sys
import uuid

import pytest

from mcp_assay import bundled
from mcp_assay.run.settings import Selection
from running import COMMAND, play, processes_marked, python_checkout, stored_cases

SCENARIO = """
title: Each case has its own value
server: low-level
revisions: [2025-11-25]
tools: [{name: echo, inputSchema: {type: object}}]
each:
%s
steps:
  - connect
  - call: {tool: echo, arguments: {n: {$$row: n}}}
  - expect: {handler: {calls: 1, arguments: {n: {$$row: wanted}}}}
"""
ONE_SERVER_FOR_EACH_PROCESS = """
_first_init, _made = Server.__init__, []


def _init(self, *positional, **named):
    _made.append(self)
    if len(_made) > 1:
        raise RuntimeError("a second server")
    _first_init(self, *positional, **named)


Server.__init__ = _init
"""


def write_rows(folder, count, wrong=()):
    rows = (f"  r{n}: {{n: {n}, wanted: {-1 if n in wrong else n}}}" for n in range(count))
    (path := folder / "rows.yaml").write_text(SCENARIO % "\n".join(rows))
    return path


def test_a_failure_that_an_earlier_case_caused_is_not_reported(tmp_path):
    sdk = python_checkout(tmp_path / "sdk")
    with (sdk / "src/mcp/server/lowlevel/server.py").open("a") as source:
        source.write(ONE_SERVER_FOR_EACH_PROCESS)
    cases = play(write_rows(tmp_path, 12, wrong={11}), sdk=str(sdk), jobs=1).cases
    assert [case.status for case in cases] == ["passed"] * 11 + ["failed"]
    assert cases[-1].failure.checks == ("handler/arguments/n",)
    assert any("in a shared one" in (case.reason or "") for case in cases)


@pytest.mark.sweep
@pytest.mark.parametrize("release", ["1.10.0", "2.4.1", "ts:1.13.0", "ts:2.6.0"])
def test_shared_and_newly_started_processes_give_the_same_verdicts(release):
    if release.startswith("ts:") and not shutil.which("node"):
        pytest.skip("the TypeScript SDK needs Node")

    def verdicts(spawn):
        folders = bundled.SUITE / "articles", bundled.SUITE / "change"
        selection = Selection(shard=(1, 16))
        cases = play(*folders, sdk=release, selection=selection, spawn=spawn, jobs=2).cases
        return [(case.status, case.reason, [f.misses for f in case.failures]) for case in cases]

    shared = verdicts(spawn=False)
    assert any(status == "passed" for status, _, _ in shared)
    assert shared == verdicts(spawn=True)


@pytest.fixture
def large_run(tmp_path):
    """A run that has forked, the id of its fork, and a text that marks all of its processes."""
    marker = uuid.uuid4().hex
    options = ["--sdk", "2.2.0", "--jobs", "24", "--timeout", "60", "--out", tmp_path]
    run = subprocess.Popen(
        [*COMMAND, "run", write_rows(tmp_path, 600, wrong={7, 400}), *options],
        env=os.environ | {"MARKER": marker},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    with run:
        while not (forks := forks_of(run.pid)):
            assert run.poll() is None, run.stdout.read()
            with pytest.raises(subprocess.TimeoutExpired):
                run.wait(0.1)
        yield run, forks[0], marker
        run.kill()


def forks_of(parent):
    """Unlike a child that is about to start another program, a fork has children of its own."""
    listing = subprocess.check_output(["ps", "axww", "-o", "pid=,ppid=,args="], text=True)
    rows = [line.split(maxsplit=2) for line in listing.splitlines()]
    parents = {ppid for _, ppid, _ in rows}
    return [
        int(pid)
        for pid, ppid, words in rows
        if int(ppid) == parent and pid in parents and "-m mcp_assay run" in words
    ]


def test_a_large_run_reports_every_case_once_and_in_order(large_run, tmp_path):
    run, _, marker = large_run
    run.communicate()
    cases = stored_cases(tmp_path)
    assert [case["row"] for case in cases] == [f"r{n}" for n in range(600)]
    assert [case["row"] for case in cases if case["status"] != "passed"] == ["r7", "r400"]
    assert (run.returncode, processes_marked(marker)) == (1, [])


def test_a_run_that_loses_a_fork_has_no_verdict(large_run):
    run, fork, _ = large_run
    os.kill(fork, signal.SIGKILL)
    output, _ = run.communicate()
    assert run.returncode == 2
    assert "a process of the runner ended in the middle of the run" in output
    assert "Traceback" not in output


def test_an_interrupted_large_run_leaves_no_process(large_run):
    run, fork, marker = large_run
    for each in run.pid, fork:
        os.kill(each, signal.SIGINT)
    output, _ = run.communicate()
    assert (run.returncode, processes_marked(marker)) == (2, [])
    assert "Traceback" not in output


def test_only_the_cores_that_may_be_used_are_counted():
    program = """
import os
os.cpu_count = lambda: 64
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
from mcp_assay.processes import usable_cores
print(usable_cores())
"""
    assert subprocess.check_output([sys.executable, "-c", program]) == b"1\n"
