"""Codes and columns that several extracts share."""

import re

from ingest.readers.cells import Cells

ADDED = ("disposition", "planned", "facility", "unit", "payer", "risk_band", "is_deleted")

# UB-04 type of admission: emergency, urgent, elective, newborn and trauma.
_IS_PLANNED = {"1": False, "2": False, "3": True, "4": False, "5": False}
# HL7's: elective, accident, emergency, labour, newborn and urgent. Its "routine" may be either.
_IS_PLANNED |= {"C": True, "A": False, "E": False, "L": False, "N": False, "U": False}


def added(cells: Cells) -> Cells:
    """Columns of ours that someone has joined on to an extract. They win over the extract's."""
    return {column: cells[column] for column in ADDED if column in cells}


def is_planned(admission_type: str | None) -> bool | None:
    return _IS_PLANNED.get((admission_type or "").lstrip("0"))


def is_planned_in_words(admission_type: str | None) -> bool | None:
    text = (admission_type or "").lower()
    if re.search(r"\b(un|non\W?|not )(elective|planned|scheduled)", text):
        return False
    if re.search("elective|planned|scheduled", text):
        return True
    return False if re.search("emergen|urgent|trauma|newborn", text) else None


def discharge_status(code: str | None) -> str | None:
    """A UB-04 discharge status has two digits, which a spreadsheet or a server may have cut."""
    return code.zfill(2) if code and code.isdigit() else code


def icd_version(system: str | None) -> int | None:
    """9 or 10 if this names a system of ICD diagnoses, by word, URL or OID."""
    name = (system or "").lower()
    if "pcs" in name:
        return None
    if re.search(r"icd-?_?10|\.113883\.6\.(90|3)$", name):
        return 10
    return 9 if re.search(r"icd-?_?9|\.113883\.6\.(103|2|42)$", name) else None
