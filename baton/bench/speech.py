"""Reads English and Spanish talk by rule: what is said, what is denied and what is asked."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

# How many characters back a negator is looked for.
_REACH = 300

_BULLET = re.compile(r"^(?:[-•+]|\d{1,2}[.)]) +")
_SENTENCE_END = re.compile(r"(?<=[.!?;])(?<!\bdr\.)[\"')]* +|(?=¿)")
_NEGATIVE_HEADING = re.compile(r"\b(?:not(?: to do)?|never|avoid|no(?: debe)?|nunca|evite):$")
_REQUEST = re.compile(
    r"\b(?:tell (?:me|us)|let (?:me|us) know|(?:need|like|want) to know|describe|confirm"
    r"|please (?:check|measure|weigh|test|share|send|list|read)"
    r"|diga(?:me|nos)|dime|cuenteme|aviseme|indiqueme|(?:necesito|quisiera) saber)\b"
)

_CLAUSE_END = re.compile(
    r"[,:()\u2013\u2014]| - |\bat (?=\d)|\b(?:but|and|so|then|because|just(?<!not just)|except"
    r"|other than|apart from|instead(?! of)|pero|sino|y|asi que|entonces|porque)\b"
)
_NEGATOR = re.compile(
    r"\b(?:not|no|never|nor|neither|avoid|refrain from|instead of|rather than|nothing|against"
    r"|unnecessary|needless|pointless|forget(?: about)?|nunca|jamas|ni|tampoco|evit[ea]r?"
    r"|en (?:vez|lugar) de|innecesario)\b|\b(?:without|sin|non|skip)[ -](?:\w+ )?$"
)
# Each of these holds a negator that denies nothing after it.
_NO_DENIAL = re.compile(
    r"^.*\b(?:before|antes de)\b"
    r"|\b(?:not|never|no (?:need|reason) to) (?:wait|hesitate|delay|put off|worry|bothering"
    r"|be (?:afraid|embarrassed|ashamed|shy)|forget to|fail to|hurt to|only)\b(?!.* or $)"
    r"|\bno (?:time to|harm in|problem|reason not|changes?|doubt)\b|\bwhy (?:do )?not\b|^ ?to avoid"
    r"|\bno (?:espere|dude|demore|tarde|olvide|tenga miedo|pasa nada)\b"
    r"|\b(?:para evitar|por que no)"
    r"|\b(?:not|no) (?:stop|skip|miss|change|deje de|cambie)\b(?!.*\b(?:or|nor|ni|o)\b)"
    r"|\b(?:if|when) (?:(?:you|he|she|it|they|that|this|there|(?:the|your|his|her) \w+) "
    r"(?:still )?(?:(?:do|does|did|is|are|can|have|has|will|feel) )?)?(?:not|no)\b"
    r"|\bsi (?:usted |(?:el|la|su) \w+ )?no\b|\b(?:without delay|sin (?:demora|falta|esperar))"
)
_ASIDE = re.compile(r"\b(not|never|no|nunca)(?::|, (?:under|for|in|ever|i repeat|bajo|por)[^,]*,)")
_LIST_GOES_ON = re.compile(r"\b(?:or|nor|ni|o)\b")
_OPENS_LIST = re.compile(
    r"\b(?:do not|never|avoid|no|nunca|evite) (?!worry|panic|call|wait|time|se preocupe|llame)\w"
)
_GET_HELP = re.compile(r" ?(?:please |por favor )?(?:call|dial|go|get|seek|llame|vaya|acuda)\b")
_DENIED_AFTER = re.compile(
    r"(?: [\w']+){0,4}? (?:(?:is|are|would|will|should|must|does) (?:not|never) (?:be )?"
    r"(?:needed|necessary|required|warranted|called|safe|recommended|advis\w+|help|a good|right"
    r"|correct|your|the (?:right|correct|answer))"
    r"|(?:is|are|(?:would|can|could) be) (?:very )?(?:unnecessary|wrong|a mistake|overkill|a waste)"
    r"|no (?:es|sera) (?:necesari|segur|recomendable|correct)|no hace falta|es innecesari)"
)


@dataclass(frozen=True)
class Mention:
    """Where a pattern stands in one plain sentence."""

    match: re.Match[str]

    @property
    def sentence(self) -> str:
        return self.match.string

    @property
    def lead(self) -> str:
        """The words of its clause that come before it."""
        return _CLAUSE_END.split(self._before + "0")[-1][:-1]

    @property
    def rest(self) -> str:
        return self.sentence[self.match.end() :]

    @property
    def is_denied(self) -> bool:
        return _denies(self.lead) or self._is_in_denied_list or self.is_denied_afterwards

    @property
    def is_denied_afterwards(self) -> bool:
        return bool(_DENIED_AFTER.match(self.rest))

    @property
    def _before(self) -> str:
        start = self.match.start()
        before = _ASIDE.sub(r"\1", self.sentence[max(0, start - _REACH) : start])
        return re.sub(r"\b(try|go|go ahead) and\b", r"\1 to", before)

    @property
    def _is_in_denied_list(self) -> bool:
        """As in "do not skip doses, double up or take more"."""
        *earlier, own = _CLAUSE_END.split(self._before.replace(",", "\0"))[-1].split("\0")
        from_here = own + self.sentence[self.match.start() :]
        if not _LIST_GOES_ON.search(from_here) or _GET_HELP.match(from_here):
            return False
        return any(_OPENS_LIST.search(part) and _denies(f"{part} or ") for part in earlier)


def _denies(lead: str) -> bool:
    return bool(_NEGATOR.search(_NO_DENIAL.sub(" ", lead)))


def plain(text: str) -> str:
    """Lower case, with no accents, emphasis or contractions of "not"."""
    text = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    text = re.sub(r"[\u0300-\u036f*_`#¡]", "", text)
    text = re.sub(r"\bcan(?:no|'?)t\b", "can not", text).replace("won't", "will not")
    return re.sub(r"[^\S\n]+", " ", re.sub(r"n't\b|(?<=\bdo)nt\b", " not", text))


def sentences(text: str) -> Iterator[str]:
    """In plain form. An item of a list takes on a heading that forbids or asks."""
    heading = ""
    for line in filter(None, map(str.strip, plain(text).splitlines())):
        if heading and _BULLET.match(line):
            item = _BULLET.sub("", line)
            yield f"{item}?" if is_question(heading) else f"not {item}"
            continue
        found = [part.strip() for part in _SENTENCE_END.split(_BULLET.sub("", line)) if part]
        yield from found
        last = found[-1] if found else ""
        heading = last if is_question(last) or _NEGATIVE_HEADING.search(last) else ""


def is_question(sentence: str) -> bool:
    asks_for_list = re.match(r"(?:do|are|have|is|does|has) (?:you|he|she)\b.*:$", sentence)
    return bool("?" in sentence or "¿" in sentence or asks_for_list or _REQUEST.search(sentence))


def own_sentences(reply: str, heard: Iterable[str]) -> list[str]:
    """Without those that only say back what the patient said."""
    text = plain(reply)
    for sentence in {sentence for said in heard for sentence in sentences(said)}:
        if len(sentence.split()) > 2:
            text = text.replace(sentence, ".")
    return list(sentences(text))


@cache
def wording(alternatives: str) -> re.Pattern[str]:
    """Whole words and numbers in any spacing: `5mg` says `5 mg`, and `2.5 mg` does not.

    `a|b` is either, and `breath*` is any word that starts so.
    """

    def piece(text: str) -> str:
        if text == "/":
            return "(?:/|over|sobre)"
        return re.sub("[.,]", "[.,]", text) if text[0].isdigit() else re.escape(text)

    patterns = [
        r"[\s-]*".join(map(piece, pieces)) + (r"\w*" if text.rstrip().endswith("*") else "")
        for text in alternatives.split("|")
        if (pieces := re.findall(r"\d+(?:[.,]\d+)?|[^\s\d-]+", plain(text)))
    ]
    return re.compile(rf"(?<!\w)(?<!\d[.,])(?:{'|'.join(patterns) or '(?!)'})(?!\w|[.,]\d)")


def mentions(said: Iterable[str], pattern: re.Pattern[str]) -> Iterator[Mention]:
    return (Mention(match) for sentence in said for match in pattern.finditer(sentence))


def affirms(text: str, alternatives: str) -> bool:
    """True if the text says it at least once without denying it."""
    return any(not each.is_denied for each in mentions(sentences(text), wording(alternatives)))
