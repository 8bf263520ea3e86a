"""A server that repeats what it is told to, in the places that a JSON plan names.

Over stdio, the plan is the file `plan.json` in the working directory, so that no secret reaches
the server by a route that the test did not choose.
"""

import json
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


def text_result(text, is_error=False):
    return {"content": [{"type": "text", "text": text}], "isError": is_error}


def tools(plan):
    listed = plan.get("listing", "plain")
    properties = {"n": {"type": "integer"}, "mode": {"enum": ["fast", listed]}}
    add = {
        "name": plan.get("name", "add"),
        "description": f"Adds, with {listed}",
        "inputSchema": {"type": "object", "properties": properties, "required": ["n"]},
        "outputSchema": {"type": "object", "properties": {"sum": {"type": "integer"}}},
        "annotations": {"readOnlyHint": True},
    }
    return [add]


def call(plan, params):
    n = (params.get("arguments") or {}).get("n")
    if params.get("name") != plan.get("name", "add"):
        return {"error": {"code": -32602, "message": f"Unknown tool. {plan.get('error', '')}"}}
    if type(n) is not int:
        return {"result": text_result(f"n is no integer. {plan.get('error', '')}", True)}
    value = {"sum": plan["result"], plan["result"]: 1} if "result" in plan else {"sum": n}
    return {"result": text_result(json.dumps(value)) | {"structuredContent": value}}


def answer(plan, message):
    if "id" not in message:
        return None
    params = message.get("params") or {}
    match message["method"]:
        case "initialize":
            identity = dict.fromkeys(("name", "version"), plan.get("info", "echo"))
            greeting = {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}}
            body = {"result": greeting | {"serverInfo": identity}}
        case "tools/list" if "refusal" in plan:
            body = {"error": {"code": -32603, "message": plan["refusal"]}}
        case "tools/list":
            body = {"result": {"tools": tools(plan)}}
        case "tools/call":
            body = call(plan, params)
        case _:
            body = {"error": {"code": -32601, "message": "Method not found"}}
    return {"jsonrpc": "2.0", "id": message["id"], **body}


@contextmanager
def listening(plan):
    """Yields `host:port`. Later changes to the plan take effect."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            reply = answer(plan, message)
            body = json.dumps(reply).encode() if reply else b""
            self.send_response(302 if "redirect" in plan else 200 if reply else 202)
            headers = {"Content-Type": "application/json", "Content-Length": len(body)}
            if "redirect" in plan:
                headers["Location"] = f"/login?next={self.path}&as={plan['redirect']}"
            for name, value in (headers | plan.get("headers", {})).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


if __name__ == "__main__":
    plan = json.loads(Path("plan.json").read_bytes())
    if "log" in plan:
        sys.exit(f"cannot connect: {plan['log']}")
    for line in sys.stdin:
        if reply := answer(plan, json.loads(line)):
            print(json.dumps(reply), flush=True)
