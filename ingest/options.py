"""What the user said about a load."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ingest.columns import OUR_QUESTIONS, columns_of, snake
from ingest.errors import InputError
from ingest.kinds import TRACES, Kind, kind_named, kinds
from ingest.wording import did_you_mean


@dataclass(frozen=True)
class Options:
    kind: str | None = None
    set: Mapping[str, str] = field(default_factory=dict)
    map: Mapping[str, str] = field(default_factory=dict)
    date_order: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    replace: bool = False
    max_rejects: float = 0.05
    keep_map: bool = False
    dry_run: bool = False
    synthetic: bool = False
    force: bool = False

    def checked(self) -> "Options":
        """With kind and columns in their own spelling, or an error if there are none such."""
        kind = kind_named(self.kind) if self.kind else None
        return replace(
            self,
            kind=kind.name if kind else None,
            set={_column(name, kind, "--set"): cell for name, cell in self.set.items()},
            map={theirs: _column(ours, kind, "--map") for theirs, ours in self.map.items()},
        )

    def identity(self) -> str:
        """The options that change which rows a file gives, as the ledger keeps them."""
        names = ("kind", "set", "map", "date_order", "decimal", "encoding", "replace")
        given = {name: value for name in names if (value := getattr(self, name))}
        return json.dumps(given, sort_keys=True, ensure_ascii=False, default=dict)


def _column(name: str, kind: Kind | None, flag: str) -> str:
    # A span can carry any column of episodes, and has none of its own to set.
    holders = [
        kinds()["episodes"] if k.name == TRACES else k
        for k in ([kind] if kind else kinds().values())
    ]
    known = {column for holder in holders for column in columns_of(holder)}
    if flag == "--map" and (kind is None or kind.name == "annotations"):
        known.update(OUR_QUESTIONS)
    if snake(name) not in known:
        hint = did_you_mean(snake(name), known) or " `baton template KIND` shows a kind's columns."
        raise InputError(
            f"{flag}: {name} is no column of {kind.name if kind else 'any kind'}.{hint}"
        )
    return snake(name)
