"""Loads the files that have arrived, and says what became of each."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from baton.warehouse.home import Home
from baton.watch.collector import Tail, is_request
from baton.watch.folder import Arrival, Bookmark, Seen
from ingest.database import connect
from ingest.files import File, name_of
from ingest.loader import load_files, reason_for
from ingest.options import Options
from ingest.outcome import Outcome
from ingest.store import ledger


@dataclass
class Intake:
    """After `take`, a file that is not in `seen` is left for the next round."""

    home: Home
    bookmarks: Sequence[Bookmark]
    # A line that is still not whole after this many seconds never will be.
    patience: float
    show: Callable[[Outcome], None]
    seen: dict[str, Seen] = field(default_factory=dict)
    refusals: dict[str, str] = field(default_factory=dict)

    def take(self, arrivals: Iterable[Arrival]) -> None:
        whole: dict[Arrival, Bookmark | None] = {}
        for arrival in arrivals:
            try:
                file = arrival.path.open("rb")
            except FileNotFoundError:
                continue
            except OSError as error:
                refusal = Outcome(name_of(arrival.path), "refused", reason_for(error))
                self._note(arrival, Seen(), [refusal])
                continue
            with file:
                size = os.fstat(file.fileno()).st_size
                tail = Tail.of(arrival.path, file, self.bookmarks)
                if tail and (tail.size or not arrival.is_settled or not tail.ends_whole(size)):
                    self._follow(arrival, tail, size)
                elif arrival.is_settled:
                    whole[arrival] = tail.skip_to(size) if tail else None
        self._load_whole(whole)

    def _follow(self, arrival: Arrival, tail: Tail, size: int) -> None:
        outcomes: list[Outcome] = []
        for piece in tail.pieces(size):
            found = self._load([piece])
            outcomes += _less_metrics(found) if is_request(piece.data) else found
            # The bookmark stays before a refused piece, whose good lines then join the next.
            if _problems(outcomes):
                break
        seen = Seen("loaded", tail.bookmark)
        if tail.torn and arrival.age > self.patience:
            outcomes += self._load([tail.torn])
        elif tail.torn:
            seen = Seen("torn", tail.bookmark)
        self._note(arrival, seen, outcomes)

    def _load_whole(self, whole: dict[Arrival, Bookmark | None]) -> None:
        files = [File(arrival.path, was_named=False) for arrival in whole if arrival.is_unchanged()]
        outcomes: dict[Path, list[Outcome]] = {Path(file.name): [] for file in files}
        for outcome in self._load(files):
            # The member of a zip is named under it.
            name = Path(outcome.name)
            holder = next(path for path in (name, *name.parents) if path in outcomes)
            outcomes[holder].append(outcome)
        for arrival, bookmark in whole.items():
            if arrival.is_unchanged():
                found = outcomes[Path(name_of(arrival.path))]
                found = self._unless_loaded_by_hand(
                    arrival, _less_metrics(found) if bookmark else found
                )
                self._note(arrival, Seen(bookmark=None if _problems(found) else bookmark), found)

    def _unless_loaded_by_hand(self, arrival: Arrival, outcomes: list[Outcome]) -> list[Outcome]:
        """A file may need flags, such as --map, that only `baton ingest` has."""
        if len(outcomes) == 1 and _problems(outcomes):
            source = File(arrival.path, was_named=False).source(Options(), self.home.path)
            with connect(self.home.database, read_only=True) as connection:
                for load in ledger.loads(connection, "sha256 = ?", source.sha256()):
                    return [Outcome.known(source.name, load.load_id, load.path, load.format)]
        return outcomes

    def _load(self, files: list[File]) -> list[Outcome]:
        return list(load_files(self.home.database, files, Options())) if files else []

    def _note(self, arrival: Arrival, seen: Seen, outcomes: list[Outcome]) -> None:
        if problems := _problems(outcomes):
            self.refusals[name_of(arrival.path)] = "\n".join(each.problem for each in problems)
            seen = Seen("refused", seen.bookmark)
        self.seen[arrival.fingerprint] = seen
        for outcome in outcomes:
            self.show(replace(outcome, status="refused") if outcome in problems else outcome)


def _problems(outcomes: list[Outcome]) -> list[Outcome]:
    """Nobody reads a watch's screen, so a file that is skipped whole counts as refused."""
    is_unread = all(outcome.status == "skipped" for outcome in outcomes)
    return [outcome for outcome in outcomes if is_unread or outcome.status == "refused"]


def _less_metrics(outcomes: list[Outcome]) -> list[Outcome]:
    """A Collector also writes requests that hold no span, and that is no fault."""
    return [outcome for outcome in outcomes if outcome.status != "skipped"]
