"""Keeps the game's own voice out of what it hears."""

import math
from collections import deque

import numpy as np

from voicegame.audio import FRAME, FRAMES_PER_SECOND, RATE, Samples, decibels, silence

DEAF = math.inf

_CANCELLER_FRAME = 160
_CANCELLER_TAIL = 6400
_ECHO_FRAMES = round(0.4 * FRAMES_PER_SECOND)
_EVIDENCE_FRAMES = 5 * FRAMES_PER_SECOND
_LEAST_EVIDENCE = FRAMES_PER_SECOND
_HISTORY_FRAMES = 6 * FRAMES_PER_SECOND
_LONGEST_DELAY = RATE

# In decibels.
_PLAYING = 30
_USEFUL_CANCELLATION = 12
_NEGLIGIBLE_ECHO = 6
_OVER_RESIDUE = 9
_OWN_VOICE_CORRELATION = 0.3


class Echo:
    """Cancels what it can, and measures what is left, to know whether listening is safe."""

    def __init__(self) -> None:
        try:
            from pyaec import Aec

            self._canceller = Aec(_CANCELLER_FRAME, _CANCELLER_TAIL, RATE, True)
        except (ImportError, OSError, AttributeError):
            # Its library will not load on every system. The measuring works without it.
            self._canceller = None
        self._played_levels: deque[float] = deque([0.0], maxlen=_ECHO_FRAMES)
        # For each frame of playing: the levels played, heard and left, and the room's floor.
        self._evidence: deque[tuple[float, float, float, float]] = deque(maxlen=_EVIDENCE_FRAMES)
        self._history: deque[tuple[Samples, Samples | None]] = deque(maxlen=_HISTORY_FRAMES)
        self._residue = DEAF
        self._frames = 0

    @property
    def can_listen_while_speaking(self) -> bool:
        return self._residue != DEAF

    def process(
        self, heard: Samples, played: Samples | None, floor: float
    ) -> tuple[Samples, float]:
        """The frame to listen to, and the level that speech in it must exceed."""
        self._played_levels.append(0.0 if played is None else decibels(played))
        loudest = max(self._played_levels)
        if loudest < _PLAYING:
            self._history.append((heard, played))
            return heard, 0.0
        left = self._cancel(heard, played)
        self._history.append((left, played))
        self._evidence.append((loudest, _ac_level(heard), _ac_level(left), floor))
        self._frames += 1
        if self._frames % 10 == 0 and len(self._evidence) >= _LEAST_EVIDENCE:
            self._residue = self._measure()
        return left, max(1.0, loudest + self._residue + _OVER_RESIDUE)

    def _cancel(self, heard: Samples, played: Samples | None) -> Samples:
        if self._canceller is None:
            return heard
        reference = np.zeros(FRAME, np.int16)
        if played is not None:
            reference[: len(played)] = played
        halves = zip(
            *(s.reshape(-1, _CANCELLER_FRAME).tolist() for s in (heard, reference)), strict=True
        )
        return np.array([self._canceller.cancel_echo(*half) for half in halves], np.int16).ravel()

    def _measure(self) -> float:
        """The level of the echo that remains, relative to what is played; DEAF if too much."""
        played, heard, left, floor = np.array(self._evidence).T
        # Medians, which a player who speaks now and then does not move.
        louder = heard >= np.median(heard)
        cancelled = np.median((heard - left)[louder]) >= _USEFUL_CANCELLATION
        negligible = np.median(heard - np.maximum(floor, 20)) <= _NEGLIGIBLE_ECHO
        return float(np.percentile(left - played, 60)) if cancelled or negligible else DEAF

    def is_own_voice(self, frames: int) -> bool:
        """Whether the last frames are mostly a delayed copy of what was played.

        This catches what the canceller lets through, as when the loudspeaker has been moved.
        """
        return self.likeness(frames) >= _OWN_VOICE_CORRELATION

    def likeness(self, frames: int) -> float:
        recent = list(self._history)[-frames - _LONGEST_DELAY // FRAME :]
        if all(played is None for _, played in recent):
            return 0.0
        gap = silence(1 / FRAMES_PER_SECOND)
        played = np.concatenate([gap if p is None else np.resize(p, FRAME) for _, p in recent])
        left = np.concatenate([heard for heard, _ in recent[-frames:]])
        # The difference of neighbouring samples weakens the pitch, which any two voices may share.
        ours, theirs = np.diff(played.astype(float)), np.diff(left.astype(float))
        size = 1 << len(ours).bit_length()
        product = np.fft.irfft(np.fft.rfft(ours, size) * np.fft.rfft(theirs, size).conj())
        energy = np.concatenate([[0], np.cumsum(ours**2)])
        windows = energy[len(theirs) :] - energy[: len(energy) - len(theirs)]
        scale = np.sqrt((windows + energy[-1] * 1e-3) * (theirs @ theirs)) + 1
        return float(np.max(np.abs(product[: len(windows)]) / scale))


def _ac_level(frame: Samples) -> float:
    return 10 * math.log10(float(frame.var()) + 1)
