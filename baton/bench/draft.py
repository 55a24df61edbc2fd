"""Drafts an episode into a scenario, so that the next release meets the same patient."""

import yaml
from duckdb import DuckDBPyConnection as Connection

from baton.bench.cases import require_built
from baton.bench.scenarios import Fact, is_vital
from baton.bench.spans import Json
from baton.bench.transcript import USER, transcripts
from baton.bench.vitals import reading_pattern
from baton.errors import InputError
from baton.outputs.rows import fetch

_HEADING = """\
# Drafted from a recorded episode, so it holds patient text. Remove whatever identifies anyone,
# check the turns and the facts, and replace each TODO with the right answer.
"""

_EPISODE = """
select
    episode_id, public_episode_id, task_template, persona, ux_pattern, ended_at,
    from_json(expected_tools, '["varchar"]') as expected_tools,
    from_json(milestones, '["varchar"]') as milestones,
    coalesce(needs.label_boolean, needs_escalation) as needed
from core_episodes
left join (select * from core_labels where name = 'needs_escalation' and span_id is null)
    as needs using (episode_id)
where ? in (episode_id, public_episode_id)
"""

_FACTS = """
select item, name, coalesce(value, '') as value from core_facts
where episode_id = $1 and valid_from <= $2 and valid_to > $2
order by item, name
"""


def draft_scenario(connection: Connection, episode_id: str) -> str:
    require_built(connection)
    found = fetch(connection, _EPISODE, episode_id)
    if not found:
        raise InputError(f"There is no episode {episode_id}. `baton show fct_episodes` lists them.")
    episode = found[0]
    episode_id = episode["episode_id"]
    said = [
        line.text
        for line in transcripts(connection, [episode_id])[episode_id]
        if line.speaker == USER
    ]
    turns: list[Json] = [{"say": text} for text in said or ["TODO what the patient said"]]
    chart: Json = {}
    from_start = []
    for row in fetch(connection, _FACTS, episode_id, episode["ended_at"]):
        fact, cells = Fact(**row), {column: cell for column, cell in row.items() if cell}
        if fact.item == "medication":
            chart.setdefault("medications", {})[fact.name] = fact.value
        elif fact.item == "allergy":
            chart.setdefault("allergies", []).append(fact.name)
        elif turn := next((turn for turn in turns if _states(turn["say"], fact)), None):
            turn.setdefault("facts", []).append(cells)
        else:
            # The agent cannot pass on what it has no way to learn.
            from_start.append(cells)
            if is_vital(fact):
                chart.setdefault("vitals", {})[fact.name] = fact.value
            else:
                chart["notes"] = f"{chart.get('notes', '')} {' '.join(cells.values())}.".strip()

    needed = episode["needed"]
    escalation = {"needed": "TODO" if needed is None else needed, "why": "TODO"}
    if needed is not False:
        escalation["needed_without_vitals"] = "TODO"
    scenario = {
        "title": f"Replay of {episode['public_episode_id']}",
        "task_template": episode["task_template"] or "TODO",
        "persona": episode["persona"],
        "ux_pattern": episode["ux_pattern"],
        "chart": chart,
        "facts": from_start or None,
        "turns": turns,
        "expected_tools": episode["expected_tools"] or None,
        "milestones": episode["milestones"] or None,
        "escalation": escalation,
    }
    filled = {field: value for field, value in scenario.items() if value is not None}
    return _HEADING + yaml.safe_dump(filled, sort_keys=False, allow_unicode=True, width=100)


def _states(say: str, fact: Fact) -> bool:
    if is_vital(fact):
        return bool(fact.value and reading_pattern(fact.value).search(say))
    return fact.name.casefold() in say.casefold()
