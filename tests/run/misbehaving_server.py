"""A server that answers soundly until a tool's name tells it how to misbehave."""

import json
import os
import signal
import subprocess
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

state = {"loops": False}


def respond(request):
    params = request.get("params", {})
    if request["method"] == "initialize":
        identity = {"name": "misbehaving", "version": "1"}
        outcome = {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": identity}
    elif request["method"] == "tools/list":
        outcome = {"tools": []} | ({"nextCursor": "again"} if state["loops"] else {})
    elif request["method"] == "tools/call":
        text = json.dumps({"pid": os.getpid(), "variables": dict(os.environ)} | params)
        outcome = {"content": [{"type": "text", "text": text}]}
    elif "--claims-stateless" in sys.argv:
        outcome = {"supportedVersions": ["2026-07-28"]}
    else:
        return {"jsonrpc": "2.0", "id": request["id"], "error": {"code": -32601, "message": "no"}}
    return {"jsonrpc": "2.0", "id": request["id"], "result": outcome}


def line(message):
    return json.dumps(message).encode() + b"\n"


def write(data):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def forever(action):
    for _ in range(100_000):
        action()


def stubborn():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    time.sleep(60)


def leave_child():
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)", *sys.argv[1:]])
    os._exit(1)


def misdeeds(answer):
    log = {"level": "info", "data": ""}
    notice = line({"jsonrpc": "2.0", "method": "notifications/message", "params": log})
    escapes = {"content": [{"type": "text", "text": "\x1b[2J\x00\ud800</b>"}], "isError": True}
    stray = {"jsonrpc": "2.0", "id": None, "error": {"code": -32600, "message": "not about you"}}
    return {
        "silence": lambda: time.sleep(60),
        "half-message": lambda: (write(line(answer)[:20]), os._exit(1)),
        "exit": lambda: sys.exit("the database is gone"),
        "noise": lambda: write(b"working...\n" + line(answer)),
        "late-noise": lambda: write(line(answer) + b"done\n"),
        "invalid-utf8": lambda: write(line(answer).replace(b"pid", b"\xff\xfe")),
        "not-a-number": lambda: write(
            line(answer | {"result": {"content": [], "n": float("nan")}})
        ),
        "deep": lambda: write(b"[" * 100_000 + b"\n"),
        "huge": lambda: forever(lambda: write(b" " * 2**20)),
        "log-flood": lambda: forever(lambda: sys.stderr.write("log\n" * 2**16)),
        "notice-flood": lambda: forever(lambda: write(notice * 100)),
        "cursor-loop": lambda: (state.update(loops=True), write(line(answer))),
        "twice": lambda: write(line(answer) * 2),
        "wrong-id": lambda: write(line(answer | {"id": str(answer["id"])})),
        "stray-error": lambda: write(line(stray) + line(answer)),
        "stubborn": stubborn,
        "child": leave_child,
        "escapes": lambda: write(line(answer | {"result": escapes})),
    }


def serve_stdio():
    for text in sys.stdin:
        if "id" in (request := json.loads(text)):
            answer = respond(request)
            tool = request.get("params", {}).get("name")
            misdeeds(answer).get(tool, lambda answer=answer: write(line(answer)))()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.seen.append(dict(self.headers))
        if self.path.endswith("/missing"):
            return self.reply(404, "text/plain", b"")
        if self.path.endswith("/old"):
            return self.reply(307, "text/plain", b"")
        if "id" not in request:
            return self.reply(202, "text/plain", b"")
        request.setdefault("params", {})["headers"] = dict(self.headers)
        answer = json.dumps(respond(request)).encode()
        self.server.answer = answer
        return self.reply(
            *{
                "error-page": (500, "text/html", b"<h1>Server Error</h1>"),
                "welcome-page": (200, "text/html", b"<h1>Welcome</h1>"),
                "error-object": (500, "application/json", b'{"error": {"code": 1, "message": ""}}'),
                "poll": (200, "text/event-stream", b"id: 1\nretry: 10\ndata:\n\n"),
                "redirect": (307, "text/plain", b""),
                "empty-stream": (200, "text/event-stream", b": nothing\n\n"),
                "twice": (200, "text/event-stream", b"data: %s\n\n" % answer * 2),
            }.get(request["params"].get("name"), (200, "application/json", answer))
        )

    def do_GET(self):
        assert self.headers["last-event-id"] == "1"
        self.reply(200, "text/event-stream", b"data: %s\n\n" % self.server.answer)

    def reply(self, status, kind, body):
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("location", self.server.elsewhere)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def http_server(elsewhere="/"):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.seen, server.elsewhere = [], elsewhere
    server.url = f"http://127.0.0.1:{server.server_port}/mcp"
    return server


if __name__ == "__main__":
    serve_stdio()
