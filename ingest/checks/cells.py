"""One cell against its rule."""

import datetime
import re
import unicodedata
import zoneinfo
from collections.abc import Callable
from functools import cache
from typing import Any

import duckdb

from ingest.checks.conventions import Conventions
from ingest.checks.numbers import readings
from ingest.checks.times import parse_clock, parse_time
from ingest.columns import category, snake
from ingest.kinds import Rule
from ingest.wording import did_you_mean, listed, quoted

ROUNDED_ID = r"^\d[.,]\d+E\+\d+$"

# What systems write for "not yet": a year out of reach, their calendar's first day, Excel's last.
_NO_END = re.compile(
    r"^(?:\w{1,9}[-/., ]+\w{1,9}[-/., ]+|\d\d[A-Za-z]{3})?"
    r"(?:9999|2999|3000|4000|4712|0000|0001|1753|1840|1899|1900)(?:\D|$|1231|0101|0000)|^2958465"
)
_TRUE = {"true", "t", "yes", "y", "1", "1.0", "x", "✓", "on", "wahr", "vrai", "ja", "oui", "sí"}
_FALSE = {"false", "f", "no", "n", "0", "0.0", "off", "falsch", "faux", "nein", "non"}


class BadCell(Exception):
    """Its text completes the sentence `minutes is "five", ...`."""

    def about(self, column: str, cell: str) -> str:
        return f"{column} is {quoted(cell)}, {self}"


def parse_cell(text: str, rule: Rule, conventions: Conventions) -> Any:
    """The cell's value; for a timestamp, the clock time and its offset."""
    if rule.type != "string" or rule.accepted or rule.format in ("category", "number_or_text"):
        # Full-width digits and no-break spaces become plain ones.
        text = unicodedata.normalize("NFKC", text)
    match rule.type:
        case "boolean":
            return _boolean(text)
        case "double" | "bigint":
            return _number(text, rule, conventions.decimal)
        case "date" | "timestamp":
            return _time(text, rule, conventions.date_order)
        case _:
            return _text(text, rule, conventions.decimal)


def _boolean(text: str) -> bool:
    if text.lower() not in _TRUE and text.lower() not in _FALSE:
        raise BadCell("which is not true or false.")
    return text.lower() in _TRUE


def _number(text: str, rule: Rule, decimal: str | None) -> float:
    found = readings(text)
    if not found:
        raise BadCell("which is not a number.")
    number = found.get(decimal or "point", next(iter(found.values())))
    if rule.max == 1 and 1 < number <= 100 and "%" not in text:
        raise BadCell(f"but {number:g} is not a share: write {number / 100:g}.")
    if rule.min is not None and number < rule.min:
        raise BadCell(f"which is below the least allowed, {rule.min:,}.")
    if rule.max is not None and number > rule.max:
        raise BadCell(f"which is above the most allowed, {rule.max:,}.")
    if rule.type == "bigint" and (not number.is_integer() or abs(number) > 2**53):
        raise BadCell("which is not a whole number.")
    if rule.accepted and f"{number:g}" not in rule.accepted:
        raise BadCell(f"which is not {listed(rule.accepted, 'or')}.")
    return int(number) if rule.type == "bigint" else number


def _time(text: str, rule: Rule, date_order: str | None) -> Any:
    if rule.format == "open_end" and _NO_END.search(text):
        return None
    try:
        time = parse_time(text, date_order, is_past=rule.format == "past")
    except ValueError:
        order = {"dmy": " with the day first", "mdy": " with the month first"}.get(date_order or "")
        example = "2026-01-31" if rule.type == "date" else "2026-01-31 14:30"
        raise BadCell(f"which is not a date{order or ''}. Write it like {example}.") from None
    return time[0].date() if rule.type == "date" else time


def _text(text: str, rule: Rule, decimal: str | None) -> str:
    if rule.accepted:
        return _one_of(text, rule.accepted)
    if rule.pattern:
        # "Mon, Tue" is as good as mon|tue, and "usd" as USD.
        spellings = [text, re.sub(r"\s*[,;|]\s*", "|", text)]
        spellings += [case(spelling) for spelling in spellings for case in (str.lower, str.upper)]
        for spelling in spellings:
            if re.fullmatch(rule.pattern, spelling):
                return spelling
        raise BadCell(f"which does not have the form {rule.pattern}.")
    if rule.format == "number_or_text":
        is_number = re.fullmatch(r"-?[\d.]*,[\d.,]+", text) and readings(text)
        return f"{_number(text, Rule(), decimal):.15g}" if is_number else text
    return _FORMATS[rule.format](text) if rule.format else text


def _one_of(text: str, accepted: tuple[str, ...]) -> str:
    def plain(word: str) -> str:
        return snake(word.lower()).replace("ized", "ised") or word

    for word in accepted:
        if plain(word) == plain(text):
            return word
    raise BadCell(f"which is not {listed(accepted, 'or')}.{did_you_mean(text, accepted)}")


def _id(text: str) -> str:
    if re.search(ROUNDED_ID, text):
        raise BadCell("an id that Excel has rounded. Export the column as text.")
    return text


def _time_zone(text: str) -> str:
    zones = {zone.lower(): zone for zone in zoneinfo.available_timezones() & _engine_zones()}
    if (plain := text.lower().replace(" ", "_")) not in zones:
        hint = did_you_mean(text, zones.values()) or " Write it like America/Chicago."
        raise BadCell(f"which is not a time zone.{hint}")
    return zones[plain]


@cache
def _engine_zones() -> set[str]:
    with duckdb.connect() as engine:
        return {
            name for (name,) in engine.execute("select name from pg_timezone_names()").fetchall()
        }


def _clock_time(text: str) -> str:
    try:
        # Excel keeps a time of day as a time on its day zero.
        minutes = parse_clock(re.sub(r"^1899-12-3\d ", "", text)) // datetime.timedelta(minutes=1)
    except ValueError:
        raise BadCell("which is not a time of day. Write it like 18:30.") from None
    return f"{minutes // 60:02}:{minutes % 60:02}"


def _regex(text: str) -> str:
    _try("select regexp_matches('', ?)", text, "a regular expression that SQL can run")
    return text


def _json_path(text: str) -> str:
    if not text.startswith("$"):
        raise BadCell("which is not a JSON path. Write it like $.patient.id.")
    _try("select json_extract_string('{}', ?)", text, "a JSON path, such as $.patient.id")
    return text


def _try(sql: str, text: str, wanted: str) -> None:
    """The engine that will run it is the judge of what is valid."""
    try:
        with duckdb.connect() as engine:
            engine.execute(sql, [text]).fetchall()
    except duckdb.Error:
        raise BadCell(f"which is not {wanted}.") from None


_FORMATS: dict[str, Callable[[str], str]] = {
    "category": category,
    "id": _id,
    "time_zone": _time_zone,
    "clock_time": _clock_time,
    "regex": _regex,
    "json_path": _json_path,
}
