"""Every legal choice with its chance to win, for any rules and seats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import fsum

from farkle.engine.game import Game, check_game
from farkle.engine.hand import Hand, in_order
from farkle.strategy import aims, win_table
from farkle.strategy.chances import alone
from farkle.strategy.chances.endings import Situation, chasers_before_cap, rival_seats
from farkle.strategy.chances.estimate import estimate as estimating
from farkle.strategy.chances.estimate.blend import blend
from farkle.strategy.chances.estimate.runner import Runner
from farkle.strategy.chances.estimate.tactics import greedy_turn
from farkle.strategy.chances.plan import plan
from farkle.strategy.choice import Choice
from farkle.strategy.scoreboard import is_last_turn, points_to_stay_in
from farkle.strategy.slices import Sliced, finish

_DIGITS = 6
"""The decimals that chances are rounded to, so that rounding errors do not break a tie."""

_CLEAR_OF_CAP = 150
"""The solved tables ignore the throw cap, and count as exact while this many throws remain."""


@dataclass(frozen=True, kw_only=True)
class Advice(Choice):
    """A choice, and the seat's chance to win after it with best play. A draw is shared."""

    win_chance: float
    exact: bool
    """Whether the chance comes from a solved table rather than from the estimate."""
    mean_points: float | None = None
    """For a seat that is alone, and so sure to win, the mean points of the turn. Else None."""

    @property
    def by_points(self) -> bool:
        """Whether the choices are ranked by `mean_points` rather than by `win_chance`."""
        return self.mean_points is not None

    @property
    def choice(self) -> Choice:
        """The choice alone, to compare with others."""
        return Choice(self.keep, self.bank, self.carry, self.places)


def advise(game: Game, *, estimate: bool = False) -> list[Advice]:
    """Every legal choice of the seat that is up, best first. `estimate` ignores solved tables."""
    return finish(_advising(game, estimate))


def prepare(game: Game) -> Iterator[None]:
    """Do the work behind `advise(game)` and `win_chances(game)`, yielding every few milliseconds.

    It yields nothing once that is cached, and may be abandoned or interleaved with another.
    """
    yield from _advising(game, estimate=False)
    if game.seats > 2 and not game.over:
        yield from estimating(game.rules)


def advising_by_estimate(game: Game) -> Sliced[list[Advice]]:
    """`advise(game, estimate=True)`, in slices."""
    return _advising(game, estimate=True)


def is_exact(game: Game) -> bool:
    """Whether the chances in this game come from a solved table."""
    check_game(game)
    cap = game.rules.roll_cap
    return _table(game) is not None and (not cap or cap - game.throws >= _CLEAR_OF_CAP)


def win_chances(game: Game) -> tuple[float, ...]:
    """Each seat's chance to win, with draws shared. They sum to 1."""
    check_game(game)
    if game.over:
        return tuple((seat in game.winners) / len(game.winners) for seat in range(game.seats))
    if len(game.contenders) == 1:
        return tuple(float(seat == game.seat) for seat in range(game.seats))
    mine = advise(game)[0].win_chance
    rivals, chances = rival_seats(game), [0.0] * game.seats
    claims = [1.0] if len(rivals) == 1 else _rival_weights(game, mine)
    chances[game.seat] = mine
    for seat, claim in zip(rivals, claims, strict=True):
        chances[seat] = (1 - mine) * claim / fsum(claims)
    return tuple(chances)


def _table(game: Game) -> win_table.WinTable | None:
    """The solved table for this game, if it has two seats with fair dice and there is one."""
    return win_table.table_for(game.rules) if game.seats == 2 and not game.bags else None


def _rival_weights(game: Game, mine: float) -> list[float]:
    """Weights for sharing the chance `1 - mine` among the rivals of the current seat."""
    situation, model = Situation.of(game), finish(estimating(game.rules))
    me, rivals, count = situation.me, situation.rivals, situation.chasers
    if situation.throws_left is not None:
        count = chasers_before_cap(situation, situation.throws_left - 1)

    def after(runner: Runner) -> Sequence[float]:
        if count is None:
            return model.shares((*rivals, runner), situation.turns)
        return model.chases[0].shares((*rivals, runner), count, None)

    if count is None:
        first, *claims = model.shares((me, *rivals), situation.turns + 1, game.offer)
    else:
        first, *claims = model.chases[0].shares((me, *rivals), count + 1, game.offer)
    if game.dice or game.turn_points:
        # In mid-turn, interpolate between the chances at the turn's start and those after a bank
        # (if the seat has gained) or a farkle (if not). The seat's own chance gives the fraction:
        # (now - at the start) / (at the end - at the start).
        held = game.turn_points + (game.selections[0].points if game.dice else 0)
        *ends, last = after(Runner(me.total + held) if mine > first else situation.farkled())
        way = min(1.0, max(0.0, (mine - first) / (last - first))) if last != first else 0.0
        claims = [claim + way * (end - claim) for claim, end in zip(claims, ends, strict=True)]
    best = max(rival.total for rival in rivals)
    return claims if any(claims) else [float(rival.total == best) for rival in rivals]


def _holdings(game: Game) -> list[tuple[Choice, int, Hand]]:
    """What the seat can hold before it banks or throws: (how it gets there, points, hand)."""
    points, hand = game.turn_points, game.hand
    if not game.dice:
        found = [(Choice(), points, hand)]
        if game.offer:
            found.append((Choice(carry=True), game.offer.points, game.carry().hand))
        return found
    found = []
    for keep in game.selections:
        left = hand.dice[len(keep.faces) :]
        if game.bags:
            left = in_order(die for at, die in enumerate(game.in_hand) if at not in keep.places)
        found.append((Choice.of(keep), points + keep.points, hand.after(keep, left)))
    return found


def _has_had_enough(game: Game, points: int) -> bool:
    """Whether a turn with special dice should end at any cost. Some bags could throw for ever."""
    goal = max(game.best_rival, 0 if game.rules.ending == "rounds" else game.rules.target)
    return bool(game.bags) and points >= max(0, goal - game.totals[game.seat]) + aims.FARTHEST


def _by_itself(game: Game) -> Game:
    """The game of the seat that is up, without any that sit out."""
    own = slice(game.seat, game.seat + 1)
    return replace(
        game,
        totals=game.totals[own],
        entered=game.entered[own],
        farkles=game.farkles[own],
        reached=game.reached[own],
        bags=game.bags[own],
        seat=0,
        line_up=None,
        offer=None,
    )


def _advising(game: Game, estimate: bool) -> Sliced[list[Advice]]:
    """The work of `advise`, in slices."""
    check_game(game)
    if game.over:
        return []
    if len(game.contenders) == 1:
        means = yield from alone.mean_points(_by_itself(game))
        return [
            Advice(
                each.keep,
                each.bank,
                places=each.places,
                win_chance=1.0,
                exact=False,
                mean_points=mean,
            )
            for each, mean in means
        ]
    rules, holdings, situation = game.rules, _holdings(game), Situation.of(game)
    bank, turn = yield from plan(situation, None if estimate else _table(game))
    _, states = yield from blend(rules.scoring, situation.bag)
    greedy = yield from greedy_turn(rules, situation.bag)
    reached = [points for _, points, _ in holdings]
    for each in (greedy, turn):
        yield from each.solving(min(reached))
        yield from each.solving(max(reached))

    exact, last, terms = not estimate and is_exact(game), is_last_turn(game), game.banking
    to_stay_in = points_to_stay_in(game) if last else 0
    banks = {
        how: bank(points, len(hand.dice))
        for how, points, hand in holdings
        if not (how.carry or game.carried) and terms.allows_with(points, hand)
    }
    stops = bool(banks) and _has_had_enough(game, min(reached))
    ranked = []
    for how, points, hand in holdings:
        # Each choice is (whether it banks, its chance to win, its mean points to settle a tie).
        state = turn.table.state(hand)
        usual = greedy.throw(points, greedy.table.hands[states[state]])
        ways = [(False, turn.throw(points, hand), usual)]
        if stops:
            ways = [(False, min(ways[0][1], max(banks.values())), 0.0)]
        if how in banks:
            ways.append((True, banks[how], points))
        safety = -turn.table.throws[state].farkle if game.bags else 0.0
        for banked, worth, mean in ways:
            chance = round(min(1.0, max(0.0, worth)), _DIGITS)
            takes_win = (
                banked and chance == 1 and (last or rules.closes(game.totals[game.seat] + points))
            )
            gives_up = banked and points < to_stay_in
            advice = Advice(how.keep, banked, how.carry, how.places, win_chance=chance, exact=exact)
            ranked.append(((chance, takes_win, not gives_up, mean, banked, safety), advice))
    ranked.sort(key=lambda pair: pair[0], reverse=True)
    return [advice for _, advice in ranked]
