"""A file past a limit is refused within a small allowance of memory and processor time."""

import json
import resource
import subprocess
import sys

import pytest

STEPS = ["connect", "list", {"expect": {"result": {}}}]


def scenario(**keys):
    return json.dumps({"title": "Big", "steps": STEPS, **keys})


def doubling_aliases(leaf):
    lines = (f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(60))
    return "\n".join([f"a0: &a0 {leaf}", *lines])


def doubling_patch():
    patch = [{"op": "copy", "from": "/inputSchema", "path": f"/inputSchema/{n}"} for n in range(60)]
    step = {"mutate-schema": {"tool": "t", "patch": patch}}
    return scenario(tools=[], steps=[*STEPS, step])


CASES = {
    "size": (lambda: "#" * 17_000_000, "over 16 MiB"),
    "flow nesting": (lambda: "a: " + "[" * 1_000_000, "more than 100 deep"),
    "block nesting": (lambda: "- " * 1_000_000, "more than 100 deep"),
    "JSON nesting": (lambda: "[" * 500 + "]" * 500, "more than 100 deep"),
    "endless JSON nesting": (lambda: "[" * 1_000_000, "more than 100 deep"),
    "aliases": (lambda: doubling_aliases("x"), "more than 500,000 values"),
    "aliased text": (lambda: doubling_aliases("x" * 100_000), "16 MiB of text"),
    "rows": (lambda: scenario(each={n: {} for n in range(10_001)}), "over 10,000 rows"),
    "row values": (
        lambda: scenario(each={"a": {"k": [0] * 20_000}}, replies=[{"$$row": "k"}] * 20_000),
        "over 2,000,000 values",
    ),
    "steps": (lambda: scenario(steps=STEPS * 400), "at most 1000 items"),
    "patch": (doubling_patch, "too large"),
    "problems": (lambda: scenario(covers=[f"rule.{n}" for n in range(20_000)]), "100 problems"),
}


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))


@pytest.mark.parametrize("case", CASES)
def test_past_a_limit(tmp_path, case):
    content, message = CASES[case]
    path = tmp_path / "big.yaml"
    path.write_text(content())
    command = [sys.executable, "-m", "mcp_assay", "lint", path]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr[-500:]
