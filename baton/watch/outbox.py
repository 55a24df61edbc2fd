"""Which alerts people have been told of, and which are still to be told."""

from collections.abc import Sequence
from datetime import date, datetime

import msgspec

# An alert at the edge of its limit can come and go from build to build.
_DAYS_REMEMBERED = 28
_DAYS_TO_MOVE = 7


class Alert(msgspec.Struct, frozen=True):
    """A row of kpi_alerts, in the order of `stoppages.COLUMNS`."""

    alert_key: str
    kind: str
    severity: str
    began_at: datetime
    ended_at: datetime | None
    summary: str
    command: str


class Outbox(msgspec.Struct):
    waiting: list[Alert] = []
    # Each key that has been dealt with, and the day on which kpi_alerts last had it.
    known: dict[str, date] = {}
    # How far the traces reached at the last look.
    traces_through: date | None = None

    def add(self, alerts: Sequence[Alert], traces_through: date | None, today: date) -> None:
        """`alerts` is all of kpi_alerts. Those that are news start to wait."""
        keys = {alert.alert_key for alert in alerts}
        # Late rows can move the week in which a chart alerts, and with it the key.
        moved = {
            _chart(key)
            for key, day in self.known.items()
            if key not in keys and (today - day).days <= _DAYS_TO_MOVE
        }
        self.waiting += [
            alert
            for alert in alerts
            if alert.alert_key not in self.known
            and self._is_recent(alert)
            and not (alert.kind.endswith("_limit") and _chart(alert.alert_key) in moved)
        ]
        kept = {k: day for k, day in self.known.items() if (today - day).days <= _DAYS_REMEMBERED}
        self.known = kept | dict.fromkeys(sorted(keys), today)
        self.traces_through = traces_through or self.traces_through

    def remove(self, delivered: Sequence[Alert]) -> None:
        gone = set(delivered)
        self.waiting = [alert for alert in self.waiting if alert not in gone]

    def _is_recent(self, alert: Alert) -> bool:
        """Open, or open at some time since the last look. The first look skips all history."""
        if alert.ended_at is None:
            return True
        return self.traces_through is not None and alert.ended_at.date() > self.traces_through


def alike(alerts: Sequence[Alert]) -> list[list[Alert]]:
    """Those that would read the same share a line, which also gives no count away. Worst first."""
    groups: dict[tuple[str, date, str], list[Alert]] = {}
    for alert in alerts:
        groups.setdefault((alert.severity, alert.began_at.date(), alert.summary), []).append(alert)
    return [groups[key] for key in sorted(groups)]


def heading(alert: Alert) -> str:
    ended = ", now ended" if alert.ended_at else ""
    return f"Baton alert ({alert.severity}, since {alert.began_at:%Y-%m-%d}{ended})"


def _chart(key: str) -> tuple[str, ...]:
    return tuple(key.split("-")[:2])
