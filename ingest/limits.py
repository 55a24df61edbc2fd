"""How much a file may hold. Each limit is far above real use, and the reference lists them."""

MB = 1 << 20

JSON_VALUE_BYTES = 256 * MB
TABLE_ROW_BYTES = 16 * MB
COLUMNS = 5_000
UNREADABLE_ROWS = 100_000
ZIP_DEPTH = 3
SHEET_CELLS = 50_000_000
# The encoding is read from the first 64 MB.
ENCODING_BLOCKS = 1_024

# A small file may unpack to the floor, and any file to this multiple of its size.
_UNPACKED_FLOOR = 128 * MB
_UNPACKED_RATIO = 500

# Not limits on users: how much is in memory at a time.
BATCH_ROWS = 20_000
BATCH_BYTES = 32 * MB
KEYS_AT_ONCE = 1_000_000
WRITER_BYTES = 256 * MB
CHECKPOINT_BYTES = 128 * MB
PIECE_BYTES = 2 * MB
TABLE_BLOCK_BYTES = 6 * MB
# A short table is read before polars could be imported.
LINES_BEFORE_BLOCKS = 5_000
LONGEST_SHARED_PIECE = 8 * MB
# DuckDB stores no faster than two of them read, and each takes 130 MB.
WORKERS = 2
# Less is read before a worker could start.
BYTES_FOR_WORKERS = 32 * MB


def unpacked_bytes(packed_bytes: int) -> int:
    return max(_UNPACKED_FLOOR, _UNPACKED_RATIO * packed_bytes)
