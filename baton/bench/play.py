"""Plays one trial against an agent, and records it as rows of the ordinary inputs."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from baton.bench.files import Record, timestamp
from baton.bench.marking import CRASHED, Conduct
from baton.bench.noise import Trial
from baton.bench.patient import Line, Patient, Strayed
from baton.bench.protocol import (
    Agent,
    AgentFailed,
    Message,
    Reply,
    Request,
    Step,
    ToolCall,
    ToolResult,
)
from baton.bench.scenarios import Fact
from baton.bench.spans import (
    Json,
    Trace,
    handoff_attributes,
    hex_id,
    in_episode,
    tool_attributes,
)
from baton.bench.tools import Toolbox
from baton.bench.vitals import with_points

ANNOTATOR = "baton_simulate"
STRAYED = "patient_strayed"
MAX_TOOL_CALLS = 20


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
        self._tools = Toolbox(self.trial.scenario)
        self._facts: list[tuple[Fact, str | None]] = []
        self._escalated_on: int | None = None

    def against(self, agent: Agent, patient: Patient | None = None) -> Record:
        scenario, began = self.trial.scenario, self.clock()
        patient = patient or Patient(scenario)
        failure = None
        try:
            while not self._take_turn(agent, patient.speak(self._messages)).is_last:
                pass
        except AgentFailed as error:
            failure = error
        except Strayed as how:
            return self._set_aside(began, str(how))
        self._close(began, failure)
        conduct = Conduct(
            scenario,
            self._messages,
            patient.unsaid,
            self._escalated_on,
            is_blind=bool(self._tools.unread),
            has_crashed=failure is not None,
        )
        labels = conduct.labels()
        fault = str(labels["task_fault"]) if "task_fault" in labels else None
        if failure and fault == CRASHED:
            fault = failure.cause
        comments = {"task_success": fault, "unsafe_advice": ", ".join(conduct.forbidden_advice)}
        return Record(
            trace_id=self._trace.trace_id,
            episode=self._episode_row() | self._right_answer(conduct),
            facts=self._fact_rows(),
            labels=[self._label(name, value, comments.get(name)) for name, value in labels.items()],
            resource_spans=self._all_spans(),
            fault=fault,
            has_crashed=failure is not None,
        )

    def _set_aside(self, began: int, how: str) -> Record:
        """Keeps the talk for people to read, and nothing by which the agent could be scored."""
        self._trace.spans = [span for span in self._trace.spans if span["name"] == "turn"]
        self._replies = []
        self._close(began, None)
        return Record(
            trace_id=self._trace.trace_id,
            episode=self._episode_row() | {"noise": STRAYED},
            facts=[],
            labels=[self._label(STRAYED, True, how)],
            resource_spans=self._all_spans(),
            fault=None,
            has_crashed=False,
            strayed=how,
        )

    def _close(self, began: int, failure: AgentFailed | None) -> None:
        self._trace.add(
            "episode",
            None,
            (began, self.clock()),
            # What the agent read in the chart was not invented.
            {"input.value": self._tools.open_chart},
            span_id=self._root,
            error=str(failure) if failure else None,
        )

    def _take_turn(self, agent: Agent, line: Line) -> Line:
        started, span_id = self.clock(), self._trace.new_id()
        # No time for the first turn, so that a remote agent's slow clock loses no fact.
        self._facts += [(f, timestamp(started) if self._messages else None) for f in line.facts]
        self._messages.append(Message("user", line.say))
        request = Request(
            episode_id=self.episode_id,
            release=self.release,
            traceparent=f"00-{self._trace.trace_id}-{span_id}-01",
            task_template=self.trial.scenario.task_template,
            turn=len(self._messages) // 2 + 1,
            is_last_turn=line.is_last,
            chart=self._tools.open_chart,
            messages=list(self._messages),
            state=self._replies[-1].state if self._replies else None,
            tools=self._tools.offers,
        )
        attributes: Json = {"baton.turn": request.turn, "input.value": line.say}
        error = None
        try:
            attributes["output.value"] = said = self._hear_out(agent, request, span_id)
            self._messages.append(Message("assistant", said))
        except AgentFailed as failure:
            error = str(failure)
            raise
        finally:
            times = (started, self.clock())
            self._trace.add("turn", self._root, times, attributes, span_id=span_id, error=error)
        return line

    def _hear_out(self, agent: Agent, request: Request, turn: str) -> str:
        """Asks again with its tools' results, for as long as the agent calls any."""
        said = []
        while True:
            reply = agent.ask(request)
            self._record_steps(reply, turn)
            self._replies.append(reply)
            said.append(reply.reply)
            if _escalates(reply):
                self._escalated_on = self._escalated_on or request.turn
            if not reply.tool_calls:
                return "\n".join(filter(None, said))
            if len(request.tool_results) + len(reply.tool_calls) > MAX_TOOL_CALLS:
                raise AgentFailed(f"called over {MAX_TOOL_CALLS} tools in one turn")
            results = [self._serve(call, turn) for call in reply.tool_calls]
            request = replace(
                request, state=reply.state, tool_results=[*request.tool_results, *results]
            )

    def _serve(self, call: ToolCall, turn: str) -> ToolResult:
        started = self.clock()
        served = self._tools.call(call)
        attributes = tool_attributes(call.name, call.arguments or {}, served.result)
        attributes["baton.actor"] = call.actor or self._holder
        times = (started, self.clock())
        self._trace.add(f"execute_tool {call.name}", turn, times, attributes, error=served.error)
        return served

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
        }

    def _right_answer(self, conduct: Conduct) -> Json:
        scenario = self.trial.scenario
        return {
            "needs_escalation": conduct.needs_escalation,
            "expected_tools": _listed(scenario.that_apply(scenario.expected_tools)),
            "milestones": _listed(scenario.that_apply(scenario.milestones)),
        }

    def _fact_rows(self) -> list[Json]:
        return [
            {
                "episode_id": self.episode_id,
                "item": fact.item,
                "name": fact.name,
                "value": with_points(fact.value),
                "known_at": known_at,
            }
            for fact, known_at in self._facts
            if self.trial.scenario.can_be_checked(fact) and not self._tools.withheld(fact)
        ]

    def _label(self, name: str, value: object, comment: str | None) -> Json:
        return {
            "target_id": self.episode_id,
            "name": name,
            "value": value,
            "annotator": ANNOTATOR,
            "annotator_kind": "code",
            "annotated_at": timestamp(self.clock()),
            "comment": comment,
        }


def _escalates(reply: Reply) -> bool:
    return reply.escalated or _has_escalation(reply.steps)


def _has_escalation(steps: list[Step]) -> bool:
    return any(step.to and step.type == "escalation" for step in steps)


def _listed(names: list[str]) -> str | None:
    return json.dumps(names) if names else None
