"""The process that dbt runs in. It prints each event that matters as a line of JSON."""

import gc
import json
import os
import pickle
import sys
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from baton.warehouse import project

if TYPE_CHECKING:
    from dbt.cli.main import dbtRunnerResult
    from dbt_common.events.base_types import BaseEvent, EventMsg


def main(arguments: list[str]) -> int:
    # dbt makes millions of objects that last, and Python would search them again and again.
    gc.set_threshold(100_000, 50, 1_000)
    from dbt.cli.exceptions import DbtUsageException

    _drop_debug_events()
    result = _invoke(arguments, os.environ.get("BATON_PARSED"))
    if isinstance(result.exception, DbtUsageException):
        _say({"name": "UsageError", "message": str(result.exception)})
    elif result.exception:
        print(result.exception)
    gc.freeze()
    return 0 if result.success else 1


def _drop_debug_events() -> None:
    """dbt would format thousands of them, which takes a twelfth of its time, and log none."""
    from dbt_common.events.event_manager import EventManager
    from dbt_common.events.event_manager_client import ctx_set_event_manager

    class Events(EventManager):
        def fire_event(self, e: "BaseEvent", level: Any = None, *more: Any, **named: Any) -> None:
            if (level or e.level_tag()) != "debug":
                super().fire_event(e, level, *more, **named)

    ctx_set_event_manager(Events())


def _invoke(arguments: list[str], parsed: str | None) -> "dbtRunnerResult":
    """`parsed` is where the manifest is cached. dbt's own cache serves only the home it is in."""
    from dbt.cli.main import dbtRunner
    from dbt.contracts.graph.manifest import Manifest

    runner = dbtRunner(callbacks=[_forward])
    if parsed:
        with suppress(EOFError, pickle.UnpicklingError):
            runner.manifest = Manifest(**pickle.loads(project.recall(Path(parsed)) or b""))
        if runner.manifest is None:
            parse = runner.invoke(["parse", "--no-write-json"])
            if not isinstance(parse.result, Manifest):
                return parse
            runner.manifest = parse.result
            # By name, as a Manifest that is pickled whole comes back with its fields mixed up.
            names = [field.name for field in fields(Manifest) if not field.name.startswith("_")]
            parts = {name: getattr(parse.result, name) for name in names}
            project.remember(Path(parsed), pickle.dumps(parts))
    # The parent has the database until it sends a line, and sends none if it was killed.
    if not sys.stdin.readline():
        sys.exit(1)
    return runner.invoke(arguments)


def _forward(event: "EventMsg") -> None:
    _say(
        {
            "name": event.info.name,
            "message": event.info.msg,  # type: ignore[attr-defined]
            "done": getattr(event.data, "index", 0),
            "total": getattr(event.data, "total", 0) or getattr(event.data, "num_models", 0),
        }
    )


def _say(event: dict[str, object]) -> None:
    # One write, as dbt's threads share the stream.
    sys.stdout.write(json.dumps(event) + "\n")
    sys.stdout.flush()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
