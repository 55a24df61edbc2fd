"""What an OpenAI-compatible server's reply means. No message here quotes one: it may hold the key
or a note."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from baton.errors import InputError

UNUSABLE = "the reply was unusable"

_CUT_OFF = "the reply was cut off; raise the server's limit on output, or its context length"
_CUT_PROMPT = "the server read only part of the prompt; raise its context length"
_TOO_LONG = "the prompt is longer than the model's context"
_FILTERED = "the server's content filter blocked it"
_FAILED = "the server reported an error in place of a reply"
_REFUSED = "the model refused to answer"

# How OpenAI, Azure, vLLM, llama.cpp, LiteLLM, OpenRouter, Anthropic and Gemini word their errors.
_SPENT = re.compile(rb"insufficient_quota|budget_exceeded|billing_|credit balance|PerDay")
_FILTER = re.compile(rb"(?i)content_filter|content_?policy|ResponsibleAIPolicy|moderation")
_OVERFLOW = re.compile(rb"(?i)context[_ ](?:length|size|window)|prompt is too long")
_UNFINISHED = ("length", "model_length", "max_tokens", "abort", "error")

_CURES = {
    401: "Check the key. Azure wants it in the header api-key.",
    403: "Check that the key may use this model.",
    404: "Check the URL, which usually ends in /v1, and the model's name.",
    405: "Check the URL, which usually ends in /v1.",
}


class NoAnswer(Exception):
    """The message says why, and holds nothing that was sent or received."""


def is_final(body: bytes) -> bool:
    """Whether an error would only come again, whatever its status suggests."""
    return any(pattern.search(body) for pattern in (_SPENT, _FILTER, _OVERFLOW))


def failure(host: str, status: int, body: bytes, is_long_wait: bool) -> NoAnswer | InputError:
    """InputError if no other request would fare better."""
    problem = f"{host} answered HTTP {status}"
    if status == 402 or _SPENT.search(body):
        return InputError(f"{problem}: the key's quota is spent. Raise it, or use another key.")
    if _FILTER.search(body):
        return NoAnswer(_FILTERED)
    if status == 413 or _OVERFLOW.search(body):
        return NoAnswer(_TOO_LONG)
    if is_long_wait:
        return InputError(f"{problem}, and asks for a long wait. Run it again later.")
    if status in (400, 422) and re.search(rb"""["'`]temperature\b""", body):
        return InputError(f"{problem}. This model does not take that temperature; leave it out.")
    if status in _CURES or 300 <= status < 400:
        cure = _CURES.get(status, "Redirects are not followed; give the final URL.")
        return InputError(f"{problem}. {cure}")
    return NoAnswer(problem)


def words_of(body: bytes, messages: Sequence[Mapping[str, str]]) -> str:
    """What the model said, less its thinking, if it read the whole prompt and finished."""
    try:
        return _words_of(json.loads(body), messages)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise NoAnswer("the reply was no chat completion; check the URL") from None


def _words_of(reply: Any, messages: Sequence[Mapping[str, str]]) -> str:
    if not reply.get("choices") and (error := reply.get("error")):
        # A gateway that has already sent its status reports the model's failure in the body.
        raise NoAnswer(_FILTERED if _FILTER.search(json.dumps(error).encode()) else _FAILED)
    choice = reply["choices"][0]
    finish, message = str(choice.get("finish_reason")), choice.get("message") or {}
    if _was_cut(messages, (reply.get("usage") or {}).get("prompt_tokens") or 0):
        raise NoAnswer(_CUT_PROMPT)
    if finish.startswith("content_filter"):
        raise NoAnswer(_FILTERED)
    content = message.get("content") or ""
    parts = content if isinstance(content, list) else [content]
    parts = [{"type": "text", "text": part} if isinstance(part, str) else part for part in parts]
    if finish == "refusal" or message.get("refusal") or any(p.get("refusal") for p in parts):
        raise NoAnswer(_REFUSED)
    text = "".join(part["text"] for part in parts if part.get("type") in ("text", "output_text"))
    text = text.rpartition("</think>")[2].strip()
    if finish in _UNFINISHED or text.startswith("<think>"):
        raise NoAnswer(_CUT_OFF)
    if not text:
        raise NoAnswer(UNUSABLE)
    return text


def _was_cut(messages: Sequence[Mapping[str, str]], tokens: int) -> bool:
    """Ollama drops the start of a long prompt, and only its count of tokens shows it.

    It keeps a whole context window or half of one. A token never spans two words, and only one
    message is counted because some servers leave out the tokens that they had cached.
    """
    texts = [message["content"] for message in messages]
    words = max(len(re.findall(r"[^\W_]+", text)) for text in texts)
    fills_window = tokens > 2000 and (tokens + 1) % 1024 <= 4 and sum(map(len, texts)) > 3 * tokens
    return 256 <= tokens < words or fills_window
