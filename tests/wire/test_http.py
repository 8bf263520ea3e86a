"""The raw client against a server, a proxy and an authority that the tests set up on loopback."""

import asyncio
import json
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from mcp_assay.wire.http_client import HttpClient, HttpError, Listener
from mcp_assay.wire.recording import Wire
from running import assay, assay_in_new_interpreter, stored_cases

SCENARIO = """
title: A ping is answered
revisions: [2025-11-25]
steps: [connect, {request: {method: ping}}, {expect: {result: {}}}]
"""
GREETING = {
    "protocolVersion": "2025-11-25",
    "capabilities": {},
    "serverInfo": {"name": "n", "version": "1"},
}
NAMELESS = {"jsonrpc": "2.0", "id": None, "error": {"code": -32600, "message": "No"}}
PROXY_VARIABLES = ("http_proxy", "https_proxy", "no_proxy")


class Handler(BaseHTTPRequestHandler):
    """A server whose path says how it behaves. As a proxy, it leads only to the tests' servers."""

    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def respond(self, status, body=None, **headers):
        data = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        usual = {"content-type": "application/json", "content-length": len(data)}
        for name, value in (usual | headers).items():
            self.send_header(name, value)
        with suppress(ConnectionError):  # The client hangs up on headers that are too long.
            self.end_headers()
            self.wfile.write(data)

    def break_off(self, event):
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.send_header("transfer-encoding", "chunked")
        self.end_headers()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(event), event))
        self.close_connection = True

    def do_POST(self):
        self.server.seen.append(self.headers)
        message = json.loads(self.rfile.read(int(self.headers["content-length"])))
        mode, opens = self.path.rpartition("/")[2], message["method"] == "initialize"
        answer = {"jsonrpc": "2.0", "id": message.get("id"), "result": GREETING if opens else {}}
        if mode == "locked":
            self.respond(407)
        elif "id" not in message:
            self.respond(*((int(mode), NAMELESS) if mode.isdigit() else (202,)))
        elif mode == "drops" and not opens:
            self.server.answer = answer
            self.break_off(b"id: primed\nretry: 10\ndata:\n\n")
        elif mode == "sessions" and opens:
            self.server.session = str(len(self.server.seen))
            self.respond(200, answer, **{"mcp-session-id": self.server.session})
        elif mode == "sessions" and self.headers["mcp-session-id"] != self.server.session:
            self.respond(404)
        else:
            self.respond(200, answer, padding="x" * {"long": 9000, "huge": 2**21}.get(mode, 1))

    def do_GET(self):
        assert self.headers["last-event-id"] == "primed"
        self.break_off(b"data: %s\n\n" % json.dumps(self.server.answer).encode())

    def do_DELETE(self):
        self.server.session = None
        self.respond(200)

    def do_CONNECT(self):
        self.server.seen.append(self.headers)
        self.close_connection = True
        if self.server.behind is None:
            self.respond(403)
            return
        with socket.create_connection(self.server.behind) as far:
            self.send_response(200)
            self.end_headers()
            threading.Thread(target=pump, args=(far, self.connection), daemon=True).start()
            pump(self.connection, far)


def pump(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def serving(tls=None, behind=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.seen, server.behind = [], behind
        server.place = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture(autouse=True)
def no_proxy_of_the_machine(monkeypatch):
    for name in PROXY_VARIABLES:
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def run(tmp_path):
    def run(url, **variables):
        (tmp_path / "ping.yaml").write_text(SCENARIO)
        # aiohttp reads the trusted certificates as it is imported.
        return assay_in_new_interpreter("run", "ping.yaml", "--url", url, cwd=tmp_path, **variables)

    return run


@pytest.fixture
def authority(tmp_path):
    """The file of a self-signed certificate, and a server's context that presents it."""
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=mcp.test -addext"
    names = "subjectAltName=DNS:mcp.test,IP:127.0.0.1"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*command.split(), names, *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return str(certificate), context


def attempt(url):
    """The exchange for one ping, and the flaws that were found in it."""
    found = []

    async def on_head(_):
        pass

    async def ping():
        wire = Wire("2025-11-25", {"server"}, lambda _, flaws: found.extend(flaws))
        client, body = HttpClient(url, {}, wire), b'{"jsonrpc":"2.0","id":1,"method":"ping"}'
        exchange = client.record("POST", {}, body, aside=False)
        with suppress(HttpError):
            await client.perform(exchange, body, Listener(on_head))
        await client.close()
        return exchange

    return asyncio.run(ping()), found


@pytest.mark.parametrize("mode", ["long", "drops"])
def test_a_long_header_or_a_dropped_connection_fails_no_sound_server(run, mode):
    with serving() as server:
        done = run(f"http://{server.place}/{mode}")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(("status", "outcome"), [(200, "malformed"), (400, "protocol -32600")])
def test_only_a_refusal_may_answer_a_notification(run, tmp_path, status, outcome):
    with serving() as server:
        run(f"http://{server.place}/{status}")
    (case,) = stored_cases(tmp_path / "reports")
    assert case["failure"]["outcome"] == outcome


def test_a_shared_connection_is_replaced_once_its_session_has_ended(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "{title: Ends, revisions: [2025-11-25], transports: [http],"
        " steps: [connect, {send: {verb: DELETE}}, {expect: {http: {status: 200}}}]}"
    )
    (tmp_path / "b.yaml").write_text(SCENARIO)
    with serving() as server:
        url = f"http://{server.place}/sessions"
        done = assay("run", "a.yaml", "b.yaml", "--url", url, "--reuse", cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


def test_http_proxy_is_used_and_netrc_is_not(run, tmp_path):
    netrc = tmp_path / ".netrc"
    netrc.write_text("default login someone password made-up")
    netrc.chmod(0o600)
    with serving() as proxy:
        done = run("http://mcp.test/", HTTP_PROXY=f"u:p@{proxy.place}", NETRC=str(netrc))
    assert done.returncode == 0, done.stdout + done.stderr
    sent = {
        (seen["host"], seen["proxy-authorization"], seen["authorization"]) for seen in proxy.seen
    }
    assert sent == {("mcp.test", "Basic dTpw", None)}


def test_https_proxy_and_a_private_authority(run, authority):
    certificate, context = authority
    with serving(context) as server, serving(behind=server.server_address) as proxy:
        variables = {"HTTPS_PROXY": f"http://u:p@{proxy.place}"}
        untrusted = run("https://mcp.test/", **variables)
        trusted = run("https://mcp.test/", **variables, SSL_CERT_FILE=certificate)
    assert untrusted.returncode == 2
    assert "SSL_CERT_FILE" in untrusted.stderr
    assert trusted.returncode == 0, trusted.stdout + trusted.stderr
    assert {seen["proxy-authorization"] for seen in server.seen} == {None}


def test_loopback_and_no_proxy_go_direct(monkeypatch):
    resolve = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *a, **k: resolve("127.0.0.1", *a, **k))
    with serving() as server, serving() as proxy:
        monkeypatch.setenv("HTTP_PROXY", f"http://{proxy.place}")
        monkeypatch.setenv("NO_PROXY", "other.test, .inside.test")
        for host in ("127.0.0.1", "localhost", "mcp.inside.test", "mcp.test"):
            assert attempt(f"http://{host}:{server.server_port}/")[0].status == 200
    assert len(server.seen) == 3
    assert [seen["host"] for seen in proxy.seen] == [f"mcp.test:{server.server_port}"]


def test_each_failure_to_connect_has_its_reason_and_no_status(monkeypatch, authority):
    def reason(url):
        exchange, _ = attempt(url)
        assert exchange.status is None
        assert "made-up" not in exchange.unreachable
        return exchange.unreachable

    def no_such_name(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", no_such_name)
    assert "DNS" in reason("http://mcp.test/made-up")
    with socket.socket() as idle, serving(authority[1]) as secure, serving() as proxy:
        idle.bind(("127.0.0.1", 0))
        assert "refused" in reason(f"http://127.0.0.1:{idle.getsockname()[1]}/made-up")
        assert "SSL_CERT_FILE" in reason(f"https://{secure.place}/made-up")
        for name in ("HTTP_PROXY", "HTTPS_PROXY"):
            monkeypatch.setenv(name, f"http://u:made-up@{proxy.place}")
        assert "proxy refused the connection with status 403" in reason("https://mcp.test/")
        assert "proxy refused the connection with status 407" in reason("http://mcp.test/locked")
        monkeypatch.setenv("HTTPS_PROXY", f"socks5://u:made-up@{proxy.place}")
        assert "neither http nor https" in reason("https://mcp.test/")


def test_a_response_that_breaks_off_or_passes_our_limit_did_reach_the_server():
    with serving() as server:
        broken, _ = attempt(f"http://{server.place}/drops")
        huge, (flaw,) = attempt(f"http://{server.place}/huge")
    assert (broken.status, broken.unreachable, huge.unreachable) == (200, None, None)
    assert flaw.is_limit
