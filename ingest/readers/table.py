"""A table in Baton's own columns, their aliases, or the names given with `--map`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from ingest.columns import is_keyed, match_columns, snake, squeezed
from ingest.containers.table import Table
from ingest.errors import InputError, Unrecognised
from ingest.kinds import TRACES, Kind, kind_named, kinds
from ingest.records import Note, Record, Rows
from ingest.source import Source
from ingest.wording import listed

_IDS = {"episode_id", "encounter_id", "patient_id", "is_deleted"}
_COMMON = {"started_at", "ended_at", "role", "activity"}
# What is assumed without a column, which a header that we do not know may hold.
_ASSUMED = {
    ("encounters", "discharged_at"): "every row is still in hospital",
    ("encounters", "encounter_class"): "every row is an inpatient",
    ("encounters", "disposition"): "no death is known",
    ("work", "minutes"): "they are estimated from standard_minutes",
}
# Enrollments may name a ward, and work a user. This column of theirs then settles the kind.
_RULED_OUT_BY = {"rollouts": ("enrollments", "encounter_id"), "audit_log": ("work", "minutes")}


def recognises(source: Source) -> bool:
    return bool(_likeliest(source))


def kind_of(source: Source) -> str | None:
    fits = _likeliest(source)
    return fits[0].kind.name if len(fits) == 1 else None


def read(source: Source) -> Iterator[Record]:
    fit, *rivals = _likeliest(source)
    if rivals:
        names = [each.kind.name for each in (fit, *rivals)]
        raise InputError(f"its columns fit {listed(names)} alike. Say which with --kind.")
    from ingest.checks.gather import gather

    for number, frame in enumerate(fit.table.frames()):
        ours, used = gather(fit.kind, frame, source.options.map)
        if number == 0:
            yield from fit.notes(used)
        yield Rows(fit.kind.name, ours)


def refusal(source: Source) -> InputError:
    """Why no reader took this file."""
    fits = _fits(source)
    # Broken JSON may well be the traces that were wanted, so it is not merely skipped.
    if source.table and source.table.container == "json" and not source.table.headers:
        for reject in source.remarks.rejects.values():
            if "not a JSON object" not in reject.reason:
                return InputError(f"line {reject.line}: {reject.reason} Export it again.")
        if source.remarks.is_cut_short:
            return InputError("it ends in the middle of its JSON. Load it when it is whole.")
    is_plain = not (source.options.map or any(fit.is_named for fit in fits))
    if is_plain and source.table and any(c.endswith("concept_id") for c in source.table.columns):
        return Unrecognised(
            "of OMOP, Baton reads only visit_occurrence, person, death, condition_occurrence, "
            "procedure_occurrence and care_site, each with its required columns."
        )
    named = [fit for fit in fits if fit.is_named and (fit.matched or source.options.kind)]
    near = max(named or fits, key=lambda fit: (len(fit.matched), not fit.missing), default=None)
    if near and near.missing and (named or len(near.matched) >= 2):
        cure = f'--map "THEIR COLUMN={near.missing[0].split()[0].rstrip(",")}"'
        message = (
            f"as {near.kind.name} it needs a column {', and a column '.join(near.missing)}. "
            f"Add what is missing, or name yours with {cure}."
        )
        if near.kind.name == "annotations" and "target_id" in near.matched.values():
            message += " If each column is a question, add --kind annotations."
        # A file called encounters.csv was meant to load, even if a folder brought it.
        return InputError(message) if near.has_its_name and near.matched else Unrecognised(message)
    if near and not near.missing and len(near.matched) >= 2:
        return Unrecognised(
            f"too few of its columns are known to tell its kind. If it is {near.kind.name}, "
            f"add --kind {near.kind.name}."
        )
    if not source.head.strip() and source.table is None:
        return Unrecognised("it is empty.")
    if source.table and source.table.container != "json" and len(source.table.headers) > 1:
        return Unrecognised(
            "Baton does not know its columns. Name them with --map "
            '"THEIR COLUMN=OURS"; `baton template KIND` lists ours. A sheet of labels needs only '
            'its ids named: --map "THEIR COLUMN=target_id".'
        )
    return Unrecognised(
        "it is no trace format or table that Baton knows. For a table, name its kind with --kind "
        "and its columns with --map; `baton template` lists the kinds."
    )


@dataclass(frozen=True)
class _Fit:
    """How a table's columns go with one kind."""

    kind: Kind
    source: Source
    table: Table
    matched: dict[str, str]

    @property
    def missing(self) -> list[str]:
        given = {*self.matched.values(), *self.source.options.set}
        # A file that only retracts needs only the key.
        needs_only_key = "is_deleted" in given and given <= {
            *self.kind.key,
            "is_deleted",
            "work_id",
        }
        # So does one that corrects stored rows, unless an unknown column may be the rest.
        is_plain = len(self.matched) == len(self.table.columns) > 1
        needs_only_key |= is_plain and self.kind.may_lack and is_keyed(self.kind, given)
        needed = [c for c in self.kind.required if c in self.kind.key or not needs_only_key]
        missing = [column for column in needed if column not in given]
        if self.kind.one_of and given.isdisjoint(self.kind.one_of) and not needs_only_key:
            missing.append(listed(self.kind.one_of, "or"))
        return missing

    @property
    def has_its_name(self) -> bool:
        return snake(self.source.stem).removeprefix("default_") == self.kind.name

    @property
    def is_named(self) -> bool:
        return self.has_its_name or self.source.options.kind is not None

    @property
    def is_convincing(self) -> bool:
        """Ids, a start and an end say little, nor does "Provider Type": many tables have them."""
        own = {
            ours
            for theirs, ours in self.matched.items()
            if ours not in _IDS
            and (ours not in _COMMON or ours in theirs or self._is_mapped(theirs))
        }
        is_most = 2 * len(self.matched) > len(self.table.columns)
        is_enough = bool(own) and len(self.matched) >= (2 if is_most else 3)
        if self.kind.name == "episodes" and "is_deleted" not in self.matched.values():
            # Nothing but ids: it says whose episode each is.
            is_enough |= len(self.matched) == len(self.table.columns) >= 2
        if self.kind.is_setting:
            is_enough = len(self.matched) >= max(2, len(self.table.columns) / 2)
        return not self.missing and bool(self.matched) and (is_enough or self.is_named)

    @property
    def score(self) -> tuple[int, bool, bool]:
        return len(self.matched), self._knows_the_names(), self.has_its_name

    def notes(self, used: Mapping[str, str]) -> Iterator[Note]:
        written = dict(zip(self.table.columns, self.table.headers, strict=True))
        renamed = [
            f"{header} as {used[column]}"
            for column, header in written.items()
            if squeezed(column) != squeezed(used.get(column, column))
        ]
        if renamed:
            yield Note(f"Read {listed(renamed)}.")
        if unused := [h for column, h in written.items() if column not in used and h.strip("_")]:
            shown = unused if len(unused) <= 8 else [*unused[:7], f"{len(unused) - 7} more"]
            yield Note(f"Not used: {listed(shown)}.")
        if absent := [c for c in self.source.options.map if not self.table.has(snake(c))]:
            yield Note(f"--map names {listed(absent)}, which this file does not have.")
        given = {*used.values(), *self.source.options.set}
        given |= {"minutes"} if "ended_at" in given else set()
        for (kind, column), assumed in _ASSUMED.items():
            if kind == self.kind.name and unused and column not in given:
                yield Note(
                    f"With no {column}, {assumed}, unless an earlier load says otherwise. "
                    f'If you have it: --map "THEIRS={column}".'
                )

    def _is_mapped(self, column: str) -> bool:
        return squeezed(column) in map(squeezed, self.source.options.map)

    def _knows_the_names(self) -> bool:
        """Settings of the shape `name, value` differ only in the names that they allow."""
        if not self.kind.names:
            return False
        cells = (cell for _, row in islice(self.table.records(), 20) for cell in row.values())
        return any(snake(str(cell)) in self.kind.names for cell in cells)


def _fits(source: Source) -> list[_Fit]:
    if source.table is None:
        return []
    options = source.options
    candidates = [kind_named(options.kind)] if options.kind else kinds().values()
    fits = [
        _Fit(kind, source, source.table, match_columns(kind, source.table.columns, options.map))
        for kind in candidates
        if kind.name != TRACES
    ]
    found = {(fit.kind.name, ours) for fit in fits for ours in fit.matched.values()}
    return [
        fit
        for fit in fits
        if fit.is_named
        or fit.kind.name not in _RULED_OUT_BY
        or not (fit.missing or _RULED_OUT_BY[fit.kind.name] in found)
    ]


def _likeliest(source: Source) -> list[_Fit]:
    """The kinds that fit best; none if a kind that lacks a column would have fitted better."""
    fits = _fits(source)
    convincing = [fit for fit in fits if fit.is_convincing]
    if not convincing:
        return []
    best = max(fit.score for fit in convincing)
    if any(
        fit.missing and (len(fit.matched), fit.has_its_name) > (best[0], best[2]) for fit in fits
    ):
        return []
    return [fit for fit in convincing if fit.score == best]
