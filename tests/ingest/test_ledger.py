"""Which load counts, --replace and unload."""

import json

import pytest

from ingest.database import connect
from ingest.errors import InputError
from ingest.loader import load
from ingest.options import Options


def arms(**given):
    return "encounter_id,arm\n" + "".join(f"{key},{arm}\n" for key, arm in given.items())


def standing(inbox):
    return dict(inbox.standing("enrollments", "encounter_id, arm"))


def change(inbox, sql):
    with connect(inbox.home.database) as connection:
        connection.execute(sql)


def test_a_then_b_then_a_ends_at_a_and_stores_a_once(inbox):
    inbox.load(arms(e1="a"))
    inbox.load(arms(e1="b", e2="b"))
    assert "already stored as load 1" in inbox.load(arms(e1="a"))
    assert standing(inbox) == {"e1": "a", "e2": "b"}
    assert inbox.column("select count(*) from raw.enrollments") == [inbox.revision] == [3]


def test_an_unchanged_folder_changes_nothing_and_its_new_file_wins(inbox):
    inbox.write("1.csv", arms(e1="first", e2="first"))
    inbox.write("3.csv", arms(e1="third"))
    inbox.write("notes.txt", "Nothing to load")
    inbox.run("ingest", inbox.folder)
    before = inbox.rows("select * from raw.loads, raw.warehouse order by load_id")
    assert inbox.run("ingest", inbox.folder).exit_code == 0
    assert inbox.rows("select * from raw.loads, raw.warehouse order by load_id") == before
    inbox.write("2.csv", arms(e1="second", e2="second"))
    inbox.run("ingest", inbox.folder)
    assert standing(inbox) == {"e1": "second", "e2": "second"}


def test_absence_deletes_nothing_and_is_deleted_does(inbox):
    inbox.load(arms(e1="a", e2="a"))
    inbox.load("encounter_id,is_deleted\ne1,yes\n", "--kind", "enrollments")
    assert standing(inbox) == {"e2": "a"}


def test_unload_brings_back_what_was_replaced_and_its_id_is_not_used_again(inbox):
    inbox.load(arms(e1="a"))
    inbox.load(arms(e1="b", e2="b", e3=""), "--max-rejects", "0.5")
    assert inbox.run("unload", 2).exit_code == 0
    assert standing(inbox) == {"e1": "a"}
    assert inbox.column("select count(*) from raw.rejects") == [0]
    assert "no load 2" in inbox.run("unload", 2).stderr
    inbox.load(arms(e1="c"))
    listed = json.loads(inbox.run("loads", "--format", "json").stdout)
    assert [entry["load_id"] for entry in listed] == [1, 4]


def test_a_nightly_extract_stores_only_what_changed(inbox):
    monday, tuesday = arms(e1="a", e2="a", e3="a"), arms(e1="a", e2="b", e4="b")
    inbox.load(monday, "--replace")
    assert "1 new, 1 changed, 1 unchanged, 1 retracted" in inbox.load(tuesday, "--replace")
    assert standing(inbox) == {"e1": "a", "e2": "b", "e4": "b"}
    assert inbox.column("select count(*) from raw.enrollments where load_id = 2") == [3]
    inbox.load(tuesday, "--replace")
    assert inbox.revision == 2
    inbox.load(monday, "--replace")
    assert standing(inbox) == {"e1": "a", "e2": "a", "e3": "a"}
    assert "baton unload 2 3" in inbox.run("unload", 2).stderr
    inbox.run("unload", 3)
    assert standing(inbox) == {"e1": "a", "e2": "b", "e4": "b"}
    inbox.run("unload", 2)
    assert standing(inbox) == {"e1": "a", "e2": "a", "e3": "a"}


def test_replace_retracts_nothing_by_accident(inbox):
    inbox.load(arms(e1="a", e2="a", e3="a"))
    assert "has no rows" in inbox.refusal(arms(), "--replace")
    assert "cut short" in inbox.refusal(arms(e1="a") + "e2", "--replace")
    inbox.load(arms(e1="a", e2="a,b"), "--replace", "--max-rejects", "0.5")
    assert set(standing(inbox)) == {"e1", "e2", "e3"}
    inbox.load(arms(e1="a", e2=""), "--replace", "--max-rejects", "0.5")
    assert set(standing(inbox)) == {"e1", "e2"}
    inbox.write("part2.csv", arms(e9="a"))
    assert "both hold enrollments" in inbox.refusal(arms(e8="a"), inbox.folder, "--replace")


def test_replacing_encounters_leaves_other_patients_alone(inbox):
    inbox.load("patient_id,sex,race\np1,f,x\n")
    inbox.load("encounter_id,patient_id,admitted_at,sex\ne,p2,2026-01-01,m\n", "--replace")
    assert inbox.standing("patients", "patient_id") == [("p1",), ("p2",)]


def test_replacing_a_setting_brings_back_the_defaults_that_it_no_longer_overrides(warehouse):
    rates = "select role, hourly_cost from stg_role_rates order by role"
    shipped = warehouse.build("stg_role_rates").rows(rates)
    warehouse.load("role_rates", "role,hourly_cost,is_deleted\nnurse,1,\nphysician,,true")
    assert warehouse.build("stg_role_rates").rows(rates) != shipped
    path = warehouse.home.path / "rates.csv"
    path.write_text("role,hourly_cost\nzookeeper,2\n")
    warehouse.ingest(path, "--replace").build("stg_role_rates")
    assert warehouse.rows(rates) == [*shipped, {"role": "zookeeper", "hourly_cost": 2}]


def test_demo_data_and_real_data_never_share_a_home(inbox):
    demo = inbox.write("demo.csv", arms(e1="demo"))
    inbox.load(arms(e1="real"))
    with pytest.raises(InputError, match="holds real data"):
        load(inbox.home.database, [demo], Options(synthetic=True))
    inbox.run("unload", 1)
    load(inbox.home.database, [demo], Options(synthetic=True))
    assert "Name a new folder with --home" in inbox.refusal(arms(e1="real"))
    inbox.load("role,hourly_cost\nnurse,70\n")
    inbox.load("target_id,name,value\ne1,baton_lost,true\n")


def test_an_older_format_is_brought_up_to_date_and_a_newer_one_refused(inbox):
    inbox.load(arms(e1="a"))
    (secret,) = inbox.column("select secret from raw.warehouse")
    change(inbox, "update raw.warehouse set format_version = 0")
    change(inbox, "alter table raw.enrollments drop column risk_band; drop table raw.rejects")
    inbox.load("encounter_id,arm,risk_band\ne2,a,high\n")
    assert inbox.standing("enrollments", "risk_band") == [(None,), ("high",)]
    assert inbox.column("select row(format_version, secret) from raw.warehouse") == [(2, secret)]
    assert len(secret) == 64
    change(inbox, "update raw.warehouse set format_version = 99")
    assert "newer Baton" in inbox.refusal(arms(e3="a"))
    assert "newer Baton" in inbox.run("unload", 1).stderr
