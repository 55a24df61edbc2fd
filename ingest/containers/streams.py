"""Undoes compression and text encodings."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Callable
from itertools import islice
from typing import IO, Any

import zstandard
from charset_normalizer import from_bytes
from xopen import xopen

from ingest import limits
from ingest.errors import InputError

DAMAGE = (EOFError, OSError, zlib.error, lzma.LZMAError, zstandard.ZstdError, zipfile.BadZipFile)
BLOCK_BYTES = 1 << 16

# Left free, the library takes short Western text for other alphabets.
_ENCODINGS = [f"utf_{bits}{end}" for bits in (16, 32) for end in ("", "_le", "_be")]
_ENCODINGS += ["utf_8", "cp1252"]


def unpacked(packed: IO[bytes], limit: int, on_read: Callable[[int], None]) -> IO[bytes]:
    """A file's bytes, decompressed if need be, and no more of them than `limit`."""

    def check(count: int) -> None:
        if count > limit:
            raise too_big_unpacked(limit)

    # The stream that xopen gets has no name, so it goes by the content.
    counted = io.BufferedReader(_Counted(packed, packed, on_read), BLOCK_BYTES)
    plain = xopen(counted, "rb", threads=0)
    return io.BufferedReader(_Counted(plain, counted, check), BLOCK_BYTES)


class _Counted(io.RawIOBase):
    def __init__(self, stream: IO[bytes], file: IO[bytes], on_read: Callable[[int], None]) -> None:
        self._stream, self._file, self._on_read = stream, file, on_read
        self._count = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self._stream.read(len(buffer))
        except (InputError, MemoryError):
            raise
        # Each decompressor has errors of its own.
        except Exception as error:
            raise InputError(
                f"it is damaged or incomplete ({error}). Copy or export it again."
            ) from None
        self._count += len(data)
        self._on_read(self._count)
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        self._file.close()
        super().close()


def too_big_unpacked(limit: int) -> InputError:
    return InputError(
        f"it unpacks to more than {limit // limits.MB:,} MB, the limit for a file of its size. "
        "If that is right, unpack it first."
    )


def encoding_of(stream: IO[bytes]) -> str | None:
    """None if it is no text. Plain ASCII says nothing, so the first other block is asked."""
    blocks = islice(iter(lambda: stream.read(BLOCK_BYTES), b""), limits.ENCODING_BLOCKS)
    block = next((each for each in blocks if not each.isascii() or 0 in each), b"")
    # Half a character at its end would rule out the right answer.
    while not block[-1:].isascii() and len(block) < limits.MB and (more := stream.read(4)):
        block += more
    best = from_bytes(block, cp_isolation=_ENCODINGS, threshold=1.0).best()
    return best.encoding if best else None
