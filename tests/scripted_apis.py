"""Model APIs that play a script, for driving real agent clients: `serve(responses(Script(...)))`.

A step is `says(...)`, `calls(...)`, or a function from the request's body to one of those.
"""

import itertools
import json

from tests.hook.scripted_model import calls, says
from tests.servers import Reply

__all__ = ["Script", "calls", "chat_completions", "gemini", "responses", "says"]

_numbers = itertools.count(1)


class Script:
    """A subagent is known by SUBTASK in its brief, and has a script of its own."""

    def __init__(self, *steps, subagent=None):
        self.steps, self.subagent, self.requests = steps, subagent, []

    def next_step(self, body, prompts):
        if self.subagent and "SUBTASK" in json.dumps(prompts):
            return self.subagent.next_step(body, [])
        done = len(self.requests)
        self.requests.append(body)
        step = self.steps[done] if done < len(self.steps) else says("Out of script.")
        return step(body) if callable(step) else step


def responses(script):
    """OpenAI's Responses API, which Codex calls."""

    def answer(request):
        assert request.path == "/v1/responses"
        step, number = script.next_step(request.body, _of_user(request.body["input"])), next(_numbers)
        if step["type"] == "text":
            content = [{"type": "output_text", "text": step["text"]}]
            item = {"type": "message", "role": "assistant", "id": f"msg_{number}", "content": content}
        else:
            item = {"type": "function_call", "call_id": f"call_{number}", **_function(step)}
        return _stream(
            {"type": "response.created", "response": {"id": f"resp_{number}"}},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": {"id": f"resp_{number}"}},
        )

    return answer


def chat_completions(script):
    """OpenAI's chat API, which Copilot CLI and OpenCode call. A request without tools is for a title."""

    def answer(request):
        body, number = request.body, next(_numbers)
        assert request.path == "/v1/chat/completions"
        step = script.next_step(body, _of_user(body["messages"])[:1]) if body.get("tools") else says("Title")
        if step["type"] == "text":
            delta, reason = {"content": step["text"]}, "stop"
        else:
            call = {"index": 0, "id": f"call_{number}", "type": "function", "function": _function(step)}
            delta, reason = {"tool_calls": [call]}, "tool_calls"
        chunk = {"id": f"c{number}", "object": "chat.completion.chunk", "created": 1, "model": body["model"]}
        usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
        return _stream(
            chunk | {"choices": [{"index": 0, "delta": {"role": "assistant", **delta}}]},
            chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": reason}], "usage": usage},
            end="data: [DONE]\n\n",
        )

    return answer


def gemini(script):
    """Google's API, which Gemini CLI calls."""

    def answer(request):
        assert request.path.endswith(":streamGenerateContent")
        step = script.next_step(request.body, _of_user(request.body["contents"])[:1])
        if step["type"] == "text":
            part = {"text": step["text"]}
        else:
            part = {"functionCall": {"name": step["name"], "args": step["input"]}}
        usage = {"promptTokenCount": 10, "candidatesTokenCount": 5, "totalTokenCount": 15}
        candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
        return _stream({"candidates": [candidate], "usageMetadata": usage})

    return answer


def _of_user(messages):
    return [message for message in messages if message.get("role") == "user"]


def _function(step):
    return {"name": step["name"], "arguments": json.dumps(step["input"])}


def _stream(*events, end=""):
    text = "".join(f"data: {json.dumps(event)}\n\n" for event in events) + end
    return Reply(text.encode(), headers={"Content-Type": "text/event-stream"})
