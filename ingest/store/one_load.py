"""One file into raw, inside the caller's transaction."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from duckdb import DuckDBPyConnection as Connection

from ingest.columns import columns_of
from ingest.erasure.forgotten import keep_out
from ingest.errors import InputError
from ingest.kinds import TRACES, kinds
from ingest.options import Options
from ingest.outcome import Outcome
from ingest.readers import Reader, format_of
from ingest.records import Record, to_json
from ingest.source import Source
from ingest.store import changes, ledger
from ingest.store.landing import Landing
from ingest.store.unread import unread
from ingest.store.work_keys import assign_keys
from ingest.wording import counted, listed


def land(
    connection: Connection,
    source: Source,
    parts: Sequence[tuple[Source, Reader]],
    records_of: Callable[[Source, Reader], Iterable[Record]],
    on_batch: Callable[[], None],
) -> Outcome:
    """Insert the file's rows and its ledger entry. The caller must undo a refusal."""
    options = source.options
    landing = Landing(connection, ledger.next_id(connection), on_batch)
    if options.replace:
        landing.spare_none()
    for part, reader in parts:
        landing.take(part, records_of(part, reader))
    if reason := _refusal(landing, options):
        return Outcome(source.name, "refused", reason, causes=landing.causes)
    names = list(dict.fromkeys([*landing.accepted, *landing.carried]))
    ledger.refuse_mixing(connection, options.synthetic, names)
    entry = _entry(landing, source, format_of(*parts[0]), names)
    ledger.record(connection, entry)
    _settle(landing, names)
    _note_unused_sets(landing, options)
    if options.dry_run and TRACES in names:
        landing.notes |= dict.fromkeys(unread(connection, landing.load_id))
    whole = _retract_missing(landing, options) if options.replace else set()
    forgotten = keep_out(connection, entry)
    rejected = landing.rejected - forgotten.rows["rejects"]
    return Outcome(
        source.name,
        "loaded",
        load_id=landing.load_id,
        format=entry.format,
        stored=_stored(connection, landing.load_id, names),
        replaced=whole,
        rejected=rejected,
        causes=landing.causes if rejected == landing.rejected else [],
        notes=[*landing.notes, *forgotten.notes()],
    )


def with_changes(
    connection: Connection, outcome: Outcome, rivals: Mapping[int, str], last: Sequence[int] = ()
) -> Outcome:
    """Count what the load changes. Under `--replace`, it keeps only that.

    `rivals` are the loads of the same command. `last` is for a load that comes again: the loads
    that are to become the latest, with this one at the end.
    """
    load = ledger.load_numbered(connection, outcome.load_id or 0)
    counts, notes = Counter[str](), list(outcome.notes)
    for name in load.counts:
        found = changes.compare(connection, kinds()[name], load.load_id, last)
        counts += found.counts
        notes += _remarks(name, found, rivals)
        if load.replaces and not last:
            changes.drop_unchanged(connection, kinds()[name], load.load_id)
    if not last:
        stored = _stored(connection, load.load_id, load.counts)
        total = sum(stored.values())
        ledger.amend(connection, replace(load, kinds=to_json(stored), rows_loaded=total))
        outcome = replace(outcome, stored=stored)
    return replace(
        outcome,
        notes=notes,
        new=counts["new"],
        changed=counts["changed"],
        unchanged=counts["unchanged"],
        retracted=counts["retracted"],
    )


def _remarks(name: str, found: changes.Changes, rivals: Mapping[int, str]) -> Iterator[str]:
    for load_id, count in found.overruled.items():
        if load_id in rivals:
            yield (
                f"This file and {rivals[load_id]} disagree on {counted(count, 'row')} of {name}. "
                "This file won, as it was loaded later. Name the other alone to make it win."
            )
    if lines := found.idle_retractions:
        yield (
            f"{counted(len(lines), 'retraction')} of {name} met nothing: no row stands under "
            f"the key. The first is on line {lines[0]}."
        )


def _entry(landing: Landing, source: Source, format: str, names: Iterable[str]) -> ledger.Load:
    stored = _stored(landing.connection, landing.load_id, names)
    return ledger.Load(
        load_id=landing.load_id,
        load_order=ledger.next_order(landing.connection),
        path=source.name,
        sha256=source.sha256(),
        options=source.options.identity(),
        format=format,
        kinds=to_json(stored),
        rows_loaded=sum(stored.values()),
        rows_rejected=landing.rejected,
        loaded_at=datetime.now(UTC).replace(tzinfo=None),
        is_synthetic=source.options.synthetic,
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
    if options.replace and not (good or is_setting):
        return "it has no rows, so --replace would retract rows by mistake. Export it again."
    return None


def _stored(connection: Connection, load_id: int, names: Iterable[str]) -> dict[str, int]:
    return {name: changes.count_rows(connection, kinds()[name], load_id) for name in names}


def _settle(landing: Landing, names: Sequence[str]) -> None:
    connection, load_id = landing.connection, landing.load_id
    if "work" in names:
        landing.notes |= dict.fromkeys(assign_keys(connection, load_id))
    # Spans are too many to group here, and one that comes twice is the same span.
    for kind in (kinds()[name] for name in names if name != TRACES):
        if kind.name in landing.carried:
            changes.settle_carried(connection, kind, load_id)
        repeats = changes.settle_repeats(connection, kind, load_id)
        if repeats and kind.name not in landing.carried:
            cure = " Give each a work_id if they are separate work." if kind.name == "work" else ""
            note = f"{counted(repeats, 'row')} of {kind.name} repeated a key; the last counts."
            landing.notes[note + cure] = None
        if (line := changes.first_incomplete(connection, kind, load_id)) is not None:
            absent = [c for c in kind.required if c in landing.lacked[kind.name]]
            needs = absent or [listed(kind.one_of, "or")]
            raise InputError(
                f"as {kind.name} it needs a column {', and a column '.join(needs)}, since line "
                f"{line} is a new row and not a correction. Add what is missing, or give every "
                f"row one value with --set {(absent or kind.one_of)[0]}=VALUE."
            )


def _note_unused_sets(landing: Landing, options: Options) -> None:
    holders = [kinds()["episodes" if name == TRACES else name] for name in landing.accepted]
    for column in options.set:
        if (
            holders
            and TRACES not in landing.accepted
            and all(column not in columns_of(k) for k in holders)
        ):
            landing.notes[f"--set {column} is no column of {listed(landing.accepted)}."] = None


def _retract_missing(landing: Landing, options: Options) -> set[str]:
    """Returns the kinds of which the file is the whole."""
    # The labels inside a trace export are not all the labels that there are.
    whole = {TRACES} if TRACES in landing.accepted else set(landing.accepted)
    if landing.has_keyless_reject:
        note = "Nothing was retracted, as a row that cannot be read may hold any key."
        landing.notes[note] = None
        return whole
    for name in whole:
        gone, in_doubt = changes.retract_missing(landing.connection, kinds()[name], landing.load_id)
        if gone and landing.sign_of_cut and not options.force:
            raise InputError(
                f"{landing.sign_of_cut}, so it may have been cut, and --replace would retract "
                f"{counted(gone, 'row')} of {name}. Export it again, or add --force if it is whole."
            )
        if in_doubt:
            note = f"Did not retract {counted(in_doubt, 'row')} that a rejected row may stand for."
            landing.notes[note] = None
    return whole
