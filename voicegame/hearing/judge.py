"""Weighs the recogniser's readings of a take: a command, a near miss, or table talk.

Vosk's grammar is only a model of word pairs, so its best reading is often nonsense with the true
command a little way behind. Each reading that parses gets a head start, and the best must then
beat both table talk and every other command.
"""

from dataclasses import dataclass

from voicegame.english import TENS
from voicegame.grammar import parser, phrases
from voicegame.grammar.matching import Parse
from voicegame.hearing.decoder import Hypothesis
from voicegame.hearing.take import Take
from voicegame.intent import Context, Utterance

# A word is background talk if it is this far under the loudest, and this near the noise floor.
BACKGROUND_UNDER_PEAK = 5
BACKGROUND_OVER_FLOOR = 11
# Under the loudest by this much, it is background in any room.
FAR_UNDER_PEAK = 24

# Head starts, in the recogniser's own log likelihood.
EXPECTED = 2.0
USUAL = 1.0
OTHER = 0.0
EACH_WORD = 1.0
NOISE = 0.2
CLEAR = 28
# The lead that a command needs over a different one, and how far behind talk a near miss may be.
RIVAL_MARGIN = 1.0
NEAR_MISS = 2.0
FAINT = 14

_UNFINISHED_WAIT = 2.0
_NUMBER_WAIT = 0.7


@dataclass(frozen=True)
class Verdict:
    utterance: Utterance
    # Seconds of quiet to wait for before acting on it.
    wait: float = 0.0


@dataclass(frozen=True)
class _Reading:
    text: str
    called: bool
    found: Parse | None
    score: float


def judge(take: Take, hypotheses: list[Hypothesis], context: Context) -> Verdict:
    readings = [_read(take, hypothesis, context) for hypothesis in hypotheses]
    first = readings[0]
    commands = sorted(((r.score, r, r.found) for r in readings if r.found), key=lambda c: -c[0])
    talk = max((r.score for r in readings if not r.found), default=hypotheses[-1].score - NEAR_MISS)
    if DEBUG is not None: DEBUG.append((round(take.peak-take.floor),[(r.text,round(r.score-hypotheses[0].score,1)) for _,r,_ in commands[:3]],round(talk-hypotheses[0].score,1)))
    if commands and take.peak - take.floor >= FAINT:
        score, best, found = commands[0]
        rival = next((s for s, _, other in commands if _differ(other, found)), score - RIVAL_MARGIN)
        if score >= talk and score - rival >= RIVAL_MARGIN - 1e-9:
            return Verdict(Utterance(best.text, found.intent, called=best.called), _wait_after(found))
        if score >= talk - NEAR_MISS and _worth_asking(found, context) :
            guess = Utterance(first.text, None, found.intent, " ".join(found.core), best.called)
            return Verdict(guess, _wait_if_unfinished(first, context))
    heard = Utterance(first.text, called=first.called)
    return Verdict(heard, _wait_if_unfinished(first, context))
DEBUG=None

def _differ(one: Parse, other: Parse) -> bool:
    """A reading that only leaves something out is no rival."""
    ours, theirs = one.intent.slots, other.intent.slots
    clash = any(ours[slot] != theirs[slot] for slot in ours.keys() & theirs.keys())
    return one.intent.name != other.intent.name or clash


def _worth_asking(found: Parse, context: Context) -> bool:
    expected = found.intent.name in context.likely
    return not found.traits.half and (expected or phrases.is_usual(found.core))


def _read(take: Take, hypothesis: Hypothesis, context: Context) -> _Reading:
    for text in _foreground(take, hypothesis):
        called, words = parser.split_call(text)
        if found := parser.parse_heard(words, context):
            return _Reading(text, called, found, hypothesis.score + _head_start(take, found, context))
    return _Reading(text, called, None, hypothesis.score)


def _head_start(take: Take, found: Parse, context: Context) -> float:
    if found.traits.half or found.traits.rare:
        return 0.0
    usual = phrases.is_usual(found.core)
    kind = EXPECTED if usual and found.intent.name in context.likely else USUAL if usual else OTHER
    # Several words seldom make a command by chance, and noise hurts a command more than talk.
    length = EACH_WORD * min(3, len(found.core) - 1)
    noise = NOISE * max(0.0, CLEAR - (take.peak - take.floor)) if usual else 0.0
    return kind + length + noise


def _foreground(take: Take, hypothesis: Hypothesis) -> list[str]:
    """The words as they are, and then with fewer and fewer of the faint ones at the edges."""
    words = hypothesis.words
    background = max(
        take.peak - FAR_UNDER_PEAK,
        min(take.peak - BACKGROUND_UNDER_PEAK, take.floor + BACKGROUND_OVER_FLOOR),
    )
    loud = [at for at, w in enumerate(words) if take.peak_between(w.start, w.end) > background]
    if not loud:
        return [""]
    spans = [
        (first, last)
        for first in range(max(0, loud[0] - 2), loud[0] + 1)
        for last in range(loud[-1], min(len(words), loud[-1] + 3))
    ]
    spans.sort(key=lambda span: span[0] - span[1])
    return [" ".join(word.text for word in words[first : last + 1]) for first, last in spans]


def _wait_after(found: Parse) -> float:
    if found.traits.half:
        return _UNFINISHED_WAIT
    return max(found.traits.wait, _NUMBER_WAIT if found.core[-1] in TENS else 0.0)


def _wait_if_unfinished(reading: _Reading, context: Context) -> float:
    words = parser.split_call(reading.text)[1]
    return _UNFINISHED_WAIT if parser.may_go_on(words, context) else 0.0
