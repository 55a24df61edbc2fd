"""How numbers and users' text are written for people."""

import re
import textwrap
from collections.abc import Callable

UNKNOWN = "unknown"
HIDDEN = "hidden"
SYNTHETIC = "SYNTHETIC DATA: a simulated pilot. No figure describes a real patient or product."

Formatter = Callable[[float], str]

_WIDTH = 100
SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£"}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]")


def number(value: float, decimals: int = 0) -> str:
    # Adding zero turns the -0.0 of a rounded tiny loss into 0.0.
    return f"{round(value, decimals) + 0:,.{decimals}f}"


def tenths(value: float) -> str:
    return number(value, 1)


def percent(share: float, decimals: int = 1) -> str:
    return f"{number(100 * share, decimals)}%"


def points(change: float) -> str:
    """A change in a share."""
    return f"{number(100 * change, 1)} pts"


def signed(write: Formatter) -> Formatter:
    return lambda change: ("+" if change > 0 else "") + write(change)


def chance(share: float) -> str:
    """Draws cannot show that something is certain."""
    return "over 99%" if share > 0.99 else "under 1%" if share < 0.01 else percent(share, 0)


def money(amount: float, currency: str, decimals: int = 0) -> str:
    sign = "-" if round(amount, decimals) < 0 else ""
    return f"{sign}{SYMBOLS.get(currency, currency + ' ')}{number(abs(amount), decimals)}"


def interval(low: float | None, high: float | None, write: Formatter) -> str:
    """`(9.6 to 12.8)`, or nothing where there is no interval."""
    return "" if low is None or high is None else f"({write(low)} to {write(high)})"


def printable(text: str) -> str:
    """Users' text with nothing in it that a terminal would obey."""
    return _CONTROL.sub(" ", text)


def wrapped(text: str, start: str = "", hang: int = 2) -> str:
    """For a terminal. Later lines stand `hang` spaces right of the end of `start`."""
    lines = textwrap.fill(
        printable(text),
        _WIDTH,
        initial_indent=start,
        subsequent_indent=" " * (len(start) + hang),
        break_on_hyphens=False,
    )
    return lines or start.rstrip()


def inert(text: str) -> str:
    """Users' text that a spreadsheet will not take for a formula when it opens a CSV."""
    is_number = re.fullmatch(r"[+-]?\d+(\.\d+)?", text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) and not is_number else text
