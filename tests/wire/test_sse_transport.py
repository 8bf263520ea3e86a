"""`--url` on the HTTP+SSE transport of 2024-11-05."""

import json
import shlex
import shutil
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from mcp_assay.adapters.environments import prepare
from mcp_assay.errors import NoVerdict
from mcp_assay.wire.sse_client import within_origin
from running import assay, free_port, stored_cases

SERVERS = Path(__file__).with_name("sse")
TOKEN = "Zk3j9Qx7Lm2Vb8Rt"
ABOUT_HTTP = {
    "title": "It answers with a status",
    "transports": ["http"],
    "steps": ["connect", "list", {"expect": {"http": {"status": 200}}}],
}


@pytest.mark.parametrize("sdk", ["python", "typescript"])
def test_the_servers_of_the_sdks(tmp_path, sdk):
    command = [sys.executable, str(SERVERS / "server.py")]
    if sdk == "typescript":
        if not shutil.which("node"):
            pytest.skip("needs Node.js")
        root = Path(prepare("ts:1.30.0").variables["MCP_ASSAY_NODE_ROOT"])
        (tmp_path / "node_modules").symlink_to(root / "node_modules")
        command = ["node", str(shutil.copy(SERVERS / "server.mjs", tmp_path))]
    port = str(free_port())
    server = ("--command", shlex.join([*command, port]), "--url", f"http://127.0.0.1:{port}/sse")
    called = assay("call", "add", "a=1", "b=2", "--save", "s/add.yaml", *server, cwd=tmp_path)
    assert (called.returncode, called.stdout) == (0, "3\n"), called.stderr
    (tmp_path / "s/http.yaml").write_text(json.dumps(ABOUT_HTTP))
    done = assay("run", "s", *server, cwd=tmp_path)
    found = [(case["transport"], case["status"]) for case in stored_cases(tmp_path / "reports")]
    assert (done.returncode, found) == (0, [("sse", "passed"), ("sse", "skipped")]), done.stdout
    assert "tested over HTTP+SSE" in done.stdout


@contextmanager
def old_server(endpoint):
    """It speaks only 2024-11-05, and answers each POST with 200 and a body of its own."""
    streams, paths, over = [], [], threading.Event()
    results = {
        "initialize": {
            "protocolVersion": "2024-11-05",
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "old", "version": "1"},
        },
        "tools/list": {"tools": [{"name": "greet", "inputSchema": {"type": "object"}}]},
        "tools/call": {"content": [{"type": "text", "text": "hello"}]},
    }

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("content-type", "text/event-stream")
            self.end_headers()
            streams.append(self.wfile)
            self.wfile.write(f": hello\n\nevent: endpoint\ndata: {endpoint}\n\n".encode())
            over.wait()

        def do_POST(self):
            paths.append(self.path)
            message = json.loads(self.rfile.read(int(self.headers["content-length"])))
            is_endpoint = self.path.startswith("/messages")
            self.send_response(200 if is_endpoint else 405)
            self.end_headers()
            self.wfile.write(b'{"status": "taken"}')
            if is_endpoint and "id" in message:
                reply = {"jsonrpc": "2.0", "id": message["id"]}
                reply["result"] = results[message["method"]]
                streams[-1].write(f"event: message\ndata: {json.dumps(reply)}\n\n".encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", paths
        finally:
            over.set()
            server.shutdown()


def test_a_server_of_the_first_revision_with_a_token_in_its_address(tmp_path):
    with old_server(f"messages?token={TOKEN}") as (origin, _):
        url = ("--url", f"{origin}/sse?token={TOKEN}")
        for words in (["call", "greet", "--save", "greet.yaml"], ["run", "greet.yaml"], ["pin"]):
            done = assay(*words, *url, cwd=tmp_path)
            assert done.returncode == 0, done.stdout + done.stderr
    [case] = stored_cases(tmp_path / "reports")
    assert (case["transport"], case["revision"], case["status"]) == ("sse", "2024-11-05", "passed")


def test_nothing_is_sent_to_another_origin(tmp_path):
    with old_server("/messages") as (other, paths), old_server(f"{other}/messages") as (origin, _):
        done = assay("pin", "--url", f"{origin}/sse", "--header", f"X-Key: {TOKEN}", cwd=tmp_path)
    assert (done.returncode, paths) == (2, [])
    assert "another origin" in done.stderr


@pytest.mark.parametrize(
    "endpoint", ["//b.test/m", "http://a.test/m", "https://a.test:8/m", "https://a.test@b.test/"]
)
def test_an_origin_is_its_scheme_host_and_port(endpoint):
    url = "https://me:pw@a.test/sse"
    assert within_origin(url, "https://A.test:443/m?s=1") == "https://me:pw@a.test/m?s=1"
    with pytest.raises(NoVerdict):
        within_origin(url, endpoint)
