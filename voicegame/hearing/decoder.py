"""Vosk, given the phrases of the moment."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from voicegame.audio import RATE, Samples
from voicegame.grammar import phrases
from voicegame.intent import Context

_ALTERNATIVES = 6


@dataclass(frozen=True)
class Word:
    text: str
    start: float
    end: float


@dataclass(frozen=True)
class Hypothesis:
    words: tuple[Word, ...]
    # A log likelihood, which can be compared between decodings of the same sound.
    score: float


class Decoding:
    """One utterance. A recogniser that lives longer invents words from hiss."""

    def __init__(self, model: Any, context: Context, favour_likely: bool = False) -> None:
        # Imported late, so that typed play needs no working Vosk.
        import vosk

        self._recogniser = vosk.KaldiRecognizer(model, RATE, _grammar(context, favour_likely))
        self._recogniser.SetMaxAlternatives(_ALTERNATIVES)
        self._recogniser.SetWords(True)
        self._earlier = Hypothesis((), 0.0)

    def feed(self, samples: Samples) -> None:
        if self._recogniser.AcceptWaveform(samples.tobytes()):
            # Vosk has found an end of its own, which is only a pause to us.
            self._earlier = self._read(self._recogniser.Result())[0]

    def finish(self) -> list[Hypothesis]:
        """The readings, best first."""
        return self._read(self._recogniser.FinalResult())

    def _read(self, result: str) -> list[Hypothesis]:
        return [
            Hypothesis(
                self._earlier.words
                + tuple(Word(w["word"], w["start"], w["end"]) for w in each.get("result", ())),
                self._earlier.score + each["confidence"],
            )
            for each in json.loads(result).get("alternatives", ())
        ] or [self._earlier]


@lru_cache(maxsize=8)
def _grammar(context: Context, favour_likely: bool) -> str:
    return json.dumps(list(phrases.weighted(context, favour_likely).elements()), ensure_ascii=False)
