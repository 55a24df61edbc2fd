"""With settings alone, real SDKs' traces show the page that leaves out the medications."""

import pytest

SAMPLES = {
    "openai": "htn_openai_agents_openinference.json",
    "strands": "htn_strands_swarm.jsonl",
    "crewai": "htn_crewai_openinference.json",
    "adk": "htn_google_adk2.json",
}


@pytest.fixture(scope="module")
def samples(new_warehouse, shared, tmp_path_factory):
    warehouse, folder = new_warehouse(), tmp_path_factory.mktemp("samples")
    for release, name in SAMPLES.items():
        # The samples share their session ids, and would merge into the same episodes.
        text = (shared / "data" / "traces" / "otlp" / name).read_text(encoding="utf-8")
        (folder / name).write_text(text.replace("visit-", f"{release}-"), encoding="utf-8")
        warehouse.ingest(folder / name, "--set", f"release={release}")
    warehouse.load(
        "handoff_tools",
        "tool,receiver,receiver_kind,content_argument\npage_nurse,nurse,human,reason",
    ).load(
        "tool_facts",
        """
        tool,item,path,name
        get_bp_readings,vital,$.bp,blood pressure
        get_medication_list,medication,$.medications[*],
        """,
    )
    return warehouse.build("kpi_baton_loss", "kpi_handoff_edges", "kpi_item_loss", "kpi_fact_loss")


# Only P003's page comes after the medications were read. OpenAI's transfers pass the transcript;
# Strands' six pass "Please take over", and so lose the reading; CrewAI's are delegations.
@pytest.mark.parametrize(
    ("release", "pages", "lost", "assessed", "transcript_share"),
    [("openai", 3, 1, 10, 0.7), ("strands", 2, 7, 8, 0), ("crewai", 1, 1, 1, 0)],
)
def test_the_page_to_the_nurse_loses_the_medications(
    samples, release, pages, lost, assessed, transcript_share
):
    to_nurse = "where release = ? and receiver = 'nurse'"
    edge = samples.row(f"select * from kpi_handoff_edges {to_nurse}", release)
    assert (edge["lost"], edge["assessed"]) == (1, pages)
    facts = samples.rows(f"select name, omitted from kpi_fact_loss {to_nurse}", release)
    assert {fact["name"]: fact["omitted"] for fact in facts} == {
        "amlodipine": 1,
        "lisinopril": 1,
        "blood pressure": 0,
    }
    item = samples.row(f"select * from kpi_item_loss {to_nurse} and item = 'medication'", release)
    assert (item["checked"], item["lost"], item["omitted"], item["altered"]) == (1, 1, 1, 0)
    total = samples.row("select * from kpi_baton_loss where release = ?", release)
    assert total["baton_loss_rate"] == pytest.approx(lost / assessed)
    assert (total["assessed"], total["transcript_share"]) == (assessed, transcript_share)


def test_traces_without_content_are_unassessed_and_say_so(samples):
    row = samples.row("select * from kpi_baton_loss where release = 'adk'")
    assert (row["assessed"], row["baton_loss_rate"]) == (0, None)
    assert row["reason"].startswith("needs the content")


def test_traces_alone_give_a_rate(warehouse, shared):
    """Strands passes "Please take over", so each sender loses what it had read, if anything."""
    warehouse.ingest(shared / "data" / "traces" / "otlp" / SAMPLES["strands"])
    row = warehouse.build("kpi_baton_loss").row("select * from kpi_baton_loss")
    assert (row["handoffs"], row["assessed"], row["lost"]) == (6, 5, 5)
