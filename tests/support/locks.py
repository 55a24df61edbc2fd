"""Another program that has a DuckDB file open."""

import subprocess
import sys
from contextlib import contextmanager

HOLD = """
import duckdb, sys
held = duckdb.connect(sys.argv[1], read_only=sys.argv[2] == "read")
print(flush=True)
for sql in sys.stdin:
    print(held.execute(sql).fetchone()[0], flush=True)
"""


@contextmanager
def held_by_another_process(path, mode):
    """Yields the process and a way to ask it a query."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", HOLD, path, mode], **pipes) as process:
        process.stdout.readline()

        def ask(sql):
            print(sql, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        yield process, ask
