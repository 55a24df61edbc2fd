"""The sheet of effects, and what the forecast takes from them."""

from baton.outputs.roi.case import Case
from baton.outputs.roi.workbook.inputs import is_assumed_effect
from baton.outputs.roi.workbook.sheet import HEADER_ROW, Formula, Sheet

_NONE = "none"


def effects(sheet: Sheet, case: Case) -> None:
    figure = (14, "ruled right")
    sheet.table(
        "Effects",
        "A measured effect comes with its 95% interval. An assumed one counts only where none was "
        "measured. The NPV without unproven effects keeps those that are proven or clearly cost "
        f"money. {case.summary['method'] or ''}",
        {
            "Effect": (48, "ruled indent"),
            "Estimate": figure,
            "Low": figure,
            "High": figure,
            "Forecast takes": figure,
            "Proven": (10, "ruled indent"),
            "Kept without unproven": (14, "ruled indent"),
            "Evidence": (46, "ruled wrap indent"),
        },
    )
    known = {row["name"]: row for row in case.effects}
    measured = [row for row in case.effects if not is_assumed_effect(row)]
    assumed = [row for row in case.assumptions if is_assumed_effect(row)]
    for place, row in enumerate(measured + assumed):
        name, at = row["name"], HEADER_ROW + 2 + place
        effect = known.get(name, {})
        if is_assumed_effect(row):
            absent, evidence = "not assumed", "assumed"
            figures: list[object] = [
                Formula(f'IF(ISNUMBER({cell}),{cell},"{blank}")', effect.get(column), blank)
                for cell, column, blank in (
                    (name, "estimate", absent),
                    (f"{name}_low", "low", ""),
                    (f"{name}_high", "high", ""),
                )
            ]
        else:
            absent, evidence = "not measured", row["reason"] or f"{row['evidence']}; {row['proof']}"
            estimate = absent if row["estimate"] is None else row["estimate"]
            figures = [estimate, row["low"], row["high"]]
        taken = _taken(f"B{at}", f"C{at}", f"D{at}", "avoided" in name)
        if name == "measured_avoided_per_1000":
            for column, suffix in enumerate(("", "_low", "_high"), 1):
                sheet.name(name + suffix, at - 1, column)
            low, high = (f"believed_avoided{sign}believed_margin" for sign in "-+")
            taken = f"IF(ISNUMBER(trust),{_taken('believed_avoided', low, high, True)},{taken})"
        kept = "yes" if effect.get("counts_without_unproven") else "no"
        cells = [
            row["title"],
            *figures,
            Formula(taken, effect.get("value"), absent),
            "yes" if effect.get("is_proven") else "no",
            Formula(_is_kept(name, at), kept),
            evidence,
        ]
        here = sheet.add_row(place, cells, row["unit"])
        sheet.name(f"{name}_taken", here, 4)
        sheet.name(f"{name}_kept", here, 6)
    _relied_on(sheet, case, HEADER_ROW + 2 + len(measured + assumed))


def _taken(estimate: str, low: str, high: str, is_readmissions: bool) -> str:
    end = f"IF(value_per_readmission<0,{high},{low})" if is_readmissions else low
    return f"IF(AND(cautious_effects=1,ISNUMBER({end})),{end},{estimate})"


def _is_kept(name: str, at: int) -> str:
    if name.startswith("lever_") or name == "assumed_baton_loss_dip":
        return '"no"'
    costs = f"MAX(B{at}:D{at})<0"
    if "avoided" in name:
        costs = f"IF(value_per_readmission<0,MIN(B{at}:D{at})>0,{costs})"
    return f'IF(OR(F{at}="yes",{costs}),"yes","no")'


def _belief(case: Case) -> dict[str, tuple[str, object, str]]:
    """How the measured effect on readmissions is weighed against earlier trials."""
    name = "measured_avoided_per_1000"
    effect, is_shrunk = case.effect(name), case.summary["trust"] is not None
    usual = case.usual_care["readmissions_per_1000"]
    margin, spread = f"({name}_high-{name})", "readmission_prior_spread*usual_care_per_1000"
    prior = "readmission_prior_mean*usual_care_per_1000"
    trust = (
        f"IF(AND(shrink_readmissions=1,ISNUMBER({name})),"
        f'IFERROR(({spread})^2/SUMSQ({spread},{margin}/1.96),0),"{_NONE}")'
    )

    def if_shrunk(formula: str, cached: object) -> Formula:
        return Formula(
            f'IF(ISNUMBER(trust),{formula},"{_NONE}")', cached if is_shrunk else None, _NONE
        )

    as_measured = _taken(name, f"{name}_low", f"{name}_high", True)
    return {
        "usual_care_per_1000": ("Usual care's readmissions per 1,000", usual, "count"),
        "trust": ("Trust in the pilot's figure", Formula(trust, effect["trust"], _NONE), "share"),
        "believed_avoided": (
            "Readmissions avoided per 1,000, as believed",
            if_shrunk(f"{prior}+trust*({name}-{prior})", effect["believed"]),
            "count",
        ),
        "believed_margin": (
            "Give or take",
            if_shrunk(
                f"{margin}*SQRT(trust)", is_shrunk and effect["believed_high"] - effect["believed"]
            ),
            "count",
        ),
        "avoided_per_1000_as_measured": (
            "What the forecast would take as measured",
            Formula(
                f"IF(ISNUMBER({name}),{as_measured},avoided_per_1000)",
                case.summary["avoided_per_1000_as_measured"],
                _NONE,
            ),
            "count",
        ),
    }


def _relied_on(sheet: Sheet, case: Case, first_row: int) -> None:
    summary = case.summary
    dip = "assumed_baton_loss_dip_taken"
    minutes = _first_number(
        "measured_minutes_saved_taken",
        "assumed_minutes_saved_taken",
        otherwise=_from_dip("lever_minutes_saved_taken", "minutes_per_lost_handoff"),
    )
    labour = _first_number(
        "measured_labour_cost_saved_taken",
        otherwise="IF(AND(COUNT(measured_minutes_saved_taken,assumed_minutes_saved_taken)=0,"
        f"COUNT({dip},lever_labour_cost_saved_taken)=2),{dip}*10*lever_labour_cost_saved_taken,"
        f'IF(ISNUMBER(minutes_saved),minutes_saved*labour_cost_per_hour/60,"{_NONE}"))',
    )
    avoided = _first_number(
        "measured_avoided_per_1000_taken",
        "assumed_readmissions_avoided_per_1000_taken",
        otherwise=_from_dip("lever_avoided_per_1000_taken", "readmissions_per_lost_handoff*1000"),
    )
    each = (
        "at_risk_share*readmission_cost"
        "-(1-at_risk_share)*(1-backfill_share)*readmission_margin+penalty_per_readmission"
    )
    rows: dict[str, tuple[str, object, str]] = {
        name: (label, Formula(formula, summary[name], _NONE), unit)
        for name, label, formula, unit in (
            ("minutes_saved", "Minutes saved per discharge", minutes, "minutes"),
            ("labour_cost_saved", "Labour cost saved per discharge", labour, "currency"),
            ("avoided_per_1000", "Readmissions avoided per 1,000", avoided, "count"),
            ("value_per_readmission", "Value of one avoided readmission", each, "currency"),
        )
    }
    model_cost = summary["model_cost_per_discharge"]
    has_effect = Formula(
        'IF(COUNT(minutes_saved,avoided_per_1000)>0,"yes","no")', "yes" if case.is_priced else "no"
    )
    rows |= _belief(case) | {
        "model_cost_per_discharge": (
            "Model cost per discharge",
            "unknown" if model_cost is None else model_cost,
            "factor",
        ),
        "has_effect": ("There is an effect to forecast", has_effect, "right"),
        "forecast_start": ("First month", case.months[0]["month_start"], "date"),
        "fte_hours_per_year": ("Hours in a full-time post", summary["fte_hours_per_year"], "whole"),
    }
    sheet.put(first_row, 0, "What the forecast relies on", "header indent")
    sheet.put(first_row, 1, None, "header")
    for row, (name, (label, value, unit)) in enumerate(rows.items(), first_row + 1):
        sheet.put(row, 0, label, "ruled indent")
        sheet.put(row, 1, value, f"ruled {unit}", name)
    for row, warning in enumerate(case.warnings, first_row + len(rows) + 2):
        sheet.paragraph(row, f"Warning: {warning}.", "alert")


def _first_number(*cells: str, otherwise: str) -> str:
    return "".join(f"IF(ISNUMBER({cell}),{cell}," for cell in cells) + otherwise + ")" * len(cells)


def _from_dip(lever: str, per_lost_handoff: str) -> str:
    dip = "assumed_baton_loss_dip_taken"
    per_dip = f"IF(ISNUMBER({lever}),10*{lever},handoffs_per_discharge*{per_lost_handoff})"
    return f'IF(ISNUMBER({dip}),{dip}*{per_dip},"{_NONE}")'
