"""Matches a file's column names with a kind's."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from ingest.kinds import TRACES, Kind, kinds
from ingest.project import PACKAGE_DIR, read_yaml

# An encounters file may carry these too.
PATIENT_COLUMNS = ("birth_date", "sex", "race", "language")
# The labels that decide a KPI. `--map` can give one of these names to a question.
EPISODE_QUESTIONS = ("task_success", "needs_escalation")
OUR_QUESTIONS = ("baton_lost", *EPISODE_QUESTIONS)

_YES_NO_HINT = re.compile(r"(?i)(?<=[\s?(\[])(y|yes|true) ?(/| or ) ?(n|no|false)[)\]?]{0,2}$")


def snake(header: str) -> str:
    """`Admit Date`, `admitDate` and `ADMIT-DATE` are all `admit_date`. A "(Y/N)" is dropped."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", _YES_NO_HINT.sub("", header))
    return re.sub(r"[\W_]+", "_", spaced.lower()).strip("_")


def category(text: str) -> str:
    """One spelling for a name that a user chose, as the macro `category` gives it."""
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


@lru_cache(10_000)
def squeezed(header: str) -> str:
    return snake(header).replace("_", "")


def columns_of(kind: Kind) -> list[str]:
    """Every column that a file of this kind can give."""
    carried = PATIENT_COLUMNS if kind.name == "encounters" else ()
    return [*kind.columns, *carried, "is_deleted"]


def is_keyed(kind: Kind, given: Iterable[str]) -> bool:
    """Whether these columns are enough to name a stored row, and so to correct it."""
    key = ["work_id"] if kind.name == "work" else [c for c in kind.key if c in kind.required]
    return set(key) <= set(given) and set(kind.one_of).isdisjoint(set(kind.key) - set(given))


def match_columns(kind: Kind, columns: Iterable[str], mapping: Mapping[str, str]) -> dict[str, str]:
    """Theirs to ours. `--map` wins over our own name, and that over an alias."""
    return {theirs[0]: ours for ours, theirs in claims(kind, columns, mapping).items()}


def claims(kind: Kind, columns: Iterable[str], mapping: Mapping[str, str]) -> dict[str, list[str]]:
    """For each of our columns that is there, theirs with the best claim to it: rightly just one."""
    mapped = {squeezed(theirs): ours for theirs, ours in mapping.items()}
    by_map: dict[str, list[str]] = defaultdict(list)
    by_name: dict[str, list[str]] = defaultdict(list)
    for column in columns:
        name = squeezed(column)
        (by_map[mapped[name]] if name in mapped else by_name[name]).append(column)
    found = {}
    for ours in columns_of(kind):
        spelt = (by_name[name] for name in spellings(kind.name, ours) if name in by_name)
        if theirs := by_map.get(ours) or next(spelt, None):
            found[ours] = theirs
    return found


@cache
def known_headers() -> frozenset[str]:
    return frozenset(
        spelling
        for kind in kinds().values()
        if kind.name != TRACES
        for column in columns_of(kind)
        for spelling in spellings(kind.name, column)
    )


@cache
def spellings(kind: str, column: str) -> list[str]:
    """A column's squeezed names, the best first."""
    groups = ("any", kind, "patients") if column in PATIENT_COLUMNS else ("any", kind)
    aliases = [alias for group in groups for alias in _aliases().get(group, {}).get(column, ())]
    return [squeezed(name) for name in (column, *aliases)]


@cache
def _aliases() -> dict[str, dict[str, list[str]]]:
    aliases: dict[str, dict[str, list[str]]] = read_yaml(PACKAGE_DIR / "aliases.yml")
    return aliases
