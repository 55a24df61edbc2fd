"""What a container finds wrong while a reader is busy with the rest."""

from dataclasses import dataclass, field

from ingest import limits
from ingest.errors import InputError
from ingest.records import Reject

_RECORD_WIDTH = 2_000


@dataclass
class Remarks:
    """Kept by line and by text, so that reading a file twice reports nothing twice."""

    rejects: dict[int, Reject] = field(default_factory=dict)
    notes: dict[str, None] = field(default_factory=dict)
    is_cut_short: bool = False
    # Why the file may have been cut, although its last row could be read.
    sign_of_cut: str | None = None

    def reject(self, line: int, reason: str, record: str) -> None:
        self.rejects[line] = Reject(line, reason, record[:_RECORD_WIDTH])
        if len(self.rejects) > limits.UNREADABLE_ROWS:
            first = next(iter(self.rejects.values()))
            raise InputError(
                f"more than {limits.UNREADABLE_ROWS:,} lines cannot be read. "
                f"The first is line {first.line}: {first.reason} Export the file again."
            )

    def include(self, later: "Remarks") -> None:
        """Take in the remarks on a further piece of the file."""
        for reject in later.rejects.values():
            self.reject(reject.line, reject.reason, reject.record or "")
        self.notes |= later.notes
        self.is_cut_short |= later.is_cut_short
        self.sign_of_cut = later.sign_of_cut or self.sign_of_cut

    def note(self, text: str) -> None:
        self.notes[text] = None

    def lacks_line_end(self) -> None:
        self.sign_of_cut = self.sign_of_cut or "its last line has no line end"

    def cut_short(self, line: int) -> None:
        self.is_cut_short = True
        self.sign_of_cut = "its last line is cut short"
        self.note(
            f"Line {line} is cut short and was left out. Load the file again when it is whole."
        )
