"""The facts that are in doubt, and the question that is put about each."""

from dataclasses import dataclass
from typing import Literal

from duckdb import DuckDBPyConnection as Connection

from baton.bench.cases import Case, require_built, require_release
from baton.bench.rubric import Rubric
from baton.bench.transcript import readable

# What `judge` and `review` take in place of a rubric's name.
FACTS = "facts"

QUESTION = Rubric(
    name=FACTS,
    target="handoff",
    question="What became of this fact in what the receiver was given?",
    guidance=(
        "Answer carried if it says so of this patient, in any words: a brand name, an "
        "abbreviation or an equal dose in other units will do.\n"
        "Answer altered if it gives another value, or says that it is absent, over or stopped.\n"
        "Answer omitted if it does not say so, or only of a relative or as something to watch for."
        "\nAnswer unsure if you cannot tell.\n"
    ),
    answers=("carried", "altered", "omitted", "unsure"),
)

Fate = Literal["carried", "altered", "omitted", "unsure"]


@dataclass(frozen=True)
class Reading:
    fate: Fate
    quote: str | None = None


@dataclass(frozen=True)
class Doubt:
    reading_key: str
    trace_id: str
    episode_id: str
    content: str
    item: str
    name: str
    value: str | None
    is_listed: bool
    rule_fate: str
    # The words around each place where the rule found it, perhaps under another name.
    found_in: list[str]

    @property
    def keys(self) -> dict[str, str]:
        return {key: getattr(self, key) for key in ("reading_key", "trace_id", "episode_id")}

    @property
    def case(self) -> Case:
        evidence = {
            "The fact": " ".join(filter(None, [f"{self.item}:", self.name, self.value])),
            "What the receiver was given": readable(self.content),
        }
        return Case(self.reading_key, evidence, self.keys)


_DOUBTS = """
with facts as (
    select
        *,
        bool_or(is_certain and fate != 'carried') over (partition by trace_id, handoff_id)
            as is_lost_anyway
    from core_handoff_facts
),

doubts as (
    select distinct on (reading_key) facts.*, handoffs.content, handoffs.is_partial
    from facts
    inner join core_handoffs as handoffs using (trace_id, handoff_id)
    inner join core_episodes as episodes on facts.episode_id = episodes.episode_id
    where not is_certain and reading_key is not null
        and ($release is null or lower(episodes.release) = lower($release))
        and reading_key not in (select unnest($done))
    order by reading_key, is_lost_anyway, trace_id, handoff_id
),

quotes as (
    select trace_id, handoff_id, item, name, value, list(words) as found_in
    from core_fact_quotes
    where said_in = 'handoff' and episode_id in (select episode_id from doubts)
    group by all
)

select
    reading_key, doubts.trace_id, episode_id, content, doubts.item, written_name, doubts.value,
    is_listed, rule_fate, coalesce(found_in, [])
from doubts
left join quotes
    on (doubts.trace_id, doubts.handoff_id, doubts.item, doubts.name)
        = (quotes.trace_id, quotes.handoff_id, quotes.item, quotes.name)
    and doubts.value is not distinct from quotes.value
order by is_lost_anyway, is_partial, md5(content), reading_key
"""

_READ = """
select reading_key from raw.fact_readings inner join raw.loads using (load_id)
where lower(reader) = lower(?) group by reading_key
having not arg_max(coalesce(is_deleted, false), load_order)
"""


def read_doubts(
    connection: Connection, reader: str, release: str | None, done: frozenset[str] = frozenset()
) -> list[Doubt]:
    """Those that this reader has not read, note by note. First those that can settle a verdict."""
    require_built(connection, "core_fact_quotes")
    require_release(connection, release)
    landed = [key for (key,) in connection.execute(_READ, [reader]).fetchall()]
    parameters = {"release": release, "done": ["", *landed, *done]}
    return [Doubt(*row) for row in connection.execute(_DOUBTS, parameters).fetchall()]
