"""The host process, spoken to in the adapter protocol."""

import json
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

ADAPTER = Path(__file__).parents[2] / "servers/python/adapter.py"
PATIENCE = 30


@pytest.fixture
def host():
    # A socket's path has to be short.
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        command = [sys.executable, "-P", ADAPTER, f"{folder}/socket"]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        stack.enter_context(process)
        assert json.loads(process.stdout.readline())["protocol"] == 1
        process.worker = lambda name: Worker(Path(folder), name, stack)
        yield process


class Worker:
    def __init__(self, folder, name, stack):
        self.folder, self.name = folder, name
        self.connection = stack.enter_context(socket.socket(socket.AF_UNIX))
        self.connection.settimeout(PATIENCE)
        self.connection.connect(str(folder / "socket"))
        self.lines = stack.enter_context(self.connection.makefile("rb"))
        os.mkfifo(log := folder / name)
        self.send("start", stderr=str(log), dedicated=True)
        self.log = stack.enter_context(log.open("rb", buffering=0))
        assert self.receive() == {"id": 1, "ok": None}

    def send(self, op, **fields):
        self.connection.sendall(json.dumps({"id": 1, "op": op, **fields}).encode() + b"\n")

    def receive(self):
        return json.loads(self.lines.readline())

    def run(self, statement):
        """Has the worker run this, as the first line of a native module, and returns its id."""
        path = self.folder / f"{self.name}.py"
        path.write_text(f"import os, time\nprint(os.getpid(), flush=True)\n{statement}\n")
        tool = {"definition": {"name": "t"}, "native": {"path": str(path), "name": "t"}}
        self.send("serve", server="high-level", transport="memory", revision="", tools=[tool])
        return int(self.log.readline())

    def has_ended(self):
        return bool(select.select([self.log], [], [], PATIENCE)[0]) and self.log.read(1) == b""


def test_a_stuck_worker_holds_up_no_other_and_is_ended_on_hang_up(host):
    stuck = host.worker("stuck")
    stuck.run("time.sleep(600)")
    other = host.worker("other")
    stuck.connection.shutdown(socket.SHUT_RDWR)
    assert stuck.has_ended()
    other.send("sync")
    assert other.receive() == {"id": 1, "ok": None}


def test_the_end_of_a_worker_is_reported(host):
    leaving, killed = host.worker("leaving"), host.worker("killed")
    leaving.run("print('unflushed', end=''); raise SystemExit(3)")
    assert leaving.receive() == {"event": "exit", "code": 3, "signal": None}
    assert leaving.log.read(9) == b"unflushed"
    os.kill(killed.run("time.sleep(600)"), signal.SIGKILL)
    assert killed.receive() == {"event": "exit", "code": None, "signal": signal.SIGKILL}


def test_the_end_of_input_ends_the_host_and_its_workers(host):
    worker = host.worker("stuck")
    worker.run("time.sleep(600)")
    host.stdin.close()
    assert host.wait(PATIENCE) == 0
    assert worker.has_ended()
