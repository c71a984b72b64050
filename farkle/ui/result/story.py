"""The story of a game in sentences, which the result and the review share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from farkle.play.games.turns import PlayedTurn
from farkle.ui.text import capitalised, listed, percent, say
from farkle.ui.text.phrases import Voice, won_at_once

if TYPE_CHECKING:
    from farkle.strategy.review import Decision, Moment, Review

# Differences between two players in the chance to win that their choices gave up.
_LEVEL_PLAY = 0.005
_CLEARLY_BETTER = 0.05

_LEVEL_LUCK = 0.05
_COMEBACK = 0.15
"""The least gap that makes a comeback, as a share of the winning total."""


def banked(turn: PlayedTurn) -> int:
    """The points that a turn added to its player's total."""
    return turn.end.points if turn.end and turn.end.banked else 0


def deciding_turn(review: Review, turns: Sequence[PlayedTurn]) -> int | None:
    """The index of the turn that decided the game, by its dice or by a choice made in it.

    A draw has none, and neither has a game alone or an instant win.
    """
    if len(review.game.winners) != 1 or review.by_points or won_at_once(review.game):
        return None
    error = _deciding_error(review, turns)
    return error[0].game.turns if error else _best_turn(review, turns)[1]


def _deciding_error(review: Review, turns: Sequence[PlayedTurn]) -> tuple[Moment, Decision] | None:
    """The losers' worst choice, if it gave away more than the winner had from any turn's dice."""
    game = review.game
    errors = review.errors([seat for seat in range(game.seats) if seat not in game.winners])
    gain, turn = _best_turn(review, turns)
    gain -= sum(decision.lost for moment, decision in errors if moment.game.turns == turn)
    return errors[0] if errors and errors[0][1].lost > gain else None


def _best_turn(review: Review, turns: Sequence[PlayedTurn]) -> tuple[float, int | None]:
    """The most chance that a turn gave the winner since the odds were last against them.

    With it comes the turn's index. It is a bank of the winner's or a farkle of somebody else's.
    """
    (winner,) = review.game.winners
    chance = {moment.game.turns: moment.chances[winner] for moment in reversed(review.moments)}
    helpful = [n for n, turn in enumerate(turns) if (turn.seat == winner) == bool(banked(turn))]
    behind = max((n for n in range(len(turns)) if chance[n] < 0.5), default=0)
    since = [n for n in helpful if n >= behind] or helpful
    gains = ((chance[n + 1] - chance[n], n) for n in since)
    return max(gains, key=lambda pair: pair[0], default=(0, None))


def _error_words(moment: Moment, error: Decision, in_round: int, voice: Voice) -> str:
    """That a choice decided the game, and which."""
    game, played, best = moment.game, error.played, error.ranking[0]
    if game.offer:
        what = "carry" if played.carry else "fresh"
    else:
        what = "bank" if played.bank else "roll" if best.bank else "keep"
    points = played.held(game).turn_points
    return voice.of_thrower(game, f"review.decided.{what}", points=points, round=in_round)


def verdict(review: Review, turns: Sequence[PlayedTurn], deciding: int | None, voice: Voice) -> str:
    """Who played better, and which turn or choice decided the game."""
    game = review.game
    if voice.left:
        return leavers_words(voice)
    if won_at_once(game):
        return say("result.verdict.instant")
    if review.by_points:
        lost = round(review.seats[0].lost_points)
        return voice.of(0, "result.play.points" if lost else "result.play.flawless", lost=lost)
    if deciding is None:
        return say("result.verdict.drawn") if len(game.winners) > 1 else ""
    turn, in_round = turns[deciding], turns[deciding].round
    if error := _deciding_error(review, turns):
        return _error_words(*error, in_round, voice)
    key = "result.turn.bank" if banked(turn) else "result.turn.farkle"
    words = voice.of(turn.seat, key, points=banked(turn), round=in_round)
    if voice.teams.is_team(turn.seat) and turn.seat != voice.you:
        thrower = list(voice.teams.throwers(each.seat for each in turns))[deciding]
        words = say(f"{key}.named", name=thrower, points=banked(turn), round=in_round)
    plain = capitalised(say("result.verdict.plain", turn=words))
    if not all(seat.decisions for seat in review.seats):
        return plain
    ranked = sorted((seat.lost, index) for index, seat in enumerate(review.seats))
    (least, best), edge = ranked[0], ranked[1][0] - ranked[0][0]
    if ranked[-1][0] - least <= _LEVEL_PLAY:
        return say("result.verdict.level", turn=words)
    if edge <= _LEVEL_PLAY:
        return plain
    play = "best" if game.seats > 2 else "better" if edge > _CLEARLY_BETTER else "edge"
    fate = "won" if best in game.winners else "lost"
    if best == turn.seat != voice.you:  # Not the same name twice.
        key = "result.turn.own_bank" if banked(turn) else "result.turn.own_farkle"
        words = say(key, points=banked(turn), round=in_round)
    return voice.of(best, f"result.verdict.{play}.{fate}", turn=words)


def leavers_words(voice: Voice) -> str:
    """Who left the game, which matters more to the result than any turn."""
    if list(voice.left) == [voice.you]:
        return say("result.verdict.you_left")
    names = [voice.seats[seat].name for seat in voice.left]
    return say("result.verdict.left", names=listed(names), count=len(names))


def comeback(review: Review) -> str:
    """That the winner came from far behind, or was never behind. Otherwise nothing."""
    game = review.game
    if len(game.winners) != 1 or review.by_points or won_at_once(game):
        return ""
    (winner,) = game.winners
    gap = max(max(each.game.totals) - each.game.totals[winner] for each in review.moments)
    if gap == 0:
        return say("result.comeback.never")
    is_far = gap >= _COMEBACK * game.totals[winner]
    return say("result.comeback.from", gap=gap) if is_far else ""


def luck_words(review: Review, voice: Voice, seat: int) -> str:
    """What everybody's rolls did for a player, or nothing if none of theirs was recorded."""
    own = review.seats[seat]
    if not (own.decisions or own.luck or own.luck_points):
        return ""
    if review.by_points and (points := round(own.luck_points)):
        key = "result.luck.gave_points" if points > 0 else "result.luck.cost_points"
        return say(key, luck=abs(points))
    kind = "even" if abs(own.net_luck) <= _LEVEL_LUCK else "gave" if own.net_luck > 0 else "cost"
    return voice.of(seat, f"result.luck.{kind}", luck=percent(round(abs(own.net_luck), 2)))
