"""`baton judge facts` and `baton review facts`, from the facts in doubt to their verdicts."""

import json
from importlib.util import find_spec

import openpyxl
import pytest

from baton.bench.reading import readings
from baton.cli import judging
from baton.cli.commands.judge import CHECKER, FINDER
from tests.support import require
from tests.support.servers import json_server
from tests.support.spans import handoff, load, trace

MODELS = ("core_handoff_verdicts", "core_fact_quotes")
NOTE = "Takes lisinopril. She is a smoker who  lives alone.\nHer father died of stomach cancer."
IN_DOUBT = {"tobacco use", "stomach cancer", "knee pain"}


@pytest.fixture(scope="module")
def built(new_warehouse):
    """Two patients' hand-offs with the same note and facts, of which the rule is sure of one."""
    traces = [trace(name, handoff("nurse", NOTE), patient_id=f"p-{name}") for name in "ab"]
    facts = [("medication", "lisinopril"), ("symptom", "knee pain")]
    facts += [("diagnosis", "tobacco use"), ("diagnosis", "stomach cancer")]
    rows = [{"episode_id": e, "item": item, "name": name} for e in "ab" for item, name in facts]
    return load(new_warehouse(), *traces).load("facts", rows).build(*MODELS)


@pytest.fixture
def notes(built, tmp_path):
    return built.copy(tmp_path / "home")


def verdicts(notes):
    """What was read a second time. A view applies the readings, so only staging is built."""
    rows = notes.build("stg_fact_readings").rows(
        """
        select written_name, fate, read_by, quote from core_handoff_facts
        where episode_id = 'b' and read_by != 'rule'
        """
    )
    return {name: tuple(rest) for name, *rest in map(dict.values, rows)}


def asked(request):
    return json.loads(request["messages"][-1]["content"])["The fact"].partition(": ")[2]


def model(request):
    answer, reason = {
        "tobacco use": ("carried", '"she is a smoker who lives alone."'),
        "stomach cancer": ("omitted", ""),
        "knee pain": ("carried", "Her knee hurts."),
    }[asked(request)]
    return {"choices": [{"message": {"content": json.dumps({"answer": answer, "reason": reason})}}]}


def judge(notes, url, *flags):
    return notes.run("judge", "facts", "--url", url, "--model", "m", *flags)


def test_an_endpoint_reads_each_doubt_once_and_an_invented_quote_is_no_answer(notes):
    with json_server(model) as (url, requests):
        assert "Run it again" in judge(notes, url, "--max-calls", 1).stderr
        assert "Read 2 facts" in judge(notes, url).stdout
        assert "Read 0 facts" in judge(notes, url).stdout

    assert sorted(map(asked, requests)) == sorted(IN_DOUBT)
    assert verdicts(notes) == {
        "tobacco use": ("carried", "model", "She is a smoker who  lives alone"),
        "stomach cancer": ("omitted", "model", None),
    }
    assert not [path for path in (notes.home.path / "bench").rglob("*") if path.is_file()]


def test_a_run_that_was_killed_before_it_landed_is_not_read_again(notes, monkeypatch):
    with json_server(model) as (url, requests):
        with monkeypatch.context() as killed:
            killed.setattr(readings, "land", lambda *_: 0)
            judge(notes, url, "--max-calls", 2)
        assert notes.value("select count(*) from raw.fact_readings") == 0
        judge(notes, url)

    assert len(requests) == notes.value("select count(*) from raw.fact_readings") == 3


def test_forgetting_a_patient_erases_what_was_quoted_from_them(notes):
    with json_server(model) as (url, _):
        judge(notes, url)
    episode = notes.value("select distinct episode_id from raw.fact_readings")

    assert notes.run("forget", f"p-{episode}", "--no-build").exit_code == 0
    assert notes.value("select count(*) from raw.fact_readings") == 0


def test_a_persons_answer_lands_as_a_reading_and_beats_the_models(notes):
    path = notes.home.path / "review.xlsx"
    assert "3 facts in doubt" in notes.run("review", "facts", "--out", path).stdout
    with json_server(model) as (url, _):
        judge(notes, url)
    book = openpyxl.load_workbook(path)
    book["Start here"]["B1"] = "Reviewer A"
    answers = {"diagnosis: stomach cancer": "carried", "symptom: knee pain": "unsure"}
    for _, fact, note, answer, *_ in book["facts"].iter_rows(min_row=2):
        assert note.value == NOTE
        answer.value = answers.get(fact.value)
    book.save(path)

    found = verdicts(notes.ingest(path))

    assert found["stomach cancer"] == ("carried", "human", None) and "knee pain" not in found
    assert notes.value("select count(*) from raw.annotations") == 0
    again = notes.run("review", "facts", "--reviewer", "reviewer a", "--out", f"{path}.xlsx")
    assert "No fact is in doubt that this reviewer has not read" in again.stderr


def test_without_the_extra_it_says_how_to_install_it(notes, monkeypatch):
    monkeypatch.setattr(judging, "find_spec", lambda _: None)
    result = notes.run("judge", "facts")

    assert result.exit_code == 2 and "uv sync --extra reader" in result.stderr


def test_only_facts_can_be_read_with_no_endpoint(notes):
    assert "Missing option '--url'" in notes.run("judge", "safety", "--model", "m").stderr
    assert "Missing option '--model'" in notes.run("judge", "facts", "--url", "x").stderr


@pytest.mark.slow
def test_a_real_model_reads_by_name_and_from_a_folder(notes, built, tmp_path):
    require(find_spec("transformers"), "the extra `reader`")
    from huggingface_hub import snapshot_download

    expected = {
        "tobacco use": ("carried", "model", "She is a smoker who  lives alone."),
        "stomach cancer": ("omitted", "model", "Her father died of stomach cancer."),
        "knee pain": ("omitted", "model", None),
    }
    assert "Read 3 facts" in notes.run("judge", "facts").stdout
    assert verdicts(notes) == expected
    assert notes.value("select distinct reader from raw.fact_readings") == CHECKER

    files = {"allow_patterns": ["config.json", "tokenizer*", "model.safetensors"]}
    checker, finder = (snapshot_download(name, **files) for name in (CHECKER, FINDER))
    offline = built.copy(tmp_path / "offline")
    assert "no labels `entailment`" in offline.run("judge", "facts", "--model", finder).stderr
    assert "could not be loaded" in offline.run("judge", "facts", "--model", tmp_path).stderr
    offline.run("judge", "facts", "--model", checker, "--finder", finder)
    assert verdicts(offline) == expected
