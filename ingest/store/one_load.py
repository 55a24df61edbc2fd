"""One file into raw, inside the caller's transaction."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from duckdb import DuckDBPyConnection as Connection

from ingest.columns import columns_of
from ingest.kinds import TRACES, kinds
from ingest.options import Options
from ingest.outcome import Outcome
from ingest.readers import Reader, format_of, records_of
from ingest.records import to_json
from ingest.source import Source
from ingest.store import changes, ledger
from ingest.store.landing import Landing
from ingest.wording import counted, listed


def land(
    connection: Connection,
    source: Source,
    parts: Sequence[tuple[Source, Reader]],
    on_batch: Callable[[], None],
) -> Outcome:
    """Insert the rows of the file's parts. If the outcome is a refusal, the caller must undo it."""
    options = source.options
    landing = Landing(connection, ledger.next_id(connection), on_batch)
    if options.replace:
        connection.execute("create or replace temp table spared (kind string, row_key string)")
    for part, reader in parts:
        landing.take(part, records_of(part, reader))
    if reason := _refusal(landing, options):
        return Outcome(source.name, "refused", reason, causes=landing.causes)
    names = list(dict.fromkeys([*landing.accepted, *landing.carried]))
    ledger.refuse_mixing(connection, options.synthetic, names)
    _note_repeats(landing, names)
    _note_unused_sets(landing, options)
    outcome = Outcome(
        source.name,
        "loaded",
        load_id=landing.load_id,
        format=format_of(*parts[0]),
        stored=_stored(landing, names),
        rejected=landing.rejected,
        causes=landing.causes,
    )
    if options.replace:
        outcome = _only_changes(landing, outcome)
    return replace(outcome, notes=list(landing.notes))


def ledger_entry(
    connection: Connection, outcome: Outcome, sha256: str, options: Options
) -> ledger.Load:
    return ledger.Load(
        load_id=ledger.next_id(connection),
        load_order=ledger.next_order(connection),
        path=outcome.name,
        sha256=sha256,
        options=options.identity(),
        format=outcome.format,
        kinds=to_json(outcome.stored),
        rows_loaded=sum(outcome.stored.values()),
        rows_rejected=outcome.rejected,
        loaded_at=datetime.now(UTC).replace(tzinfo=None),
        is_synthetic=options.synthetic,
    )


def _refusal(landing: Landing, options: Options) -> str | None:
    good, bad = landing.accepted.total(), landing.rejected
    is_setting = any(kinds()[name].is_setting for name in landing.accepted)
    if landing.has_bad_setting or (is_setting and bad):
        return "a setting is loaded whole or not at all. Correct it, and load it again."
    if bad > options.max_rejects * (good + bad):
        return (
            f"{bad:,} of {counted(good + bad, 'row')} cannot be read, which is more than "
            f"{100 * options.max_rejects:g}%, so none was loaded. "
            "Correct them, or raise --max-rejects."
        )
    if options.kind and landing.accepted and options.kind not in landing.accepted:
        return f"it holds {listed(landing.accepted)}, not {options.kind}. Leave out --kind."
    if options.replace and (landing.is_cut_short or not (good or is_setting)):
        fault = "its last line is cut short" if landing.is_cut_short else "it has no rows"
        return f"{fault}, so --replace would retract rows by mistake. Export it again."
    return None


def _stored(landing: Landing, names: Sequence[str]) -> dict[str, int]:
    return {n: changes.count_rows(landing.connection, kinds()[n], landing.load_id) for n in names}


def _note_repeats(landing: Landing, names: Sequence[str]) -> None:
    for name in names:
        # Spans are too many to group here, and one that comes twice is the same span.
        if name != TRACES:
            repeats = changes.settle_repeats(landing.connection, kinds()[name], landing.load_id)
            if repeats and name not in landing.carried:
                cure = " Give each a work_id if they are separate work." if name == "work" else ""
                note = f"{counted(repeats, 'row')} of {name} repeated a key; the last counts."
                landing.notes[note + cure] = None


def _note_unused_sets(landing: Landing, options: Options) -> None:
    holders = [kinds()["episodes" if name == TRACES else name] for name in landing.accepted]
    for column in options.set:
        if (
            holders
            and TRACES not in landing.accepted
            and all(column not in columns_of(k) for k in holders)
        ):
            landing.notes[f"--set {column} is no column of {listed(landing.accepted)}."] = None


def _only_changes(landing: Landing, outcome: Outcome) -> Outcome:
    # The labels inside a trace export are not all the labels that there are.
    whole = {TRACES} if TRACES in landing.accepted else set(landing.accepted)
    if landing.has_keyless_reject:
        landing.notes["Nothing was retracted, as a row that cannot be read may hold any key."] = (
            None
        )
    retracting = set() if landing.has_keyless_reject else whole
    retracted = sum(
        changes.keep_changes(
            landing.connection, kinds()[name], landing.load_id, retract=name in retracting
        )
        for name in outcome.stored
    )
    stored = _stored(landing, list(outcome.stored))
    unchanged = sum(outcome.stored.values()) + retracted - sum(stored.values())
    return replace(outcome, stored=stored, replaced=whole, unchanged=unchanged, retracted=retracted)
