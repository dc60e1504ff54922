"""The real server on loopback, and a client that talks to it as Home Assistant does."""

import re
from contextlib import contextmanager

import numpy as np
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.handle import Handled
from wyoming.tts import Synthesize

from tests.program import running


@contextmanager
def serving(home, *args):
    with running(home, "serve", "--uri", "tcp://127.0.0.1:0", *args) as server:
        server.wait_for("Serving smart speakers", 60)
        server.port = int(re.search(r"127\.0\.0\.1:(\d+)", server.printed)[1])
        yield server


async def request(port, *events):
    async with AsyncTcpClient("127.0.0.1", port) as client:
        for event in events:
            await client.write_event(event)
        return await client.read_event()


async def tell(port, room, text, conversation="any"):
    context = {"conversation_id": conversation, "satellite_id": room} if room else None
    answer = await request(port, Transcript(text, context).event())
    assert Handled.is_type(answer.type), answer
    return Handled.from_event(answer)


def audio_events(samples, rate=16_000):
    parts = (samples[at : at + 1024].tobytes() for at in range(0, len(samples), 1024))
    chunks = [AudioChunk(rate, 2, 1, part) for part in parts]
    messages = (Transcribe(language="en"), AudioStart(rate, 2, 1), *chunks, AudioStop())
    return [message.event() for message in messages]


async def transcribe(port, samples, rate=16_000):
    return Transcript.from_event(await request(port, *audio_events(samples, rate))).text


async def synthesise(port, text):
    sound = b""
    async with AsyncTcpClient("127.0.0.1", port) as client:
        await client.write_event(Synthesize(text).event())
        while not AudioStop.is_type((event := await client.read_event()).type):
            sound += event.payload or b""
    return np.frombuffer(sound, "<i2")
