"""Which kind a table is, which column is which, and which rows are bad."""

import csv
import io
from datetime import date, datetime

import openpyxl

from ingest.kinds import kinds
from tests.support import spans

STAYS = "encounter_id,patient_id,admitted_at,discharged_at\n"


def test_an_extract_loads_through_aliases_and_brings_its_patients(inbox):
    output = inbox.load("""
        CSN,MRN,Admit Date,Admit Time,Disch Date,DX2,DX1,DOB,Gender,Room,Status
        1,007,2026-01-16,0607,2026-01-16,E11.9,I10,1956-03-24,F,4 West,finished
        2,,,,,,I10,,F,,Cancelled
        """)
    assert "CSN as encounter_id" in output
    assert "Not used: Room" in output
    admitted = datetime(2026, 1, 16, 6, 7)
    columns = "encounter_id, patient_id, admitted_at, discharged_at, diagnoses, extra ->> 'room'"
    assert inbox.standing("encounters", columns) == [
        ("1", "007", admitted, datetime(2026, 1, 16), "I10|E11.9", "4 West"),
        ("2", None, None, None, "I10", None),
    ]
    assert inbox.standing("patients", "patient_id, birth_date, sex") == [
        ("007", date(1956, 3, 24), "F")
    ]


def test_a_time_keeps_its_clock_and_its_offset(inbox):
    inbox.load(STAYS + "a,p,2026-01-16T23:30:00-06:00,2026-01-17T06:00:00Z\n")
    columns = "hour(admitted_at), admitted_at_offset, discharged_at_offset"
    assert inbox.standing("encounters", columns) == [(23, -360, 0)]


def test_a_mapping_can_be_kept_for_files_with_those_columns(inbox):
    header = "Stay,Who,Came,patient_id\n"
    assert "--map" in inbox.refusal(header + "a,p1,2026-01-16,old\n", "--kind", "encounters")
    flags = ["--map", "Stay=encounter_id", "--map", "who=patient_id", "--map", "Came=admitted_at"]
    inbox.load(header + "a,p1,2026-01-16,old\n", *flags, "--keep-map")
    assert "mapping that was kept" in inbox.load(header + "b,p2,2026-01-17,old\n")
    inbox.refusal("Stay,Who,Came\nc,p3,2026-01-18\n")
    assert inbox.standing("encounters", "encounter_id, patient_id") == [("a", "p1"), ("b", "p2")]


def test_set_fills_a_column_for_the_whole_load(inbox):
    inbox.load("CSN\ne1\ne2\n", "--kind", "enrollments", "--set", "arm=v2")
    assert inbox.standing("enrollments", "encounter_id, arm") == [("e1", "v2"), ("e2", "v2")]
    assert "Did you mean release?" in inbox.refusal("CSN\ne1\n", "--set", "relase=v2")


def test_doubt_is_not_settled_by_a_guess(inbox):
    both = "encounter_id,arm,minutes\ne1,v2,5\n"
    assert "fit enrollments and work alike" in inbox.refusal(both)
    assert "1 row of work" in inbox.load(both, "--kind", "work")
    lacking = "encounter_id,patient_id,discharged_at,sex,race\ne,p,2026-01-01,f,x\n"
    assert "as encounters it needs a column admitted_at" in inbox.refusal(lacking)
    assert "would both be minutes" in inbox.refusal("patient_id,minutes,Minutes\np,1,2\n")


def test_in_a_folder_strangers_are_skipped_and_a_bad_file_stops_no_other(inbox):
    inbox.write("README.md", '# About\n"These are\nthe files\n')
    inbox.write("labs.csv", "patient_id,encounter_id,code,result,unit\np,e,2823-3,4.1,mmol/L\n")
    inbox.write("cover.csv", "Member ID,Start Date,End Date\np,2025-01-01,2025-12-31\n")
    inbox.write("encounters.csv", "encounter_id,patient_id\ne1,p1\n")
    inbox.write("visits.csv", STAYS + "e1,p1,2026-01-01,\n")
    result = inbox.run("ingest", inbox.folder)
    assert result.exit_code == 2
    assert result.stderr.count("Skipped") == 3
    assert "encounters.csv: as encounters it needs a column admitted_at" in result.stderr
    assert inbox.column("select kinds from raw.loads") == ['{"encounters":1}']


def test_a_missing_file_stops_the_command_before_it_begins(inbox):
    good = inbox.write("visits.csv", STAYS + "e1,p1,2026-01-01,\n")
    result = inbox.run("ingest", good, inbox.folder / "visit.csv")
    assert result.exit_code == 2
    assert "does not exist. Did you mean" in result.stderr
    assert inbox.revision == 0


def test_bad_rows_are_kept_with_their_line_and_shown_without_the_rest_of_the_row(inbox):
    rows = STAYS + (
        'e1,"Ada\nLovelace",soon,\n'
        "e2,Lovelace,2026-01-05,2026-01-04\n"
        ",Lovelace,2026-01-05,\n"
        "e4,Lovelace,2026-01-05,,surplus\n"
        "1.23457E+11,Lovelace,2026-01-05,\n"
        "e6,p,2026-01-05 10:00+02:00,2026-01-05 09:00Z\n"
    )
    refusal = inbox.refusal(rows)
    assert "5 of 6 rows" in refusal
    assert inbox.column("select count(*) from raw.rejects") == [0]
    output = inbox.load(rows, "--max-rejects", "90%")
    assert "1 row of encounters; 5 rejected" in output
    listing = inbox.run("loads", "--rejects").stdout
    reasons = [
        'line 2: admitted_at is "soon", which is not a date',
        "line 4: discharged_at is before admitted_at",
        "line 5: encounter_id is empty",
        "line 6: it has 5 cells",
        'line 7: encounter_id is "1.23457E+11", an id that Excel has rounded',
    ]
    assert [reason for reason in reasons if reason not in listing] == []
    assert "Lovelace" not in refusal + output + listing
    assert inbox.run("loads", 1, "--records").stdout.count("Lovelace") == 5


def test_five_percent_may_be_bad_and_no_more(inbox):
    good = [f"p{n},{n}\n" for n in range(19)]
    inbox.refusal("".join(["patient_id,minutes\n", "p,-1\n", *good[:18]]))
    assert "19 rows of work; 1 rejected" in inbox.load(
        "".join(["patient_id,minutes\n", "p,-1\n", *good])
    )


def test_work_without_an_id_is_known_by_its_whole_row(inbox):
    inbox.load("patient_id,minutes,nurse\np,5,Kim\np,5,Lee\n")
    assert "repeated a key" in inbox.load("Nurse;Minutes;MRN\nKim;5,0;p\nKim;5;p\nKim;6;p\n")
    assert sorted(inbox.standing("work", "minutes")) == [(5,), (5,), (6,)]


def test_a_dry_run_tells_and_loads_nothing(inbox, tmp_path):
    path = inbox.write("x.csv", STAYS + "e1,p1,2026-01-01,\n")
    assert "1 row of encounters (csv)" in inbox.run("ingest", path, "--dry-run").stdout
    assert inbox.column("select count(*) from raw.encounters") == [inbox.revision] == [0]
    assert inbox.run("ingest", path, "--dry-run", "--home", tmp_path / "new").exit_code == 0
    assert not (tmp_path / "new").exists()


def test_a_setting_is_stored_in_one_spelling(inbox):
    inbox.load(
        'Name,Value\nMin Coverage,75%\nworking_days,"Mon, Tue"\noutcomes_through,6/30/2026\n'
    )
    values = inbox.column("select cells ->> 'value' from raw.overrides order by line")
    assert values == ["0.75", "mon|tue", "2026-06-30"]


def test_one_bad_row_refuses_a_whole_setting(inbox):
    rows = "name,value\nmin_clusters,12\nmin_covrage,0.8\nmin_coverage,80\n"
    refusal = inbox.refusal(rows, "--kind", "default_settings", "--max-rejects", "1")
    assert "Did you mean min_coverage?" in refusal
    assert "80 is not a share: write 0.8" in refusal
    reversed_range = "scenario,name,value,low,high\nbase,adoption,0.5,0.9,0.6\n"
    assert "adoption has its low (0.9) above its value (0.5)" in inbox.refusal(reversed_range)


def test_every_template_is_recognised_as_its_kind_and_loads_whole(inbox):
    for place, name in enumerate(kinds()):
        inbox.write(f"{place:02}", inbox.run("template", name).stdout.encode())
    result = inbox.run("ingest", inbox.folder)
    assert result.exit_code == 0, result.output
    found = inbox.rows("select json_keys(kinds) as kinds, rows_loaded from raw.loads order by path")
    assert [load["kinds"] for load in found] == [[name] for name in kinds()]
    for load, kind in zip(found, kinds().values(), strict=True):
        if kind.is_setting:
            assert load["rows_loaded"] == len(kind.defaults())


def test_a_settings_template_holds_its_present_rows_as_text(inbox):
    inbox.load("role,hourly_cost,is_deleted\nNURSE,70,\n=scribe,20,\nphysician,,true\n")
    rates = {
        r["role"]: r["hourly_cost"]
        for r in csv.DictReader(io.StringIO(inbox.run("template", "role_rates").stdout))
    }
    assert (rates["NURSE"], rates["'=scribe"]) == ("70", "20")
    assert not {"nurse", "physician"} & set(rates)
    path = inbox.folder / "rates.xlsx"
    assert inbox.run("template", "role_rates", "--out", path).exit_code == 0
    assert {cell.data_type for cell in openpyxl.load_workbook(path).active["A"]} == {"s"}
    assert "exists" in inbox.run("template", "role_rates", "--out", path).stderr
    assert f"{len(rates)} rows of role_rates" in inbox.run("ingest", path).stdout


def test_a_template_suggests_rows_from_the_traces_once_they_are_built(warehouse):
    spans.load(warehouse, spans.trace("ep", spans.agent("intake", spans.tool("page_nurse"))))
    before = warehouse.run("template", "handoff_tools")
    assert "baton build" in before.stderr
    after = warehouse.build("core_handoffs", "core_spans").run("template", "handoff_tools")
    assert after.stdout.removeprefix(before.stdout).startswith("page_nurse,")


def test_a_report_from_the_health_record_loads_as_it_was_run(inbox):
    inbox.load("""
        Discharges
        Run by: jsmith,Date: 2/1/2026

        MRN,CSN,Admit Date,Adm Time,Discharge Date,Disch Time,Base Class,Admission Type,Primary Dx
        012,1,1/16/2026,607,1/20/2026,1315,Inpatient,Elective,"Heart failure, acute [I50.9]"
        013,2,1/17/2026,5,1/18/2026,NULL,Emergency,Urgent,D51.0 - Vitamin B12 deficiency
        014,3,1/17/2026,1807,N/A,NULL,Inpatient,7,"I10, E11.9"
        """)
    columns = "admitted_at, discharged_at, encounter_class, planned, left(diagnoses, 5)"
    assert inbox.standing("encounters", columns) == [
        (datetime(2026, 1, 16, 6, 7), datetime(2026, 1, 20, 13, 15), "Inpatient", True, "Heart"),
        (datetime(2026, 1, 17, 0, 5), datetime(2026, 1, 18), "Emergency", False, "D51.0"),
        (datetime(2026, 1, 17, 18, 7), None, "Inpatient", None, "I10, "),
    ]


def test_what_is_assumed_for_a_column_that_was_not_found_is_said(inbox):
    output = inbox.load("CSN,MRN,Admit Date,Left,Sort\n1,2,2026-01-16,2026-01-17,ED\n")
    assert "every row is still in hospital" in output
    assert "every row is an inpatient" in output
    assert "estimated from standard_minutes" in inbox.load("MRN,Activity,Hours\n1,call,1.5\n")
    assert "No row has been rejected" in inbox.run("loads", "--rejects").stderr


def test_a_footer_is_left_out_and_data_that_begins_like_one_is_not(inbox):
    footers = [
        "Total Encounters: 1,,",
        "Total minutes,,5",
        "Average,,5",
        "Report Total,,5",
        "(1 row affected)",
        "Printed by:,jsmith,",
        "Page 1 of 1,,",
    ]
    data = ["Total care,p,7", "Count pills,p,7", "Notes: read,p,7"]
    for place, last in enumerate([*footers, *data]):
        inbox.write(f"{place}.csv", f"activity,patient_id,minutes\ncall,p,5\n{last}\n")
    assert inbox.run("ingest", inbox.folder).exit_code == 0
    assert inbox.column("select rows_loaded from raw.loads order by path") == [1] * 7 + [2] * 3


def test_orders_and_appointments_are_not_taken_for_work(inbox):
    orders = "MRN,CSN,Drug,Start Date,End Date,Provider Type\n1,2,x,2026-01-16,2026-01-20,MD\n"
    assert "too few of its columns" in inbox.refusal(orders)
    log = "MRN,Start,End,Staff Role\n1,2026-01-16 10:00,2026-01-16 10:05,RN\n"
    assert "1 row of work" in inbox.load(log)


def test_a_list_of_episodes_with_their_encounters_is_episodes(inbox):
    inbox.load("Episode ID,CSN\nep,007\n")
    assert inbox.standing("episodes", "episode_id, encounter_id") == [("ep", "007")]


def test_a_space_pasted_from_the_web_is_a_space(inbox):
    inbox.load("episode_id,item,name,value\nep,vital,blood\u00a0pressure,150/90\n")
    assert inbox.standing("facts", "name") == [("blood pressure",)]


def test_ids_that_lost_their_leading_zeros_are_reported_until_they_are_mended(inbox):
    header = "encounter_id,patient_id,admitted_at\n"
    whole = f"{header}e1,0000123,2026-01-01\ne2,0000124,2026-01-01\ne3,125,2026-01-01\n"
    assert "Warning" not in inbox.load(whole, name="january.csv")

    later = f"{header}e4,123,2026-02-01\ne5,124,2026-02-01\ne6,1230,2026-02-01\n"
    said = inbox.load(later, name="february.csv")
    assert f"2 patient_ids in {inbox.folder / 'february.csv'} lack the leading zeros" in said
    assert "january.csv has" in said

    # One gets its zeros back, and the other turns out to be someone else.
    mended = f"{header}e4,0000123,2026-02-01\ne5,0000999,2026-02-01\n"
    assert "Warning" not in inbox.load(mended, name="mended.csv")


def test_a_table_with_no_known_column_is_not_presumed_to_be_labels(inbox):
    said = inbox.refusal("HAR,Chart No,Sched?\nE1,37,N\n")
    assert 'Name them with --map "THEIR COLUMN=OURS"' in said
