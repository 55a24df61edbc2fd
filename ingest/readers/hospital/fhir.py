"""FHIR R4: bundles of any type, bulk-export NDJSON, and single resources."""

import re
from collections import Counter
from collections.abc import Iterator

from ingest.readers.hospital import codes
from ingest.readers.hospital.fhir_chart import Chart
from ingest.readers.hospital.fhir_export import Export, entries_in
from ingest.readers.hospital.fhir_types import (
    Json,
    References,
    codes_of,
    codings,
    id_in,
    standard_code,
    version_of,
    whole_date,
    words,
)
from ingest.records import Note, Record, Reject, Row, to_json
from ingest.source import WRONG_SHAPE, Source, wrong_shape

_NEVER_HAPPENED = ("cancelled", "entered-in-error")
_UNDER_WAY = ("arrived", "triaged", "in-progress", "onleave", "on-hold")
_INPATIENT = ("imp", "acute", "inpatient")
_EPICS_PATIENT_CLASS = ".698084.10110"
_EPICS_ADMISSION_TYPE = ".698084.18875"
# From HL7's ActPriority and SNOMED CT.
_ELECTIVE = {"EL", "103390000"}
_URGENT = {"EM", "UR", "S", "A", "25876001", "103391001"}


def recognises(source: Source) -> bool:
    return isinstance(source.first.get("resourceType"), str)


def read(source: Source) -> Iterator[Record]:
    left_out: Counter[str] = Counter()
    export = Export(source)
    chart = Chart(left_out, export)

    def translate(line: int, document: Json) -> Iterator[Record]:
        entries = list(entries_in(document))
        stale = {id(entry) for entry in entries if export.is_stale(entry.get("resource", {}))}
        if stale:
            left_out["older versions of a resource"] += len(stale)
            entries = [entry for entry in entries if id(entry) not in stale]
        references = References([entry for entry in entries if "resource" in entry])
        for entry in entries:
            try:
                yield from _records(line, entry, references, chart, left_out)
            except WRONG_SHAPE as error:
                yield Reject(line, wrong_shape(error), to_json(entry))

    yield from map(export.with_mapped_ids, source.each(translate))
    yield from map(export.with_mapped_ids, chart.standing.rows())
    yield from export.notes()
    for what, count in sorted(left_out.items()):
        yield Note(f"Left out {what}: {count:,}.")


def _records(
    line: int, entry: Json, references: References, chart: Chart, left_out: Counter[str]
) -> Iterator[Row]:
    if "resource" not in entry:
        request = entry["request"]
        if request.get("method") == "DELETE" and re.search(r"(^|/)Encounter/", request["url"]):
            yield _retraction(line, id_in(request["url"]))
        return
    resource = entry["resource"]
    if resource["resourceType"] == "Patient":
        yield from _patients(line, resource, references, left_out)
    elif resource["resourceType"] != "Encounter":
        yield from chart.read(line, resource, references)
    elif resource.get("status") in _NEVER_HAPPENED:
        yield _retraction(line, resource["id"], version_of(resource))
    else:
        cells = _encounter(resource, references)
        # A stay with no start is an error to report. A phone call with none is commonplace.
        is_dated = cells["admitted_at"] or str(cells["encounter_class"]).lower() in _INPATIENT
        if is_dated and resource.get("status") != "planned":
            yield Row("encounters", cells, line)
        else:
            left_out["encounters that are only planned or have no date"] += 1


def _retraction(line: int, encounter_id: str, version: str | None = None) -> Row:
    cells = {"encounter_id": encounter_id, "source_version": version, "is_deleted": True}
    return Row("encounters", cells, line)


def _encounter(encounter: Json, references: References) -> dict[str, object]:
    # The second names are R5's.
    period = encounter.get("period") or encounter.get("actualPeriod") or {}
    stay = encounter.get("hospitalization") or encounter.get("admission") or {}
    provider = encounter.get("serviceProvider", {})
    return {
        "encounter_id": encounter.get("id"),
        "patient_id": references.id(encounter.get("subject")),
        "admitted_at": period.get("start"),
        "discharged_at": None if encounter.get("status") in _UNDER_WAY else period.get("end"),
        "encounter_class": _class(encounter),
        "disposition": codes.discharge_status(standard_code(stay.get("dischargeDisposition"))),
        "planned": _is_planned(encounter),
        "facility": provider.get("display")
        or references.resource(provider, encounter).get("name")
        or references.id(provider),
        "diagnoses": _diagnoses(encounter, references),
        "part_of": references.id(encounter.get("partOf")),
        "source_version": version_of(encounter),
    }


def _is_planned(encounter: Json) -> bool | None:
    """From the priority. Epic gives none, and has the type of admission among the types."""
    priority = encounter.get("priority")
    if known := codes_of(priority) & (_ELECTIVE | _URGENT):
        return bool(known & _ELECTIVE)
    answers = [codes.is_planned_in_words(words(priority))]
    for coding in codings([priority, encounter.get("type")]):
        system = coding.get("system", "")
        if system.endswith(_EPICS_ADMISSION_TYPE):
            answers.append(codes.is_planned_in_words(coding.get("display")))
        elif re.search(r"v2[-/]0007$|PriorityTypeOfAdmitOrVisit$", system):
            answers.append(codes.is_planned(coding.get("code")))
    return next((answer for answer in answers if answer is not None), None)


def _class(encounter: Json) -> str:
    """Epic's `class` is "Admission" for an emergency visit too. A `type` tells them apart."""
    for coding in codings(encounter.get("type")):
        if coding.get("system", "").endswith(_EPICS_PATIENT_CLASS) and coding.get("display"):
            return str(coding["display"])
    return standard_code(encounter.get("class")) or "unknown"


def _diagnoses(encounter: Json, references: References) -> str:
    ranked = sorted(encounter.get("diagnosis", ()), key=lambda each: each.get("rank", 1_000))
    conditions = [each["condition"] for each in ranked if isinstance(each.get("condition"), dict)]
    concepts = [references.resource(each, encounter).get("code") for each in conditions]
    found = codings([*concepts, *encounter.get("reasonCode", ())])
    icd = (coding.get("code") for coding in found if codes.icd_version(coding.get("system")))
    return "|".join(dict.fromkeys(filter(None, icd)))


def _patients(
    line: int, patient: Json, references: References, left_out: Counter[str]
) -> Iterator[Row]:
    """Either record of a merge may be the one that says so."""
    cells = _patient(patient)
    for link in patient.get("link", ()):
        other, kind = link.get("other", {}), link.get("type")
        if "RelatedPerson/" in other.get("reference", "") or not (other_id := references.id(other)):
            continue
        if kind == "replaces":
            yield Row("patients", {"patient_id": other_id, "merged_into": patient["id"]}, line)
        # `replace` is DSTU2's word.
        elif kind in ("replaced-by", "replace", "refer"):
            cells["merged_into"] = other_id
        else:
            left_out["links between patients that are no merge (see also)"] += 1
    yield Row("patients", cells, line)


def _patient(patient: Json) -> dict[str, object]:
    spoken = sorted(patient.get("communication", ()), key=lambda each: not each.get("preferred"))
    language = spoken[0].get("language") if spoken else None
    return {
        "patient_id": patient.get("id"),
        "birth_date": whole_date(patient.get("birthDate")),
        "sex": patient.get("gender"),
        "race": _race(patient),
        "language": words(language) or standard_code(language),
    }


def _race(patient: Json) -> str | None:
    """From US Core's extension: its one category, else its text."""
    for extension in patient.get("extension", ()):
        if extension.get("url", "").endswith("us-core-race"):
            parts = extension.get("extension", ())
            categories = [p.get("valueCoding", {}) for p in parts if p["url"] == "ombCategory"]
            if len(categories) > 1:
                return "multiple"
            texts = [c.get("display") for c in categories] + [p.get("valueString") for p in parts]
            return next(filter(None, texts), words(extension.get("valueCodeableConcept")))
    return None
