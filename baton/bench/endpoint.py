"""Posts JSON to a URL that the user named, and to no other: an agent's or a model's."""

import asyncio
import math
import socket
import threading
import urllib.request
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

import httpx2
import msgspec

from baton.bench import completions
from baton.bench.completions import NoAnswer as NoAnswer
from baton.errors import InputError

MAX_REPLY_BYTES = 32_000_000
TRIES = 4
CAPPED = "the cap on calls was reached"

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Answer:
    status: int
    body: bytes
    headers: Mapping[str, str] = field(default_factory=dict)


class Endpoint:
    def __init__(
        self, url: str, timeout: float, key: str | None = None, key_header: str | None = None
    ) -> None:
        try:
            parts = urlsplit(url)
            self.address = (parts.hostname, parts.port or (443 if parts.scheme == "https" else 80))
            # An empty part of a name, as in a..b, would otherwise fail inside `socket`.
            (parts.hostname or "").encode("idna")
        except ValueError:
            parts = urlsplit("")
        if parts.scheme not in ("http", "https") or not parts.hostname or not _is_plain(url):
            raise InputError("The address is not a URL. Write it like http://localhost:8000/path.")
        if parts.username or parts.password:
            raise InputError("Take the password out of the URL. A key goes in a variable.")
        if key and not _is_plain(key):
            raise InputError("The key holds a space or a special character. Copy it again.")
        if key_header and not (key_header.isascii() and key_header.replace("-", "").isalnum()):
            raise InputError("The key's header is not a header's name. Write it like api-key.")
        self.host = parts.netloc
        self._url, self._timeout = url, timeout
        user_agent = f"baton/{version('baton-warehouse')}"
        self._headers = {"Content-Type": "application/json", "User-Agent": user_agent}
        if key and key_header and key_header.lower() != "authorization":
            self._headers[key_header] = key
        elif key:
            self._headers["Authorization"] = f"Bearer {key}"
        is_direct = parts.hostname in _THIS_MACHINE or urllib.request.proxy_bypass(parts.hostname)
        proxy = None if is_direct else urllib.request.getproxies().get(parts.scheme)
        self._proxy = f"http://{proxy}" if proxy and "://" not in proxy else proxy
        self._tls = httpx2.create_ssl_context()

    def require_listening(self) -> None:
        if self._proxy:
            return
        try:
            socket.create_connection(self.address, self._timeout).close()
        except OSError as error:
            raise InputError(
                f"Nothing answers at {self.host} ({error.strerror or 'timed out'}). "
                "Start the server, or correct the URL."
            ) from None

    def post(self, payload: object, headers: Mapping[str, str] | None = None) -> Answer:
        return asyncio.run(self.send(msgspec.json.encode(payload), headers or {}))

    async def send(self, content: bytes, headers: Mapping[str, str]) -> Answer:
        try:
            # The client's own time-outs begin again with every byte, so only this bounds the whole.
            return await asyncio.wait_for(self._send(content, headers), self._timeout)
        except TimeoutError:
            raise NoAnswer(f"timed out after {self._timeout:g} s") from None
        except httpx2.HTTPError as error:
            raise NoAnswer(f"lost the connection ({type(error).__name__})") from None

    async def _send(self, content: bytes, headers: Mapping[str, str]) -> Answer:
        # Redirects are not followed, so neither the text nor the key can be sent on elsewhere.
        client = httpx2.AsyncClient(
            headers=self._headers,
            proxy=self._proxy,
            verify=self._tls,
            timeout=None,
            trust_env=False,
        )
        body = bytearray()
        async with (
            client,
            client.stream("POST", self._url, content=content, headers=headers) as reply,
        ):
            async for chunk in reply.aiter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise NoAnswer(f"sent more than {MAX_REPLY_BYTES:,} bytes")
        return Answer(reply.status_code, bytes(body), reply.headers)


class Chat:
    """A model behind an OpenAI-compatible endpoint. Threads may share one."""

    def __init__(
        self,
        url: str,
        model: str,
        timeout: float,
        key: str | None = None,
        temperature: float | None = None,
        *,
        key_header: str | None = None,
        max_calls: float = math.inf,
        stop: threading.Event | None = None,
    ) -> None:
        self._endpoint = Endpoint(_completions_url(url), timeout, key, key_header)
        self.host, self.require_listening = self._endpoint.host, self._endpoint.require_listening
        self.model, self.stop, self.calls = model, stop or threading.Event(), 0
        self._options: dict[str, Any] = {} if temperature is None else {"temperature": temperature}
        self._max_calls, self._lock = max_calls, threading.Lock()
        self._obstacle: InputError | None = None

    def ask(self, messages: Sequence[Mapping[str, str]]) -> str:
        """The reply's words. Raises NoAnswer for this call, and InputError if none could work."""
        try:
            return completions.words_of(asyncio.run(self._until_stopped(messages)), messages)
        except InputError as error:
            self._obstacle = error
            raise

    async def _until_stopped(self, messages: Sequence[Mapping[str, str]]) -> bytes:
        asking = asyncio.create_task(self._complete(messages))
        while not asking.done():
            if self.stop.is_set():
                raise NoAnswer("the run was stopped")
            await asyncio.wait([asking], timeout=0.1)
        return asking.result()

    async def _complete(self, messages: Sequence[Any]) -> bytes:
        # It takes a second to import, and most runs ask no model.
        import openai

        wire = _Wire(self)
        http = httpx2.AsyncClient(transport=wire, trust_env=False)
        client = openai.AsyncOpenAI(
            api_key="unused", base_url="http://localhost", max_retries=TRIES - 1, http_client=http
        )
        try:
            reply = await client.chat.completions.with_raw_response.create(
                model=self.model, messages=messages, **self._options
            )
        except openai.APIConnectionError as error:
            raise NoAnswer(f"the endpoint {error.__cause__}") from None
        except openai.APIStatusError as error:
            # The client tries a rate limit again unless the wait is over two minutes.
            is_long_wait = error.status_code == 429 and wire.tries < TRIES and self.has_calls_left
            body = error.response.content
            raise completions.failure(self.host, error.status_code, body, is_long_wait) from None
        return bytes(reply.http_response.content)

    @property
    def has_calls_left(self) -> bool:
        return self.calls < self._max_calls

    async def send(self, content: bytes) -> Answer:
        """One try, which counts against the cap."""
        with self._lock:
            if self._obstacle:
                raise InputError(str(self._obstacle))
            if not self.has_calls_left:
                raise NoAnswer(CAPPED)
            self.calls += 1
        try:
            return await self._endpoint.send(content, {})
        except NoAnswer as error:
            raise httpx2.TransportError(str(error)) from None


class _Wire(httpx2.AsyncBaseTransport):
    """Carries the `openai` client's tries. That client decides whether and when to try again.

    Only the body is sent: that client's headers describe this machine, and read OPENAI_ variables.
    """

    def __init__(self, chat: Chat) -> None:
        self._chat, self.tries = chat, 0

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        self.tries += 1
        answer = await self._chat.send(await request.aread())
        headers = {name: value for name, value in answer.headers.items() if "retry" in name}
        if completions.is_final(answer.body) or not self._chat.has_calls_left:
            headers["x-should-retry"] = "false"
        return httpx2.Response(answer.status, headers=headers, content=answer.body)


def _completions_url(base: str) -> str:
    try:
        parts = urlsplit(base.strip())
    except ValueError:
        return base
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return parts._replace(path=f"{path}/chat/completions").geturl()


def _is_plain(text: str) -> bool:
    return all("!" <= character <= "~" for character in text)
