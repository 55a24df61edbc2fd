"""Posts JSON to a URL that the user named, and to no other."""

import asyncio
import socket
import urllib.request
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import httpx2
import msgspec

from baton.errors import InputError

MAX_REPLY_BYTES = 32_000_000

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class NoAnswer(Exception):
    """The message says why, and holds nothing that was sent or received."""


@dataclass(frozen=True)
class Answer:
    status: int
    body: bytes
    retry_after: str | None
    headers: Mapping[str, str] = field(default_factory=dict)


class Endpoint:
    def __init__(self, url: str, timeout: float, key: str | None = None) -> None:
        try:
            parts = urlsplit(url)
            self.address = (parts.hostname, parts.port or (443 if parts.scheme == "https" else 80))
        except ValueError:
            parts = urlsplit("")
        if parts.scheme not in ("http", "https") or not parts.hostname or not _is_plain(url):
            raise InputError("The address is not a URL. Write it like http://localhost:8000/path.")
        if parts.username or parts.password:
            raise InputError("Take the password out of the URL; docs/bench.md says where it goes.")
        if key and not _is_plain(key):
            raise InputError("The key holds a space or a special character. Copy it again.")
        self.host = parts.netloc
        self._url, self._timeout = url, timeout
        self._headers = {"Content-Type": "application/json", "User-Agent": "baton"}
        if key:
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
        try:
            # The client's own time-outs begin again with every byte, so only this bounds the whole.
            return asyncio.run(asyncio.wait_for(self._post(payload, headers or {}), self._timeout))
        except TimeoutError:
            raise NoAnswer(f"timed out after {self._timeout:g} s") from None
        except httpx2.HTTPError as error:
            raise NoAnswer(f"lost the connection ({type(error).__name__})") from None

    async def _post(self, payload: object, headers: Mapping[str, str]) -> Answer:
        # Redirects are not followed, so neither the text nor the key can be sent on elsewhere.
        client = httpx2.AsyncClient(
            headers=self._headers,
            proxy=self._proxy,
            verify=self._tls,
            timeout=None,
            trust_env=False,
        )
        content, body = msgspec.json.encode(payload), bytearray()
        async with (
            client,
            client.stream("POST", self._url, content=content, headers=headers) as reply,
        ):
            async for chunk in reply.aiter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise NoAnswer(f"sent more than {MAX_REPLY_BYTES:,} bytes")
        return Answer(
            reply.status_code, bytes(body), reply.headers.get("Retry-After"), reply.headers
        )


def _is_plain(text: str) -> bool:
    return all("!" <= character <= "~" for character in text)
