"""Gathers a file's spans into batches for raw."""

from collections.abc import Callable, Mapping

import pyarrow as pa

from ingest import limits
from ingest.checks.spans import check_spans, pack_spans
from ingest.records import Reject, Span, Spans

# So few are still in the processor's cache when they are packed.
_PACKED_AT_ONCE = 400


class SpanBatches:
    def __init__(
        self,
        stamps: Mapping[str, str],
        insert: Callable[[Spans], None],
        reject: Callable[[Reject], None],
    ) -> None:
        self._stamps, self._insert, self._reject = stamps, insert, reject
        self._waiting: list[Span] = []
        self._packed: list[Spans] = []
        self._rows = self._bytes = 0
        self._at_once, self._last_line = 1, -1

    def add(self, span: Span) -> None:
        count = len(self._waiting)
        # A line stays in one piece, unless it is very long.
        if count >= self._at_once and (
            span.line != self._waiting[-1].line or count >= limits.BATCH_ROWS
        ):
            self._pack()
        self._waiting.append(span)

    def add_packed(self, spans: Spans) -> None:
        self._packed.append(spans)
        self._rows += spans.accepted
        self._bytes += spans.table.get_total_buffer_size()
        if self._rows >= limits.BATCH_ROWS or self._bytes >= limits.BATCH_BYTES:
            self._flush()

    def finish(self) -> None:
        self._pack()
        self._flush()

    def _pack(self) -> None:
        spans, rejects = check_spans(self._waiting)
        self._waiting = []
        for reject in rejects:
            self._reject(reject)
        if not spans:
            return
        lines = {span.line for span in spans}
        is_split, self._last_line = min(lines) <= self._last_line, max(self._last_line, *lines)
        table = _last_of_each_line(pack_spans(spans, self._stamps))
        # Spans that hold images or long prompts are packed fewer at a time.
        size = table.get_total_buffer_size()
        self._at_once = min(_PACKED_AT_ONCE, 1 + len(spans) * limits.MB // size)
        self.add_packed(Spans(table, len(spans), is_split))

    def _flush(self) -> None:
        if packed := self._packed:
            table = pa.concat_tables(each.table for each in packed)
            self._insert(Spans(table, self._rows, any(each.has_split_line for each in packed)))
        self._packed, self._rows, self._bytes = [], 0, 0


def _last_of_each_line(spans: pa.Table) -> pa.Table:
    """Staging ranks copies of a span by their lines, so only one may stay from each line."""
    if len(spans["span_id"].unique()) == len(spans):
        return spans
    keys = zip(*(spans[name].to_pylist() for name in ("line", "trace_id", "span_id")), strict=True)
    return spans.take(sorted({key: place for place, key in enumerate(keys)}.values()))
