"""A roll-out. Elsewhere a key's last row counts, but a unit's second start would move its arms."""

from collections import defaultdict
from collections.abc import Iterator

from ingest.columns import snake
from ingest.readers import table
from ingest.records import LINE, Record, Reject, Rows, to_json
from ingest.source import Source
from ingest.wording import listed, quoted


def recognises(source: Source) -> bool:
    return table.kind_of(source) == "rollouts"


def read(source: Source) -> Iterator[Record]:
    for record in table.read(source):
        if not isinstance(record, Rows):
            yield record
            continue
        listings = defaultdict(list)
        for row in record.frame.iter_rows(named=True):
            listings[snake(row.get("unit") or "")].append(row)
        clashing = []
        for unit, rows in listings.items():
            if unit and len({(row.get("started_on"), row.get("arm")) for row in rows}) > 1:
                lines = [row[LINE] for row in rows]
                reason = (
                    f"the unit {quoted(rows[0]['unit'])} is listed on lines "
                    f"{listed(map(str, lines))} with different dates or arms. Keep one row, "
                    "with the day on which it first started."
                )
                yield from (Reject(row[LINE], reason, to_json(row)) for row in rows)
                clashing += lines
        yield Rows(record.kind, record.frame.filter(~record.frame[LINE].is_in(clashing)))
