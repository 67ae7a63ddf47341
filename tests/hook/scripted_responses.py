"""A Responses API on loopback that plays a script, for driving the real Codex client."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def says(text):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}


def calls(tool, namespace=None, **arguments):
    call = {"type": "function_call", "name": tool, "arguments": json.dumps(arguments)}
    return call | ({"namespace": namespace} if namespace else {})


@contextmanager
def scripted_responses(script):
    """Yields the server's address and the requests that it got. Each gets the script's next item."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            number = len(requests)
            item = script[number - 1] if number <= len(script) else says("Out of script.")
            item = item | ({"call_id": f"call_{number}"} if "name" in item else {"id": f"msg_{number}"})
            events = [
                {"type": "response.created", "response": {"id": f"resp_{number}"}},
                {"type": "response.output_item.done", "item": item},
                {"type": "response.completed", "response": {"id": f"resp_{number}"}},
            ]
            body = "".join(f"event: {each['type']}\ndata: {json.dumps(each)}\n\n" for each in events).encode()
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
            yield f"http://127.0.0.1:{server.server_port}/v1", requests
        finally:
            server.shutdown()
