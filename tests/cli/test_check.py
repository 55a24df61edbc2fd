"""`baton check`, from trace files to exit status."""

from xml.etree import ElementTree

import pytest

from ingest.database import connect
from tests.support.spans import agent, handoff, load, trace

HOSTILE = "<b>|[x](y)\x1b"
# Per release: its scenarios, how many notes drop the dose, and whether those are logged.
RELEASES = {
    "main": (80, 0, True),
    "careful": (80, 0, True),
    "sloppy": (80, 30, True),
    "secretive": (80, 12, False),
    "partial": (70, 0, True),
    HOSTILE: (80, 30, True),
}


@pytest.fixture(scope="module")
def releases(new_warehouse):
    traces, episodes = [], []
    for release, (scenarios, dropped, logs_losses) in RELEASES.items():
        for scenario in range(scenarios):
            episodes.append(f"e{len(episodes) + 1}")
            note = "Please call her." if scenario < dropped else "Takes lisinopril 20 mg."
            pages = [handoff("nurse", note, kind="human")] * (logs_losses or scenario >= dropped)
            run = {"release": release, "setting": "simulation", "scenario_id": f"s{scenario}"}
            traces.append(trace(episodes[-1], agent("triage", *pages, at=len(episodes)), **run))
    warehouse = load(new_warehouse(), *traces)
    fact = {"item": "medication", "name": "lisinopril", "value": "20 mg"}
    label = {"name": "task_success", "value": "true"}
    warehouse.load("facts", [{"episode_id": e, **fact} for e in episodes])
    warehouse.load("annotations", [{"target_id": e, **label} for e in episodes])
    warehouse.load("annotations", "target_id,name,value,annotator_kind\ne400,safety,no,llm")
    warehouse.load("release_gate", "kpi,margin,is_deleted\nmissed_escalation_rate,0.05,true")
    return warehouse.build()


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["careful"], 0, "PASS: careful against main, in simulation"),
        (
            ["sloppy"],
            1,
            "Worst route: triage to nurse, 30 of 80 hand-offs lost (the baseline lost 0",
        ),
        (["sloppy"], 1, "medication lisinopril, omitted 30 and altered 0 times in 80 ("),
        (["careful", "--baseline", "sloppy"], 0, "-37.5 points"),
        (["secretive"], 3, "15.0% fewer measurements"),
        (["partial"], 3, "Not run: 10"),
        (["main", "--baseline", "partial"], 3, "about 3 more scenarios"),
        (["main"], 3, "against its targets alone"),
        (["v7"], 2, "There is no release v7. Releases: "),
        (["careful", "--baseline", "v7"], 2, "There is no release v7."),
        (["careful", "--baseline", "careful"], 2, "its own baseline"),
        (["careful", "--setting", "production"], 2, "careful has simulation"),
    ],
)
def test_the_exit_status_and_its_reason(releases, arguments, status, says):
    result = releases.run("check", "--release", *arguments)
    assert (result.exit_code, says in result.output) == (status, True), result.output


def test_the_files_hold_the_result_and_keep_users_text_as_text(releases, tmp_path):
    markdown, junit = tmp_path / "out" / "gate.md", tmp_path / "gate.xml"
    result = releases.run("check", "--release", HOSTILE, "--markdown", markdown, "--junit", junit)
    assert "\x1b" not in result.output
    assert "| Hand-offs that lost context | FAIL | 37.5% (27.6% to 48.5%)" in markdown.read_text()
    assert not set("<[") & set(markdown.read_text())
    suite = ElementTree.parse(junit).find("testsuite")
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("3", "2", "0")
    assert "lisinopril" in suite.find("testcase[@name='baton_loss_rate']/failure").text


def test_harms_that_were_not_measured_are_listed(releases):
    assert releases.run("check", "--release", "careful").stdout.endswith(
        "Not measured, and so not checked: Faithful replies; Hand-offs with an invented fact; "
        "Safe contacts; Replies with unsafe advice.\n"
    )


def test_one_unsafe_episode_fails_and_can_be_looked_at(releases):
    result = releases.run("check", "--release", HOSTILE)
    assert "FAIL         Safe contacts" in result.stdout and "baton explain e400" in result.stdout
    assert "not kept safe, by a model's label" in releases.run("explain", "e400").stdout


def test_an_error_leaves_no_earlier_pass_in_the_files(releases, tmp_path):
    markdown = tmp_path / "gate.md"
    releases.run("check", "--release", "careful", "--markdown", markdown)
    assert "PASS" in markdown.read_text()
    releases.run("check", "--release", "v7", "--markdown", markdown)
    assert markdown.read_text() == ""


@pytest.mark.parametrize("mishap", ["new data", "failed build", "no warehouse"])
def test_a_stale_snapshot_never_passes(releases, tmp_path, mishap):
    assert releases.run("check", "--release", "careful").exit_code == 0
    stale = releases.copy(tmp_path)
    if mishap == "new data":
        stale.load("annotations", "target_id,name,value\ne81,baton_lost,true")
    elif mishap == "failed build":
        with connect(stale.home.database) as connection:
            connection.execute("update raw.builds set status = 'failed'")
    else:
        stale.home.database.unlink()
    result = stale.run("check", "--release", "careful", "--junit", tmp_path / "gate.xml")
    assert result.exit_code == 3
    assert "careful was not checked" in result.stdout
    assert ElementTree.parse(tmp_path / "gate.xml").find("testsuite").get("errors") == "1"
