"""The keyboard during spoken play: typed lines, and Enter or the space bar alone as a talk key.

A terminal holds back a space until its line ends, so keys are read singly, and edited here.
"""

import codecs
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from voicegame.core.english import plain_text
from voicegame.core.intents import LONGEST_TEXT
from voicegame.system.terminal import typed_lines

# A blank line stands for the key.
TALK_KEY = ""

_ERASE, _ERASE_WORD, _ERASE_LINE = "\b\x7f", "\x17", "\x15"
_END_OF_INPUT = "\x04\x1a"
_ESCAPE = "\x1b"


@contextmanager
def keyboard() -> Iterator[Iterator[str | None]]:
    """As `typed_lines`, with the talk key. Only in a terminal does a space need no Enter."""
    with ExitStack() as stack:
        lines = typed_lines(blank_too=True)
        # Another thread could not be sure to put the terminal back as the program ends.
        if has_keyboard() and threading.current_thread() is threading.main_thread():
            with suppress(OSError):
                lines = edited_lines(stack.enter_context(_single_keys()), _echo)
        yield lines


def has_keyboard() -> bool:
    return os.isatty(0)


def edited_lines(keys: Iterable[str], echo: Callable[[str], None]) -> Iterator[str | None]:
    line = ""
    for key in _without_arrows(iter(keys)):
        if not line and key in _END_OF_INPUT:
            return
        if not line and key in " \r\n":
            yield TALK_KEY
        elif key in "\r\n":
            echo("\n")
            yield None if len(line) > LONGEST_TEXT else plain_text(line)
            line = ""
        elif key in _ERASE + _ERASE_WORD + _ERASE_LINE:
            last_word = line.rstrip().rfind(" ") + 1
            kept = line[: {_ERASE_WORD: last_word, _ERASE_LINE: 0}.get(key, -1)]
            echo("\b \b" * (len(line) - len(kept)))
            line = kept
        elif key.isprintable() and len(line) <= LONGEST_TEXT:
            echo(key)
            line += key


def _without_arrows(keys: Iterator[str]) -> Iterator[str]:
    for key in keys:
        if key != _ESCAPE:
            yield key
        elif (second := next(keys, _ESCAPE)) in "[O":
            next((last for last in keys if last >= "@"), None)
        else:
            yield second


def windows_keys(read: Callable[[], str], put_back: Callable[[str], None]) -> Iterator[str]:
    """Without arrows and function keys, which come in two halves. The first may look like "à"."""
    while True:
        key = read()
        if key == "\x03":
            signal.raise_signal(signal.SIGINT)
        elif key in "\x00\xe0":
            # A second half waits in the one place for a key put back, where `kbhit` does not look.
            try:
                put_back(key)
            except OSError:
                read()
            else:
                yield read()
        else:
            yield key


def _echo(text: str) -> None:
    with suppress(OSError, ValueError):
        print(text, end="", flush=True)


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _single_keys() -> Iterator[Iterator[str]]:
        yield windows_keys(msvcrt.getwch, msvcrt.ungetwch)

else:
    import termios

    @contextmanager
    def _single_keys() -> Iterator[Iterator[str]]:
        source = sys.stdin.fileno()

        def set_mode(mode: list[object]) -> None:
            with suppress(termios.error):
                termios.tcsetattr(source, termios.TCSANOW, mode)  # type: ignore[arg-type]

        def keys() -> Iterator[str]:
            decoder = codecs.getincrementaldecoder("utf-8")("replace")
            with suppress(OSError):
                while data := os.read(source, 1024):
                    yield from decoder.decode(data)

        try:
            usual, single = termios.tcgetattr(source), termios.tcgetattr(source)
        except termios.error as error:
            raise OSError from error
        single[3] &= ~(termios.ICANON | termios.ECHO)
        single[6][termios.VMIN], single[6][termios.VTIME] = 1, 0
        set_mode(single)
        # The shell puts its own mode back when the game is suspended.
        before = signal.signal(signal.SIGCONT, lambda *_: set_mode(single))
        try:
            yield keys()
        finally:
            signal.signal(signal.SIGCONT, before)
            set_mode(usual)
