"""One stretch of speech, and what it is taken to mean."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from voicegame.audio import FRAMES_PER_SECOND, Samples
from voicegame.english import TENS
from voicegame.grammar import parser
from voicegame.grammar.matching import Parse
from voicegame.hearing.decoder import Decoding, Hypothesis
from voicegame.intent import Context, Utterance

# A word is background talk if it is this far under the loudest, and this near the noise floor.
BACKGROUND_UNDER_PEAK = 5
BACKGROUND_OVER_FLOOR = 11
# Under the loudest by this much, it is background in any room.
FAR_UNDER_PEAK = 24

RUNNER_UP_MARGIN = 1.0
SURE = 2.0
UNSURE = -2.0
LONGEST_NEAR_MISS = 2.5

_UNFINISHED_WAIT = 2.0
_NUMBER_WAIT = 0.7


@dataclass
class Take:
    """Frames with their levels, from a little before the gate opened."""

    frames: list[Samples] = field(default_factory=list)
    levels: list[float] = field(default_factory=list)
    floor: float = 0.0

    @property
    def peak(self) -> float:
        return max(self.levels, default=0.0)

    @property
    def seconds(self) -> float:
        return len(self.frames) / FRAMES_PER_SECOND

    @property
    def samples(self) -> Samples:
        return np.concatenate(self.frames)

    def joined(self, later: "Take") -> "Take":
        return Take(self.frames + later.frames, self.levels + later.levels, later.floor)

    def foreground(self, hypothesis: Hypothesis) -> list[str]:
        """The readings of these words: without faint ones at the edges, and then as they are."""
        words = hypothesis.words
        background = max(
            self.peak - FAR_UNDER_PEAK,
            min(self.peak - BACKGROUND_UNDER_PEAK, self.floor + BACKGROUND_OVER_FLOOR),
        )
        loud = [
            at
            for at, word in enumerate(words)
            if max(self.levels[_frame(word.start) + 2 : _frame(word.end) + 1], default=0)
            > background
        ]
        if not loud:
            return [""]
        spans = [
            (first, last)
            for first in range(max(0, loud[0] - 2), loud[0] + 1)
            for last in range(loud[-1], min(len(words), loud[-1] + 3))
        ]
        spans.sort(key=lambda span: span[0] - span[1])
        return [" ".join(word.text for word in words[first : last + 1]) for first, last in spans]


def _frame(seconds: float) -> int:
    return round(seconds * FRAMES_PER_SECOND)


@dataclass(frozen=True)
class Verdict:
    utterance: Utterance
    # Seconds of quiet to wait for before acting on it.
    wait: float = 0.0
    score: float = 0.0


def _command(
    take: Take, hypothesis: Hypothesis, context: Context
) -> tuple[Utterance, Parse | None]:
    for text in take.foreground(hypothesis):
        called, words = parser.split_call(text)
        if found := parser.parse_heard(words, context):
            return Utterance(text, found.intent, called=called), found
    return Utterance(text, called=called), None


def _wait_after(found: Parse) -> float:
    if found.traits.half:
        return _UNFINISHED_WAIT
    return max(found.traits.wait, _NUMBER_WAIT if found.core[-1] in TENS else 0.0)


def judge(take: Take, hypotheses: list[Hypothesis], context: Context) -> Verdict:
    best = hypotheses[0]
    utterance, found = _command(take, best, context)
    if found:
        return Verdict(utterance, _wait_after(found), best.score)
    for other in hypotheses[1:]:
        if best.score - other.score <= RUNNER_UP_MARGIN:
            runner_up, found = _command(take, other, context)
            if found and found.intent.name in context.likely:
                return Verdict(runner_up, _wait_after(found), best.score)
    unfinished = parser.may_go_on(parser.split_call(utterance.text)[1], context)
    return Verdict(utterance, _UNFINISHED_WAIT if unfinished else 0.0, best.score)


def second_opinion(take: Take, first: Verdict, model: Any, context: Context) -> Utterance:
    """Listen again, leaning hard towards the expected commands, and see how much it costs."""
    if take.seconds > LONGEST_NEAR_MISS or not first.utterance.text:
        return first.utterance
    decoding = Decoding(model, context, favour_likely=True)
    decoding.feed(take.samples)
    best = decoding.finish()[0]
    utterance, found = _command(take, best, context)
    if not found or found.traits.half:
        return first.utterance
    gain = best.score - first.score
    if DEBUG is not None:
        DEBUG.append(
            (first.utterance.text, utterance.text, round(gain, 1), round(take.peak - take.floor))
        )
    if gain >= SURE:
        return utterance
    if gain >= UNSURE:
        heard = first.utterance
        return Utterance(heard.text, None, found.intent, " ".join(found.core), heard.called)
    return first.utterance


DEBUG = None
