"""What one cell cannot say and its file can: day or month first, and the decimal mark."""

from dataclasses import dataclass, field

import polars as pl

from ingest.checks.numbers import readings
from ingest.checks.times import DAY_OR_MONTH
from ingest.errors import InputError
from ingest.kinds import Kind
from ingest.options import Options
from ingest.records import LINE
from ingest.wording import quoted


@dataclass
class _Question:
    """Each answer that a cell has proved, and the first cell that could be read both ways."""

    given: str | None
    proofs: dict[str, tuple[int, str]] = field(default_factory=dict)
    doubt: tuple[int, str] | None = None

    @property
    def answer(self) -> str | None:
        return self.given or (next(iter(self.proofs)) if len(self.proofs) == 1 else None)


class Conventions:
    def __init__(self, options: Options, time_zone: str | None = None) -> None:
        self.time_zone = time_zone
        self._dates = _Question(options.date_order)
        self._numbers = _Question(options.decimal)
        self._may_have_decimal_commas = False

    @property
    def date_order(self) -> str | None:
        return self._dates.answer

    @property
    def decimal(self) -> str | None:
        return self._numbers.answer

    @property
    def are_in_doubt(self) -> bool:
        return any(q.doubt and not q.answer for q in (self._dates, self._numbers))

    def observe(self, kind: Kind, frame: pl.DataFrame, separator: str | None) -> None:
        types = {"birth_date": {"date"}} | {n: {rule.type} for n, rule in kind.columns.items()}
        types |= {n: {rule.type for rule in kind.names.values()} for n in kind.value_columns}
        for name in (column for column in frame.columns if column in types):
            cells = frame.select(LINE, cell=name)
            if types[name] & {"date", "timestamp"}:
                self._observe_dates(cells)
            if types[name] & {"double", "bigint"} or (kind.name, name) == ("annotations", "value"):
                self._observe_numbers(cells, separator)

    def settle(self) -> None:
        """Refuse a file that, seen whole, leaves a doubt. By default, 1,234 is 1234."""
        dates, numbers = self._dates, self._numbers
        if not dates.given and len(dates.proofs) > 1:
            (line, day), (other, month) = dates.proofs["dmy"], dates.proofs["mdy"]
            raise InputError(
                f"line {line} has the day first ({quoted(day)}) and line {other} the month "
                f"({quoted(month)}). Correct one, or add --date-order dmy or mdy."
            )
        if dates.doubt and not dates.answer:
            raise InputError(
                f"line {dates.doubt[0]}: {quoted(dates.doubt[1])} could have the day or the month "
                "first, and no other date in the file settles it. Add --date-order dmy or mdy."
            )
        if (
            numbers.doubt
            and not numbers.answer
            and (numbers.proofs or self._may_have_decimal_commas)
        ):
            line, cell = numbers.doubt
            low, high = sorted(readings(cell).values(), key=abs)
            raise InputError(
                f"line {line}: {quoted(cell)} could be {low:g} or {high:g}, and the other numbers "
                "in the file do not settle it. Add --decimal point or comma."
            )

    def _observe_dates(self, cells: pl.DataFrame) -> None:
        cells = cells.filter(pl.col("cell").str.contains(DAY_OR_MONTH))
        if cells.is_empty():
            return
        one, two = (
            pl.col("cell").str.extract(DAY_OR_MONTH, n).cast(int, strict=False) for n in (1, 2)
        )
        signs = {
            "dmy": one.is_between(13, 31) & two.is_between(1, 12),
            "mdy": two.is_between(13, 31) & one.is_between(1, 12),
            None: one.is_between(1, 12) & two.is_between(1, 12) & (one != two),
        }
        for answer, sign in signs.items():
            for example in cells.filter(sign).head(1).rows():
                if answer:
                    self._dates.proofs.setdefault(answer, example)
                else:
                    self._dates.doubt = self._dates.doubt or example

    def _observe_numbers(self, cells: pl.DataFrame, separator: str | None) -> None:
        marked = cells.filter(pl.col("cell").str.contains("[.,]"))
        for line, cell in marked.unique("cell", keep="first", maintain_order=True).rows():
            marks = list(readings(cell))
            # A workbook or JSON hands over its true numbers with a point, whatever its texts have.
            if separator is None and "point" in marks and "." in cell:
                self._numbers.proofs.setdefault("point", (line, cell))
            if len(marks) == 1:
                self._numbers.proofs.setdefault(marks[0], (line, cell))
            elif marks:
                self._numbers.doubt = self._numbers.doubt or (line, cell)
                # Semicolons go with decimal commas, and tabs could come from anywhere.
                is_tabbed = separator in ("\t", "|") and "," in cell
                self._may_have_decimal_commas |= separator == ";" or is_tabbed
