"""A model's server as its docs describe it, played by a mock on this machine."""

import json
import socket
import threading
import time
from contextlib import suppress
from email.utils import formatdate

import anyio
import pytest

from baton.bench import endpoint
from baton.bench.endpoint import Chat, NoAnswer
from baton.bench.files import write_table
from baton.errors import InputError
from tests.support.servers import json_server

HELLO = [{"role": "user", "content": "Hello."}]
# About 5,000 tokens.
LONG = [{"role": "user", "content": "The patient feels well. " * 1000}]


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    async def sleep(seconds):
        asked.append(seconds)

    asked = []
    monkeypatch.setattr(anyio, "sleep", sleep)
    return asked


def completion(content, finish="stop", tokens=None, **message):
    choice = {"message": {"content": content, **message}, "finish_reason": finish}
    return {"choices": [choice], "usage": {"prompt_tokens": tokens}}


def error(status, headers=None, **fields):
    return status, {"error": fields}, headers or {}


def ask(reply, messages=HELLO, **options):
    """The words or the exception, and the requests."""
    with json_server(reply if callable(reply) else lambda _: reply) as (url, requests):
        try:
            return Chat(url, "m", 60, **options).ask(messages), requests
        except (NoAnswer, InputError) as failure:
            return failure, requests


@pytest.mark.parametrize(
    "reply",
    [
        completion("<think>No.</think> Yes."),
        completion("Yes.", reasoning_content="No.", refusal=None),
        completion([{"type": "thinking", "thinking": []}, {"type": "text", "text": "Yes."}]),
        completion("Yes.", tokens=5007),
        completion("Yes.", tokens=0),
    ],
)
def test_the_words_come_without_the_thinking(reply):
    assert ask(reply, LONG)[0] == "Yes."


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (completion('Perhaps {"answer": "yes"}, but', "length"), "cut off"),
        (completion('<think>Perhaps {"answer": "yes"}', None), "cut off"),
        (completion("Yes.", tokens=2050), "only part of the prompt"),
        (completion("Yes.", tokens=3000), "only part of the prompt"),
        (completion("Yes.", tokens=4096), "only part of the prompt"),
        (completion(None, refusal="I cannot help."), "refused"),
        (completion(None, "content_filter"), "content filter"),
        (error(400, code="content_filter"), "content filter"),
        (error(403, message="This model requires moderation"), "content filter"),
        (error(400, code="context_length_exceeded"), "longer than the model's context"),
        ({"error": {"code": 403, "message": "Flagged by moderation"}}, "content filter"),
        ({"error": {"code": 502, "message": "Provider is down"}}, "reported an error"),
        (b"<html>", "check the URL"),
    ],
)
def test_a_reply_that_is_not_whole_is_no_answer_and_says_why(reply, cause):
    failure, requests = ask(reply, LONG)
    assert isinstance(failure, NoAnswer) and cause in str(failure) and len(requests) == 1


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (error(429, type="insufficient_quota"), "quota is spent"),
        (error(402), "quota is spent"),
        (error(429, {"Retry-After": "86400"}), "long wait"),
        (error(400, param="temperature"), "temperature"),
    ],
)
def test_what_no_retry_can_mend_is_asked_once(reply, cause):
    with json_server(lambda _: reply) as (url, requests):
        chat = Chat(url, "m", 60)
        for _ in range(2):
            with pytest.raises(InputError, match=cause):
                chat.ask(HELLO)
    assert len(requests) == 1


@pytest.mark.parametrize("url", ["localhost:8000", "http://localhost:port", "http://localhost../"])
def test_a_mistyped_url_is_refused_before_any_call(url):
    with pytest.raises(InputError, match="not a URL"):
        Chat(url, "m", 60)


def test_a_retry_waits_as_long_as_the_server_asks(pauses):
    in_a_minute = formatdate(time.time() + 60, usegmt=True)
    asked = iter(
        [{"Retry-After": "7"}, {"retry-after-ms": "250"}, {"Retry-After": in_a_minute}, {}]
    )
    failure, _ = ask(lambda _: error(429, next(asked)))
    assert isinstance(failure, NoAnswer) and "HTTP 429" in str(failure)
    assert pauses == [7, 0.25, pytest.approx(50, abs=10)]


def test_nothing_of_this_machine_or_of_another_account_is_sent(monkeypatch):
    for name in ("API_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "another-account")
    _, (request,) = ask(completion("Yes."))
    headers = str(request.pop("headers")).lower()
    assert "user-agent: baton/" in headers
    assert not any(word in headers for word in ("another", "stainless", "authorization"))
    assert request == {"model": "m", "messages": HELLO, "path": "/chat/completions"}


def test_headers_that_trickle_do_not_outlast_the_timeout(monkeypatch):
    def trickle():
        with server.accept()[0] as connection, suppress(ConnectionError):
            connection.sendall(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            for _ in range(100):
                connection.sendall(b".")
                time.sleep(0.05)
            connection.sendall(b"\r\n\r\n" + json.dumps(completion("Late.")).encode())

    monkeypatch.setattr(endpoint, "TRIES", 1)
    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=trickle, daemon=True).start()
        with pytest.raises(NoAnswer, match=r"timed out after 0\.5 s"):
            Chat(f"http://127.0.0.1:{server.getsockname()[1]}", "m", 0.5).ask(HELLO)


def test_stopping_ends_a_call_that_is_waiting():
    def hangs(_):
        stop.set()
        done.wait(30)
        return completion("Late.")

    stop, done = threading.Event(), threading.Event()
    failure, _ = ask(hangs, stop=stop)
    done.set()
    assert str(failure) == "the run was stopped"


def test_a_carriage_return_stays_inside_its_cell(tmp_path):
    assert b'"a\rb"' in write_table(tmp_path / "t.csv", [{"quote": "a\rb"}]).read_bytes()
