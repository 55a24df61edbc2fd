"""Keeps raw.incidents, from which SQL makes the alerts of refused files and failed publishing."""

import secrets
import string
from collections.abc import Callable, Mapping

from baton.warehouse.home import Home
from ingest.database import connect


def record(
    home: Home, kind: str, causes: Mapping[str, str], has_ended: Callable[[str], bool]
) -> None:
    """Open one for each subject in `causes`, unless it has one, and end those that `has_ended`."""
    with connect(home.database, read_only=True) as connection:
        sql = "select subject, cause from raw.incidents where kind = ? and ended_at is null"
        present = dict(connection.execute(sql, [kind]).fetchall())
    ended = [subject for subject in present if subject not in causes and has_ended(subject)]
    changed = {subject: why for subject, why in causes.items() if present.get(subject) != why}
    if not (ended or changed):
        return
    now, is_open = "timezone('UTC', now())", "kind = ? and subject = ? and ended_at is null"
    with connect(home.database) as connection:
        for subject in ended:
            sql = f"update raw.incidents set ended_at = {now} where {is_open}"
            connection.execute(sql, [kind, subject])
        for subject, cause in changed.items():
            if subject in present:
                sql = f"update raw.incidents set cause = ? where {is_open}"
                connection.execute(sql, [cause, kind, subject])
            else:
                connection.execute(
                    "insert into raw.incidents (incident_id, kind, subject, cause, began_at) "
                    f"values (?, ?, ?, ?, {now})",
                    [_letters(), kind, subject, cause],
                )


def _letters() -> str:
    return "".join(secrets.choice(string.ascii_lowercase) for _ in range(12))
