"""Times whole processes, as a user waits for them."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass(frozen=True, order=True)
class Run:
    seconds: float
    peak_bytes: int


def python(*arguments: str | Path, env: Mapping[str, str] | None = None) -> Run:
    """Run Python to its end. The peak is of resident memory, summed over its processes."""
    command = [sys.executable, *map(str, arguments)]
    with tempfile.TemporaryFile("w+") as output, ThreadPoolExecutor(1) as watcher:
        start = time.perf_counter()
        process = psutil.Popen(
            command, stdout=output, stderr=output, env={**os.environ, **(env or {})}
        )
        peak = watcher.submit(_peak_bytes, process)
        _, status = os.waitpid(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            output.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{output.read()[-2000:]}")
    return Run(seconds, peak.result())


def _peak_bytes(process: psutil.Process) -> int:
    peak = 0
    while process.is_running():
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(0.25)
    return peak


def baton(command: str, home: Path, *arguments: str | Path) -> Run:
    return python(
        "-m", "baton", command, "--home", home, *arguments, env={"BATON_MEMORY_LIMIT": "4GB"}
    )


def best_of(times: int, *contenders: Callable[[], Run]) -> list[Run]:
    """They take turns, so that a busy moment of the machine is not one contender's alone."""
    rounds = [[run() for run in contenders] for _ in range(times)]
    return [min(runs) for runs in zip(*rounds, strict=True)]
