"""The hand-offs and episodes that can be labelled, and the evidence for each, with no verdict."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import duckdb
from duckdb import DuckDBPyConnection as Connection

from baton.bench.rubric import Rubric
from baton.bench.transcript import USER, readable, transcripts
from baton.errors import InputError
from baton.outputs.rows import Row, fetch
from ingest.wording import listed


@dataclass(frozen=True)
class Candidate:
    target_id: str
    is_disputed: bool
    stakes: int
    # True once a person has labelled it as part of a random sample.
    is_sampled: bool
    reviewers: list[str]


@dataclass(frozen=True)
class Case:
    target_id: str
    evidence: dict[str, str]
    # What else must come back with a person's answer.
    keys: dict[str, str] = field(default_factory=dict)


_NO_USER = "[What the user said is not shown here.]"

_TARGETS = {
    "handoff": """
        select
            handoff_id as target_id, episode_id, handoff_id as span_id,
            case when $name = 'baton_lost' and rule_status is not null
                then cast(rule_status = 'lost' as string) end as rule_says,
            case when handoff_type = 'escalation' then 1 + cast(status = 'lost' as int) else 0 end
                as stakes
        from core_handoff_verdicts
        where has_content and (handoff_type != 'delegation' or facts_required > 0)
            -- A label on an id that several spans share would count for none.
            and handoff_id not in (select span_id from core_spans group by all having count(*) > 1)
    """,
    "episode": """
        select
            public_episode_id as target_id, episode_id, null as span_id, null as rule_says,
            case when coalesce(needs.label_boolean, needs_escalation)
                then 1 + cast(episode_id not in (
                    select episode_id from core_handoffs where handoff_type = 'escalation'
                ) as int) else 0 end as stakes
        from core_episodes
        left join (select * from core_labels where name = 'needs_escalation' and span_id is null)
            as needs using (episode_id)
        where episode_id in (select episode_id from core_span_texts where input is not null)
    """,
}

_CANDIDATES = """
with targets as ({targets}),

labels as (
    select
        episode_id, span_id,
        list(distinct label_text) filter (label_text is not null) as answers,
        bool_or(annotator_kind = 'human' and sampling = 'random') as is_sampled,
        list(lower(annotator)) filter (annotator_kind = 'human') as reviewers
    from core_annotations
    where name = $name
    group by episode_id, span_id
)

select
    target_id,
    len(list_distinct(list_append(answers, cast(rule_says as string)))) > 1 as is_disputed,
    stakes,
    coalesce(is_sampled, false) as is_sampled,
    coalesce(reviewers, []) as reviewers
from targets
inner join core_episodes as episodes using (episode_id)
left join labels
    on targets.episode_id = labels.episode_id
        and targets.span_id is not distinct from labels.span_id
where $release is null or lower(episodes.release) = lower($release)
order by md5($seed || target_id)
"""

_HANDOFFS = """
select
    handoff_id as target_id, episode_id, handed_off_at, sender, receiver, handoff_type, content,
    (
        select string_agg(concat_ws(' ', item || ':', name, value), chr(10) order by item, name)
        from core_handoff_facts as facts
        where facts.trace_id = handoffs.trace_id and facts.handoff_id = handoffs.handoff_id
            and facts.name is not null
    ) as facts
from core_handoffs as handoffs
where handoff_id in (select unnest(?))
"""

_EPISODES = """
select public_episode_id as target_id, episode_id from core_episodes
where public_episode_id in (select unnest(?))
"""


def require_built(connection: Connection, model: str = "core_span_texts") -> None:
    try:
        connection.execute(f"select 1 from core_handoff_verdicts, {model} limit 0")
    except duckdb.CatalogException:
        raise InputError("There are no episodes to read yet. Run `baton build` first.") from None


def require_release(connection: Connection, release: str | None) -> None:
    known = [
        row["release"] for row in fetch(connection, "select distinct release from core_episodes")
    ]
    if release and known and release.lower() not in map(str.lower, known):
        raise InputError(f"There is no release {release}, only {listed(sorted(known))}.")


def candidates(
    connection: Connection, rubric: Rubric, release: str | None, seed: str
) -> list[Candidate]:
    """Those whose text was recorded, in an order that the seed shuffles."""
    require_built(connection)
    sql = _CANDIDATES.format(targets=_TARGETS[rubric.target])
    parameters = {"name": rubric.name, "release": release, "seed": seed}
    if found := connection.execute(sql, parameters).fetchall():
        return [Candidate(*row) for row in found]
    require_release(connection, release)
    raise InputError(
        f"No {rubric.noun} here has its text recorded, so there is nothing to label. "
        "Load traces that hold content, and run `baton build`."
    )


def read_cases(connection: Connection, target: str, target_ids: Sequence[str]) -> list[Case]:
    found = fetch(connection, _HANDOFFS if target == "handoff" else _EPISODES, list(target_ids))
    stories = transcripts(connection, [row["episode_id"] for row in found if not row.get("facts")])

    def evidence(row: Row) -> dict[str, str]:
        story = stories.get(row["episode_id"], [])
        if target == "episode":
            # Without this, a reader would take what the patient said for the agents' invention.
            gap = [] if any(line.speaker == USER for line in story) else [_NO_USER]
            return {"What happened": "\n".join(map(str, [*gap, *story]))}
        before = "\n".join(str(line) for line in story if line.at < row["handed_off_at"])
        sender, receiver = row["sender"] or "unknown", row["receiver"] or "unknown"
        return {
            "Hand-off": f"{sender} to {receiver} ({row['handoff_type']})",
            "What was known": row["facts"] or before or "[not recorded]",
            "What the receiver was given": readable(row["content"]),
        }

    by_id = {row["target_id"]: row for row in found}
    return [Case(target_id, evidence(by_id[target_id])) for target_id in target_ids]
