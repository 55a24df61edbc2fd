"""The first step of a round: which files are due, and what is remembered of them afterwards."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from baton.errors import ExitStatus
from baton.warehouse.home import Home
from baton.watch import incidents
from baton.watch.folder import Arrival, Seen, digest, scan, settled_scan
from baton.watch.memory import Memory
from ingest.database import connect
from ingest.files import name_of
from ingest.outcome import Outcome
from ingest.store import raw

TORN_LINE_SECONDS = 60.0


@dataclass
class Loading:
    home: Home
    folder: Path
    # The folders that Baton writes to, which may lie inside it.
    ours: list[Path]
    memory: Memory
    show: Callable[[Outcome], None]

    def is_done(self) -> bool:
        """Whether the folder holds just the files that were dealt with. It opens none of them."""
        settled = {key for key, each in self._seen().items() if each.status != "torn"}
        return {file.fingerprint for file in scan(self.folder, self.ours)} == settled

    def load(self) -> ExitStatus:
        memory, revision = self.memory, self._revision()
        if revision < memory.revision:
            # The database was put back to an earlier state, which lacks some of the files.
            memory.files = {}
        seen = self._seen()
        files = settled_scan(self.folder, self.ours, seen)
        due = [file for file in files if _is_due(file, seen.get(file.fingerprint))]
        if due or revision != memory.revision:
            # A file may have been refused for lack of rows, or of a mapping, that have now come.
            due += [file for file in files if _was_refused(file, seen)]
        fresh, refusals = self._take(due, seen) if due else ({}, {})

        now_seen = seen | fresh
        pending = {file for file in files if file.fingerprint not in now_seen}
        troubled = {name_of(f.path) for f in files if f in pending or _was_refused(f, now_seen)}
        incidents.record(
            self.home,
            "refused_file",
            refusals,
            lambda name: Path(name).is_relative_to(name_of(self.folder)) and name not in troubled,
        )
        # A file that is left for the next round may need the bookmark of its old name.
        kept = now_seen if pending else [file.fingerprint for file in files]
        memory.files[digest(self.folder)] = {key: now_seen[key] for key in kept}
        memory.revision = self._revision() if due else revision
        is_new = any(
            each.status == "refused" and each != seen.get(key) for key, each in fresh.items()
        )
        return ExitStatus.BAD_INPUT if is_new else ExitStatus.GOOD

    def _seen(self) -> dict[str, Seen]:
        return self.memory.files.get(digest(self.folder), {})

    def _take(
        self, due: list[Arrival], seen: dict[str, Seen]
    ) -> tuple[dict[str, Seen], dict[str, str]]:
        # The readers are slow to import, and most rounds need none.
        from baton.watch.intake import Intake

        said = tuple(name_of(file.path) for file in due if _was_refused(file, seen))

        def show(outcome: Outcome) -> None:
            if outcome.status == "loaded" or not outcome.name.startswith(said):
                self.show(outcome)

        bookmarks = [each.bookmark for each in seen.values() if each.bookmark]
        intake = Intake(self.home, bookmarks, TORN_LINE_SECONDS, show)
        intake.take(due)
        return intake.seen, intake.refusals

    def _revision(self) -> int:
        """First makes raw, or brings it up to date, if it must."""
        if self.home.database.exists():
            with connect(self.home.database, read_only=True) as connection:
                if raw.has_table(connection, "incidents"):
                    return raw.revision(connection)
        with connect(self.home.database) as connection, raw.transaction(connection):
            raw.prepare(connection)
            return raw.revision(connection)


def _is_due(file: Arrival, seen: Seen | None) -> bool:
    return seen is None or (seen.status == "torn" and file.age > TORN_LINE_SECONDS)


def _was_refused(file: Arrival, seen: dict[str, Seen]) -> bool:
    return file.fingerprint in seen and seen[file.fingerprint].status == "refused"
