"""The two ways to reach an agent: a command for each turn, or an HTTP POST."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from typing import IO

import msgspec

from baton.bench.endpoint import MAX_REPLY_BYTES, Endpoint, NoAnswer
from baton.bench.protocol import Agent, AgentFailed, Reply, Request
from baton.bench.spans import fault_in
from baton.errors import InputError

KEY_VARIABLE = "BATON_AGENT_KEY"

_DETAIL_BYTES = 2000


def connect_agent(given: str, timeout: float, stop: threading.Event) -> Agent:
    """Setting `stop` ends the commands that are still running, and any further turn."""
    if given.lower().startswith(("http://", "https://")):
        return _HttpAgent(given, timeout, stop)
    return _CommandAgent(given, timeout, stop)


class _HttpAgent:
    def __init__(self, url: str, timeout: float, stop: threading.Event) -> None:
        self._stop = stop
        self._endpoint = Endpoint(url, timeout, os.environ.get(KEY_VARIABLE, "").strip())
        self._endpoint.require_listening()

    def ask(self, request: Request) -> Reply:
        if self._stop.is_set():
            raise AgentFailed("was stopped")
        try:
            answer = self._endpoint.post(request, {"traceparent": request.traceparent})
        except NoAnswer as error:
            raise AgentFailed(str(error)) from None
        if not 200 <= answer.status < 300:
            raise AgentFailed(f"answered HTTP {answer.status}", _tail(answer.body))
        return _parse(answer.body)


class _CommandAgent:
    def __init__(self, command: str, timeout: float, stop: threading.Event) -> None:
        try:
            self._words = shlex.split(command, posix=sys.platform != "win32")
        except ValueError as error:
            raise InputError(f"--agent cannot be split into words: {error}.") from None
        if not self._words or not shutil.which(self._words[0]):
            raise InputError(
                f"--agent: {command!r} starts with no program that can be run. "
                'Give a command such as "python agent.py", or a URL that starts with http.'
            )
        self._timeout, self._stop = timeout, stop

    def ask(self, request: Request) -> Reply:
        # Files, not pipes: a pipe stays open for as long as any process that the agent left lives.
        with (
            tempfile.TemporaryFile() as given,
            tempfile.TemporaryFile() as output,
            tempfile.TemporaryFile() as errors,
        ):
            given.write(msgspec.json.encode(request) + b"\n")
            given.seek(0)
            try:
                process = subprocess.Popen(
                    self._words,
                    stdin=given,
                    stdout=output,
                    stderr=errors,
                    env={**os.environ, "TRACEPARENT": request.traceparent},
                    start_new_session=True,
                )
            except OSError as error:
                raise AgentFailed(f"could not be started ({error.strerror})") from None
            if cause := self._watch(process, output, errors):
                errors.seek(max(0, _size(errors) - _DETAIL_BYTES))
                raise AgentFailed(cause, _tail(errors.read(_DETAIL_BYTES)))
            output.seek(0)
            return _parse(output.read(MAX_REPLY_BYTES))

    def _watch(self, process: "subprocess.Popen[bytes]", *outputs: IO[bytes]) -> str | None:
        """Waits for the end, and says what went wrong."""
        deadline = time.monotonic() + self._timeout
        try:
            while True:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.1)
                if max(map(_size, outputs)) > MAX_REPLY_BYTES:
                    return f"wrote more than {MAX_REPLY_BYTES:,} bytes"
                if (status := process.returncode) is not None:
                    return f"exited with status {status}" if status else None
                if time.monotonic() > deadline or self._stop.is_set():
                    return f"timed out after {self._timeout:g} s"
        finally:
            if process.returncode is None:
                _kill(process)


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        # It leads a session of its own, so the group holds only what it started.
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _parse(output: bytes) -> Reply:
    """The whole output, else its last line, since frameworks print banners before it."""
    problem = "it is not JSON"
    for candidate in (output, output.rstrip().rpartition(b"\n")[2]):
        try:
            reply = msgspec.json.decode(candidate.removeprefix(b"\xef\xbb\xbf"), type=Reply)
            if not (fault := fault_in(reply.resource_spans)):
                return reply
            problem = fault.removesuffix(".")
        except msgspec.ValidationError as error:
            problem = str(error)
        except (ValueError, RecursionError):
            pass
    raise AgentFailed("gave a reply that breaks the protocol", f"{problem}. {_tail(output)}")


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _tail(output: bytes) -> str:
    return output[-_DETAIL_BYTES:].decode(errors="replace").strip()
