"""Run, propose, and run again, on real servers."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from running import ROOT, assay, stored_cases

SERVER = Path(__file__).with_name("changing_server.py")
CALL = "title: Adds\nsteps:\n  - connect\n  - call: {tool: add, arguments: {}}\n"
CONFORMS = CALL + "  - expect: {conforms: true}\n"
PRIVATE = CALL + "  - expect: {error: {kind: tool}, no-leak: [/srv/app/db.py, sk-12345]}\n"


def server(names=("add",), status=0, **answer):
    answer = {"content": [], "structuredContent": {"sum": 1}} | answer
    words = [sys.executable, str(SERVER), json.dumps(names), json.dumps(answer), str(status)]
    return "--command", shlex.join(words)


def erring(text):
    return server(isError=True, content=[{"type": "text", "text": text}])


def accept(folder, *words):
    assert assay(*words, cwd=folder).returncode == 1
    proposed = assay("propose", "reports", cwd=folder).stdout
    (folder / "known.yaml").write_text(proposed.replace('reason: ""', "reason: Because."))


def unpassed(folder, *words):
    assay(*words, "--known", "known.yaml", cwd=folder)
    return {case["status"] for case in stored_cases(folder / "reports")} - {"passed", "skipped"}


@pytest.mark.parametrize(
    ("scenario", "first", "then"),
    [
        (PRIVATE, erring("see /srv/app/db.py"), erring("see sk-12345")),
        (PRIVATE, erring("see /srv/app/db.py"), erring("see /srv/app/db.py, sk-12345")),
        (CONFORMS, server(structuredContent={"sum": 1.5}), server(structuredContent={"other": []})),
        (None, server(["bad name"]), server(["bad name", "worse name"])),
        (CONFORMS, server(status=3), server(status=4)),
    ],
    ids=["another-leak", "a-further-leak", "another-value", "a-further-name", "another-exit"],
)
def test_an_entry_hides_no_other_failure(tmp_path, scenario, first, then):
    (tmp_path / "add.yaml").write_text(scenario or "")
    words = ["run", "add.yaml"] if scenario else ["check"]
    accept(tmp_path, *words, *first, "--strict")
    assert unpassed(tmp_path, *words, *first, "--strict") == {"known"}
    assert "failed" in unpassed(tmp_path, *words, *then, "--strict")


def test_an_entry_survives_an_inserted_step(tmp_path):
    text = (ROOT / "suite" / "error" / "crash-stays-private.yaml").read_text()
    path, words = tmp_path / "crash.yaml", ["run", "crash.yaml", "--sdk", "1.30.0"]
    path.write_text(text)
    accept(tmp_path, *words)
    path.write_text(changed := text.replace("  - call:", "  - list\n  - call:", 1))
    assert changed != text
    assert unpassed(tmp_path, *words) == {"known"}
