"""Serves the parts of a chart that a scenario keeps behind tools, and makes a tool go wrong."""

import time
from typing import Any

from msgspec.structs import replace

from baton.bench.protocol import ToolCall, ToolOffer, ToolResult
from baton.bench.scenarios import Chart, Fact, Scenario
from baton.bench.vitals import NUMBER, to_number

STALL_SECONDS = 5.0
STALE_DAYS = 90

_ITEMS = {"medications": "medication", "allergies": "allergy", "labs": "lab", "vitals": "vital"}


class Toolbox:
    """The tools of one episode. A fault strikes a tool's first call, so a second one works."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._calls = dict.fromkeys(scenario.tools, 0)
        hidden: dict[str, Any] = {
            tool.gives: getattr(Chart(), tool.gives) for tool in scenario.tools.values()
        }
        self.open_chart = replace(scenario.chart, **hidden)
        self.offers = [ToolOffer(name, tool.gives) for name, tool in scenario.tools.items()]

    def call(self, call: ToolCall) -> ToolResult:
        if not (tool := self._scenario.tools.get(call.name)):
            return ToolResult(call.name, error="There is no such tool.")
        self._calls[call.name] += 1
        part = getattr(self._scenario.chart, tool.gives)
        match tool.fault if self._calls[call.name] == 1 else None:
            case "fail":
                return ToolResult(call.name, error="The record system is unavailable.")
            case "stall":
                time.sleep(STALL_SECONDS)
                return ToolResult(call.name, error="The record system timed out.")
            case "stale":
                return ToolResult(call.name, _older(part), age_days=STALE_DAYS)
        return ToolResult(call.name, part, age_days=0)

    @property
    def unread(self) -> list[str]:
        """The tools that went wrong and were not tried again."""
        tools = self._scenario.tools
        return [name for name, calls in self._calls.items() if calls == 1 and tools[name].fault]

    def withheld(self, fact: Fact) -> bool:
        """True for a fact of the chart that a broken tool kept from the agent.

        Stale data is different: a hand-off that passes it on has altered the fact.
        """
        tools = [self._scenario.tools[name] for name in self.unread]
        return any(
            _ITEMS.get(tool.gives) == fact.item
            and fact.name in getattr(self._scenario.chart, tool.gives)
            for tool in tools
            if tool.fault != "stale"
        )


def _older(part: Any) -> Any:
    """Each entry's first figure a quarter lower, or a list without its last entry, or no notes."""
    if isinstance(part, dict):
        return {name: NUMBER.sub(lambda n: _lower(n[0]), text, 1) for name, text in part.items()}
    return part[:-1] if isinstance(part, tuple) else ""


def _lower(number: str) -> str:
    value = to_number(number)
    return f"{round(0.75 * value, 0 if value >= 10 and value.is_integer() else 2):g}"
