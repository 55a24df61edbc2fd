"""tests/promise builds a whole home that has such a KPI, and test_dbt does so with a bare dbt."""

import pytest

from tests.support.spans import agent, llm, load, tool, trace

CALLS = "select episode_id, llm_calls as numerator, 1 as denominator from fct_episodes"
ONLY = ("build", "--", "--select", "int_kpis_own")
REFUSED = {
    "My KPI": (CALLS, "write it like calls_per_episode.sql"),
    "baton_loss_rate": (CALLS, "Baton has a KPI of this name"),
    "unlisted": (CALLS, "no row in kpi_catalog"),
    "safe": (CALLS, "from a label"),
    "empty": ("", "one SELECT"),
    "two": (f"{CALLS}; drop table raw.spans", "one SELECT"),
    "qualified": (CALLS.replace("fct_", "marts.fct_"), "write fct_episodes without its schema"),
    "circular": ("select * from fct_episode_kpis", "not built before the KPIs"),
    "mixed": (f"{CALLS} where episode_id in (from core_tool_calls)", "ids can differ"),
}


def write(warehouse, name, sql):
    warehouse.home.own_kpis.mkdir(exist_ok=True)
    path = warehouse.home.own_kpis / f"{name}.sql"
    path.write_bytes(sql if isinstance(sql, bytes) else sql.encode())
    return path


@pytest.mark.parametrize(
    ("sql", "said"), [("select 1\nfrm fct_episodes x", "LINE 2"), (CALLS.encode("utf-16"), "UTF-8")]
)
def test_a_file_that_is_not_sql_stops_the_build_at_once(warehouse, sql, said):
    path = write(warehouse, "calls", sql)
    result = warehouse.run("build")
    assert (result.exit_code, result.stderr.startswith(f"{path}: ")) == (2, True)
    assert said in result.stderr


@pytest.mark.slow
def test_queries_are_built_or_their_fault_is_named(warehouse, tmp_path):
    load(warehouse, trace("a", agent("x", llm(1, 1), tool("t"), tool("t"), tool("u"))))
    warehouse.load("kpi_catalog", "kpi,label\nCalls,\ntools,\nas_released,\nsafe,safety")
    warehouse = warehouse.build().copy(tmp_path / "it's [home]")
    write(warehouse, ".calls", "an editor's lock file")
    write(
        warehouse, "calls", f"\ufeff-- Größe; kpi_gate's\n{CALLS.upper()} where 'é;' > ''; -- {{{{"
    )
    tools = "with t as (from core_tool_calls) select episode_id, 1 numerator, 2 denominator from t"
    write(warehouse, "tools", f"{tools} -- no line end")
    write(warehouse, "as_released", CALLS.replace("fct_", "int_"))
    built = warehouse.run(*ONLY)
    assert built.exit_code == 0, built.output
    sums = warehouse.rows("select kpi, sum(numerator) as n from int_kpis_own group by kpi")
    assert {row["kpi"]: row["n"] for row in sums} == {"calls": 1, "tools": 3, "as_released": 1}

    path = write(warehouse, "tools", CALLS.replace("llm_calls", "llm_cals"))
    failed = warehouse.run(*ONLY)
    assert (failed.exit_code, failed.stderr.startswith(f"{path}: ")) == (2, True)
    assert "llm_cals" in failed.stderr

    causes = {str(write(warehouse, name, sql)): said for name, (sql, said) in REFUSED.items()}
    refused = warehouse.run(*ONLY)
    lines = dict(line.split(": ", 1) for line in refused.stderr.splitlines())
    assert (refused.exit_code, set(lines)) == (2, set(causes))
    assert [path for path, said in causes.items() if said not in lines[path]] == []
