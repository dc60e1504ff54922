"""Why pip failed, for both set-up scripts. Run by itself, it reads pip's log as its input."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# In order: pip also says that nothing matches when it could not ask the server.
_CAUSES = {
    "No space left|not enough space": "The disk is full.",
    "Permission denied|Read-only file system|Access is denied": "I may not write in {root}.",
    "CERTIFICATE_VERIFY_FAILED": "This Python does not trust the server's certificate. "
    "Check the clock, and its certificates.",
    "NewConnectionError|name resolution|getaddrinfo|timed out|ProxyError": "The package server "
    "can't be reached. Check the connection.",
    r"No matching distribution found for ([\w.-]+)": "There is no build of {0} for this computer "
    "and this Python.",
}


def why_pip_failed(said: str) -> str:
    """The last thing that pip said, unless the cause is one that has a known mend."""
    for sign, cause in _CAUSES.items():
        if found := re.search(sign, said):
            return cause.format(*found.groups(), root=ROOT)
    return "Pip said: " + said.strip().rpartition("\n")[2]


if __name__ == "__main__":
    print(why_pip_failed(sys.stdin.buffer.read().decode(errors="replace")))
