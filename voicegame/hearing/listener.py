"""Cuts a stream of sound into utterances, waiting longer only where a phrase may go on."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from voicegame.audio import FRAME, FRAMES_PER_SECOND, Samples, silence
from voicegame.hearing.decoder import Decoding
from voicegame.hearing.gate import Gate
from voicegame.hearing.take import Take, Verdict, judge, second_opinion
from voicegame.intent import Context, Utterance

LEAD_IN_FRAMES = 20
# In seconds.
END_OF_SPEECH = 0.2
SAME_BREATH = 0.6
LONGEST_COMMAND = 8.0
LONGEST_FRAGMENT = 2.0
# Speech this many decibels under its neighbour is somebody else's.
OTHER_SPEAKER = 5


@dataclass
class _Held:
    """A take that has ended, kept until it is clear that nothing follows."""

    take: Take
    verdict: Verdict
    wait: float


class Listener:
    """`context` is asked at the start of each utterance, so act on each before taking the next."""

    def __init__(self, model: Any, context: Callable[[], Context]) -> None:
        self._model, self._context = model, context
        self._gate = Gate()
        self._unframed = silence(0)
        self._lead_in: deque[tuple[Samples, float]] = deque(maxlen=LEAD_IN_FRAMES)
        self._take: Take | None = None
        self._decoding: Decoding | None = None
        self._held: _Held | None = None
        self._quiet_frames = 1_000
        self._gap = 0.0
        self._previous_peak = 0.0
        self._follows_talk = False

    @property
    def is_hearing(self) -> bool:
        return self._take is not None or self._held is not None

    @property
    def floor(self) -> float:
        return self._gate.floor

    @property
    def _quiet(self) -> float:
        return self._quiet_frames / FRAMES_PER_SECOND

    def listen(self, blocks: Iterable[Samples]) -> Iterator[Utterance]:
        """A whole recording."""
        for block in blocks:
            yield from self.feed(block)
        yield from self.finish()

    def feed(self, samples: Samples, echo_level: float = 0.0) -> Iterator[Utterance]:
        """Sound that is no louder than `echo_level` is not taken for speech."""
        if len(self._unframed):
            samples = np.concatenate([self._unframed, samples])
        whole = len(samples) - len(samples) % FRAME
        self._unframed = samples[whole:]
        for start in range(0, whole, FRAME):
            yield from self._step(samples[start : start + FRAME], echo_level)

    def finish(self) -> Iterator[Utterance]:
        if self._take:
            yield from self._close()
        yield from self._release()

    def _step(self, frame: Samples, echo_level: float) -> Iterator[Utterance]:
        gate = self._gate
        gate.measure(frame, follow_floor=not echo_level)
        above_echo = gate.level > echo_level
        if self._take is None:
            deaf = math.isinf(echo_level)
            self._lead_in.append((np.zeros_like(frame), 0.0) if deaf else (frame, gate.level))
            if above_echo and gate.opens():
                yield from self._open()
                return
            self._quiet_frames += 1
            if self._held and self._quiet >= self._held.wait:
                yield from self._release()
            return
        assert self._decoding
        self._take.frames.append(frame)
        self._take.levels.append(gate.level)
        self._decoding.feed(frame)
        speaking = above_echo and gate.stays_open(self._take.peak)
        self._quiet_frames = 0 if speaking else self._quiet_frames + 1
        if self._quiet >= END_OF_SPEECH or self._take.seconds >= LONGEST_COMMAND:
            yield from self._close()

    def _open(self) -> Iterator[Utterance]:
        held = self._held
        if (held and not (held.verdict.wait or held.take.seconds <= LONGEST_FRAGMENT)) or (
            held and held.take.seconds > LONGEST_COMMAND
        ):
            yield from self._release(interrupted=True)
        self._gap, self._quiet_frames = self._quiet, 0
        frames, levels = zip(*self._lead_in, strict=True)
        self._lead_in.clear()
        self._take = Take(list(frames), list(levels), self._gate.floor)
        self._decoding = Decoding(self._model, self._context())
        if self._held:
            self._decoding.feed(self._held.take.samples)
        self._decoding.feed(self._take.samples)

    def _close(self) -> Iterator[Utterance]:
        take, decoding, held = self._take, self._decoding, self._held
        assert take and decoding
        self._take = self._decoding = None
        take.floor = max(take.floor, self._gate.floor)
        whole = held.take.joined(take) if held else take
        verdict = judge(whole, decoding.finish(), self._context())
        if held and verdict.utterance.intent is None:
            if take.peak < held.take.peak - OTHER_SPEAKER:
                # Only a noise: what came before it stands, and has waited that much longer.
                self._quiet_frames += len(take.frames)
                return
            if self._gap >= SAME_BREATH or take.peak > held.take.peak + OTHER_SPEAKER:
                alone = self._alone(take)
                if alone.utterance.intent or not verdict.wait:
                    yield from self._release()
                    held, whole, verdict = None, take, self._alone(take)
        if held is None:
            close_behind = self._gap < SAME_BREATH
            self._follows_talk = close_behind and take.peak < self._previous_peak + OTHER_SPEAKER
        settled = verdict.utterance.intent and not self._follows_talk
        self._held = _Held(
            whole, verdict, verdict.wait if settled else max(verdict.wait, SAME_BREATH)
        )
        if self._quiet >= self._held.wait:
            yield from self._release()

    def _alone(self, take: Take) -> Verdict:
        decoding = Decoding(self._model, self._context())
        decoding.feed(take.samples)
        return judge(take, decoding.finish(), self._context())

    def _release(self, interrupted: bool = False) -> Iterator[Utterance]:
        held, self._held = self._held, None
        if held is None:
            return
        self._previous_peak = held.take.peak
        utterance = held.verdict.utterance
        if self._follows_talk:
            # The end of somebody's sentence, such as "pass me a bread ... roll".
            utterance = Utterance(utterance.text)
        elif utterance.intent is None and not interrupted:
            utterance = second_opinion(held.take, held.verdict, self._model, self._context())
        if utterance.text:
            yield utterance
