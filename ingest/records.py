"""What a reader yields."""

import datetime
import json
import math
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any

import msgspec

if TYPE_CHECKING:
    import polars as pl
    import pyarrow as pa

# The column of a frame that says where each row stood in its file.
LINE = "_line"


class Span(msgspec.Struct, kw_only=True, gc=False):
    """A span in OpenTelemetry's shape. Attribute values may be anything that JSON can hold."""

    line: int
    trace_id: str | None
    span_id: str | None
    start_ns: int | None
    end_ns: int | None = None
    parent_span_id: str | None = None
    name: str | None = None
    kind: str = "internal"
    status: str = "unset"
    status_message: str | None = None
    attributes: Mapping[str, Any] = {}
    resource: Mapping[str, Any] = {}
    scope: str | None = None
    events: Sequence[Mapping[str, Any]] = ()
    links: Sequence[Mapping[str, Any]] = ()


class Spans(msgspec.Struct):
    """Many spans at once, checked and packed as rows of raw.spans."""

    table: "pa.Table"
    # Before the copies on one line were dropped.
    accepted: int
    # Whether a line was packed in parts, so that copies on it may remain.
    has_split_line: bool


class Row(msgspec.Struct):
    """A row of a table kind or a setting. Its cells are typed and checked like a CSV's."""

    kind: str
    cells: Mapping[str, Any]
    line: int


class Rows(msgspec.Struct):
    """Many rows at once: a frame with the kind's column names, and `LINE`."""

    kind: str
    frame: "pl.DataFrame"


class Reject(msgspec.Struct):
    """A record that cannot be read. The reason may quote the one cell at fault, and no more."""

    line: int
    reason: str
    record: str | None = None


class Note(msgspec.Struct):
    """Something that the user should be told about the file."""

    text: str


Record = Span | Spans | Row | Rows | Reject | Note

_ENCODER = msgspec.json.Encoder(enc_hook=str, decimal_format="number")


def to_json(value: object) -> str:
    try:
        return _ENCODER.encode(value).decode()
    except UnicodeEncodeError:
        # Half an emoji, from JSON or a Python literal that was itself inside a string.
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)
        return text.encode(errors="replace").decode()


def as_text(value: object) -> str | None:
    """A value as raw keeps it: text as it is, a whole number without `.0`, the rest as JSON."""
    if value is None or isinstance(value, str):
        return value
    if type(value) is int:
        return str(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        if math.isnan(value):
            return None
        return str(int(value)) if value.is_integer() and abs(value) < 2**53 else repr(value)
    if isinstance(value, int | Decimal):
        return str(value)
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return to_json(value)
