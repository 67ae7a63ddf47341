"""A Messages API on loopback that plays a script, for driving the real Claude Code client."""

import itertools
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def says(text):
    return {"type": "text", "text": text}


def calls(tool, **arguments):
    return {"type": "tool_use", "name": tool, "input": arguments}


@contextmanager
def scripted_model(script, subagents_script=()):
    """Yields the server's address and the requests of the conversation. Each gets the script's next block.

    A block may be a function of the request. A subagent is known by SUBTASK in its brief.
    """
    requests, subagents_requests, numbers = [], [], itertools.count(1)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            block = says("Noted.")
            if request.get("tools") and "count_tokens" not in self.path:
                is_subagent = "SUBTASK" in json.dumps(request["messages"][0])
                blocks, seen = (subagents_script, subagents_requests) if is_subagent else (script, requests)
                block = blocks[len(seen)] if len(seen) < len(blocks) else says("Out of script.")
                block = block(request) if callable(block) else block
                seen.append(request)
            events = _events(block, request.get("model"), next(numbers))
            body = "".join(
                f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events
            ).encode()
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()


def _events(block, model, number):
    if block["type"] == "text":
        start, delta, reason = says(""), {"type": "text_delta", "text": block["text"]}, "end_turn"
    else:
        start, reason = block | {"id": f"toolu_{number}", "input": {}}, "tool_use"
        delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
    usage = {"input_tokens": 10, "output_tokens": 10}
    message = {"id": f"msg_{number}", "type": "message", "role": "assistant", "model": model, "content": []}
    return [
        {"type": "message_start", "message": message | {"usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": start},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage},
        {"type": "message_stop"},
    ]
