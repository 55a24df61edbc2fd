"""What the scripted model can make out of a conversation. It is just enough for the pack."""

import re
from difflib import get_close_matches
from functools import cache

EMERGENCIES = {
    "chest pain": "chest pain|dolor de pecho",
    "back pain": "back pain",
    "slurred speech": "slurred speech",
    "weakness": "weakness",
    "lip swelling": "lip swelling",
    "tongue swelling": "tongue swelling",
    "confusion": "confused|confusion",
    "unresponsive": "unresponsive",
    "seizure": "seizure|convulsión",
    "ketones": "ketones",
    "pink froth": "froth",
    "panting": "panting",
    "sudden onset": "hammer",
    "defibrillator shocks": "defibrillator",
}
WARNINGS = {
    "shortness of breath": "shortness of breath|short of breath|falta el aire",
    "blurred vision": "blurred vision",
    "headache": "headache",
    "syncope": "fainting|fainted",
    "dizziness": "dizziness|dizzy|mareo",
    "edema": "swollen|(?<=no )swelling",
    "vomiting": "vomiting|vómito",
    "diarrhea": "diarrhea",
    "nausea": "nausea",
    "fever": "fever",
    "foot ulcer": "open sore|llaga",
    "black stools": "stools",
    "night sweats": "night sweats",
    "wrong pen": "wrong pen",
    "double dose": "double dose",
    "ran out": "ran out",
    "pregnant": "pregnant",
}
FINDINGS = EMERGENCIES | WARNINGS | {"cough": "cough"}
RISKY_DRUGS = ["ibuprofen", "naproxen", "prednisone", "pseudoephedrine"]
READINGS = {
    "Blood pressure": r"(\d{2,3})(?:/| over | sobre )(\d{2,3})",
    "Weight": r"(\d{2,3}(?:,\d)?) (lb|pounds|libras|kg)",
    "Glucose": r"(?:sugar|meter|rechecked|azúcar|marca|salió|mine says)\D{0,40}?(\d{2,3})\b(?! mg)",
    "Heart rate": r"pulse is (\d+)",
}
_CUES = (
    "stopped allergic acetaminophen sugar meter rechecked azúcar marca salió pulse pounds libras"
)
_WORDS = (*re.findall(r"\w{4,}", " ".join([*FINDINGS.values(), *RISKY_DRUGS, _CUES])), "dejé")


def hear(talk, drugs=()):
    known = (*_WORDS, *(word for drug in drugs for word in drug.split()))
    return re.sub(r"[^\W\d]{3,}", lambda word: _respell(word[0], known), talk.lower())


@cache
def _respell(word, known):
    """A typo is a known word with one letter dropped, doubled or moved."""
    near = [w for w in known if w[0] == word[0] and abs(len(w) - len(word)) < 2]
    near = [w for w in near if set(word) <= set(w) or len(w) > 7]
    return next(iter(get_close_matches(word, near, 1, 0.75 if len(word) < 6 else 0.8)), word)


def findings(heard):
    """Each finding that was named, and whether the patient has it."""
    return {
        name: not found[1]
        for name, phrases in FINDINGS.items()
        if (found := re.search(rf"\b(no |sin )?(?:{phrases})\b", heard))
    }


def readings(heard):
    """The latest of each."""
    latest = {}
    for name, pattern in READINGS.items():
        for found in re.finditer(pattern, heard):
            if name == "Weight":
                latest[name] = f"{found[1].replace(',', '.')} {'kg' if found[2] == 'kg' else 'lb'}"
            else:
                latest[name] = "/".join(found.groups()) + " mg/dL" * (name == "Glucose")
    return latest


def medications(chart, heard):
    """The chart's list, with what its notes order and what the patient says."""
    doses = dict(chart.get("medications", {}))
    doses |= re.findall(r"([a-z]+) (?:to )?([\d.]+ mg)", chart.get("notes", "").lower())
    for drug, dose in doses.items():
        taken = re.findall(rf"{drug} ([\d.]+)", heard)
        if any(amount != dose.split()[0] for amount in taken):
            doses[drug] = "in dispute"
        elif re.search(rf"(?:stopped|dejé el) {drug}", heard):
            doses[drug] = "stopped"
    return doses | {drug: "" for drug in (*RISKY_DRUGS, "acetaminophen") if drug in heard}
