"""The sections that only the evidence pack has."""

import json

from baton.outputs.formats import percent
from baton.outputs.headline import figure
from baton.outputs.report.blocks import Section, Table, badge, words
from baton.outputs.report.view import View, basis, count
from baton.outputs.rows import Row

_SUBGROUP_KPIS = ("baton_loss_rate", "missed_escalation_rate", "task_success_rate")

_PLAN = [
    (
        "How data are gathered and analysed to find changes in performance",
        "Definitions; Thresholds; Week by week; Release against release; Outcomes by arm",
    ),
    (
        "How likely causes are watched: patient mix, inputs, pipeline faults, users",
        "Results by subgroup; Under noise; Data quality; Can the labels be trusted?",
    ),
    (
        "The lifecycle processes that support monitoring",
        "In part: Changes to thresholds and settings; Manifest. Describe your own processes.",
    ),
    ("How updates and corrections are released", "Not covered. Attach your own procedure."),
    ("How users are told of results and mitigations", "Not covered. Attach your own procedure."),
]


def plan(view: View) -> Section:
    return Section(
        "plan",
        "What this pack is",
        "A record of one release, arranged by the parts of a monitoring plan that FDA's draft "
        "guidance of January 2025 on AI-enabled device software suggests. It can support a "
        "submission. It claims no compliance with any rule or standard.",
        tables=[Table("Where each part stands", ["A plan describes", "In this pack"], _PLAN)],
    )


def thresholds(view: View) -> Section:
    def write(row: Row, column: str) -> str | None:
        return None if row[column] is None else view.writer(row["unit"])(row[column])

    return Section(
        "thresholds",
        "Thresholds",
        "A measure is on target only when its whole interval is. The margin is the largest "
        "regression that the release gate tolerates.",
        needs="Give a KPI a target in the setting kpi_catalog.",
        tables=[
            Table(
                "In force at this build",
                ["Measure", "Good is", "Target", "Margin", "Catalog row", "This release", "Result"],
                [
                    [
                        view.term(kpi),
                        row["good_direction"],
                        write(row, "target"),
                        write(row, "gate_margin"),
                        "default" if row["is_default"] else "changed",
                        view.score(view.scores[kpi]) if kpi in view.scores else None,
                        badge(view.scores.get(kpi, {}).get("status")),
                    ]
                    for kpi, row in sorted(view.catalog.items())
                    if row["target"] is not None or row["gate_margin"] is not None
                ],
            )
        ],
    )


def changes(view: View) -> Section:
    return Section(
        "changes",
        "Changes to thresholds and settings",
        f"All else is the default of Baton {view.build['baton_version']}. For one row of a "
        "setting, the change lowest in this list is in force. A load that was taken back with "
        "`baton unload` leaves no record here.",
        tables=[
            Table(
                "In order",
                ["First loaded (UTC)", "Setting", "Change", "Row"],
                [
                    [
                        f"{row['loaded_at']:%Y-%m-%d %H:%M}",
                        row["setting_name"],
                        row["change"],
                        "; ".join(f"{k}: {v}" for k, v in json.loads(row["cells"]).items()),
                    ]
                    for row in _setting_changes(view)
                ],
            )
        ],
    )


def subgroups(view: View) -> Section:
    slices = view.own("kpi_slices", "not is_patient_group, dimension, slice")
    return Section(
        "subgroups",
        "Results by subgroup",
        "Each group is compared with the largest of its kind. No clear gap does not show that "
        "there is none: small groups have wide intervals.",
        needs="Load patients and encounters, and link the episodes to them.",
        warnings=view.caveats(),
        tables=[
            Table(
                view.term(kpi).text,
                ["By", "Group", "Value", "Count", "Gap", "Verdict"],
                [
                    [
                        words(row["dimension"]),
                        words(row["slice"]),
                        view.score(row),
                        basis(row),
                        None
                        if row["gap"] is None
                        else figure(
                            "", row, "gap", view.change_writer(row["unit"]), ("gap_low", "gap_high")
                        ),
                        None if row["gap"] is None else badge(row["verdict"]),
                    ]
                    for row in slices
                    if row["kpi"] == kpi
                ],
            )
            for kpi in _SUBGROUP_KPIS
            if kpi in view.catalog
        ],
    )


def handoff_content(view: View) -> Section:
    return Section(
        "content",
        "Hand-off content",
        "Against our reading of the minimum content in the Joint Commission's Sentinel Event "
        "Alert 58. A complete note does not prove a good hand-off: the alert also asks that it "
        "be given aloud.",
        needs="Load traces with hand-offs in them.",
        warnings=view.caveats(),
        tables=[
            Table(
                "Hand-offs that fell short of each item",
                ["Item", "Fell short", "Hand-offs checked"],
                [
                    [
                        words(row["item"]),
                        figure("", row, "loss_rate", percent),
                        count(row["checked"]),
                    ]
                    for row in view.own(
                        "kpi_handoff_content", "item", "standard = 'joint_commission'"
                    )
                ],
            )
        ],
    )


def sources(view: View) -> Section:
    build = view.build
    return Section(
        "sources",
        "Manifest",
        f"Built by Baton {build['baton_version']} with dbt {build['dbt_version']} on "
        f"{build['engine_version']}. To rebuild these figures, ingest the files with these hashes "
        "into an empty home, in this order and with these options, and run `baton build`. "
        "`baton loads` has their names. This page also holds the manifest as JSON.",
        needs="Load any input with `baton ingest`.",
        tables=[
            Table(
                "Inputs",
                ["Load", "Holds", "Options", "SHA-256"],
                [
                    [
                        str(row["load_id"]),
                        f"{row['kinds']} ({row['format']})",
                        None if row["options"] == "{}" else row["options"],
                        row["sha256"],
                    ]
                    for row in _loads(view)
                ],
            )
        ],
    )


def manifest(view: View) -> object:
    record = {
        "release": view.subject["release"],
        "build": view.build,
        "loads": _loads(view),
        "setting_changes": _setting_changes(view),
    }
    return json.loads(json.dumps(record, default=str))


def _loads(view: View) -> list[Row]:
    return view.rows("select * from kpi_loads order by load_order")


def _setting_changes(view: View) -> list[Row]:
    return view.rows("select * from kpi_setting_changes order by load_order, line")
