"""Medicare's claims and beneficiary summaries: DE-SynPUF, RIF and limited data sets."""

import re
from collections.abc import Iterator

from ingest.readers.cells import Cells, columns_in, first_of, rows_of
from ingest.readers.hospital import codes
from ingest.records import Note, Record, Row
from ingest.source import Source
from ingest.wording import counted

_PATIENT_IDS = ("desynpuf_id", "bene_id", "desy_sort_key", "dsysrtky")
_CLAIM_IDS = ("clm_id", "claim_no")
_BIRTH_DATES = ("bene_birth_dt", "dob_dt")
_DIAGNOSIS = re.compile(r"icd9?_dgns_cd_?(\d{1,2})")
_STILL_A_PATIENT = "30"

# By the first digit of NCH_CLM_TYPE_CD.
_CLASSES = {
    "1": "home health",
    "2": "snf",
    "3": "snf",
    "4": "outpatient",
    "5": "hospice",
    "6": "inpatient",
}
# A provider's number says what it is: by its last four digits, or for a unit by its third place.
_NOT_ACUTE = {
    "hospice": r"1[5-7]\d\d",
    "inpatient non-acute": r"199\d",
    "inpatient long term acute care": r"2[0-2]\d\d",
    "inpatient rehabilitation": r"30(2[5-9]|[3-9]\d)|[RT]\w{3}",
    "inpatient psych": r"4[0-4]\d\d|[MS]\w{3}",
    "snf": r"5\d{3}|6[0-4]\d\d|[UWYZ]\w{3}",
}
_SEXES = {"1": "male", "2": "female"}
_RACES = {
    "1": "white",
    "2": "black",
    "3": "other",
    "4": "asian",
    "5": "hispanic",
    "6": "north american native",
}


def recognises(source: Source) -> bool:
    columns = columns_in(source)
    if columns.isdisjoint(_PATIENT_IDS):
        return False
    if columns.isdisjoint(_CLAIM_IDS):
        return not columns.isdisjoint(_BIRTH_DATES)
    return "clm_admsn_dt" in columns


def read(source: Source) -> Iterator[Record]:
    if source.has_columns("clm_admsn_dt"):
        return _encounters(source)
    return (Row("patients", _patient(cells), line) for line, cells in rows_of(source))


def _encounters(source: Source) -> Iterator[Record]:
    claims = _claims(source)
    final = {_stay(row) for row in claims if row.cells["disposition"] != _STILL_A_PATIENT}
    interim = 0
    for row in claims:
        # A long stay is billed in parts. Left open, a part would keep the stay from ever ending.
        if row.cells["disposition"] == _STILL_A_PATIENT and _stay(row) in final:
            interim += 1
            key = {"encounter_id": row.cells["encounter_id"], "is_deleted": True}
            yield Row("encounters", key, row.line)
        else:
            yield row
    if interim:
        yield Note(f"Left out {counted(interim, 'interim claim')}: each stay has its final one.")


def _claims(source: Source) -> list[Row]:
    """One row per claim, which a file repeats for each segment or revenue line."""
    usual_class = "snf" if "snf" in source.stem.lower() else "inpatient"
    lowest: dict[str | int, tuple[str, Row]] = {}
    for line, cells in rows_of(source):
        claim = first_of(cells, *_CLAIM_IDS) or line
        segment = cells.get("segment", "").zfill(4)
        if claim not in lowest or segment < lowest[claim][0]:
            lowest[claim] = segment, Row("encounters", _encounter(cells, usual_class), line)
    return [row for _, row in lowest.values()]


def _stay(row: Row) -> tuple[object, ...]:
    return row.cells["patient_id"], row.cells["facility"], row.cells["admitted_at"]


def _encounter(cells: Cells, usual_class: str) -> dict[str, object]:
    status = codes.discharge_status(cells.get("ptnt_dschrg_stus_cd"))
    end = first_of(cells, "nch_bene_dschrg_dt", "clm_thru_dt")
    return _patient(cells) | {
        "encounter_id": first_of(cells, *_CLAIM_IDS),
        "admitted_at": first_of(cells, "clm_admsn_dt", "clm_from_dt"),
        "discharged_at": None if status == _STILL_A_PATIENT else end,
        "encounter_class": _class(cells, usual_class),
        "disposition": status,
        "planned": codes.is_planned(cells.get("clm_ip_admsn_type_cd")),
        "facility": _provider(cells),
        "payer": "Medicare",
        "diagnoses": _diagnoses(cells),
        **codes.added(cells),
    }


def _provider(cells: Cells) -> str | None:
    """The first nine states' numbers begin with a zero, which a spreadsheet drops."""
    number = first_of(cells, "prvdr_num", "provider")
    return f"0{number}" if number and len(number) == 5 and number[0] != "0" else number


def _class(cells: Cells, usual_class: str) -> str:
    claim_type = cells.get("nch_clm_type_cd")
    claimed = _CLASSES.get(claim_type[0], claim_type) if claim_type else usual_class
    # DE-SynPUF's providers are scrambled.
    if claimed != "inpatient" or "desynpuf_id" in cells:
        return claimed
    ending = (_provider(cells) or "")[2:].upper()
    return next((name for name, form in _NOT_ACUTE.items() if re.fullmatch(form, ending)), claimed)


def _diagnoses(cells: Cells) -> str:
    numbered = {int(m[1]): code for c, code in cells.items() if (m := _DIAGNOSIS.fullmatch(c))}
    listed = [cells.get("prncpal_dgns_cd"), *(numbered[place] for place in sorted(numbered))]
    return "|".join(dict.fromkeys(filter(None, listed)))


def _patient(cells: Cells) -> dict[str, object]:
    sex = first_of(cells, "bene_sex_ident_cd", "sex_ident_cd", "gndr_cd", "sex_cd")
    return {
        "patient_id": first_of(cells, *_PATIENT_IDS),
        # A limited data set has an age band in DOB_DT.
        "birth_date": born if len(born := first_of(cells, *_BIRTH_DATES) or "") > 1 else None,
        "sex": _SEXES.get(sex or ""),
        "race": _RACES.get(first_of(cells, "bene_race_cd", "race_cd") or ""),
    }
