"""Snakes and Ladders, as the dialogue sees it."""

from collections.abc import Mapping
from typing import Any

from voicegame.games.ladders import commands, narration, rules
from voicegame.games.ladders import options as house
from voicegame.games.ladders.options import Options
from voicegame.games.ladders.questions import ANSWERS
from voicegame.games.ladders.rules import Action, ChangeRules, Roll, State
from voicegame.games.protocol import Move, View


class Ladders:
    name = "ladders"
    title = "Snakes and Ladders"
    most_players = 4
    youngest_starts = False
    default_options = Options()
    action_type: Any = Action
    throws = frozenset({"roll", "rolled"})
    moves = throws
    intents = throws | {"place", *ANSWERS}
    tips: tuple[tuple[str, str], ...] = (
        ("where", 'At any time, you can ask "where am I".'),
        ("ahead", 'To look for snakes and ladders, ask "what\'s ahead".'),
    )

    winners = staticmethod(rules.winners)
    legal_actions = staticmethod(rules.legal_actions)
    apply = staticmethod(rules.apply)
    command = staticmethod(commands.command)
    expects = staticmethod(commands.expects)
    configure = staticmethod(house.configure)
    narrate = staticmethod(narration.narrate)
    prompt = staticmethod(narration.prompt)
    position = staticmethod(narration.position)

    def start(self, seats: int, options: Options) -> State:
        return rules.start(seats, options.rules)

    def turn(self, state: State) -> int | None:
        return state.turn

    def options_in(self, state: State, options: Options) -> Options:
        return options.following(state.rules)

    def adopt(self, state: State, options: Options) -> Action | None:
        return None if state.rules == options.rules else ChangeRules(options.rules)

    def computer_move(self, state: State, options: Options, die: int, whim: int) -> Move[Action]:
        return Move(Roll(die), used_die=True)

    def introduce(self, view: View[State], options: Options) -> str:
        aim = view.hint(self.name, "Ladders go up, snakes go down, and the first to 100 wins.")
        return " ".join(filter(None, [aim, *house.differences(view.state.rules)]))

    def clear_phrase(self, view: View[State]) -> str:
        return "I rolled a four" if view.real_dice else "roll the dice"

    def help(self, view: View[State]) -> tuple[str, ...]:
        move = 'what you threw, like "I rolled a four"' if view.real_dice else '"roll"'
        return (
            f'On your turn, say {move}. You can ask "where am I", "what\'s ahead", '
            'or "who\'s winning".',
            'You can also ask "what would each roll bring", "where\'s the next snake", '
            '"what\'s on square forty", "what do I need to win", or "what are my chances".',
            'With a real board, say "we\'re using our own dice". Ask "which row and column", or '
            'correct me with "I\'m on square thirty". You can also say "learn my board", '
            '"read the board", "use the classic board", or "house rules".',
        )

    def rules(self, options: Options) -> Mapping[str, str]:
        exact = "" if options.overshoot == "win" else "You need the exact number to finish. "
        return {
            "goal": f"The first to square 100 wins. {house.START[options.start_on_board]} "
            "The highest roll goes first. Then take turns to roll, and move that many squares.",
            "jumps": "Land on the foot of a ladder, and you climb to its top. "
            "Land on the head of a snake, and you slide to its tail.",
            "six": house.SIX[options.six_rolls_again],
            "finish": exact + house.OVERSHOOT[options.overshoot],
        }

    def trace(self, state: State, players: tuple[str, ...]) -> dict[str, object]:
        return {"squares": dict(zip(players, state.squares, strict=True))}
