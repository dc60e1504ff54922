"""Through real sound streams in the virtual room: delay, processor time, memory and echo."""

import argparse
import itertools
import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil

from benchmarks import cases, voices
from benchmarks.model import CACHE, model_folder
from tests.program import LADDERS, hiss, running, wait_for_answer, wait_until
from tests.virtual_room import virtual_room
from voicegame.grammar import phrases
from voicegame.grammar.parser import understand

_TIMED = ("roll", "roll the dice", "where am i", "roll", "whose turn is it", "what's the score")
_OVER_SPEECH = ("roll", "where am i", "roll the dice", "stop", "what's ahead", "whose turn is it")
_TALKATIVE = ("help", "more help", "rules", "roll", "house rules", "roll", "call word off", "undo")
_QUIET_SECONDS = 20


def _family(pid):
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def _processor_seconds(pid):
    return sum(sum(process.cpu_times()[:4]) for process in _family(pid))


def _peak_megabytes(pid):
    statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in _family(pid))
    return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) / 1024


def _utterances(texts, count):
    speakers = itertools.cycle(voices.HELD_OUT)
    for at, text in enumerate(itertools.islice(itertools.cycle(texts), count)):
        if at % 12 == 0:
            next(speakers)
        yield text, voices.speak(text, next(speakers))


@contextmanager
def _product(room, natural=False):
    with tempfile.TemporaryDirectory() as home:
        if natural:
            Path(home, "models").symlink_to(CACHE / "piper")
            Path(home, "settings.json").write_text(
                json.dumps({"version": 1, "natural_voice": True})
            )
        with running(home, *LADDERS, room=room) as game:
            wait_until(lambda: game.trace)
            wait_for_answer(room, 0)
            yield game


@contextmanager
def _baseline(room):
    known = sorted({*phrases.usual(cases.context_at("ladders")), *_TIMED})
    command = [sys.executable, "-m", "benchmarks.baseline", str(model_folder()), *known]
    with subprocess.Popen(command, env=room.env, stdout=subprocess.DEVNULL) as process:
        try:
            time.sleep(4)
            yield process
        finally:
            process.kill()


def _measure(room, pid, turns):
    delays = []
    rng = np.random.default_rng(0)
    for _, sound in list(_utterances(_TIMED, turns)):
        # At a random point in the baseline's half-second blocks.
        time.sleep(rng.uniform(0.3, 0.8))
        spoken = room.say(sound.tobytes())
        try:
            delays.append(wait_for_answer(room, spoken.end, timeout=4) - spoken.end)
        except TimeoutError:
            print("  no answer")
    time.sleep(3)
    before = _processor_seconds(pid)
    time.sleep(_QUIET_SECONDS)
    quiet = (_processor_seconds(pid) - before) / _QUIET_SECONDS
    return statistics.median(delays), quiet, _peak_megabytes(pid)


def speed(turns, natural):
    with virtual_room() as room, hiss(room):
        with _baseline(room) as process:
            usual = _measure(room, process.pid, turns)
        with _product(room, natural) as game:
            ours = _measure(room, game.process.pid, turns)
    names = ("Median seconds to first sound", "Share of a processor when quiet", "Peak megabytes")
    for name, mine, theirs in zip(names, ours, usual, strict=True):
        print(f"{name}: {mine:.3f}, baseline {theirs:.3f}, ratio {mine / theirs:.2f}")


def _as_loud_as(sound, other):
    def level(samples):
        frames = samples[: len(samples) // 320 * 320].astype(float).reshape(-1, 320).std(axis=1)
        return np.sqrt(np.mean(frames[frames > frames.max() / 30] ** 2))

    return np.clip(sound * (level(other) / level(sound)), -32768, 32767).astype(np.int16)


def echo(turns):
    with virtual_room(leak_db=0) as room, hiss(room), _product(room) as game:
        opening = np.frombuffer(room.recording(), "<i2")
        for line in _TALKATIVE:
            game.type(line)
            wait_for_answer(room, time.monotonic())
        uninvited = len([line for line in game.trace if line["said"]]) - 1 - len(_TALKATIVE)
        heard = 0
        for at, (text, sound) in enumerate(list(_utterances(_OVER_SPEECH, turns))):
            game.type(("help", "house rules", "more help")[at % 3])
            time.sleep(2.0 + at % 5 * 0.3)
            before = len(game.commands)
            room.say(_as_loud_as(sound, opening).tobytes())
            time.sleep(1.2)
            meant, obeyed = (
                understand(text, cases.context_at("ladders")).intent,
                game.commands[before:],
            )
            heard += meant.name in obeyed
            uninvited += len(obeyed) - (meant.name in obeyed)
            if obeyed != [meant.name]:
                print(f"  said {text}, obeyed {obeyed}")
            time.sleep(2.0 if meant.name == "roll" else 0)
    print(f"Commands heard over the game's speech: {heard} of {turns}")
    print(f"Commands obeyed that nobody gave: {uninvited}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=24, help="timed; twice as many over speech")
    parser.add_argument("--only", choices=("speed", "echo"))
    parser.add_argument("--natural", action="store_true", help="time the natural voice")
    args = parser.parse_args()
    if args.only != "echo":
        speed(args.turns, args.natural)
    if args.only != "speed":
        echo(2 * args.turns)


if __name__ == "__main__":
    main()
