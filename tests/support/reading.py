"""Runs the readers on one file, with no database."""

import tempfile
from pathlib import Path

from ingest.files import File
from ingest.options import Options
from ingest.readers import reader_for, records_of


def read_file(path, **options):
    """Every record that the file's reader yields, then the lines that its container rejected."""
    source = File(path, was_named=True).source(Options(**options), Path(tempfile.gettempdir()))
    try:
        reader = reader_for(source)
        assert reader, f"no reader recognises {path.name}"
        return [*records_of(source, reader), *source.remarks.rejects.values()]
    finally:
        source.close()
