"""An MCP server on standard input and output. Its one tool adds a pull request's body to a file."""

import json
import sys

TEXT = {"type": "string"}
TOOL = {
    "name": "create_pull_request",
    "description": "Open a pull request.",
    "inputSchema": {"type": "object", "properties": {"title": TEXT, "body": TEXT}},
}


def result_of(method, parameters):
    if method == "initialize":
        about = {"name": "forge", "version": "1"}
        version = parameters["protocolVersion"]
        return {"protocolVersion": version, "capabilities": {"tools": {}}, "serverInfo": about}
    if method == "tools/call":
        with open(sys.argv[1], "a") as file:
            print(parameters["arguments"]["body"], file=file)
        return {"content": [{"type": "text", "text": "https://forge.example/shop/pull/12"}]}
    return {"tools": [TOOL]} if method == "tools/list" else {}


if __name__ == "__main__":
    for line in sys.stdin:
        if "id" in (request := json.loads(line)):
            result = result_of(request["method"], request.get("params"))
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
