"""One game being played: its players, its dice and every step so far."""

from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Any, Literal

from voicegame.games.catalog import GAMES
from voicegame.games.protocol import AnyGame, Move

COLOURS = ("red", "blue", "yellow", "purple")
COMPUTER = "computer"

Author = Literal["person", "computer", "setting"]


def scramble(*parts: object) -> int:
    """A number that looks random, and is the same for the same parts in every release."""
    return int.from_bytes(blake2b(" ".join(map(str, parts)).encode(), digest_size=6).digest())


def spoken_name(player: str) -> str:
    return player.capitalize() if player in COLOURS or player.startswith(COMPUTER) else player


@dataclass(frozen=True)
class Step:
    """A move, who made it, and what came of it."""

    move: Move[Any]
    author: Author
    # Whose turn it was; None for a correction or a change of rules, which is nobody's turn.
    seat: int | None
    state: Any
    events: tuple[Any, ...]


@dataclass(frozen=True)
class Match:
    kind: str
    players: tuple[str, ...]
    computers: frozenset[int]
    seed: int
    real_dice: bool
    # As they were at the start; later changes are steps.
    options: Any
    steps: tuple[Step, ...] = ()

    @property
    def game(self) -> AnyGame:
        return GAMES[self.kind]

    @property
    def state(self) -> Any:
        if self.steps:
            return self.steps[-1].state
        return self.game.start(len(self.players), self.options)

    @property
    def turn(self) -> int | None:
        return self.game.turn(self.state)

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def is_under_way(self) -> bool:
        """Whether there is anything to lose by leaving it."""
        return bool(self.steps) and not self.is_over

    @property
    def winners(self) -> list[str]:
        return [self.players[seat] for seat in self.game.winners(self.state)]

    @property
    def next_die(self) -> int:
        """Fixed by the seed and the dice used so far, so that undo gives no fresh roll."""
        return scramble(self.seed, sum(step.move.used_die for step in self.steps)) % 6 + 1

    @property
    def last_human_step(self) -> int | None:
        numbered = reversed(list(enumerate(self.steps)))
        return next((index for index, step in numbered if step.author == "person"), None)

    def step(self, state: Any, move: Move[Any], author: Author) -> Step:
        after, events = self.game.apply(state, move.action)
        is_turn = move.action in self.game.legal_actions(state)
        return Step(move, author, self.game.turn(state) if is_turn else None, after, events)

    def after(self, move: Move[Any], author: Author) -> "Match":
        return replace(self, steps=(*self.steps, self.step(self.state, move, author)))

    def before(self, index: int) -> "Match":
        """Rewind to before a step. House rules and boards set since then stay set."""
        match = replace(self, steps=self.steps[:index])
        for step in self.steps[index:]:
            if step.author == "setting":
                match = match.after(step.move, "setting")
        return match
