"""`--command` with `--url`, and the log of either kind of command."""

import json
import os
import shlex
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from mcp_assay.own_server.log import ServerLog
from running import assay, free_port, processes_marked, stored_cases

SERVER = shlex.join([sys.executable, str(Path(__file__).with_name("small_server.py"))])


@pytest.fixture
def port():
    return free_port()


def options(port, command=None):
    # The shell stays as the parent, so the server is a child of the command.
    command = command or shlex.join(["sh", "-c", f"{SERVER} {port}; true"])
    return "--command", command, "--url", f"http://127.0.0.1:{port}/mcp"


def write_calls(folder, *tools):
    for number, tool in enumerate(tools):
        steps = [{"connect": {}}, {"call": {"tool": tool}}, {"expect": {"result": {}}}]
        (folder / f"{number}.yaml").write_text(json.dumps({"title": tool, "steps": steps}))


def test_check_starts_it_once_and_stops_it_with_its_children(tmp_path, port):
    done = assay(
        "check", "-k", "listing", *options(port), "--env", f"MARK={tmp_path}", cwd=tmp_path
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert (tmp_path / "starts").read_text() == "started\n"
    assert not processes_marked(f"MARK={tmp_path}")


@pytest.mark.parametrize("reuse", [[], ["--reuse"]])
def test_a_death_is_a_crash_and_the_next_case_gets_a_new_process(tmp_path, port, reuse):
    write_calls(tmp_path, "where", "die", "where")
    done = assay("run", ".", *options(port), *reuse, cwd=tmp_path)
    cases = stored_cases(tmp_path / "reports")
    assert [case["status"] for case in cases] == ["passed", "failed", "passed"], done.stdout
    assert cases[1]["failure"]["outcome"] == "crash"
    assert "last words on stdout" in done.stdout


@pytest.mark.parametrize("reuse", [[], ["--reuse"]])
def test_a_death_after_the_last_answer_is_seen(tmp_path, port, reuse):
    write_calls(tmp_path, "linger")
    done = assay("run", ".", *options(port), *reuse, cwd=tmp_path)
    failed = [case for case in stored_cases(tmp_path / "reports") if case["status"] == "failed"]
    assert (done.returncode, [case["failure"]["outcome"] for case in failed]) == (1, ["crash"])


def test_pytest_sees_a_death_after_the_last_answer(tmp_path, port):
    write_calls(tmp_path, "linger")
    words = ["--assay", ".", f"--assay-options={shlex.join(options(port))}"]
    command = [sys.executable, "-m", "pytest", "-q", *words]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "it exited with" in done.stdout) == (1, True), done.stdout


def test_a_file_in_the_command_s_folder_is_no_secret(tmp_path, port):
    (tmp_path / "app").mkdir()
    (tmp_path / "app/start-7f3a9c1e.sh").write_text(f"{SERVER} {port}")
    write_calls(tmp_path, "die")
    assay("run", "0.yaml", *options(port, "sh start-7f3a9c1e.sh"), "--cwd", "app", cwd=tmp_path)
    rerun = stored_cases(tmp_path / "reports")[0]["rerun"]
    assert "--command 'sh start-7f3a9c1e.sh'" in rerun
    assert "--cwd app" in rerun


def test_an_address_that_is_taken_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = assay("check", *options(other.getsockname()[1]), cwd=tmp_path)
    assert done.returncode == 2
    assert "something already answers at 127.0.0.1" in done.stderr
    assert not (tmp_path / "starts").exists()


@pytest.mark.parametrize(("rest", "why"), [("exit 3", "status 3"), ("sleep 60", "in 1 s")])
def test_a_command_that_never_listens_is_shown_with_its_log(tmp_path, port, rest, why):
    command = f"sh -c 'echo one; echo two >&2; {rest}'"
    done = assay("pin", *options(port, command), "--timeout", "1", cwd=tmp_path)
    assert done.returncode == 2
    assert all(text in done.stderr for text in ("did not listen", why, "one\ntwo"))


def test_the_log_since_a_mark_has_what_is_still_in_the_pipe_and_is_bounded():
    ours, theirs = os.pipe()
    log = ServerLog(ours)
    os.write(theirs, b"before\n")
    mark = log.mark()
    os.write(theirs, b"during\n")
    assert log.since(mark) == "during\n"
    for _ in range(100):
        os.write(theirs, b"x" * 999 + b"\n")
        log.mark()
    assert log.since(mark) == ("x" * 999 + "\n") * 65
    log.close()
    os.close(theirs)
    assert ServerLog(None, log).mark() == log.mark()
