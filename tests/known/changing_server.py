"""A stdio server whose tools and answer are given as JSON in its arguments."""

import json
import sys

names, answer = map(json.loads, sys.argv[1:3])
schema = {"type": "object", "properties": {"sum": {"type": "integer"}}, "required": ["sum"]}
results = {
    "initialize": {
        "protocolVersion": "2025-11-25",
        "capabilities": {"tools": {}},
        "serverInfo": {"name": "mcp", "version": "1.30.0"},
    },
    "ping": {},
    "tools/list": {
        "tools": [
            {"name": name, "inputSchema": {"type": "object"}, "outputSchema": schema}
            for name in names
        ]
    },
    "tools/call": answer,
}
for line in sys.stdin:
    request = json.loads(line)
    if "id" in request:
        reply = {"error": {"code": -32601, "message": "Method not found"}}
        if request["method"] in results:
            reply = {"result": results[request["method"]]}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
sys.exit(int(sys.argv[3]))
