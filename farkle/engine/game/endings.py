"""How a turn ends, who is up next, and how the game ends. The move has been checked already."""

from typing import TypeVar

from farkle.engine.game.line_up import LineUp
from farkle.engine.game.state import G, GameState, Offer, Outcome, TurnEnd, replace
from farkle.engine.stakes import after_farkle

T = TypeVar("T")


# The end of a turn


def banked(game: G, leftover: Offer | None) -> G:
    """The game once the turn is banked. `leftover` is what the next seat could continue."""
    total = game.totals[game.seat] + game.turn_points
    closes = game.closer is None and game.rules.closes(total)
    after = replace(
        _with_total(game, total),
        entered=_with(game.entered, game.seat, True),
        farkles=_with(game.farkles, game.seat, 0),
        closer=game.seat if closes else game.closer,
    )
    end = TurnEnd(game.seat, banked=True, points=game.turn_points, tray=game.tray)
    return passed(after, end, leftover if game.rules.carry_over == "after_bank" else None)


def farkled(game: G) -> G:
    """The game once the turn is lost, and any penalty paid."""
    before = game.totals[game.seat]
    total, running = after_farkle(game.rules, before, game.farkles[game.seat])
    after = replace(_with_total(game, total), farkles=_with(game.farkles, game.seat, running))
    end = TurnEnd(game.seat, False, game.turn_points, game.tray, game.dice, before - total)
    stolen = game.rules.carry_over == "after_farkle" and game.turn_points > 0
    return passed(after, end, Offer(game.turn_points, game.dice_left) if stolen else None)


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _with_total(game: G, total: int) -> G:
    if total == game.totals[game.seat]:
        return game
    reached = _with(game.reached, game.seat, game.turns + 1)
    return replace(game, totals=_with(game.totals, game.seat, total), reached=reached)


def passed(game: G, end: TurnEnd, leftover: Offer | None) -> G:
    """The game with the dice passed on, or finished if that was the last turn."""
    later = game.later_seats
    if game.bags:
        end = end._replace(tray_dice=game.tray_dice, in_hand=game.in_hand if end.dice else ())
    after = replace(
        game,
        seat=(later or game.contenders)[0],
        turn_points=0,
        dice_left=game.rules.dice,
        dice=(),
        tray=(),
        tray_dice=(),
        rest_of_bag=(),
        alike=None,
        unconfirmed=False,
        carried=False,
        offer=None,
        turns=game.turns + 1,
        last_turn=end,
    )
    if game.is_last_turn and (game.rules.ends_at_once or not game.seats_to_come):
        return finished(after)
    if game.line_up and not game.play_off:
        after = next_up(after, game.line_up.after_turn(game.seat, was_last=is_chasing(game)))
    elif not later:
        after = replace(after, round_number=game.round_number + 1)
    return offered(after, leftover) if leftover else after


def is_chasing(game: GameState) -> bool:
    """Whether a seat has closed the game, and each of the others gets one more turn."""
    return game.closer is not None and game.rules.ending == "last_round"


def next_up(game: G, line_up: LineUp) -> G:
    """The game with this line-up's next seat up, or finished if none has a turn left."""
    if line_up.waiting:
        return replace(game, line_up=line_up, seat=line_up.waiting[0])
    line_up = line_up._replace(played=())
    if game.is_last_turn and not (is_chasing(game) and line_up.waiting):
        return finished(replace(game, line_up=line_up, seat=line_up.order[0]))
    return next_up(replace(game, round_number=game.round_number + 1), line_up)


def offered(game: G, offer: Offer) -> G:
    """The game with a turn on offer, if the seat that is up may continue it."""
    # Under the exact ending, a turn that already fills the gap could only farkle.
    fits = game.room is None or offer.points < game.room
    allowed = fits and game.entered[game.seat] and game.seats > 1
    return replace(game, offer=offer) if allowed else game


# The end of the game


def _leaders(game: GameState) -> tuple[int, ...]:
    best = max(game.totals[seat] for seat in game.contenders)
    return tuple(seat for seat in game.contenders if game.totals[seat] == best)


def finished(game: G) -> G:
    """The game once the last turns have been played: over, or in a play-off."""
    leaders = _leaders(game)
    # A leader who has gone home cannot play off, so that tie stands as a draw.
    can_play_off = len(leaders) > 1 and set(leaders).isdisjoint(game.absent)
    if game.rules.tie == "play_off" and can_play_off and not game.rules.ends_at_once:
        return replace(game, play_off=leaders, seat=leaders[0])
    return settled(game, "play_off" if game.play_off else game.rules.ending)


def settled(game: G, reason: str) -> G:
    """The game over, and won by the highest total."""
    winners = sorted(_leaders(game))
    if game.rules.tie == "earliest":
        first = min(game.reached[seat] for seat in winners)
        winners = [seat for seat in winners if game.reached[seat] == first]
    return replace(game, offer=None, outcome=Outcome(tuple(winners), reason))
