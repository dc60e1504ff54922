"""Unexpected exceptions: an apology for the player, and the details in a log."""

import logging
import signal
import sys
import threading
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from voicegame.system.terminal import show

APOLOGY = "Sorry, something went wrong inside me. Your game is safe. Please say that again."
LAST_APOLOGY = "Sorry, something went wrong, and I have to stop. Your game is safe."
_LARGEST_LOG = 1024 * 1024
_SIGNALS: dict[type, int] = {SystemExit: signal.SIGTERM, KeyboardInterrupt: signal.SIGINT}
_RESEND_SECONDS = 0.01

_log = logging.getLogger("voicegame")


class _LogFile(RotatingFileHandler):
    def _open(self) -> TextIOWrapper:
        Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        return super()._open()


_file: _LogFile | None = None


def log_to(home: Path) -> None:
    """Send every library's warnings there too: a screen reader would read each one out."""
    global _file
    # With the delay, a run with no faults leaves no file.
    _file = _LogFile(
        home / "voicegame.log",
        maxBytes=_LARGEST_LOG,
        backupCount=1,
        encoding="utf-8",
        errors="replace",
        delay=True,
    )
    _file.setLevel(logging.WARNING)
    _file.setFormatter(logging.Formatter("%(asctime)s %(name)s %(message)s"))
    logging.getLogger().addHandler(_file)
    logging.captureWarnings(True)
    logging.raiseExceptions = False


def stop_on_signals() -> None:
    """A library's callback swallows the exception that a signal raises, so that is sent again."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))

    def swallowed(fault: "sys.UnraisableHookArgs") -> None:
        if number := _SIGNALS.get(fault.exc_type):
            threading.Timer(_RESEND_SECONDS, _signal_main_thread, [number]).start()
        else:
            _log.warning("an error was ignored: %r", fault.exc_value)

    sys.unraisablehook = swallowed


def _signal_main_thread(number: int) -> None:
    if sys.platform == "win32":
        signal.raise_signal(number)
    else:
        # Only a signal to that thread ends a read that it is waiting in.
        signal.pthread_kill(threading.main_thread().ident or 0, number)


def report() -> str:
    """Log the exception being handled, print where, and return the apology."""
    _log.exception("unexpected error")
    path = _file.baseFilename if _file and _file.stream else None
    show(f"The details are in {path}" if path else f"Details: {sys.exception()!r}", to=sys.stderr)
    return APOLOGY
