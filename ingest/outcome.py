"""What became of one file."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

_NAMED_BY_THE_FILE = {"spreadsheet": "annotator", "tau-bench": "release"}


@dataclass(frozen=True)
class Outcome:
    """`known` is a file that had landed before. `reason` says why one was skipped or refused."""

    name: str
    status: Literal["loaded", "known", "skipped", "refused"]
    reason: str = ""
    load_id: int | None = None
    format: str = ""
    stored: Mapping[str, int] = field(default_factory=dict)
    replaced: Collection[str] = ()
    unchanged: int = 0
    retracted: int = 0
    rejected: int = 0
    causes: Sequence[str] = ()
    notes: Sequence[str] = ()
    new: int = 0
    changed: int = 0

    @classmethod
    def known(cls, name: str, load_id: int, stored_as: str, format: str) -> "Outcome":
        """A copy must not pass for a second reviewer, nor a second reviewer vanish unmentioned."""
        notes = []
        if format in _NAMED_BY_THE_FILE and Path(name).name != Path(stored_as).name:
            column = _NAMED_BY_THE_FILE[format]
            notes.append(
                f"It has the same bytes as {stored_as}, so it was taken for a copy. "
                f"If it has another {column}, add --set {column}=NAME."
            )
        return cls(name, "known", load_id=load_id, notes=notes)

    @property
    def problem(self) -> str:
        joint = ", " if self.reason.startswith("line ") else ": "
        return "\n  ".join([f"{self.name}{joint}{self.reason}", *self.causes])
