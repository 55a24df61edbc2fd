"""The code lists of CMS's planned-readmission rule, as AHRQ and the Tuva Project publish them."""

from collections.abc import Iterator

from ingest.columns import snake
from ingest.errors import InputError
from ingest.readers.cells import Cells, columns_in, rows_of
from ingest.records import Record, Row
from ingest.source import Source

# The column of codes, the column of their CCS categories, and the list that they make.
_MAPS = (
    ("icd_10_cm_code", "ccs_category", "ccs_of_icd10_diagnoses"),
    ("icd_10_pcs_code", "ccs_category", "ccs_of_icd10_procedures"),
    ("icd_10_cm", "ccs_diagnosis_category", "ccs_of_icd10_diagnoses"),
    ("icd_10_pcs", "ccs_procedure_category", "ccs_of_icd10_procedures"),
)
# CMS's tables share their columns, so only a word in the file's name tells them apart.
_RULES = (
    ("ccs_diagnosis_category", "always_planned", "always_planned_diagnosis_ccs"),
    ("ccs_procedure_category", "always_planned", "always_planned_procedure_ccs"),
    ("ccs_procedure_category", "potentially_planned", "potentially_planned_procedure_ccs"),
    ("icd_10_pcs", "potentially_planned", "potentially_planned_procedure_icd10"),
    ("ccs_diagnosis_category", "acute", "acute_diagnosis_ccs"),
    ("icd_10_cm", "acute", "acute_diagnosis_icd10"),
    ("ccs_diagnosis_category", "exclusion", "excluded_diagnosis_ccs"),
)
# AHRQ gives its two ICD-9 files one header, and names them $dxref and $prref.
_ICD_9 = (("dx", "ccs_of_icd9_diagnoses"), ("prref", "ccs_of_icd9_procedures"))
_CODE_TYPES = {"diagnosis": "diagnoses", "procedure": "procedures"}


def recognises(source: Source) -> bool:
    columns = columns_in(source)
    # A hospital's own extract may carry a CCS category beside its many other columns.
    is_list = len(columns) <= 4 and not any(column.endswith("_id") for column in columns)
    return (
        _has_both_maps(source)
        or source.has_columns("icd_9_cm_code", "ccs_category")
        or any(source.has_columns(code, ccs) for code, ccs, _ in _MAPS)
        or (is_list and "description" in columns and any(rule[0] in columns for rule in _RULES))
    )


def read(source: Source) -> Iterator[Record]:
    code, ccs, name = ("code", "ccs", None) if _has_both_maps(source) else _layout(source)
    for line, quoted in rows_of(source):
        # AHRQ pads its codes, inside single quotes.
        cells = {column: cell.strip("' ") for column, cell in quoted.items()}
        if cells.get(code):
            row = {"value_set": name or _map_of(cells), "code": cells[code], "ccs": cells.get(ccs)}
            yield Row("value_sets", row, line)


def _has_both_maps(source: Source) -> bool:
    return source.has_columns("code_type", "icd_version", "code", "ccs")


def _map_of(cells: Cells) -> str:
    code_type = cells.get("code_type", "").lower()
    return f"ccs_of_icd{cells.get('icd_version')}_{_CODE_TYPES.get(code_type, code_type)}"


def _layout(source: Source) -> tuple[str, str, str]:
    title, given = snake(source.stem), source.options.set.get("value_set")
    found = [layout for layout in _MAPS if source.has_columns(*layout[:2])]
    found += [
        ("icd_9_cm_code", "ccs_category", name)
        for word, name in _ICD_9
        if source.has_columns("icd_9_cm_code") and (word in title or name == given)
    ]
    found += [
        (code, "", name)
        for code, word, name in _RULES
        if source.has_columns(code) and (word in title or name == given)
    ]
    if not found:
        raise InputError(
            "its name does not say which list of codes it is. Add --set value_set=NAME; "
            "`baton template value_sets` gives the names."
        )
    return found[0]
