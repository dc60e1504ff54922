"""Lets `python -m voicegame` stand in for the `voicegame` command."""

import sys

from voicegame.cli import main

sys.exit(main())
