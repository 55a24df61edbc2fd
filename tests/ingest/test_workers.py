"""A load that is shared among processes stores what one process would."""

import gc
import gzip
import json
import os
import random
import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import active_children

import pytest

from ingest import limits, pieces, workers
from ingest.database import connect
from ingest.loader import load, load_each
from ingest.options import Options
from ingest.store.landing import Landing
from tests.support.spans import agent, llm, trace, write

SCORE = {"key": "gen_ai.evaluation.score.value", "value": {"doubleValue": 0.5}}
NAME = {"key": "gen_ai.evaluation.name", "value": {"stringValue": "tone"}}


def awkward_lines(chance, count):
    """Good requests among all that can be wrong with a line, with every sort of line end."""
    for number in range(count):
        request = trace(f"é-{chance.random()}", agent("a", llm(number, 1), llm(2, 2)))
        spans = request["resourceSpans"][0]["scopeSpans"][0]["spans"]
        text = None
        match chance.randrange(12) if number else None:
            case 0:
                text = chance.choice(["", "{}", '{"other": 1}', "{broken", "// a comment", "[1]"])
            case 1:
                spans[0]["startTimeUnixNano"] = chance.choice(["5", "soon"])
            case 2:
                spans.append(spans[0] | {"name": "again"})
            case 3:
                spans[1]["events"] = [
                    {"name": "gen_ai.evaluation.result", "attributes": [NAME, SCORE]}
                ]
            case 4:
                text = json.dumps(request) * 2
            case 5:
                spans[0]["name"] = "long " * 2_000
        text = json.dumps(request, ensure_ascii=False) if text is None else text
        yield text + chance.choice(["\n", "\n", "\r\n", "\r"])


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder, chance = tmp_path_factory.mktemp("files"), random.Random(1)
    text = "".join(awkward_lines(chance, 300))
    (folder / "a.jsonl").write_bytes(text.encode("utf-8-sig") + b'{"resourceSpans": [{"sco')
    for name in "bcd":
        (folder / f"{name}.jsonl").write_bytes("".join(awkward_lines(chance, 1)).encode())
    (folder / "c2.jsonl").write_bytes(b'{"resourceSpans": [}\n')
    (folder / "e.jsonl.gz").write_bytes(gzip.compress("".join(awkward_lines(chance, 9)).encode()))
    (folder / "f.jsonl").write_bytes("".join(awkward_lines(chance, 40)).encode("utf-16"))
    (folder / "g.jsonl.gz").write_bytes(gzip.compress(text.encode())[:-900])
    return folder


@pytest.fixture
def shared_out(monkeypatch):
    """The pieces that went to other processes."""
    given = []

    class Pool(ProcessPoolExecutor):
        def submit(self, read, piece):
            given.append(piece)
            return super().submit(read, piece)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", Pool)
    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(limits, "BYTES_FOR_WORKERS", 20_000)
    monkeypatch.setattr(limits, "PIECE_BYTES", 4_000)
    monkeypatch.setattr(limits, "LONGEST_SHARED_PIECE", 10_000)
    return given


def result_of(files, database):
    options = Options(max_rejects=1, set={"release": "v9"})
    outcomes = [
        (o.name, o.status, o.stored, o.rejected, sorted(o.notes))
        for o in load_each(database, [files], options)
    ]
    with connect(database, read_only=True) as connection:
        return outcomes, {
            table: sorted(map(repr, connection.execute(f"from raw.{table}").fetchall()))
            for table in ("spans", "rejects", "annotations")
        }


def test_workers_give_the_same_rows_rejects_and_lines(files, shared_out, tmp_path, monkeypatch):
    outcomes, tables = result_of(files, tmp_path / "shared.duckdb")
    monkeypatch.setattr(pieces, "can_be_cut", lambda *_: False)

    assert (outcomes, tables) == result_of(files, tmp_path / "alone.duckdb")
    assert len(shared_out) > 50 and all(len(rows) > 10 for rows in tables.values())
    # The damaged file left nothing, though its first pieces were read.
    assert outcomes[-1][1] == "refused"


def test_a_small_load_starts_no_process(files, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "ProcessPoolExecutor", None)
    (outcome,) = load(tmp_path / "baton.duckdb", [files / "b.jsonl"])
    assert outcome.stored == {"traces": 3}


@pytest.fixture
def small_files(tmp_path):
    """Sixty files of three spans, each smaller than a piece."""
    (folder := tmp_path / "small").mkdir()
    for number in range(60):
        write(folder / f"{number:02}.jsonl", trace(f"e{number}", agent("a", llm(1, 1), llm(2, 2))))
    return folder


def spans_by_load(database):
    with connect(database, read_only=True) as connection:
        sql = "select count(*) from raw.spans group by load_id"
        return [count for (count,) in connection.execute(sql).fetchall()]


def test_many_small_files_are_shared_out_and_stay_one_load_each(small_files, shared_out, tmp_path):
    load(tmp_path / "baton.duckdb", [small_files])
    assert spans_by_load(tmp_path / "baton.duckdb") == [3] * 60
    assert 30 < len(shared_out) == len({tuple(piece.lines) for piece in shared_out})


def test_workers_leave_their_memory_to_a_large_table(files, shared_out, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_BLOCK_BYTES", 100)
    (folder := tmp_path / "exports").mkdir()
    shutil.copy(files / "a.jsonl", folder)
    (folder / "patients.csv").write_text("patient_id,sex\n" + "p,f\n" * 100)
    shutil.copy(files / "f.jsonl", folder / "traces.jsonl")
    outcomes = load_each(tmp_path / "baton.duckdb", [folder], Options(max_rejects=1))
    at_work = [(outcome.status, bool(active_children())) for outcome in outcomes]
    assert at_work == [("loaded", True), ("loaded", False), ("loaded", True)]


def test_a_worker_that_dies_costs_one_file_whole_and_no_other(
    files, shared_out, tmp_path, monkeypatch
):
    class Pool(workers.ProcessPoolExecutor):
        def submit(self, read, piece):
            if piece.first_line > 100:
                return ProcessPoolExecutor.submit(self, os._exit, 1)
            return super().submit(read, piece)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", Pool)
    paths, database = [files / "a.jsonl", files / "b.jsonl"], tmp_path / "baton.duckdb"
    large, small = load_each(database, paths, Options(max_rejects=1))
    assert (large.status, "Load it again" in large.reason) == ("refused", True)
    assert (small.status, spans_by_load(database)) == ("loaded", [3])


def test_where_no_process_can_start_this_one_reads_all(
    small_files, shared_out, tmp_path, monkeypatch
):
    def no_semaphores(*_):
        raise OSError(38, "Function not implemented")

    monkeypatch.setattr(workers, "ProcessPoolExecutor", no_semaphores)
    load(tmp_path / "baton.duckdb", [small_files])
    assert spans_by_load(tmp_path / "baton.duckdb") == [3] * 60


def test_a_file_that_has_landed_is_freed_without_the_garbage_collector(inbox):
    """Each keeps megabytes, and the command seldom collects."""
    files = [write(inbox.folder / f"{n}.jsonl", trace(f"e{n}", llm(1, 1))) for n in range(3)]
    gc.collect()
    gc.disable()
    try:
        assert [outcome.new for outcome in load(inbox.home.database, files)] == [1, 1, 1]
        assert [each for each in gc.get_objects() if type(each) is Landing] == []
    finally:
        gc.enable()
