"""Other processes read pieces, while this one stores what they give, in the order of the file."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain, islice

from ingest import limits, pieces
from ingest.containers.remarks import Remarks
from ingest.errors import InputError
from ingest.options import Options
from ingest.readers import Reader, reader_for, records_of
from ingest.records import Record
from ingest.source import Source

# Gives a piece's records, waiting for them if need be.
Reading = Callable[[], tuple[list[Record], Remarks]]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Workers:
    """They start only for a load that is large enough to repay the time."""

    def __init__(self) -> None:
        self._count = min(cores(), limits.WORKERS)
        self._pool: ProcessPoolExecutor | None = None
        self._bytes_cut = 0
        self._begun: dict[Source, tuple[Options, Iterator[Reading]] | None] = {}

    def records_of(self, source: Source, reader: Reader) -> Iterable[Record]:
        begun = self._begun.pop(source, None)
        if begun and begun[0] == source.options:
            return self._in_order(source, begun[1])
        if self._count > 1 and pieces.can_be_cut(source, reader):
            return self._in_order(source, self._readings(source, reader))
        if source.size > limits.TABLE_BLOCK_BYTES:
            # A large table needs the memory that they would hold while they wait.
            self.close()
        return records_of(source, reader)

    def read_ahead(self, sources: Iterable[Source], is_new: Callable[[Source], bool]) -> None:
        """Begin on the files that come next, as a small one is only one piece."""
        if self._pool:
            begun, coming = self._begun, islice(sources, self._count + 1)
            self._begun = {s: begun[s] if s in begun else self._begin(s, is_new) for s in coming}

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool, self._begun = None, {}

    def _begin(
        self, source: Source, is_new: Callable[[Source], bool]
    ) -> tuple[Options, Iterator[Reading]] | None:
        # Whatever is wrong with a file is met again, and reported, when its turn comes.
        with suppress(Exception):
            is_wanted = (
                source.size <= limits.PIECE_BYTES and source.is_json_lines and is_new(source)
            )
            reader = reader_for(source) if is_wanted else None
            if reader and pieces.can_be_cut(source, reader):
                readings = self._readings(source, reader)
                return source.options, chain([next(readings)], readings)
        return None

    def _readings(self, source: Source, reader: Reader) -> Iterator[Reading]:
        for piece in pieces.cut(source, reader):
            self._bytes_cut += piece.size
            if max(source.size, self._bytes_cut) >= limits.BYTES_FOR_WORKERS and not self._pool:
                self._start()
            if self._pool and piece.size <= limits.LONGEST_SHARED_PIECE:
                yield self._pool.submit(pieces.read, piece).result
            else:
                yield partial(pieces.read, piece)

    def _start(self) -> None:
        # A fork would copy DuckDB's threads in mid-step.
        context = multiprocessing.get_context("spawn")
        # A container with no /dev/shm has no semaphores. This process then reads every piece.
        with suppress(OSError, NotImplementedError):
            self._pool = ProcessPoolExecutor(self._count, context, _prepare_worker)

    def _in_order(self, source: Source, readings: Iterator[Reading]) -> Iterator[Record]:
        waiting: deque[Reading] = deque()
        try:
            while True:
                # None is cut beyond a piece that is read here, which may be very long.
                while len(waiting) <= 2 * self._count and not (
                    waiting and isinstance(waiting[-1], partial)
                ):
                    if not (reading := next(readings, None)):
                        break
                    waiting.append(reading)
                if not waiting:
                    return
                records, remarks = waiting.popleft()()
                source.remarks.include(remarks)
                yield from records
        except BrokenExecutor:
            self.close()
            raise InputError(
                "a process that was reading it was stopped, perhaps for lack of memory. "
                "Load it again."
            ) from None


def _prepare_worker() -> None:
    # Ctrl-C is for the parent to handle, and a parent that is killed takes its workers along.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sys.meta_path.insert(0, _NoPandas())


class _NoPandas:
    """pyarrow imports pandas if it can, which costs each worker time and memory."""

    def find_spec(self, name: str, *_: object) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
