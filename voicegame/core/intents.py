"""What a player meant, and what they can mean at the moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicegame.core.sound_faults import SoundFault

CALL_WORD = "referee"
LONGEST_TEXT = 500


@dataclass(frozen=True)
class Intent:
    """A command, as named in grammars/."""

    name: str
    slots: Mapping[str, int | str] = field(default_factory=dict)
    # The game whose grammar it came from, if it is not a common command.
    game: str | None = field(default=None, compare=False)
    # It was said after a yes, as in "yes, a three".
    agrees: bool = field(default=False, compare=False)
    # The other commands of the same sentence.
    then: tuple["Intent", ...] = ()
    # The names in it that were spoken, and are not among those that the grammar knows.
    unsure: tuple[str, ...] = field(default=(), compare=False)

    @property
    def parts(self) -> tuple["Intent", ...]:
        """Each command of the sentence by itself."""
        return (replace(self, then=()), *self.then)

    def number(self, slot: str) -> int | None:
        value = self.slots.get(slot)
        return value if isinstance(value, int) else None

    def word(self, slot: str) -> str | None:
        value = self.slots.get(slot)
        return value if isinstance(value, str) else None

    @property
    def is_confirmed(self) -> bool:
        return "confirmed" in self.slots

    def confirmed(self) -> "Intent":
        """The same command, as it is carried out after a yes."""
        return self.having(confirmed=1)

    def having(self, **slots: int | str) -> "Intent":
        return replace(self, slots={**self.slots, **slots})


@dataclass(frozen=True)
class Context:
    """What the dialogue expects next.

    `cues` unlock templates that are only safe at some moments, such as a bare number.
    `likely` names the intents that are expected now, and `favoured` those that are expected
    again and again, in this game or in setting one up.
    """

    cues: frozenset[str] = frozenset()
    likely: frozenset[str] = frozenset()
    players: tuple[str, ...] = ()
    # Slots with the values that are legal now. Any other value of those slots is improbable.
    offered: frozenset[tuple[str, int]] = frozenset()
    # The games whose commands can be given, and those whose options can be set.
    games: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    # Other words that a seat answers to, such as its colour.
    aliases: tuple[tuple[str, int], ...] = ()
    favoured: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Utterance:
    """Something said or typed. With neither an intent nor a guess it is table talk."""

    text: str
    intent: Intent | None = None
    # A near miss: the command that was probably meant, and the words to read back.
    guess: Intent | None = None
    guess_words: str = ""
    # It began with the call word.
    called: bool = False
    typed: bool = False
    # The closest phrase that could be said now, for an answer to suggest.
    nearest: str = ""
    # It would be a command, but the person whom it names is not playing.
    stranger: str = ""
    # It is no command, but looks like a try at answering the open question.
    is_answer_shaped: bool = False
    # What was wrong with its sound.
    faults: frozenset[SoundFault] = frozenset()
    # It was surely a player, and as brief as a command, in a room loud enough to hide one.
    is_drowned: bool = False
