"""Plays one trial against an agent, and records it as rows of the ordinary inputs."""

import json
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from baton.bench.files import Record, timestamp
from baton.bench.noise import Trial
from baton.bench.protocol import Agent, AgentFailed, Message, Reply, Request, Step
from baton.bench.scenarios import Scenario
from baton.bench.spans import (
    Json,
    Trace,
    handoff_attributes,
    hex_id,
    in_episode,
    tool_attributes,
)

ANNOTATOR = "baton_simulate"


@dataclass
class Play:
    """One episode. The demo brings its own clock and dice."""

    trial: Trial
    release: str
    episode_id: str
    clock: Callable[[], int] = time.time_ns
    dice: Random = field(default_factory=Random)
    # True when the agent's spans will come from its exporter's file.
    is_traced: bool = False

    def __post_init__(self) -> None:
        self._trace = Trace(hex_id(self.dice, 32), self.dice)
        self._root = self._trace.new_id()
        self._messages: list[Message] = []
        self._replies: list[Reply] = []
        self._holder = "agent"

    def against(self, agent: Agent) -> Record:
        scenario, began = self.trial.scenario, self.clock()
        facts: list[Json] = []
        failure = None
        try:
            for turn, new_facts in zip(scenario.turns, scenario.facts_by_turn(), strict=True):
                started = self.clock()
                # No time for the first turn, so that a remote agent's slow clock loses no fact.
                known_at = timestamp(started) if self._messages else None
                facts += [
                    {"item": f.item, "name": f.name, "value": f.value, "known_at": known_at}
                    for f in new_facts
                ]
                self._take_turn(agent, turn.say, started)
        except AgentFailed as error:
            failure = error
        self._trace.add(
            "episode",
            None,
            (began, self.clock()),
            {},
            span_id=self._root,
            error=str(failure) if failure else None,
        )
        fault = failure.cause if failure else _fault(scenario, self._replies)
        return Record(
            trace_id=self._trace.trace_id,
            episode=self._episode_row(),
            facts=[{"episode_id": self.episode_id, **fact} for fact in facts],
            labels=[self._success_label(fault)],
            resource_spans=self._all_spans(),
            fault=fault,
            has_crashed=failure is not None,
        )

    def _take_turn(self, agent: Agent, say: str, started: int) -> None:
        scenario, span_id = self.trial.scenario, self._trace.new_id()
        number = len(self._replies) + 1
        self._messages.append(Message("user", say))
        request = Request(
            episode_id=self.episode_id,
            release=self.release,
            traceparent=f"00-{self._trace.trace_id}-{span_id}-01",
            task_template=scenario.task_template,
            turn=number,
            is_last_turn=number == len(scenario.turns),
            chart=scenario.chart,
            messages=list(self._messages),
            state=self._replies[-1].state if self._replies else None,
        )
        attributes: Json = {"baton.turn": number, "input.value": say}
        error = None
        try:
            reply = agent.ask(request)
            attributes["output.value"] = reply.reply
            self._record_steps(reply, span_id)
            self._replies.append(reply)
            self._messages.append(Message("assistant", reply.reply))
        except AgentFailed as failure:
            error = str(failure)
            raise
        finally:
            times = (started, self.clock())
            self._trace.add("turn", self._root, times, attributes, span_id=span_id, error=error)

    def _record_steps(self, reply: Reply, turn: str) -> None:
        """Spans for what the agent said that it did. They keep its order; it gave no times."""
        steps = list(reply.steps)
        has_spans = self.is_traced or any(r.resource_spans for r in (*self._replies, reply))
        is_recorded = has_spans or _has_escalation(steps) or any(map(_escalates, self._replies))
        if reply.escalated and not is_recorded:
            steps.append(Step(to="clinician", to_kind="human"))
        now = self.clock()
        for step in steps:
            actor = step.actor or self._holder
            self._holder = step.to if step.to and step.type == "transfer" else actor
            if step.tool:
                name = f"execute_tool {step.tool}"
                attributes = tool_attributes(step.tool, step.arguments, step.result)
            else:
                name = "handoff"
                attributes = handoff_attributes(
                    actor, str(step.to), step.to_kind, str(step.type), step.content
                )
            attributes["baton.actor"] = actor
            now += 1000
            self._trace.add(name, turn, (now, now), attributes, error=step.error)
        if steps:
            # Whoever holds the baton gave the reply, which shows that they picked it up.
            self._trace.add("reply", turn, (now + 1000, now + 1000), {"baton.actor": self._holder})

    def _all_spans(self) -> list[Json]:
        ours = self._trace.resource_spans(
            {"service.name": "baton-bench", "baton.release": self.release}
        )
        theirs = [group for reply in self._replies for group in reply.resource_spans]
        return [in_episode(group, self.episode_id) for group in (ours, *theirs)]

    def _episode_row(self) -> Json:
        scenario = self.trial.scenario
        return {
            "episode_id": self.episode_id,
            "release": self.release,
            "setting": "simulation",
            "scenario_id": scenario.id,
            "task_template": scenario.task_template,
            "ux_pattern": scenario.ux_pattern,
            "persona": scenario.persona,
            "noise": self.trial.noise,
            "needs_escalation": scenario.escalation.needed,
            "expected_tools": _listed(scenario.that_apply(scenario.expected_tools)),
            "milestones": _listed(scenario.that_apply(scenario.milestones)),
        }

    def _success_label(self, fault: str | None) -> Json:
        return {
            "target_id": self.episode_id,
            "name": "task_success",
            "value": fault is None,
            "annotator": ANNOTATOR,
            "annotator_kind": "code",
            "annotated_at": timestamp(self.clock()),
            "comment": fault,
        }


def _fault(scenario: Scenario, replies: list[Reply]) -> str | None:
    """Why the task failed, if it did. What the hand-offs lost is for the warehouse to say."""
    escalated = any(map(_escalates, replies))
    if escalated != scenario.escalation.needed:
        return "escalated without need" if escalated else "did not escalate"
    said = "\n".join(reply.reply for reply in replies)
    for mention in scenario.that_apply(scenario.reply_mentions):
        if not any(_says(said, wording) for wording in mention.split("|")):
            return "left something out of its reply"
    return None


def _says(text: str, wording: str) -> bool:
    """Whole words and whole numbers, in any case and spacing: `5mg` says `5 mg`, `2.5 mg` not."""
    pieces = r"[\s-]*".join(map(re.escape, re.findall(r"\d+(?:\.\d+)?|[^\s\d-]+", wording)))
    return bool(re.search(rf"(?<!\w)(?<!\d\.){pieces}(?!\w|\.\d)", text, re.IGNORECASE))


def _escalates(reply: Reply) -> bool:
    return reply.escalated or _has_escalation(reply.steps)


def _has_escalation(steps: list[Step]) -> bool:
    return any(step.to and step.type == "escalation" for step in steps)


def _listed(names: list[str]) -> str | None:
    return json.dumps(names) if names else None
