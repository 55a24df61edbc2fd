"""Looks things up across a FHIR export, which often has one file for each type of resource."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cached_property

from ingest.columns import squeezed
from ingest.errors import InputError
from ingest.readers.hospital.fhir_types import Json, codes_of, id_in, version_of, words
from ingest.records import Note, Record, Row
from ingest.source import WRONG_SHAPE, Source

_ID_COLUMNS = {"patient_id": "Patient", "encounter_id": "Encounter"}
_LINKS = {"merged_into": "patient_id", "part_of": "encounter_id"}
_FIRST_TYPE = re.compile(rb'"resourceType"\s*:\s*"(?!Bundle")(\w+)"')


def entries_in(document: Json) -> Iterator[Json]:
    """A bundle's entries at any depth, or a lone resource as one."""
    return _entries({"resource": document})


def _entries(entry: Json) -> Iterator[Json]:
    resource = entry.get("resource")
    if resource is None:
        yield {"request": entry.get("request", {})}
    elif resource.get("resourceType") == "Bundle":
        inners = resource.get("entry", ())
        # A history lists the newest first.
        for inner in reversed(inners) if resource.get("type") == "history" else inners:
            yield from _entries(inner)
    elif "id" not in resource and "fullUrl" in entry:
        yield {**entry, "resource": {**resource, "id": id_in(entry["fullUrl"])}}
    else:
        yield entry


class Export:
    """A file and its neighbours. They are opened only for what the file itself does not say."""

    def __init__(self, source: Source) -> None:
        self._source = source
        mapping = source.options.map.items()
        self._wanted = {ours: theirs for theirs, ours in mapping if ours in _ID_COLUMNS}
        self._indexes: dict[tuple[str, bool], dict[str, str | None]] = {}
        self._unmapped: dict[str, set[str]] = defaultdict(set)

    def medication(self, resource_id: str | None) -> str | None:
        return self._look_up("Medication", resource_id, lambda found: words(found.get("code")))

    def is_stale(self, resource: Json) -> bool:
        """Whether the file also holds a newer version."""
        newest = self._newest.get((resource.get("resourceType"), resource.get("id")))
        return newest is not None and (version_of(resource) or newest) < newest

    @cached_property
    def _newest(self) -> dict[tuple[str | None, str | None], str]:
        """A first version supersedes nothing, so most resources take no memory here."""
        newest: dict[tuple[str | None, str | None], str] = {}
        has_versions = b"versionId" in self._source.head or b"lastUpdated" in self._source.head
        for _, document in self._source.json_values() if has_versions else ():
            with suppress(*WRONG_SHAPE):
                for resource in (entry.get("resource", {}) for entry in entries_in(document)):
                    is_first = resource.get("meta", {}).get("versionId") == "1"
                    if "id" in resource and not is_first and (version := version_of(resource)):
                        key = resource["resourceType"], resource["id"]
                        newest[key] = max(version, newest.get(key, version))
        return newest

    def with_mapped_ids(self, record: Record) -> Record:
        """After `--map MRN=patient_id`, a patient is known by that identifier in every row."""
        if not isinstance(record, Row) or not self._wanted:
            return record
        ids = {
            column: self._mapped(_LINKS.get(column, column), cell)
            for column, cell in record.cells.items()
            if cell and _LINKS.get(column, column) in self._wanted
        }
        return Row(record.kind, {**record.cells, **ids}, record.line)

    def notes(self) -> Iterator[Note]:
        for column, ids in self._unmapped.items():
            yield Note(
                f"{_ID_COLUMNS[column]} resources that keep their own id, as no file of this "
                f"folder gives them an identifier {self._wanted[column]}: {len(ids):,}."
            )

    def _mapped(self, column: str, resource_id: str) -> str:
        name = self._wanted[column]
        value = self._look_up(_ID_COLUMNS[column], resource_id, lambda r: _identifier(r, name))
        if not value:
            self._unmapped[column].add(resource_id)
        return value or resource_id

    def _look_up(
        self, type: str, resource_id: str | None, describe: Callable[[Json], str | None]
    ) -> str | None:
        for is_own in (True, False):
            if (type, is_own) not in self._indexes:
                index = self._indexes[type, is_own] = {}
                for source in [self._source] if is_own else self._neighbours_with(type):
                    index.update(_described(source, type, describe))
            if resource_id in self._indexes[type, is_own]:
                return self._indexes[type, is_own][resource_id]
        return None

    def _neighbours_with(self, type: str) -> Iterator[Source]:
        for source in self._source.neighbours():
            # What is wrong with another file is reported when that file is loaded.
            with closing(source), suppress(InputError, OSError):
                if (first := _FIRST_TYPE.search(source.head)) and first[1].decode() == type:
                    yield source


def _described(
    source: Source, type: str, describe: Callable[[Json], str | None]
) -> Iterator[tuple[str, str | None]]:
    for _, document in source.json_values():
        with suppress(*WRONG_SHAPE):
            for entry in entries_in(document):
                resource = entry.get("resource", {})
                if resource.get("resourceType") == type and isinstance(resource.get("id"), str):
                    yield resource["id"], describe(resource)


def _identifier(resource: Json, name: str) -> str | None:
    """The one with this system, or with this for the code or the words of its type."""
    # MR is HL7's code for a medical record number.
    wanted = {"mrn", "mr"} if squeezed(name) == "mrn" else {squeezed(name)}
    for identifier in resource.get("identifier", ()):
        kind = identifier.get("type")
        names = filter(None, (identifier.get("system"), words(kind), *codes_of(kind)))
        if identifier.get("use") != "old" and not wanted.isdisjoint(map(squeezed, names)):
            value: str | None = identifier.get("value")
            return value
    return None
