"""tests/promise builds a whole home that has such a KPI."""

import pytest

from baton.errors import BuildFailed
from baton.warehouse import own_kpis
from baton.warehouse.dbt import run_dbt
from ingest.database import connect
from tests.support.spans import agent, llm, load, tool, trace

CALLS = "select episode_id, llm_calls as numerator, 1 as denominator from fct_episodes"


def write(warehouse, name, sql):
    warehouse.home.own_kpis.mkdir(exist_ok=True)
    path = warehouse.home.own_kpis / f"{name}.sql"
    path.write_bytes(sql if isinstance(sql, bytes) else sql.encode())
    return path


@pytest.fixture
def listed(warehouse):
    return warehouse.load("kpi_catalog", "kpi,label\nCalls,\ntools,\nsafe,safety")


@pytest.mark.parametrize(
    ("name", "sql", "said"),
    [
        ("My KPI", CALLS, "write it like calls_per_episode.sql"),
        ("baton_loss_rate", CALLS, "Baton has a KPI of this name"),
        ("unlisted", CALLS, "no row in kpi_catalog"),
        ("safe", CALLS, "from a label"),
        ("calls", "", "one SELECT"),
        ("calls", f"{CALLS}; drop table raw.spans", "one SELECT"),
        ("calls", "select 1\nfrm fct_episodes x", "LINE 2"),
        ("calls", CALLS.encode("utf-16"), "not UTF-8"),
        ("calls", CALLS.replace("fct_", "marts.fct_"), "write fct_episodes without its schema"),
        ("calls", "select * from fct_episode_kpis", "Of the marts, use fct_episodes"),
        ("calls", f"{CALLS} where episode_id in (from core_tool_calls)", "ids can differ"),
    ],
)
def test_a_file_that_would_be_dropped_or_miscounted_stops_the_build(listed, name, sql, said):
    path = write(listed, name, sql)
    result = listed.run("build")
    assert (result.exit_code, result.stderr.startswith(f"{path}: ")) == (2, True)
    assert said in result.stderr


def test_a_semicolon_ends_the_query_only_outside_text(listed):
    query = "-- Größe; first\nselect 'é;' as episode_id from FCT_EPISODES"
    write(listed, "calls", f"\ufeff{query}; -- done\n")
    write(listed, ".calls", "an editor's lock file")
    with connect(listed.home.database) as connection:
        (kpi,) = own_kpis.read(listed.home, connection)
    assert (kpi.select, kpi.models) == (query, ["fct_episodes"])


@pytest.mark.slow
def test_queries_are_built_or_their_fault_is_named_and_bare_dbt_never_drops_them(listed, tmp_path):
    load(listed, trace("a", agent("x", llm(1, 1), tool("t"), tool("t"), tool("u"))))
    warehouse = listed.build().copy(tmp_path / "it's [home]")
    only = ("build", "--", "--select", "int_kpis_own")
    write(warehouse, "calls", f"{CALLS} -- {{{{ not jinja }}}}")
    tools = "with t as (from core_tool_calls) select episode_id, 1 numerator, 2 denominator from t"
    write(warehouse, "tools", tools)
    assert warehouse.run(*only).exit_code == 0
    sums = warehouse.rows("select kpi, sum(numerator) as n from int_kpis_own group by 1 order by 1")
    assert sums == [{"kpi": "calls", "n": 1}, {"kpi": "tools", "n": 3}]

    with pytest.raises(BuildFailed, match="which only `baton build` reads"):
        run_dbt(warehouse.home, ["build", "--select", "int_kpis_own"])

    path = write(warehouse, "tools", CALLS.replace("llm_calls", "llm_cals"))
    failed = warehouse.run(*only)
    assert (failed.exit_code, failed.stderr.startswith(f"{path}: ")) == (2, True)
    assert "llm_cals" in failed.stderr
