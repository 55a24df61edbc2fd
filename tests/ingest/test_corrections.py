"""An ordinary year of overlapping extracts and corrections, as the staging models read it."""

import pytest

from tests.support.inbox import otlp

VISITS = "encounter_id,patient_id,admitted_at,discharged_at\n"
LOG = "work_id,encounter_id,started_at,minutes\n"


@pytest.fixture
def desk(inbox, warehouse):
    """An inbox whose home can be built."""
    inbox.home = warehouse.home

    def staged(model, columns):
        rows = warehouse.build(model).rows(f"select {columns} from {model} order by all")
        return [tuple(row.values()) for row in rows]

    inbox.staged = staged
    return inbox


def arm(inbox):
    return inbox.standing("enrollments", "arm")[0][0]


def test_the_nightly_job_undoes_no_correction_until_a_file_changes(inbox, tmp_path):
    def nightly(*flags):
        result = inbox.run("ingest", inbox.folder, *flags)
        assert result.exit_code == 0, result.output
        return arm(inbox)

    def correct():
        assert inbox.run("ingest", elsewhere).exit_code == 0

    first, elsewhere = "encounter_id,arm\ne1,first\n", tmp_path / "correction.csv"
    elsewhere.write_text("encounter_id,arm\ne1,corrected\n")
    path = inbox.write("a.csv", first)
    assert nightly() == "first"
    correct()
    inbox.write("copy.csv", first)
    assert nightly() == nightly("--date-order", "dmy") == "corrected"
    inbox.write("a.csv", first + "e2,grown\n")
    assert nightly() == "first"
    correct()
    # Rotated: an old name now has bytes that came under another.
    inbox.write("copy.csv", first + "e2,grown\n")
    assert nightly() == "corrected"
    inbox.write("a.csv", first)
    assert nightly() == "first"
    correct()
    assert nightly() == "corrected"
    assert "0 new, 1 changed" in inbox.run("ingest", path).stdout
    assert arm(inbox) == "first"


@pytest.mark.parametrize("is_named", [False, True], ids=["folder", "wildcard"])
def test_a_new_file_beats_an_old_one_that_sorts_after_it(inbox, is_named):
    inbox.load(VISITS + "e1,p1,2025-12-30,\n", name="encounters_12-2025.csv")
    inbox.write("encounters_01-2026.csv", VISITS + "e1,p1,2025-12-30,2026-01-02\n")
    for _ in range(2):
        inbox.run("ingest", *(inbox.folder.iterdir() if is_named else [inbox.folder]))
        assert inbox.standing("encounters", "day(discharged_at)") == [(2,)]


def test_a_dry_run_says_what_the_load_then_says_and_which_file_won(inbox, tmp_path):
    (tmp_path / "old.csv").write_text("encounter_id,arm\ne1,a\ne2,a\ne3,a\n")
    inbox.run("ingest", tmp_path / "old.csv")
    inbox.write("1.csv", "encounter_id,arm,is_deleted\ne1,a,\ne2,b,\ne3,,yes\ne4,a,\n")
    inbox.write("2.csv", "encounter_id,arm\ne4,\ne9,x\n")
    inbox.write("3.csv", "encounter_id,arm\ne4,b\ne9,x\n")
    for flags in (["--dry-run"], []):
        assert inbox.revision == 1
        said = inbox.run("ingest", inbox.folder, *flags).output
        assert "): 1 new, 1 changed, 1 unchanged, 1 retracted." in said
        assert "In all: 2 new, 2 changed, 1 unchanged, 1 retracted." in said
        assert f"{inbox.folder / '1.csv'} disagree on 1 row of enrollments. This file won" in said


def test_spans_are_counted_too(inbox):
    inbox.load(otlp({"name": "a"}, {"name": "b"}))
    said = inbox.load(otlp({"name": "a"}, {"name": "ended"}, {"name": "c"}))
    assert "1 new, 1 changed, 1 unchanged, 0 retracted" in said


def test_a_column_that_is_absent_stays_and_an_empty_cell_clears(desk):
    def visit():
        (row,) = desk.staged("stg_encounters", "encounter_class, day(discharged_on), payer")
        return row

    desk.load(f"payer,encounter_class,{VISITS}Acme,emergency,e1,p1,2026-01-01,2026-01-01 10:00Z\n")
    desk.load(VISITS + "e1,p1,2026-01-01,2026-01-02 03:00\n")
    assert visit() == ("emergency", 2, "Acme")
    desk.load("encounter_id,payer\ne1,\n")
    assert visit() == ("emergency", 2, None)
    assert "line 2 is a new row" in desk.refusal("encounter_id,payer\ne7,Acme\n")
    desk.run("unload", 1)
    assert visit() == ("inpatient", 2, None)
    desk.run("unload", 2)
    assert desk.staged("stg_encounters", "encounter_id") == []


def test_a_cancelled_visit_stays_cancelled_when_its_time_is_corrected(desk):
    desk.load(VISITS + "e1,p1,2026-01-01,\n")
    assert "1 changed" in desk.load(f"status,{VISITS}Cancelled,e1,p1,2026-01-01,\n")
    desk.load(VISITS + "e1,p1,2026-01-02,\n")
    assert desk.staged("stg_encounters", "encounter_id") == []


def test_a_patients_cells_come_from_several_files_and_can_be_cleared(desk):
    desk.load("patient_id,sex,race\nsplit,m,asian\nblank,m,asian\nback,m,asian\nvisit,m,asian\n")
    desk.load("patient_id,sex,is_deleted\nsplit,f,\nback,,true\nback,f,\n")
    desk.load("patient_id,race\nblank,\n")
    visits = "a,visit,2026-01-01,,\nb,split,2026-01-01,white,en\nc,split,2026-01-02,,\n"
    desk.load("encounter_id,patient_id,admitted_at,race,language\n" + visits)
    assert desk.staged("stg_patients", "patient_id, sex, race") == [
        ("back", "female", None),
        ("blank", "male", None),
        ("split", "female", "white"),
        ("visit", "male", None),
    ]


def test_work_with_no_id_counts_once_across_files(desk):
    header = "encounter_id,role,started_at,minutes,by,extracted\n"
    monday = "e1,nurse,2026-01-05T09:00Z,5,Kim,mon\ne1,nurse,2026-01-05T09:00Z,5,Lee,mon\n"
    tuesday = "e1,Nurse,2026-01-05T10:00+01:00,5,Lee,tue\ne2,nurse,2026-01-06T09:00Z,7,Kim,tue\n"
    desk.load(header + monday)
    assert "1 new, 0 changed, 1 unchanged" in desk.load(header + tuesday)
    assert desk.staged("stg_work", "minutes") == [(5,), (5,), (7,)]
    desk.run("unload", 1)
    assert desk.staged("stg_work", "minutes") == [(5,), (7,)]


def test_a_work_id_is_the_same_work_only_if_the_stay_or_the_time_agrees(desk):
    january = "1,jan1,2026-01-05 09:00,10\n2,jan2,2026-01-06 09:00,20\n"
    desk.load(LOG + january)
    assert "2 new" in desk.load(LOG + "1,feb1,2026-02-05 09:00,30\n2,feb2,2026-02-06 09:00,40\n")
    said = desk.load(LOG + "1,jan1,2026-01-05 11:00,11\n2,jan9,2026-01-06 09:00,21\n")
    assert "0 new, 2 changed" in said
    assert desk.staged("stg_work", "encounter_id, minutes") == [
        ("feb1", 30),
        ("feb2", 40),
        ("jan1", 11),
        ("jan9", 21),
    ]
    assert "went to the latest" in desk.load("work_id,is_deleted\n2,true\n", "--kind", "work")
    assert "no time to tell them apart" in desk.load("work_id,encounter_id,minutes\n1,x,1\n")
    desk.load(LOG + "7,a,2026-03-01 09:00,1\n7,b,2026-04-01 09:00,1\n", "--replace")
    assert desk.staged("stg_work", "encounter_id") == [("a",), ("b",)]


def test_replace_retracts_nothing_on_the_word_of_a_file_that_looks_cut(inbox):
    whole = VISITS + "e1,p1,2026-01-01,2026-01-12\ne2,p2,2026-01-01,2026-01-12"
    inbox.load(whole, "--replace")
    cut = VISITS + "e1,p1,2026-01-01,2026-01-1"
    assert "would retract 1 row of encounters" in (said := inbox.refusal(cut, "--replace"))
    assert "--force" in said
    assert "1 retracted" in inbox.load(cut, "--replace", "--force")


def test_replace_keeps_work_whose_row_has_a_bad_cell(inbox):
    inbox.load("encounter_id,minutes\ne1,5\ne2,6\ne3,7\n")
    inbox.load("encounter_id,minutes\ne1,5\ne2,six\n", "--replace", "--max-rejects", "0.5")
    assert sorted(inbox.standing("work", "minutes")) == [(5,), (6,)]


def test_replacing_labels_leaves_those_of_the_judge_and_the_bench(desk):
    header = "target_id,name,value,annotator,annotator_kind,comment\n"
    desk.load(header + "e1,safe,yes,llama,llm,[rubric 1a2b] Fine.\n")
    desk.load(header + "e1,task_success,yes,baton_simulate,code,\n")
    desk.load(header + "e1,safe,no,kim,,\ne2,safe,no,kim,,\ne2,safe,no,,llm,\ne2,safe,no,,,\n")
    assert "2 retracted" in desk.load(header + "e1,safe,no,kim,,\ne2,safe,no,,,\n", "--replace")
    assert desk.staged("stg_annotations", "annotator") == [
        ("baton_simulate",),
        ("kim",),
        ("llama",),
        ("unnamed human",),
    ]
    assert desk.run("unload", 2).exit_code == 0


def test_keys_match_as_the_models_match_them(desk):
    desk.load("name,value\ntime_zone,Europe/Berlin\n")
    facts = "episode_id,item,name,known_at,is_deleted\n"
    desk.load(facts + "e1,medication,lisinopril,2026-01-05 10:00,\ne1,allergy,latex,,\n")
    said = desk.load(facts + "e1,Medication,LISINOPRIL,2026-01-05T09:00Z,1\ne1,allergy,nuts,,1\n")
    assert "1 retracted" in said
    assert "1 retraction of facts met nothing" in said and "line 3" in said
    assert desk.staged("stg_facts", "name") == [("latex",)]
    desk.load("encounter_id,code,icd_version\ne1,I50.9,10\ne1,E11,10\n")
    desk.load("encounter_id,code,is_deleted\ne1,i509,true\n", "--kind", "diagnoses")
    assert desk.staged("stg_diagnoses", "code") == [("E11",)]
    assert "met nothing" not in desk.load("role,is_deleted\nNURSE,true\n", "--kind", "role_rates")
    desk.load("target_id,name,value,annotator,annotated_at\ne1,safe,1,Kim,2026-01-05\n")
    said = desk.load("target_id,name,annotator,is_deleted\ne1,Safe,kim,1\ne1,safe,lee,1\n")
    assert "1 retracted" in said and "1 retraction of annotations met nothing" in said


def test_work_on_the_night_that_the_clocks_go_back(desk):
    def night(*periods, day="2025-11-02"):
        rows = (f"e{n},{day} {start},{day} {end}\n" for n, (start, end) in enumerate(periods))
        return "encounter_id,started_at,ended_at\n" + "".join(rows)

    assert "until you load the setting time_zone" in desk.load(night(("01:50", "01:10")))
    desk.load("name,value\ntime_zone,America/Chicago\n")
    assert desk.staged("stg_work", "minutes") == [(20,)]
    periods = [("01:50", "01:10"), ("01:10", "01:40"), ("00:50", "01:05"), ("00:30", "02:30")]
    assert "ambiguous in 2 rows" in desk.load(night(*periods))
    assert desk.staged("stg_work", "minutes") == [(15,), (20,), (30,), (180,)]
    assert desk.staged("stg_work", "cast(is_length_ambiguous as int)") == [(0,), (0,), (1,), (1,)]
    # Europe's night.
    assert "before started_at" in desk.refusal(night(("01:50", "01:10"), day="2025-10-26"))


def test_not_applicable_in_a_number_is_an_empty_cell(inbox):
    inbox.load("encounter_id,minutes\ne1,n/a\ne2,N/A\n")
    assert inbox.standing("work", "minutes") == [(None,), (None,)]
