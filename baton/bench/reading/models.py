"""The two small models of the local reader. Importing this needs the extra `reader`."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import torch
import transformers

from baton.errors import InputError

# For each text and claim, the chances that the claim follows from it, and that it is denied.
Chances = dict[tuple[str, str], tuple[float, ...]]

_Text = TypeVar("_Text", str, tuple[str, str])

_TOKENS, _BATCH_TOKENS, _BATCH_PADDING = 256, 500, 64
_REMEMBERED_PHRASES = 50_000


class Finder:
    """A sentence encoder, which finds the phrases that may mean the same as a name."""

    def __init__(self, source: str) -> None:
        self._tokenizer, self._model = _load(transformers.AutoModel, source, "--finder")
        self._vectors: dict[str, Any] = {}

    def knows(self, name: str) -> bool:
        """Whether each word is in its vocabulary. It sees a rarer one only in pieces."""
        return all(len(self._tokenizer.tokenize(word)) == 1 for word in name.split())

    def encode(self, phrases: Iterable[str]) -> None:
        """Call with all that `likeness` will be asked about. Many at once are faster."""
        if len(self._vectors) > _REMEMBERED_PHRASES:
            self._vectors.clear()
        for texts, batch in _batches(self._tokenizer, set(phrases) - self._vectors.keys()):
            states = self._model(**batch).last_hidden_state * batch["attention_mask"][..., None]
            vectors = torch.nn.functional.normalize(states.sum(dim=1), dim=1)
            self._vectors.update(zip(texts, vectors, strict=True))

    def likeness(self, name: str, phrases: Sequence[str]) -> list[float]:
        """The cosine of each phrase with the name."""
        return [float(self._vectors[phrase] @ self._vectors[name]) for phrase in phrases]


class Checker:
    """A model for natural-language inference, which says whether a text bears a claim out."""

    def __init__(self, source: str) -> None:
        kind = transformers.AutoModelForSequenceClassification
        self._tokenizer, self._model = _load(kind, source, "--model")
        labels = {label.lower(): place for place, label in self._model.config.id2label.items()}
        if not {"entailment", "contradiction"} <= labels.keys():
            raise InputError(
                f"{source} has no labels `entailment` and `contradiction`. Give --model a model "
                "for natural-language inference, or leave it out."
            )
        self._places = [labels["entailment"], labels["contradiction"]]

    def support(self, pairs: Iterable[tuple[str, str]]) -> Chances:
        chances: Chances = {}
        for some, batch in _batches(self._tokenizer, pairs):
            found = self._model(**batch).logits.softmax(dim=1)[:, self._places]
            chances.update(zip(some, map(tuple, found.tolist()), strict=True))
        return chances


def _batches(tokenizer: Any, texts: Iterable[_Text]) -> Iterator[tuple[list[_Text], Any]]:
    """Texts of about one length go together, since padding costs as much as words do."""
    encode = partial(tokenizer, truncation=True, max_length=_TOKENS)
    waiting = sorted((len(encode([text])["input_ids"][0]), text) for text in texts)
    while waiting:
        longest, text = waiting.pop()
        batch, padding = [text], 0
        while waiting and longest * len(batch) < _BATCH_TOKENS and padding < _BATCH_PADDING:
            padding += longest - waiting[-1][0]
            batch.append(waiting.pop()[1])
        yield batch, encode(batch, padding=True, return_tensors="pt")


def _load(kind: Any, source: str, flag: str) -> tuple[Any, Any]:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        model = kind.from_pretrained(source, dtype=torch.float32, trust_remote_code=False)
        model.requires_grad_(False)
        return transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False), model
    except (OSError, ValueError) as error:
        raise InputError(
            f"The model {source} could not be loaded: {str(error).splitlines()[0]}\n"
            f"Check its name. With no network, copy its files to a folder and give that to {flag}."
        ) from None
