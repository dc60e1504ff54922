"""The microphone and the speaker: found by name, converted as needed, and opened again if lost."""

import queue
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from voicegame.audio import FRAME, FRAMES_PER_SECOND, RATE, Converter, Samples, silence

Kind = Literal["input", "output"]
Pull = Callable[[int], Samples | None]

NO_PORTAUDIO = (
    "I can't use any microphone or speaker, because PortAudio is missing. "
    "On Linux, install the package libportaudio2."
)
# A sound server can lose the start of a new stream.
_WARM_UP_SECONDS = 0.8
_STALL_SECONDS = 2.0
_LATENCY = 0.04
_BACKLOG_SECONDS = 10
_NOTHING = silence(0)


@dataclass(frozen=True)
class Block:
    """What the microphone heard, and what was being played meanwhile, if anything."""

    heard: Samples
    played: Samples | None


@dataclass(frozen=True)
class _Format:
    device: int
    rate: int
    channels: int


def load_portaudio() -> Any | None:
    try:
        import sounddevice
    except Exception:  # OSError with no library, and its own error if the library cannot start.
        return None
    return sounddevice


class SoundCard:
    """Opens one duplex stream if it can, since echo can only be cancelled on a shared clock."""

    def __init__(self, portaudio: Any, pull: Pull | None, names: dict[Kind, str | None]) -> None:
        self.blocks: queue.Queue[Block] = queue.Queue(_BACKLOG_SECONDS * FRAMES_PER_SECOND)
        self.working: set[Kind] = set()
        # Devices that were asked for by name and are not there, so that the default stands in.
        self.not_found: set[Kind] = set()
        self._sd, self._pull, self._names = portaudio, pull, names
        self._streams: list[Any] = []
        self._called_at: dict[Kind, float] = {}
        self._reset(None, None)

    def names(self, kind: Kind) -> list[str]:
        return [d["name"] for d in self._devices() if d[f"max_{kind}_channels"]]

    def _devices(self) -> list[dict[str, Any]]:
        try:
            return list(self._sd.query_devices())
        except self._sd.PortAudioError:
            return []

    def open(self, listen: bool = True) -> None:
        source = self._format("input") if listen else None
        sink = self._format("output") if self._pull else None
        self._reset(source, sink)
        if source and sink and source.rate == sink.rate and self._start(source, sink):
            return
        if source:
            self._start(source, None)
        if sink:
            self._start(None, sink)

    def reopen(self) -> None:
        self.close()
        with suppress(self._sd.PortAudioError):
            # The only way to make PortAudio look for devices again.
            self._sd._terminate()
        with suppress(self._sd.PortAudioError):
            self._sd._initialize()
        self.open()

    def close(self) -> None:
        streams, self._streams, self.working = self._streams, [], set()
        for stream in streams:
            stream.abort(ignore_errors=True)
            stream.close(ignore_errors=True)

    @property
    def has_failed(self) -> bool:
        stalled = any(time.monotonic() - self._called_at[k] > _STALL_SECONDS for k in self.working)
        return stalled or not all(stream.active for stream in self._streams)

    def _device(self, kind: Kind) -> dict[str, Any] | None:
        self.not_found.discard(kind)
        if name := self._names.get(kind):
            devices = [d for d in self._devices() if d[f"max_{kind}_channels"]]
            named = [d for d in devices if name.casefold() in d["name"].casefold()]
            if named:
                return min(named, key=lambda device: len(device["name"]))
            self.not_found.add(kind)
        try:
            return dict(self._sd.query_devices(kind=kind))
        except (self._sd.PortAudioError, ValueError):
            return None

    def _format(self, kind: Kind) -> _Format | None:
        if (device := self._device(kind)) is None:
            return None
        check = getattr(self._sd, f"check_{kind}_settings")
        for rate in dict.fromkeys((RATE, int(device["default_samplerate"]), 48_000, 44_100)):
            for channels in dict.fromkeys((1, 2, device[f"max_{kind}_channels"])):
                with suppress(self._sd.PortAudioError):
                    check(device["index"], channels, "int16", samplerate=rate)
                    return _Format(device["index"], rate, channels)
        return None

    def _reset(self, source: _Format | None, sink: _Format | None) -> None:
        self._from_source = Converter(source.rate if source else RATE)
        self._to_sink = Converter(RATE, sink.rate if sink else RATE)
        self._unplayed = self._unframed = self._played = _NOTHING
        self._warm_at = time.monotonic() + _WARM_UP_SECONDS

    def _start(self, source: _Format | None, sink: _Format | None) -> bool:
        def duplex(heard: Any, played: Any, frames: int, *_: object) -> None:
            self._play(played, frames)
            self._capture(heard)

        sides: dict[Kind, _Format | None] = {"input": source, "output": sink}
        formats = {side: each for side, each in sides.items() if each}
        first, *_ = formats.values()
        devices = [each.device for each in formats.values()]
        channels = [each.channels for each in formats.values()]
        callback: Callable[..., None]
        if source and sink:
            kind, callback = self._sd.Stream, duplex
        elif source:
            kind, callback = self._sd.InputStream, lambda heard, *_: self._capture(heard)
        else:
            kind, callback = self._sd.OutputStream, lambda out, frames, *_: self._play(out, frames)
        try:
            stream = kind(
                samplerate=first.rate,
                blocksize=first.rate // FRAMES_PER_SECOND,
                device=devices if source and sink else devices[0],
                channels=channels if source and sink else channels[0],
                dtype="int16",
                latency=_LATENCY,
                callback=callback,
            )
        except self._sd.PortAudioError:
            return False
        self._called_at |= dict.fromkeys(formats, time.monotonic() + _STALL_SECONDS)
        try:
            stream.start()
        except self._sd.PortAudioError:
            stream.close(ignore_errors=True)
            return False
        self._streams.append(stream)
        self.working.update(formats)
        return True

    def _play(self, out: Samples, frames: int) -> None:
        assert self._pull
        now = self._called_at["output"] = time.monotonic()
        out.fill(0)
        while now >= self._warm_at and len(self._unplayed) < frames:
            samples = self._pull(FRAME)
            if samples is None:
                break
            self._played = np.concatenate([self._played[-RATE:], samples])
            self._unplayed = np.concatenate(
                [self._unplayed, self._to_sink.convert(samples / 32768)]
            )
        if len(self._unplayed):
            part, self._unplayed = self._unplayed[:frames], self._unplayed[frames:]
            out[: len(part)] = part[:, None]

    def _capture(self, heard: Samples) -> None:
        self._called_at["input"] = time.monotonic()
        if heard.shape == (FRAME, 1):
            frames = [heard[:, 0].copy()]
        else:
            samples = np.concatenate([self._unframed, self._from_source.convert(heard / 32768)])
            *frames, self._unframed = np.split(samples, range(FRAME, len(samples) + 1, FRAME))
        for frame in frames:
            played = None
            if len(self._played):
                played, self._played = self._played[:FRAME], self._played[FRAME:]
            with suppress(queue.Full):
                self.blocks.put_nowait(Block(frame, played))
