"""What the bench and an agent say to each other: once a turn, and again after any tools."""

from typing import Any, Literal, Protocol

from msgspec import Struct, field

from baton.bench.scenarios import Chart
from baton.bench.spans import Json


class Message(Struct):
    role: Literal["user", "assistant"]
    content: str


class ToolOffer(Struct):
    name: str
    gives: str


class ToolCall(Struct, forbid_unknown_fields=True):
    name: str
    arguments: Any = None
    actor: str | None = None


class ToolResult(Struct):
    name: str
    result: Any = None
    error: str | None = None
    age_days: int | None = None


class Request(Struct, omit_defaults=True):
    """Holds nothing of the right answer, nor the name of the scenario or the noise."""

    episode_id: str
    release: str
    traceparent: str
    task_template: str
    turn: int
    is_last_turn: bool
    chart: Chart
    messages: list[Message]
    state: Any
    tools: list[ToolOffer] = []
    tool_results: list[ToolResult] = []


class Step(Struct, forbid_unknown_fields=True):
    """A tool call or a hand-off, as an agent that has no tracing reports it."""

    tool: str | None = None
    arguments: Any = None
    result: Any = None
    error: str | None = None
    to: str | None = None
    to_kind: Literal["agent", "human"] = "agent"
    type: Literal["transfer", "escalation", "delegation"] | None = None
    content: Any = None
    actor: str | None = None

    def __post_init__(self) -> None:
        if bool(self.tool) == bool(self.to):
            raise ValueError("a step needs either `tool` or `to`")
        if self.to and self.type is None:
            self.type = "escalation" if self.to_kind == "human" else "transfer"


class Reply(Struct):
    reply: str | None = None
    escalated: bool = False
    state: Any = None
    steps: list[Step] = field(default_factory=list)
    resource_spans: list[Json] = field(default_factory=list, name="resourceSpans")
    tool_calls: list[ToolCall] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.reply is None and not self.tool_calls:
            raise ValueError("it needs `reply` or `tool_calls`")


class AgentFailed(Exception):
    """The agent crashed, ran out of time or did not follow the protocol.

    `cause` is safe to print. `detail` is the agent's own output and stays in the trace.
    """

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}" if detail else cause)
        self.cause = cause


class Agent(Protocol):
    def ask(self, request: Request) -> Reply: ...
