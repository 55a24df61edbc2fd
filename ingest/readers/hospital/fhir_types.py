"""FHIR's data types: references, concepts and dates."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

Json = Mapping[str, Any]


class References:
    """Follows references among the resources of one bundle. Outside one, only ids are known."""

    def __init__(self, entries: list[Json]) -> None:
        self._resources: dict[str, Json] = {}
        for entry in entries:
            resource = entry["resource"]
            self._resources[f"{resource.get('resourceType')}/{resource.get('id')}"] = resource
            self._resources[(entry.get("fullUrl") or "").partition("/_history/")[0]] = resource
        self._resources.pop("", None)

    def resource(self, reference: Json | None, within: Json) -> Json:
        """What `reference` points at, or nothing if it is in another file."""
        url = (reference or {}).get("reference", "")
        if url.startswith("#"):
            return next((r for r in within.get("contained", ()) if r.get("id") == url[1:]), {})
        return self._found(url)

    def id(self, reference: Json | None) -> str | None:
        reference = reference or {}
        if url := reference.get("reference"):
            return self._found(url).get("id") or id_in(url)
        value: str | None = reference.get("identifier", {}).get("value")
        return value

    def _found(self, url: str) -> Json:
        """A reference may name a version, and the server, where its target's entry does not."""
        plain = url.partition("/_history/")[0]
        return self._resources.get(plain) or self._resources.get(
            "/".join(plain.split("/")[-2:]), {}
        )


def id_in(url: str) -> str:
    """The id in `Patient/1`, a full or versioned URL, `urn:uuid:1` or `Patient?identifier=a|1`."""
    return re.split(r"[/|=]|urn:uuid:", url.partition("/_history/")[0])[-1]


def codings(concept: Any) -> list[Json]:
    """The codings of a concept, a list of concepts, a lone coding or a bare code."""
    if isinstance(concept, list):
        return [coding for each in concept for coding in codings(each)]
    if isinstance(concept, str):
        return [{"code": concept}]
    if not concept:
        return []
    return list(concept.get("coding", [concept] if "code" in concept else []))


def codes_of(concept: Any) -> set[str]:
    return {coding["code"] for coding in codings(concept) if coding.get("code")}


def words(concept: Json | None) -> str | None:
    texts = [(concept or {}).get("text"), *(coding.get("display") for coding in codings(concept))]
    return next(filter(None, texts), None)


def standard_code(concept: Any) -> str | None:
    """HL7's or the NUBC's code. A vendor's own code means nothing outside, so then its words."""
    found = codings(concept)
    # The NUBC's go first, because only they tell an acute transfer from any other.
    for system in (r"nubc|\.113883\.6\.301\.5$", r"hl7\.org(?!.*NullFlavor)|^$"):
        for coding in found:
            if coding.get("code") and re.search(system, coding.get("system", "")):
                return str(coding["code"])
    texts = [concept.get("text") or concept.get("display")] if isinstance(concept, dict) else []
    texts += [coding.get(field) for field in ("display", "code") for coding in found]
    return next(filter(None, texts), None)


def whole_date(date: str | None) -> str | None:
    """FHIR allows a year or a month alone. Its first day stands for it."""
    if date and re.fullmatch(r"\d{4}(-\d\d)?", date):
        return f"{date}-01-01"[:10]
    return date


def version_of(resource: Json) -> str | None:
    """Text that sorts as a resource's versions do. Only a counting `versionId` has an order."""
    meta = resource.get("meta", {})
    number, time = str(meta.get("versionId", "")), meta.get("lastUpdated", "")
    if time:
        moment = datetime.fromisoformat(whole_date(time) or "")
        time = f"{moment.astimezone(UTC) if moment.tzinfo else moment:%Y-%m-%dT%H:%M:%S.%f}"
    return f"{time} {number.zfill(12) if number.isdecimal() else ''}".strip() or None
