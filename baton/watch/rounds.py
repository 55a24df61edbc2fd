"""One round of a watch. Each step runs only if it has work, and a failure stops no later step."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from pathlib import Path

from duckdb import DuckDBPyConnection as Connection

from baton.errors import BuildFailed, ExitStatus, InputError
from baton.outputs.formats import printable
from baton.outputs.publishing import Target, publish
from baton.warehouse import stoppages
from baton.warehouse.home import Home
from baton.warehouse.marts import has_table
from baton.warehouse.snapshot import latest_build, refresh_snapshot
from baton.watch import incidents
from baton.watch.folder import digest, scan
from baton.watch.loading import Loading
from baton.watch.memory import recall, save
from baton.watch.outbox import Alert, alike, heading
from baton.watch.webhook import ALERTS_A_MESSAGE, Undelivered, Webhook
from ingest.database import connect
from ingest.errors import WarehouseLocked
from ingest.outcome import Outcome
from ingest.store import raw

# Slack takes one message a second.
SECONDS_BETWEEN_POSTS = 1.0
_LONGEST_PAUSE_SECONDS = 900.0

_BUILT_ALERTS = f"select {stoppages.COLUMNS} from marts.kpi_alerts where release is not null"


@dataclass
class _Retry:
    """After a failure, the same attempt waits twice as long each time. Another need not wait."""

    first_pause: float
    attempt: object = None
    pause: float = 0
    not_before: float = 0

    def is_due(self, attempt: object) -> bool:
        return attempt != self.attempt or time.monotonic() >= self.not_before

    def failed(self, attempt: object) -> None:
        again = 2 * self.pause if attempt == self.attempt else self.first_pause
        self.attempt, self.pause = attempt, min(again, _LONGEST_PAUSE_SECONDS)
        self.not_before = time.monotonic() + self.pause


@dataclass
class Watch:
    home: Home
    folder: Path
    target: Target | None
    webhook: Webhook | None
    say: Callable[[str], None]
    show: Callable[[Outcome], None]
    _building: _Retry = field(default_factory=lambda: _Retry(60))
    _publishing: _Retry = field(default_factory=lambda: _Retry(5))
    _posting: _Retry = field(default_factory=lambda: _Retry(5))

    def __post_init__(self) -> None:
        self._memory = recall(self.home)
        ours = self._our_folders()
        self._loading = Loading(self.home, self.folder, ours, self._memory, self.show)
        self._last_errors: dict[str, str] = {}

    def round(self) -> ExitStatus:
        statuses = []
        self._today = datetime.now(UTC).date()
        work = [self._loading.load, self._build, self._publish, self._gather]
        for step in (*([] if self._is_at_rest() else work), self._post):
            name, status = step.__name__, ExitStatus.GOOD
            try:
                try:
                    status = step() or status
                finally:
                    save(self.home, self._memory)
                self._last_errors.pop(name, None)
            except Exception as error:
                status, said = ExitStatus.FAILED, _in_words(error)
                if self._last_errors.get(name) != said:
                    self.say(said)
                self._last_errors[name] = said
            statuses.append(status)
        return ExitStatus.FAILED if ExitStatus.FAILED in statuses else max(statuses)

    def _is_at_rest(self) -> bool:
        """Opening a database costs more than all else in a round with nothing new."""
        with suppress(OSError):
            return self._memory.at_rest == self._home_fingerprint() and self._loading.is_done()
        return False

    def _build(self) -> None:
        with connect(self.home.database, read_only=True) as live:
            revision = raw.revision(live)
            if _is_built(live):
                return
        kpis = scan(self.home.own_kpis, ()) if self.home.own_kpis.is_dir() else []
        if not self._building.is_due(attempt := (revision, kpis)):
            return
        from baton.warehouse.build import build

        try:
            self.say(build(self.home) or "Built.")
        except WarehouseLocked:
            raise
        except Exception:
            self._building.failed(attempt)
            raise

    def _publish(self) -> None:
        if not self.target:
            self._record_publishing(None)
            return
        refresh_snapshot(self.home)
        if not self.home.snapshot.exists():
            return
        where, snapshot = self._where(), _fingerprint(self.home.snapshot)
        if self._is_published() or not self._publishing.is_due(where):
            return
        try:
            self._publish_to(self.target)
        except Exception as error:
            self._publishing.failed(where)
            self._record_publishing(_in_words(error))
            raise
        self._record_publishing(None)
        if _fingerprint(self.home.snapshot) != snapshot:
            # What was just published still lists that failure as open.
            snapshot = _fingerprint(self.home.snapshot)
            self._publish_to(self.target)
        self._memory.published[where], self._publishing.attempt = snapshot, None
        self.say(f"Published to {self.target}.")

    def _publish_to(self, target: Target) -> None:
        with connect(self.home.snapshot, read_only=True) as snapshot:
            snapshot.execute("set search_path = 'marts'")
            for warning in publish(snapshot, target):
                self.say(f"Warning: {warning}")

    def _record_publishing(self, cause: str | None) -> None:
        causes = {str(self.target): cause} if cause else {}
        incidents.record(self.home, "failed_publish", causes, lambda _: True)
        refresh_snapshot(self.home)

    def _gather(self) -> None:
        """Read kpi_alerts into the outboxes. Before the first good build, only stoppages exist."""
        with connect(self.home.database, read_only=True) as live:
            stopped = stoppages.current(live)
            is_done = _is_built(live) and raw.revision(live) == self._memory.revision
            at_rest = self._home_fingerprint() if is_done and self._is_published() else ""
        try:
            built, through = self._built_alerts()
        except WarehouseLocked:
            # A BI tool that holds the snapshot for writing must not silence the stoppages too.
            built, through, at_rest = [], None, ""
        alerts = [Alert(*row) for row in (*stopped, *built)]
        if self.webhook:
            self._memory.webhook.add(alerts, through, self._today)
        screen = self._memory.screen
        screen.add(alerts, through, self._today)
        for alert, *_ in alike(screen.waiting):
            self.say(f"{heading(alert)}: {printable(alert.summary)}\n  {alert.command}")
        screen.waiting, self._memory.at_rest = [], at_rest

    def _built_alerts(self) -> tuple[list[stoppages.Row], date | None]:
        """Those of the last good build, and how far its traces reach."""
        if not self.home.snapshot.exists():
            return [], None
        with connect(self.home.snapshot, read_only=True, wait=0) as snapshot:
            if not has_table(snapshot, "kpi_alerts"):
                return [], None
            ((through, self._memory.is_synthetic),) = snapshot.execute(
                "select traces_through, is_synthetic from marts.kpi_build"
            ).fetchall()
            return snapshot.execute(_BUILT_ALERTS).fetchall(), through

    def _post(self) -> None:
        outbox = self._memory.webhook
        if not (self.webhook and outbox.waiting and self._posting.is_due("post")):
            return
        groups = alike(outbox.waiting)
        for start in range(0, len(groups), ALERTS_A_MESSAGE):
            time.sleep(SECONDS_BETWEEN_POSTS if start else 0)
            batch = groups[start : start + ALERTS_A_MESSAGE]
            try:
                self.webhook.post([group[0] for group in batch], self._memory.is_synthetic)
            except Undelivered as error:
                self._posting.failed("post")
                raise Undelivered(f"{error} The alerts are kept, and will be sent again.") from None
            outbox.remove([alert for group in batch for alert in group])
            save(self.home, self._memory)
        self._posting.attempt = None
        self.say("Posted to the webhook.")

    def _our_folders(self) -> list[Path]:
        if self.target and not self.target.is_server:
            return [self.home.path.resolve(), Path(self.target.address).resolve()]
        return [self.home.path.resolve()]

    def _where(self) -> str:
        return digest(self.target.address, self.target.schema) if self.target else ""

    def _is_published(self) -> bool:
        snapshot = _fingerprint(self.home.snapshot)
        return not self.target or self._memory.published.get(self._where(), "") == snapshot

    def _home_fingerprint(self) -> str:
        """All but the folder that can give a round work. A feed falls silent at midnight."""
        files = (self.home.database, Path(f"{self.home.database}.wal"), self.home.snapshot)
        return digest(*map(_fingerprint, files), self._today, self._where(), bool(self.webhook))


def _fingerprint(path: Path) -> str:
    with suppress(FileNotFoundError):
        return digest((stat := path.stat()).st_mtime_ns, stat.st_size)
    return ""


def _is_built(live: Connection) -> bool:
    """An empty home needs no build, and one of an earlier version does."""
    if not raw.revision(live):
        return True
    return not latest_build(live).warning and has_table(live, "kpi_alerts")


def _in_words(error: Exception) -> str:
    if isinstance(error, InputError | BuildFailed | Undelivered | OSError):
        return str(error)
    # DuckDB turns Ctrl-C into an error of its own.
    if isinstance(error.__context__, KeyboardInterrupt):
        raise KeyboardInterrupt
    if os.environ.get("BATON_DEBUG"):
        raise error
    # Its own words may quote a patient's data.
    return f"A step failed with {type(error).__name__}. BATON_DEBUG=1 shows where."
