"""Publishing to a real PostgreSQL, which `.ci/postgres start FOLDER` provides."""

import time
import uuid
from urllib.parse import urlsplit

import duckdb
import pytest
from adbc_driver_postgresql import dbapi

from baton.outputs.postgres import tables
from tests.support.postgres import new_database, new_login, pgbouncer, sql, with_login
from tests.support.warehouse import Warehouse

pytestmark = pytest.mark.slow


@pytest.fixture
def url():
    return new_database()


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """A snapshot of four tiny marts, for tests that publish many times."""
    warehouse = Warehouse(tmp_path_factory.mktemp("small"), None)
    warehouse.home.snapshot.parent.mkdir()
    with duckdb.connect(warehouse.home.snapshot) as snapshot:
        snapshot.execute(
            """
            create schema marts;
            use marts;
            create table kpi_build as select false as is_synthetic, 'USD' as currency;
            create table kpi_catalog as select 'baton_loss_rate' as kpi, null::double as target;
            create table roi_summary as select 1 / 3 as npv;
            create table fct_handoffs as from (values ('a', 'b'), ('b', 'c')) t(sender, receiver)
            """
        )
    return warehouse


@pytest.fixture
def published(demo, url):
    result = demo.run("publish", url)
    assert result.exit_code == 0, result.output
    return url


def test_every_mart_arrives_with_its_rows_and_descriptions(demo, published):
    marts = demo.rows("select table_name from duckdb_tables() where schema_name = 'marts'")
    assert len(marts) > 11
    for mart in (row["table_name"] for row in marts):
        count = demo.value(f"select count(*) from {mart}")
        assert sql(published, f"select count(*) from baton.{mart}") == [(count,)], mart
    rates = "select release, setting, baton_loss_rate from {}kpi_baton_loss order by 1, 2"
    assert sql(published, rates.format("baton.")) == [
        tuple(row.values()) for row in demo.rows(rates.format(""))
    ]
    undescribed = """select count(*) from information_schema.columns where table_schema = 'baton'
        and col_description((table_schema || '.' || table_name)::regclass, ordinal_position)
            is null"""
    assert sql(published, undescribed) == [(0,)]


def test_small_cells_arrive_without_their_numbers(published):
    marked = "select count(*) > 0, count(value) from baton.kpi_slices where is_suppressed"
    assert sql(published, marked) == [(True, 0)]


@pytest.mark.parametrize(
    ("role", "readable"),
    [
        ("baton_viewer", ["kpi_scorecard"]),
        ("baton_finance", ["kpi_scorecard", "roi_summary"]),
        ("baton_analyst", ["kpi_scorecard", "roi_summary", "fct_discharges"]),
    ],
)
def test_a_role_reads_its_marts_and_nothing_else(published, role, readable):
    _, login = new_login(published, f"in role {role}")
    for mart in ("kpi_scorecard", "roi_summary", "fct_discharges"):
        if mart in readable:
            assert sql(login, f"select count(*) > 0 from baton.{mart}") == [(True,)]
        else:
            with pytest.raises(dbapi.Error, match="permission denied"):
                sql(login, f"select * from baton.{mart}")
    with pytest.raises(dbapi.Error, match="permission denied"):
        sql(login, "delete from baton.kpi_scorecard")


def test_views_and_grants_survive_and_columns_are_only_added(demo, published):
    name, login = new_login(published, "")
    sql(
        published,
        "create view public.mine as select release from baton.kpi_baton_loss",
        f"grant usage on schema baton to {name}",
        f"grant select on baton.roi_summary to {name}",
        "alter table baton.roi_summary drop column npv, add column retired text",
    )
    assert demo.run("publish", published).exit_code == 0
    rows = demo.value("select count(*) from kpi_baton_loss")
    assert sql(published, "select count(*) from public.mine") == [(rows,)]
    assert sql(login, "select count(npv) > 0, count(retired) from baton.roi_summary") == [(True, 0)]


def test_readers_see_the_old_build_until_the_new_one_is_whole(demo, published, monkeypatch):
    sql(
        published,
        "update baton.kpi_baton_loss set lost = -1",
        "update baton.roi_summary set npv = -1",
    )
    both = """select (select max(lost) = -1 from baton.kpi_baton_loss),
        (select max(npv) = -1 from baton.roi_summary)"""
    seen = []
    refill = tables._refill

    def refill_and_look(*arguments):
        refill(*arguments)
        seen.extend(sql(published, "set statement_timeout = '5s'", both))

    monkeypatch.setattr(tables, "_refill", refill_and_look)
    assert demo.run("publish", published).exit_code == 0
    assert set(seen) == {(True, True)}
    assert sql(published, both) == [(False, False)]


def test_a_failure_midway_changes_nothing(demo, published):
    sql(
        published,
        "update baton.kpi_baton_loss set lost = -1",
        "alter table baton.roi_summary add check (npv is null) not valid",
    )
    result = demo.run("publish", published)
    assert (result.exit_code, "Nothing was published" in result.stderr) == (2, True)
    assert sql(published, "select max(lost) from baton.kpi_baton_loss") == [(-1,)]


def test_a_table_that_is_not_ours_is_left_alone(demo, url):
    sql(url, "create table public.fct_discharges as select 1 as theirs")
    result = demo.run("publish", url, "--schema", "public")
    assert (result.exit_code, "Baton did not make it" in result.stderr) == (2, True)
    assert sql(url, "select theirs from public.fct_discharges") == [(1,)]


def test_the_demo_never_replaces_real_figures(demo, published):
    sql(published, "update baton.kpi_build set is_synthetic = false")
    result = demo.run("publish", published)
    assert (result.exit_code, "holds real figures" in result.stderr) == (2, True)


def test_a_schema_name_stays_a_name(demo, url):
    assert demo.run("publish", url, "--schema", "a\"; b'--").exit_code == 0
    assert sql(url, """select count(*) from "a""; b'--".kpi_build""") == [(1,)]


@pytest.mark.parametrize("password", ["s3cret", "s3cret%zz", "x@s3cret", "s3cret/x", "s3cret%20x"])
def test_a_wrong_password_never_shows(demo, url, password):
    server = url.rpartition("@")[2]
    for target in (
        with_login(url, f"admin:{password}"),
        f"postgresql://admin@{server}?password={password}",
        f"postgresql+psycopg://admin:{password}@{server}",
    ):
        result = demo.run("publish", target)
        assert (result.exit_code, "s3cret" in result.output) == (2, False), result.output


def test_the_right_password_never_shows(demo, url):
    result = demo.run("publish", url)
    assert (result.exit_code, urlsplit(url).password in result.output) == (0, False)


def new_name():
    return f"site_{uuid.uuid4().hex}"


def test_a_schema_that_an_administrator_owns_fails_until_the_roles_may_enter(small, url):
    (name, login), roles = new_login(url, "createrole"), new_name()
    sql(url, "create schema baton", f"grant usage, create on schema baton to {name}")
    result = small.run("publish", login, "--roles", roles)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "no role can read them" in result.stderr

    sql(url, result.stderr.split("`")[1])
    _, viewer = new_login(url, f"in role {roles}_viewer")
    assert sql(viewer, "select count(*) from baton.kpi_build") == [(1,)]
    sql(url, f"revoke usage on schema baton from {roles}_analyst")
    result = small.run("publish", login)
    assert (result.exit_code, f"to {roles}_analyst`" in result.stderr) == (0, True)


def test_a_login_that_may_not_create_roles_says_what_to_ask_for(small, url):
    (name, login), roles = new_login(url, ""), new_name()
    sql(url, f"create schema baton authorization {name}")
    result = small.run("publish", login, "--roles", roles)
    assert result.exit_code == 0
    sql(url, *result.stderr.split("`")[1].split(";"))
    assert "Warning" not in small.run("publish", login).stderr
    assert sql(new_login(url, f"in role {roles}_viewer")[1], "select 1 from baton.kpi_build")


def test_roles_of_its_own_shut_out_another_deployment_for_good(small, url):
    north, south, roles = url, new_database(), new_name()
    assert small.run("publish", south).exit_code == 0
    assert urlsplit(south).path[1:] in small.run("publish", north).stderr
    _, stranger = new_login(north, "in role baton_analyst")
    rows = "select count(*) from baton.fct_handoffs"
    assert sql(stranger, rows) == [(2,)]

    for options in (["--roles", roles], []):
        result = small.run("publish", north, *options)
        assert (result.exit_code, "Warning" in result.stderr) == (0, False)
        sql(north, "grant usage on schema baton to public")
        with pytest.raises(dbapi.Error, match="permission denied"):
            sql(stranger, rows)
    name, analyst = new_login(north, f"in role {roles}_analyst")
    assert sql(analyst, rows) == [(2,)]
    with pytest.raises(dbapi.Error, match="permission denied"):
        sql(with_login(south, f"{name}:pw"), rows)


def test_publishing_again_through_pgbouncer_leaves_nothing_in_its_session(small, url):
    temporary = "select count(*) from pg_class where relpersistence = 't'"
    with pgbouncer(url) as pooled:
        sql(pooled, "create temporary table new_kpi_build as select 'of version 0.1' as leftover")
        assert sql(url, temporary) != [(0,)]
        for _ in range(2):
            result = small.run("publish", pooled)
            assert result.exit_code == 0, result.output
            assert sql(url, temporary) == [(0,)]
    assert sql(url, "select count(*) from baton.fct_handoffs") == [(2,)]


def test_a_subscriber_follows_each_publish_and_is_sent_only_changes(small, url):
    copy, slot = new_database(), new_name()
    for database in (url, copy):
        assert small.run("publish", database).exit_code == 0
    handoffs = "select row(handoffs.*)::text from baton.fct_handoffs as handoffs order by 1"
    right = sql(url, handoffs)
    for database in (url, copy):
        sql(
            database,
            "insert into baton.fct_handoffs select * from baton.fct_handoffs where sender = 'a'",
            "update baton.fct_handoffs set receiver = null where sender = 'b'",
        )
    written_by = "select distinct xmin::text from baton.kpi_catalog"
    before = sql(url, written_by)
    sql(
        url,
        "create publication everything for all tables",
        f"select pg_create_logical_replication_slot('{slot}', 'pgoutput')::text",
    )
    sql(
        copy,
        f"create subscription {slot} connection '{url}' publication everything "
        "with (create_slot = false, copy_data = false)",
    )
    try:
        result = small.run("publish", url)
        assert result.exit_code == 0, result.output
        assert (sql(url, handoffs), sql(url, written_by)) == (right, before)
        deadline = time.monotonic() + 60
        while sql(copy, handoffs) != right and time.monotonic() < deadline:
            time.sleep(0.2)
        assert sql(copy, handoffs) == right
    finally:
        sql(copy, f"drop subscription {slot}")

    sql(url, "alter table baton.kpi_build drop column currency")
    assert "each subscriber has those of kpi_build." in small.run("publish", url).stderr
