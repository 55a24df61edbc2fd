"""Dates and times, in the spellings that people and their programs use."""

import re
from datetime import UTC, datetime, timedelta

# The clock time as written, and its offset in minutes if it had one.
Time = tuple[datetime, int | None]

# Both 03/04/2026 and 3.4.26: the two numbers that could be day or month, and the year.
DAY_OR_MONTH = r"^(?:[A-Za-z]{3,9},? )?(\d{1,2})[-/. ] ?(\d{1,2})[-/. ] ?(\d{4}|\d{2})(?:\D|$)"

FIRST_YEAR, LAST_YEAR = 1850, 2299

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_DATES = [
    re.compile(pattern + r"(?!\d)")
    for pattern in (
        r"(?P<year>\d{4})[-/. ](?P<month>\d{1,2}|[a-z]{3,9})[-/. ](?P<day>\d{1,2})",
        r"(?P<year>\d{4})(?P<month>\d{2})(?P<day>\d{2})",
        r"(?P<one>\d{1,2})[-/. ] ?(?P<two>\d{1,2})[-/. ] ?(?P<year>\d{4}|\d{2})",
        r"(?P<day>\d{1,2})(st|nd|rd|th)?[-/. ]*(?P<month>[a-z]{3,9})[-/., ]*(?P<year>\d{4}|\d{2})",
        r"(?P<month>[a-z]{3,9})[-/. ]+(?P<day>\d{1,2})(st|nd|rd|th)?[-/, ]+(?P<year>\d{4}|\d{2})",
    )
]
_CLOCK = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.]?(?P<minute>\d{2})(?:[:.]?(?P<second>\d{2}(?:[.,]\d+)?))?)?"
    r" ?(?:(?P<half>[ap])\.?m\.?)?"
)
_ZONE = re.compile(r" ?(?:z|utc|gmt|(?:utc|gmt)?([+-])(\d{1,2}):?(\d{2})?(?: ?utc)?)(?:\[.+\])?")
_EXCEL_DAY_ZERO = datetime(1899, 12, 30)
_EPOCH = datetime(1970, 1, 1)


def parse_time(text: str, date_order: str | None, *, is_past: bool = False) -> Time:
    """Raises ValueError. With `is_past`, a two-digit year is never in the future."""
    text = _WEEKDAY.sub("", " ".join(text.lower().split()))
    # pandas writes a column of dates like 20260131 that has a gap as 20260131.0.
    text = re.sub(r"^(\d{8})\.0$", r"\1", text)
    moment, offset = _from_number(text) or _from_words(text, date_order, is_past)
    if not FIRST_YEAR <= moment.year <= LAST_YEAR:
        raise ValueError
    return moment, offset


def parse_clock(text: str) -> timedelta:
    """The time since midnight, from `18:30` or `6:30 PM`."""
    clock = _CLOCK.fullmatch(text.lower())
    if not clock or not (clock["minute"] or clock["half"]):
        raise ValueError
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    second = float((clock["second"] or "0").replace(",", "."))
    if minute > 59 or second >= 61 or (hour, minute, second) > (24, 0, 0):
        raise ValueError
    if clock["half"]:
        if hour > 12:
            raise ValueError
        hour = hour % 12 + 12 * (clock["half"] == "p")
    return timedelta(hours=hour, minutes=minute, seconds=second)


def _from_number(text: str) -> Time | None:
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):
        seconds = round(float(text.replace(",", ".")) * 86_400)
        return _EXCEL_DAY_ZERO + timedelta(seconds=seconds), None
    # Seconds, milliseconds, microseconds or nanoseconds since 1970.
    if since := re.fullmatch(r"(1\d{9})(?:\.(\d+)|((?:\d{3}){0,3}))", text):
        fraction = float(f"0.{since[2] or since[3] or 0}")
        return _EPOCH + timedelta(seconds=int(since[1]) + fraction), 0
    return None


def _from_words(text: str, date_order: str | None, is_past: bool) -> Time:
    text = re.sub(r"^(\d{8})(?=\d{4})", r"\1 ", text)
    date = next((found for pattern in _DATES if (found := pattern.match(text))), None)
    if date is None:
        raise ValueError
    parts = date.groupdict()
    if "one" in parts:
        pair = parts["one"], parts["two"]
        parts["day"], parts["month"] = pair if date_order == "dmy" else reversed(pair)
    moment = datetime(_year(parts["year"], is_past), _month(parts["month"]), int(parts["day"]))
    rest = re.sub(r"^(,? at |, |[ t:_])", "", text[date.end() :])
    if clock := _CLOCK.match(rest):
        moment, rest = moment + parse_clock(clock[0].strip()), rest[clock.end() :]
    return moment, _offset(rest)


def _year(text: str, is_past: bool) -> int:
    if len(text) == 4:
        return int(text)
    latest = datetime.now(UTC).year + (0 if is_past else 20)
    return latest - (latest - int(text)) % 100


def _month(text: str) -> int:
    if text.isdecimal():
        return int(text)
    return [month.startswith(text) for month in _MONTHS.split()].index(True) + 1


def _offset(text: str) -> int | None:
    if not text:
        return None
    zone = _ZONE.fullmatch(text)
    if not zone or int(zone[2] or 0) > 14 or int(zone[3] or 0) > 59:
        raise ValueError
    minutes = 60 * int(zone[2] or 0) + int(zone[3] or 0)
    return -minutes if zone[1] == "-" else minutes
