"""The list of games."""

from voicegame.games.ladders.game import Ladders
from voicegame.games.protocol import AnyGame
from voicegame.games.snakes.game import Snakes

_ALL: tuple[AnyGame, ...] = (Ladders(), Snakes())

GAMES = {game.name: game for game in _ALL}
