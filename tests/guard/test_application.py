"""The guard as applications use it, against a real server process."""

import re
import shlex
import subprocess
import sys
from dataclasses import replace

import anyio
import pytest
from mcp import StdioServerParameters, stdio_client

from mcp_assay.guard import DiscoveryFailed, Guard, InvalidResult, Pin, ToolSuspended
from running import ROOT, assay

SERVER = ROOT / "tests/checks/server.py"
CHECKOUT = {"service": "checkout"}

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


def transport(kind="sound"):
    return stdio_client(StdioServerParameters(command=sys.executable, args=[str(SERVER), kind]))


def test_the_example_runs_on_a_pin_from_the_command(tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/guard.md").read_text(), re.S)
    launcher = f"import runpy; runpy.run_path({str(SERVER)!r})['serve']('sound')"
    (tmp_path / "server.py").write_text(launcher)
    assay("pin", "--command", shlex.join([sys.executable, "server.py"]), cwd=tmp_path)
    done = subprocess.run([sys.executable, "-c", example], cwd=tmp_path, capture_output=True)
    assert done.stdout.endswith(b'\n{"team": "commerce"}\n'), done.stderr


async def test_approval_covers_what_was_reviewed():
    guard = Guard(Pin.of({"name": "catalogue"}, []))
    async with guard.connect(transport()):
        before = await guard.discover()
        with pytest.raises(ToolSuspended, match="is new") as refusal:
            await guard.call_tool("lookup_owner", CHECKOUT)
        assert not refusal.value.call_was_made
        assert "lookup_owner: added" in map(str, before.drift)

        reviewed = before.pin.tools["lookup_owner"]
        reviewed.definition["description"] = "As approved"
        guard.approve(replace(before.pin, tools={"lookup_owner": reviewed}))
        reviewed.definition["description"] = "Changed later"
        after = await guard.discover()
        after.tools[0]["description"] = "Changed by a caller"
        assert [tool["description"] for tool in after.tools] == ["As approved"]
        assert "assign_owner" in after.suspended
        assert before.tools == []
        assert (await guard.call_tool("lookup_owner", CHECKOUT)).content

        guard.approve(Pin.of({"name": "another"}, after.tools))
        with pytest.raises(ToolSuspended, match="another name"):
            await guard.call_tool("lookup_owner", CHECKOUT)
    with pytest.raises(DiscoveryFailed, match="not connected"):
        await guard.call_tool("lookup_owner", CHECKOUT)


async def test_calls_at_once_are_each_checked_and_the_sdk_keeps_its_own_check():
    async def call():
        with pytest.raises(InvalidResult, match="already made") as withheld:
            await guard.call_tool("bad_output", CHECKOUT)
        assert withheld.value.call_was_made
        assert "/team" in withheld.value.reason

    async with Guard().connect(transport("faulty")) as guard:
        async with anyio.create_task_group() as tasks:
            for _ in range(5):
                tasks.start_soon(call)
        with pytest.raises(RuntimeError, match="Invalid structured content"):
            await guard.unguarded.call_tool("bad_output", CHECKOUT)


def test_it_imports_none_of_the_runner():
    program = "import sys, mcp_assay.guard; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    ours = {name.split(".")[1] for name in loaded.stdout.split() if name.startswith("mcp_assay.")}
    assert ours == {"contracts", "errors", "guard", "vocabulary"}
