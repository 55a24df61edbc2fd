"""HL7 v2 ADT messages. Each becomes an event, and the build applies a visit's events in order."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ingest import limits
from ingest.errors import InputError
from ingest.readers.hospital import codes
from ingest.readers.hospital.hl7_message import ERASED, Message
from ingest.records import Note, Record, Reject, Row
from ingest.source import WRONG_SHAPE, Source, wrong_shape

# A header, after any framing of the wire protocol, and its separators.
_START = re.compile(r"(?:\A|[\r\n])[\x0b\ufeff ]*(?:MSH|FHS|BHS)([^\w\s])[^\w\s]{4,5}\1")
_SEGMENTS = {"MSH", "EVN", "PID", "MRG", "PV1", "DG1", "PR1", "IN1"}
_VISIT_EVENTS = {f"A{n:02}" for n in (1, 2, 3, 4, 5, 6, 7, 8, 11, 12, 13, 38, 44, 45)}
_PATIENT_MERGES = {"A18", "A30", "A34", "A36", "A39", "A40", "A46", "A47"}
_VISIT_MERGES = {"A35", "A36", "A41", "A42", "A49", "A50"}
_PATIENT_EVENTS = {"A28", "A31"}
_READ = _VISIT_EVENTS | _PATIENT_MERGES | _VISIT_MERGES | _PATIENT_EVENTS
# HL7's own one-letter classes that the setting cannot list, as they mean other things elsewhere.
_CLASSES = {"P": "preadmit", "R": "outpatient", "B": "obstetrics", "N": "other", "C": "other"}


def recognises(source: Source) -> bool:
    return not source.first and bool(
        _START.search(source.head[:4096].replace(b"\0", b"").decode(errors="ignore"))
    )


def read(source: Source) -> Iterator[Record]:
    if source.options.replace:
        raise InputError("messages say what changed, and are no whole table. Leave out --replace.")
    left_out: Counter[str] = Counter()
    patients = _Patients()
    for line, text in _messages(source):
        try:
            yield from list(_records(line, Message(text), source, patients, left_out))
        except WRONG_SHAPE as error:
            yield Reject(line, wrong_shape(error), text)
    yield from patients.rows()
    for what, count in sorted(left_out.items()):
        yield Note(f"Left out {what}: {count:,}.")


def _messages(source: Source) -> Iterator[tuple[int, str]]:
    """Each message's line, and the segments that are read, ended as the parser needs."""
    start, segments = 0, list[str]()
    with source.open_text() as text:
        for line, raw in enumerate(iter(lambda: text.readline(limits.TABLE_ROW_BYTES), ""), 1):
            if len(raw) == limits.TABLE_ROW_BYTES or len(segments) > limits.COLUMNS:
                raise InputError(f"line {line}: the message is over the limit. Export it again.")
            segment = raw.strip("\r\n\x0b\x1c\x1a\ufeff ")
            if segment.startswith("MSH"):
                if segments:
                    yield start, "\r".join(segments)
                start, segments = line, []
            if start and segment[:3] in _SEGMENTS:
                segments.append(segment)
    if segments:
        yield start, "\r".join(segments)


class _Patients:
    """Nearly every message repeats its patient, so each is kept once, with the newest details."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[int, dict[str, tuple[str, str]]]] = {}

    def note(self, line: int, patient_id: str, time: str, **cells: str | None) -> None:
        _, known = self._known.setdefault(patient_id, (line, {}))
        for column, cell in cells.items():
            if cell and cell != ERASED and (time, cell) > known.get(column, ("", "")):
                known[column] = time, cell

    def rows(self) -> Iterator[Row]:
        for patient_id, (line, known) in self._known.items():
            cells = {column: cell for column, (_, cell) in known.items()}
            if cells:
                yield Row("patients", {"patient_id": patient_id, **cells}, line)


def _records(
    line: int, message: Message, source: Source, patients: _Patients, left_out: Counter[str]
) -> Iterator[Record]:
    kind, event = message.get("MSH", 9), message.get("MSH", 9, 2) or message.get("EVN", 1)
    if not kind:
        yield Reject(line, "its header names no type of message (MSH-9).", message.text)
        return
    if kind != "ADT" or event not in _READ:
        name = (
            f"{kind}^{event}" if re.fullmatch(r"\w{3}", f"{event}") and len(kind) == 3 else "other"
        )
        left_out[f"messages of the type {name}"] += 1
        return
    time = message.time("EVN", 2) or message.time("MSH", 7) or ""
    header = {"trigger_event": event, "message_at": time, "message_id": message.get("MSH", 10)}
    wanted = {ours: theirs.upper() for theirs, ours in source.options.map.items()}
    # A merge may repeat its group of segments, once for each pair.
    for group in message.groups():
        patient_id = group.identifier("PID", 3, wanted.get("patient_id")) or group.get("PID", 2)
        encounter_id = _visit_id(group, ("PV1", 19), ("PID", 18), wanted)
        old_visit = _visit_id(group, ("MRG", 5), ("MRG", 3), wanted, new=group)
        old_patient = group.identifier("MRG", 1, wanted.get("patient_id")) or group.get("MRG", 4)
        if not patient_id or (event in _VISIT_EVENTS and not (encounter_id or old_visit)):
            lacks = "visit (PV1-19 or PID-18)" if patient_id else "patient (PID-3)"
            yield Reject(line, f"it names no {lacks}.", message.text)
            continue
        patients.note(line, patient_id, time, **_patient(group))
        if event in _PATIENT_MERGES and old_patient and old_patient != patient_id:
            patients.note(line, old_patient, time, merged_into=patient_id)
        about = {**header, "patient_id": patient_id}
        if event in _VISIT_MERGES and old_visit and encounter_id and old_visit != encounter_id:
            yield Row(
                "adt_events", {**about, "encounter_id": old_visit, "renamed_to": encounter_id}, line
            )
        elif event in ("A44", "A45"):
            yield Row("adt_events", {**about, "encounter_id": old_visit or encounter_id}, line)
        elif event in _VISIT_EVENTS:
            yield Row("adt_events", {**about, "encounter_id": encounter_id, **_visit(group)}, line)
            for procedure in group.each("PR1"):
                system = (procedure.get("PR1", 3, 3) or procedure.get("PR1", 2) or "I").upper()
                if (code := procedure.get("PR1", 3)) and system.startswith("I"):
                    yield Row(
                        "procedures", {"encounter_id": encounter_id, "procedure_code": code}, line
                    )


def _visit_id(
    group: Message,
    visit: tuple[str, int],
    account: tuple[str, int],
    wanted: dict[str, str],
    new: Message | None = None,
) -> str | None:
    """The visit's number, or else its account's. An old id is of the same sort as the `new` one."""
    is_by_account = wanted.get("encounter_id") in ("PID-18", "ACCOUNT")
    if is_by_account or not (new or group).get("PV1", 19):
        return group.get(*account) or (None if is_by_account else group.get(*visit))
    return group.get(*visit)


def _patient(group: Message) -> dict[str, Any]:
    return {
        "birth_date": group.date("PID", 7),
        "sex": group.get("PID", 8),
        "race": group.words("PID", 10),
        "language": group.words("PID", 15),
        "death_date": group.date("PID", 29),
    }


def _visit(group: Message) -> dict[str, Any]:
    patient_class, admission = group.get("PV1", 2), group.get("PV1", 4)
    planned = codes.is_planned_in_words(group.words("PV1", 4))
    cells = {
        "happened_at": group.time("EVN", 6),
        "admitted_at": group.time("PV1", 44),
        "discharged_at": group.time("PV1", 45),
        "encounter_class": _CLASSES.get(patient_class or "", patient_class),
        "disposition": codes.discharge_status(group.get("PV1", 36)),
        "planned": codes.is_planned(admission) if planned is None else planned,
        "facility": group.get("PV1", 3, 4) or group.get("PV1", 39) or group.get("MSH", 4),
        "unit": group.get("PV1", 3),
        "payer": group.get("IN1", 4) or group.get("PV1", 20),
        "diagnoses": _diagnoses(group),
    }
    emptied = [name for name, cell in cells.items() if cell == ERASED]
    emptied += ["planned"] if admission == ERASED else []
    return {**cells, **dict.fromkeys(emptied), "emptied_columns": "|".join(emptied)}


def _diagnoses(group: Message) -> str:
    """The final ones before the others, each by priority, in which 0 is unranked."""
    ranked = []
    for place, segment in enumerate(group.each("DG1")):
        system = (segment.get("DG1", 3, 3) or segment.get("DG1", 2) or "I").upper()
        code = segment.get("DG1", 3) if system.startswith("I") else segment.get("DG1", 3, 4)
        priority = segment.get("DG1", 15) or ""
        if code and code != ERASED:
            rank = int(priority) if priority.isdecimal() and int(priority) else 1_000
            ranked.append((segment.get("DG1", 6) != "F", rank, place, code))
    return "|".join(dict.fromkeys(code for *_, code in sorted(ranked)))
