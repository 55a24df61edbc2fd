"""The same rows, as people save them."""

import bz2
import gzip
import io
import json
import lzma
from datetime import datetime
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import xlsxwriter
import zstandard

from ingest.containers.json_values import json_values
from ingest.containers.remarks import Remarks
from ingest.loader import load
from tests.support.inbox import workbook, zipped

HEADER = ["work_id", "patient_id", "role", "started_at", "minutes"]
ROWS = [
    ("w1", "00123", "médecin", datetime(2026, 1, 22, 13, 1), 6.5),
    ("w2", "00456", "nurse, night", datetime(2026, 2, 3, 8, 0), 1250.0),
]
CSV = """work_id,patient_id,role,started_at,minutes
w1,00123,médecin,2026-01-22 13:01:00,6.5
w2,00456,"nurse, night",2026-02-03 08:00:00,1250
"""
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def parquet():
    file = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(RECORDS), file)
    return file.getvalue()


def test_every_way_of_saving_gives_the_same_rows(inbox):
    lines = "\n".join(json.dumps(record, default=str) for record in RECORDS)
    files = {
        "clean": CSV,
        "bom-crlf": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
        "old-mac": CSV.replace("\n", "\r").encode(),
        "windows": CSV.encode("cp1252"),
        "unicode-text": CSV.replace(",", "\t").replace("\t night", ", night").encode("utf-16"),
        "german": """
            sep=;
            Work ID;Patient ID;Role;Started At;Minutes
            w1;00123;médecin;22.01.2026 13:01;6,5
            w2;00456;nurse, night;03.02.2026 08:00;1.250
            """,
        "report": """
            Time study,,,,
            Facility:,North,,,

             WORK ID , MRN ,Staff Role,Start Time,Duration (min)
            w1,="00123", médecin ,1/22/26 1:01 PM,6.5
            ,,,,
             WORK ID , MRN ,Staff Role,Start Time,Duration (min)
            w2,00456,"nurse, night",2/3/26 8:00 AM,"1,250"
            Total,,,,"1,256.5"

            Printed by the audit office,,,,
            """,
        "split-time": """
            work_id|patient_id|role|Date|Start Time|minutes
            w1|00123|médecin|2026-01-22|13:01|6.5
            w2|00456|nurse, night|2026-02-03|8:00 am|1250
            """,
        "gzip": gzip.compress(CSV.encode()),
        "bzip2": bz2.compress(CSV.encode()),
        "xz": lzma.compress(CSV.encode()),
        "zstd": zstandard.compress(CSV.encode()),
        "zip": zipped(
            {"a/work.csv": CSV + "\n", "__MACOSX/._work.csv": b"\0", "a/about.txt": "Hi"}
        ),
        "parquet": parquet(),
        "parquet-gzip": gzip.compress(parquet()),
        "xlsx": workbook(About=[["Made on Monday"]], Log=[["Time study"], [], HEADER, *ROWS]),
        "json-lines": lines,
        "json-array": json.dumps(RECORDS, default=str, indent=2),
        "json-wrapped": json.dumps({"count": 2, "rows": RECORDS}, default=str),
        "json-run-together": lines.replace("\n", ""),
        "json-indented": "".join(json.dumps(r, default=str, indent=1) for r in RECORDS),
    }
    for name, content in files.items():
        inbox.write(name, content)
    result = inbox.run("ingest", inbox.folder)
    assert result.exit_code == 0, result.output
    found = inbox.rows(
        f"select path, list(row({', '.join(HEADER)}) order by line) as rows "
        "from raw.loads left join raw.work using (load_id) group by path"
    )
    assert len(found) == len(files)
    assert [load["path"] for load in found if load["rows"] != ROWS] == []


def test_each_sheet_of_a_workbook_is_read_and_its_rows_keep_their_numbers(inbox):
    rates = [[], ["Rates"], ["Role", "Hourly cost"], ["nurse", 68]]
    work = [HEADER, *ROWS, ["w3", "1", "nurse", None, "soon"]]
    assert "sheet Work, line 4: minutes" in inbox.refusal(workbook(Rates=rates, Work=work))
    output = inbox.load(workbook(Rates=rates, Work=work[:3], Notes=[["Ask", "Pat"]]))
    assert "1 row of role_rates and 2 rows of work" in output
    assert "sheet Notes was skipped" in output
    assert inbox.column("select line from raw.overrides") == [4]


def test_a_failed_formula_is_not_an_empty_cell(inbox):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["encounter_id", "minutes"])
        sheet.write(1, 0, "e1")
        sheet.write_formula(1, 1, "=1/0", None, "#DIV/0!")
    assert "line 2: minutes" in inbox.refusal(file.getvalue())


def test_the_whole_file_settles_day_and_month(inbox, monkeypatch):
    monkeypatch.setattr("ingest.limits.BATCH_ROWS", 1)
    rows = "work_id,patient_id,minutes,started_at\nw1,p,1,03/04/2026\n"
    assert "--date-order" in inbox.refusal(rows)
    both = rows + "w2,p,1,13/04/2026\nw3,p,1,04/13/2026\n"
    assert "line 3 has the day first" in inbox.refusal(both)
    inbox.load(rows + "w2,p,1,13/04/2026\n")
    assert inbox.standing("work", "month(started_at)") == [(4,), (4,)]
    inbox.load(rows, "--date-order", "mdy")
    assert inbox.standing("work", "month(started_at)") == [(3,), (4,)]


def test_a_doubtful_decimal_mark_is_never_guessed(inbox):
    rows = "work_id;patient_id;minutes\nw1;p;1.250\n"
    assert "could be 1.25 or 1250" in inbox.refusal(rows)
    typed_in = [["patient_id", "minutes"], ["p", "1.250"], ["p", "6,5"]]
    assert "--decimal" in inbox.refusal(workbook(Log=typed_in))
    inbox.load(rows, "--decimal", "comma")
    inbox.load('work_id,patient_id,minutes\nw2,p,"1,250"\nw3,p,7\n')
    assert inbox.standing("work", "minutes") == [(1250,), (1250,), (7,)]


def test_a_score_with_a_decimal_comma_stays_a_number(inbox):
    inbox.load("target_id;name;value\na;clarity;0,75\nb;tone;warm, clear\n")
    assert inbox.standing("annotations", "value") == [("0.75",), ("warm, clear",)]


def test_another_encoding_can_be_named(inbox):
    inbox.load("patient_id,sex,language\np,f,Český\n".encode("cp1250"), "--encoding", "cp1250")
    assert inbox.standing("patients", "language") == [("Český",)]


def test_a_quote_that_would_swallow_rows_refuses_the_file(inbox):
    rows = 'episode_id,item,name\ne1,allergy,"latex\ne2,allergy,nuts\ne3,allergy,"egg"\n'
    assert "line 2: a quotation mark" in inbox.refusal(rows)


def test_a_last_line_cut_short_is_only_a_warning(inbox):
    assert "Line 3 is cut short" in inbox.load(CSV[:-30].replace('"', ""))
    assert inbox.standing("work", "work_id") == [("w1",)]


def test_damage_is_named(inbox):
    assert "damaged or incomplete" in inbox.refusal(gzip.compress(CSV.encode())[:-12])
    assert "damaged or incomplete" in inbox.refusal(parquet()[:-12])
    assert "damaged" in inbox.refusal(workbook(Log=[HEADER])[:-200])
    assert "line 3: it is not valid JSON" in inbox.refusal('[\n{"a": 1},\n{"a" 2},\n{"a": 3}]\n')
    assert "ends before its JSON array" in inbox.refusal('[\n{"a": 1},\n{"a": ')
    assert "it is not valid JSON" in inbox.refusal('{\n"resourceSpans": [],\n}')
    assert "middle of its JSON" in inbox.refusal('{\n"resourceSpans": [{"scopeSp')


def test_a_row_of_data_is_not_taken_for_the_header(inbox):
    rows = "patient_id,minutes,Who,What,Where\np,5,nurse,note,hospital\n"
    assert "add --kind work" in inbox.refusal(rows)
    inbox.load(rows, "--kind", "work")
    assert inbox.standing("work", "minutes") == [(5,)]


def test_progress_is_told_within_a_file_and_ends_at_the_whole(inbox, monkeypatch):
    monkeypatch.setattr("ingest.limits.BATCH_ROWS", 1_000)
    rows = "".join(f"p{n},5,{'x' * 100}\n" for n in range(3_000))
    path, told = inbox.write("work.csv", "patient_id,minutes,role\n" + rows), []
    load(inbox.home.database, [path], progress=lambda done, total: told.append(done / total))
    assert told == sorted(told)
    assert 0 < told[0] < 0.5 < told[-1] == 1


def test_json_values_do_not_depend_on_where_the_buffer_ends(monkeypatch):
    values = [{"a": [True, None, -1.5e-7, 'é "😀" \\'], "b": {"c": False}}] * 3
    for text in (json.dumps(values, indent=1), "".join(json.dumps(v, indent=1) for v in values)):
        for size in range(1, 120):
            monkeypatch.setattr("ingest.containers.json_values._CHUNK", size)
            found = json_values(io.StringIO(text), text, Any, Remarks())
            assert [value for _, value in found] == values, size


def test_an_accent_is_read_wherever_it_first_stands(inbox):
    header, filler = "patient_id,language,sex\n", "p,x,f\n" * 20_000
    for place, encoding in enumerate(("cp1252", "utf-8", "utf-16-le", "utf-32")):
        inbox.load(f"{header}{filler}late{place},français,f\n".encode(encoding))
    # The first block of the file ends inside the "ç".
    inbox.load(f"{header}{'a' * (2**16 - len(header) - 6)},français,f\n".encode())
    languages = inbox.column("select language from raw.patients where patient_id != 'p'")
    assert languages == ["français"] * 5
    mixed = f"{header}p,é,f\n{filler}".encode() + "q,é,f\n".encode("cp1252")
    assert "another encoding" in inbox.refusal(mixed)


def test_compression_is_known_by_its_content_and_a_cut_one_is_refused(inbox):
    assert "2 rows of work" in inbox.load(CSV, name="unpacked-by-a-browser.csv.gz")
    assert "damaged or incomplete" in inbox.refusal(zstandard.compress(CSV.encode())[:-9])


def test_a_full_row_of_data_is_no_footer(inbox):
    inbox.load("metric,model,benchmark,score\nf1,m,a,0.8\nmean,m,b,0.5\ntotal,m,c,7\n")
    inbox.load("metric,model,benchmark,score,remark\nf1,m,d,0.8,x\nmedian,m,e,0.4,\n")
    assert sorted(inbox.standing("benchmarks", "score")) == [(0.4,), (0.5,), (0.8,), (0.8,), (7,)]
    assert "1 row of work" in inbox.load("patient_id,minutes\np,5\nTotal,5\n")


def test_parquet_keeps_the_spelling_of_ids_times_and_gaps(inbox):
    file = io.BytesIO()
    columns = {
        "encounter_id": [1234567890123.0],
        "patient_id": pa.array(["007"]).dictionary_encode(),
        "admitted_at": pa.array([1_768_629_600_000_000_001], pa.timestamp("ns", "America/Chicago")),
        "planned": [True],
        "payer": [float("nan")],
        "wards": [["a", "b"]],
    }
    pq.write_table(pa.table(columns), file)
    inbox.load(file.getvalue())
    read = "encounter_id, patient_id, admitted_at, admitted_at_offset, planned, payer"
    assert inbox.standing("encounters", f"{read}, extra ->> 'wards'") == [
        ("1234567890123", "007", datetime(2026, 1, 17), -360, True, None, '["a","b"]')
    ]
