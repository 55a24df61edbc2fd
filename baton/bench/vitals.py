"""Finds a reading in speech, and tells it from other numbers that happen to be the same."""

import re

from baton.bench.speech import plain

# A comma before exactly three digits groups thousands. Any other is a decimal mark.
NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.,]\d+)?")

_OTHER_UNIT = re.compile(
    r"[ -]?(?:(?:sec|seg|min|hour|hora|day|dia|week|semana|month|mes|year|ano|dollar|dolar|mile"
    r"|step|tablet|pill|pastilla|unit|unidad|time|vece|gram|pillow|almohada)(?:ond|undo|ut[eo])?e?s?"
    r"|mg(?! ?/)|mcg|ml|g|[ap]\.?m|o'clock|de la (?:manana|tarde|noche))\b"
)
_MEASURE = re.compile(
    r"\b(?:sugar|glucos|azucar|weigh|pes[oae]|scale|bascula|puls|heart rate|temp|fever|fiebre"
    r"|oxygen|oxigeno|sat|meter|monitor|sensor|reading|lectura|marca)\w*\b[^\d.!?]*$"
)
_STATED = re.compile(
    r"(?:^|[.!?,] |(?<!\bhe )(?<!\bshe )\b(?:is|was|says|said|shows|reads|still|now|only|again|got"
    r"|es|era|dice|en|salio) )$"
)


def to_number(text: str) -> float:
    return float(_with_point(text))


def with_points(value: str) -> str:
    """`83,5 kg` as `83.5 kg`."""
    return NUMBER.sub(lambda number: _with_point(number[0]), value)


def _with_point(number: str) -> str:
    return re.sub(r",(?=\d{3}(?!\d))", "", number).replace(",", ".")


def reading_pattern(value: str) -> re.Pattern[str]:
    """Finds `182/96 mm Hg` in speech, where it may be `182 over 96` and lack its unit."""
    numbers = [
        number.replace(".", "[.,]") if len(number) == len(given) else given.replace(",", ",?")
        for given in NUMBER.findall(value)
        for number in [_with_point(given)]
    ]
    spoken = r"\s*(?:/|over|sobre|con)\s*".join(numbers or [re.escape(value)])
    return re.compile(rf"(?<![\d$])(?<!\d[.,:/]){spoken}(?![.,:/]?\d)", re.IGNORECASE)


def without_reading(text: str, value: str, blank: str, *, is_stated_here: bool) -> str:
    """A glucose of 45 leaves "45 minutes" and "bus 45" alone."""
    found = list(reading_pattern(value).finditer(text))
    if len(NUMBER.findall(value)) == 1:
        unit = plain(NUMBER.split(value)[-1]).strip()

        def has_unit(match: re.Match[str]) -> bool:
            return bool(unit) and plain(text[match.end() :]).lstrip().startswith(unit)

        found = [m for m in found if has_unit(m) or not _OTHER_UNIT.match(plain(text[m.end() :]))]
        likely = [
            match
            for match in found
            for before in [plain(text[: match.start()])]
            if has_unit(match) or _MEASURE.search(before) or _STATED.search(before)
        ]
        found = likely if likely or not is_stated_here else found
    for match in reversed(found):
        text = text[: match.start()] + blank + text[match.end() :]
    return text
