"""Positions that have one clearly best choice, and in which a habit would lead astray."""

from collections.abc import Iterator, Sequence
from random import Random

from farkle.engine.game import Game
from farkle.engine.rules import Rules
from farkle.engine.scoring import FACES, STEP
from farkle.strategy.advice import Advice, advise, prepare
from farkle.strategy.grades import ERRORS
from farkle.strategy.habits import habit
from farkle.strategy.review import Decision
from farkle.strategy.slices import Sliced

_TURNS_A_SCORE = 30
"""How many turns are tried from one pair of totals, since each pair has to be solved."""


def _is_clear(ranking: Sequence[Advice]) -> bool:
    """Whether there is a choice to make, and every choice but the best is an error."""
    return len(ranking) > 1 and Decision(ranking[1], ranking).grade in ERRORS


def rules_for(wanted: str) -> Rules:
    """The rules of a habit's puzzles: Standard, unless the habit needs offers."""
    return Rules.preset("greed") if wanted == "misjudging_an_offer" else Rules()


def fresh_puzzle(wanted: str, rng: Random) -> Sliced[Game]:
    """A two-seat position whose second-best choice shows one of HABITS, and is no blunder."""
    rules = rules_for(wanted)
    while True:
        totals = _totals(rules, rng, late=wanted == "missing_the_scoreboard")
        for _ in range(_TURNS_A_SCORE):
            for game in _turn(rules, totals, rng):
                yield from prepare(game)
                ranking = advise(game)
                if _is_clear(ranking):
                    second = Decision(ranking[1], ranking)
                    if second.grade != "blunder" and habit(game, second) == wanted:
                        return game
                yield


def _totals(rules: Rules, rng: Random, *, late: bool) -> tuple[int, int]:
    """Two totals: close ones, where a choice matters most, or if `late` a rival about to win."""
    if late:
        mine, theirs = rng.randrange(2000, 4000, STEP), rng.randrange(STEP, 800, STEP)
        return rules.target - mine, rules.target - theirs
    mine = rng.randrange(rules.target // 2, rules.target * 3 // 4, STEP)
    return mine, mine + rng.randrange(-500, 1000, STEP)


def _turn(rules: Rules, totals: tuple[int, int], rng: Random) -> Iterator[Game]:
    """Positions to try: an offer if the rules have them, or else each throw of one random turn."""
    if rules.carry_over != "none":
        offer = rng.randrange(300, 1500, STEP), rng.randint(1, 4)
        yield Game.position(rules, totals, offer=offer)
        return
    game = Game.position(rules, totals)
    while not (game := game.roll(rng.choices(FACES, k=game.dice_left))).turns:
        yield game
        game = game.keep(rng.choice(game.selections).faces)
        if totals[0] + game.turn_points >= rules.target:
            return
