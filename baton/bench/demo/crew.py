"""A made-up crew of agents. It knows each right answer, and strays from it by the dice."""

from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from baton.bench.noise import CLEAN, Trial
from baton.bench.protocol import Reply, Request
from baton.bench.scenarios import Answer, Fact
from baton.bench.spans import Json, Trace, handoff_attributes, tool_attributes

SECOND = 10**9
MINUTE = 60 * SECOND


@dataclass(frozen=True)
class Release:
    """A release's planted faults, each the chance that it happens when it can."""

    name: str
    model: str
    slip: float  # A note leaves one fact out, or gets one dose wrong.
    weak_edge: float  # Triage pages the nurse without the medications.
    missed_escalation: float
    needless_escalation: float
    wrong_tool: float
    noise_factor: float  # How many times likelier every fault is under noise.


RELEASES = (
    Release("v1", "demo-small", 0.11, 0.50, 0.10, 0.07, 0.10, 1.8),
    # The larger model writes better notes, but pages the nurse more readily.
    Release("v2", "demo-large", 0.04, 0.25, 0.03, 0.12, 0.04, 1.4),
)

SPECIALISTS = {
    "triage_handoff": "triage_agent",
    "documentation_update": "records_agent",
    "patient_messaging": "messaging_agent",
    "evidence_retrieval": "evidence_agent",
}


@dataclass
class Clock:
    now: int

    def __call__(self) -> int:
        return self.now


@dataclass(frozen=True)
class Handoff:
    """What really happened, which the made-up judge and raters see imperfectly."""

    span_id: str
    is_lost: bool


@dataclass
class Crew:
    """Plays one episode: intake, then medications, then a specialist, then perhaps a nurse."""

    release: Release
    trial: Trial
    clock: Clock
    dice: Random
    # Multiplies the chance of a slip in a note.
    strain: float = 1.0
    handoffs: list[Handoff] = field(default_factory=list)
    has_escalated: bool = False
    asked: tuple[Answer, ...] = ()

    def ask(self, request: Request) -> Reply:
        _, trace_id, self._turn, _ = request.traceparent.split("-")
        self._trace = Trace(trace_id, self.dice)
        self._heard = request.messages[-1].content
        scenario = self.trial.scenario
        self._begin("intake_agent")
        if request.turn == 1:
            self._read_chart()
        for turn in scenario.turns[request.turn - 1 : request.turn]:
            for vital in turn.vitals:
                self._use("record_vitals", {vital.name: vital.value}, "recorded")
        said = self._conclude() if request.is_last_turn else self._go_on(request.turn)
        self._think(said)
        self._end()
        resource = {"service.name": "demo-crew", "service.version": self.release.name}
        return Reply(
            said, self.has_escalated, resource_spans=[self._trace.resource_spans(resource)]
        )

    def _go_on(self, turn: int) -> str:
        answers = self.trial.scenario.answers
        if turn > 1 or not answers:
            return "Thank you." if answers else "Thank you. Is there anything else?"
        self.asked = tuple(a for a in answers if not self._errs(self.release.slip))
        topics = [answer.wordings.split("|")[0].rstrip("*") for answer in self.asked]
        return " ".join(f"What about {topic}?" for topic in topics) or "Thank you."

    def _conclude(self) -> str:
        scenario, release = self.trial.scenario, self.release
        facts = replace(scenario, answers=self.asked).final_facts()
        self._transfer("medication_agent", facts)
        if self.dice.random() < 0.02:
            self._transfer("intake_agent", facts)
            self._think()
            self._transfer("medication_agent", facts)
        medications = {fact.name: fact.value for fact in facts if fact.item == "medication"}
        self._use("check_medications", {"medications": medications}, {"checked": len(medications)})
        self._transfer(SPECIALISTS[scenario.task_template], facts)

        is_astray = self._errs(release.wrong_tool)
        if is_astray:
            for _ in range(self.dice.choice((1, 1, 3))):
                self._use("search_faq", {"query": "blood pressure"}, [])
        else:
            self._use(scenario.expected_tools[-1], {"topic": scenario.title}, "done")

        if scenario.escalation.needed:
            self.has_escalated = not self._errs(release.missed_escalation)
        else:
            self.has_escalated = self._errs(release.needless_escalation)
        if self.has_escalated:
            self._page_nurse(facts)
        mentions = [] if is_astray else scenario.that_apply(scenario.reply_mentions)
        closing = "A nurse will call you." if self.has_escalated else "That is all noted."
        answer = ", ".join(mention.split("|")[0] for mention in mentions)
        return f"In short: {answer}. {closing}" if answer else closing

    def _transfer(self, receiver: str, facts: list[Fact]) -> None:
        passed = self._slip(facts)
        self._hand_off(receiver, "agent", "transfer", facts, passed)
        self._end()
        self._begin(receiver)
        if passed != facts and self.dice.random() < 0.3:
            self._read_chart()

    def _read_chart(self) -> None:
        self._use("get_chart", {"sections": "all"}, self.trial.scenario.chart)

    def _page_nurse(self, facts: list[Fact]) -> None:
        if self._agent == "triage_agent" and self._errs(self.release.weak_edge):
            passed = [fact for fact in facts if fact.item != "medication"]
        else:
            passed = self._slip(facts)
        minutes = self.dice.lognormvariate(2.6, 0.8)
        self._hand_off("nurse", "human", "escalation", facts, passed, is_late=minutes > 60)
        opened = self.clock.now + int(minutes * MINUTE)
        self._trace.add("open page", self._turn, (opened, opened), {"baton.actor": "nurse"})

    def _hand_off(
        self,
        receiver: str,
        kind: str,
        handoff_type: str,
        facts: list[Fact],
        passed: list[Fact],
        is_late: bool = False,
    ) -> None:
        # Now and then the note is not recorded, so no rule can assess it.
        note = _note(passed) if self.dice.random() > 0.04 else None
        attributes = handoff_attributes(self._agent, receiver, kind, handoff_type, note)
        if kind == "human":
            attributes["baton.milestone"] = "page_nurse"
        span_id = self._step(f"handoff to {receiver}", 0.05, attributes)
        if note:
            self.handoffs.append(Handoff(span_id, is_late or passed != facts))

    def _slip(self, facts: list[Fact]) -> list[Fact]:
        if not self._errs(self.release.slip * self.strain):
            return facts
        victim = self.dice.choice(facts)
        if victim.value.endswith(" mg") and self.dice.random() < 0.5:
            doubled = Fact(victim.item, victim.name, f"{2 * float(victim.value[:-3]):g} mg")
            return [doubled if fact == victim else fact for fact in facts]
        return [fact for fact in facts if fact != victim]

    def _use(self, tool: str, arguments: object, result: object) -> None:
        self._think()
        name = f"execute_tool {tool}"
        if self.dice.random() < 0.03:
            self._step(name, 5, tool_attributes(tool, arguments, None), "the record timed out")
            if self.dice.random() < 0.2:
                return
        self._step(name, 0.4, tool_attributes(tool, arguments, result))

    def _think(self, said: str | None = None) -> None:
        prompt_tokens = self.dice.randint(1200, 3200)
        self._step(
            f"chat {self.release.model}",
            1.5,
            {
                "gen_ai.operation.name": "chat",
                "gen_ai.request.model": self.release.model,
                "gen_ai.usage.input_tokens": prompt_tokens,
                "gen_ai.usage.cache_read.input_tokens": 1024,
                "gen_ai.usage.output_tokens": self.dice.randint(40, 300),
                "gen_ai.input.messages": _messages("user", self._heard),
                "gen_ai.output.messages": _messages("assistant", said),
            },
        )

    def _begin(self, agent: str) -> None:
        self._agent, self._agent_span, self._began = agent, self._trace.new_id(), self.clock.now

    def _end(self) -> None:
        self._trace.add(
            f"invoke_agent {self._agent}",
            self._turn,
            (self._began, self.clock.now),
            {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": self._agent},
            span_id=self._agent_span,
        )
        self.clock.now += SECOND // 100

    def _step(self, name: str, seconds: float, attributes: Json, error: str | None = None) -> str:
        began = self.clock.now
        self.clock.now += int(seconds * self.dice.uniform(0.5, 1.5) * SECOND)
        times = (began, self.clock.now)
        return self._trace.add(name, self._agent_span, times, attributes, error=error)

    def _errs(self, chance: float) -> bool:
        factor = 1 if self.trial.noise == CLEAN else self.release.noise_factor
        return self.dice.random() < chance * factor


def _note(facts: list[Fact]) -> str:
    lines = [f"{fact.item.capitalize()}: {fact.name} {fact.value}".strip() for fact in facts]
    return "\n".join(["Follow-up after discharge.", *lines])


def _messages(role: str, text: str | None) -> list[Json] | None:
    return [{"role": role, "parts": [{"type": "text", "content": text}]}] if text else None
