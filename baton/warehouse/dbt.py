"""Runs dbt on a home. Outside it, only the parsed project is kept, which holds no data."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from baton.errors import BuildFailed, InputError
from baton.warehouse import project
from baton.warehouse.home import Home
from ingest.database import lock_in
from ingest.project import PROJECT_DIR as PROJECT_DIR

Progress = Callable[[int, int], None]

# Unit tests check the rules, not the data, so a user need not wait for them.
BUILD = ("build", "--exclude-resource-type", "unit_test")

# Any other flag, such as --vars, may change what dbt parses.
_LEAVE_THE_PARSE = {
    "-s",
    "--select",
    "--exclude",
    "--exclude-resource-type",
    "--indirect-selection",
    "--full-refresh",
    "--threads",
}

_FINISHED = {"LogModelResult", "LogSeedResult", "LogTestResult", "SkippingDetails"}
_ERRORS = {"RunResultError", "RunResultFailure", "MainEncounteredError", "GenericExceptionOnRun"}
# DuckDB names the kind of error in words, and Spark in capitals.
_QUOTED_VALUE = re.compile(
    r"((?:(?:Conversion|Invalid Input|Out of Range|Constraint|Not implemented) Error:"
    r"|\[(?:CAST|CANNOT_PARSE|MALFORMED)_[A-Z_.]+\])[^'\"\n]*)['\"].*",
    re.DOTALL,
)


def run_dbt(
    home: Home,
    arguments: Sequence[str],
    progress: Progress | None = None,
    environment: Mapping[str, str] | None = None,
    first: Callable[[], None] | None = None,
) -> None:
    """Run one dbt command. `first` is called while dbt starts up, and may use the database.

    It runs in a process of its own, because dbt holds the database's lock until it exits.
    """
    command = [sys.executable, "-m", "baton.warehouse.dbt_process", *arguments]
    variables = {**_environment(home), **(environment or {})}
    flags = {argument for argument in arguments if argument.startswith("-")}
    if flags <= _LEAVE_THE_PARSE and "DBT_TARGET" not in variables:
        variables["BATON_PARSED"] = str(project.cached(PROJECT_DIR, "manifest"))
    errors: list[str] = []
    other_output: list[str] = []
    log_path = home.dbt_scratch / "logs" / "dbt.log"
    log_path.parent.mkdir(parents=True, exist_ok=True)
    with (
        log_path.open("w", encoding="utf-8", buffering=1) as log,
        subprocess.Popen(
            command,
            env=variables,
            cwd=home.path,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process,
    ):
        _release(process, first)
        for line in process.stdout or ():
            event = _event(line)
            if event is None:
                other_output.append(line)
                continue
            name, message = event["name"], without_values(event["message"])
            log.write(f"{datetime.now(UTC):%FT%TZ} {message}\n")
            if name == "UsageError":
                raise InputError(f"dbt did not accept its arguments. {message}")
            if name in _FINISHED and progress:
                progress(event["done"], event["total"])
            elif name in _ERRORS:
                # Spark adds hundreds of lines of Java's stack.
                errors.append(message.partition("\tat ")[0].strip())
    if process.returncode == 0:
        return
    # It repeats each error whole.
    Path(variables["DBT_TARGET_PATH"], "run_results.json").unlink(missing_ok=True)
    causes = "\n".join(errors[:5]) or without_values("".join(other_output[-10:])).strip()
    raise lock_in(causes, home.database) or BuildFailed(
        f"The build failed, and any earlier snapshot stands.\n{causes}\ndbt's log is {log_path}."
    )


def _release(process: "subprocess.Popen[str]", first: Callable[[], None] | None) -> None:
    """dbt waits for a line before it opens the database."""
    try:
        if first:
            first()
    except BaseException:
        process.kill()
        raise
    assert process.stdin
    # If dbt has failed already, its output says why.
    with suppress(BrokenPipeError), process.stdin:
        process.stdin.write("\n")


def without_values(message: str) -> str:
    """An engine's error about a value quotes it, and it may be a patient's."""
    if os.environ.get("BATON_DEBUG"):
        return message
    return _QUOTED_VALUE.sub(r"\1… (BATON_DEBUG=1 shows the value)", message)


def _event(line: str) -> dict[str, Any] | None:
    try:
        event = json.loads(line)
    except ValueError:
        return None
    return event if isinstance(event, dict) and "message" in event else None


def _environment(home: Home) -> dict[str, str]:
    scratch = home.dbt_scratch.resolve()
    # A user's DBT_TARGET or DBT_PROFILE is meant for their own projects.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    return inherited | {
        "BATON_HOME": str(home.path.resolve()),
        "BATON_PARSED": "",
        "BATON_SELECTED_AT": "",
        "DBT_PROJECT_DIR": str(PROJECT_DIR),
        "DBT_PROFILES_DIR": str(PROJECT_DIR),
        "DBT_TARGET_PATH": str(scratch / "target"),
        "DBT_LOG_PATH": str(scratch / "logs"),
        "DBT_LOG_LEVEL": "none",
        # dbt's own log file would keep the values that errors quote.
        "DBT_LOG_LEVEL_FILE": "none",
        "DBT_USE_COLORS": "false",
        "DO_NOT_TRACK": "1",
        "PYTHONUTF8": "1",
        "PYTHONWARNINGS": "ignore",
    }
