"""Spoken scores: what is said aloud, for `Browser.speak`."""

from farkle.engine.game import Game
from farkle.ui.text import narration, say
from farkle.ui.text.phrases import Voice


def who_is_up(game: Game, voice: Voice) -> str:
    """Whose turn it is, and in the last round what they need. One player needs no telling."""
    if game.over or game.seats == 1:
        return ""
    if game.is_last_turn and not (game.dice or game.turn_points or game.offer):
        return narration.opening(game, voice)
    if game.seat == voice.you:
        return say("turn.up.you")
    return say("turn.up.named", name=voice.thrower(game))


def is_rewritten(before: Game, after: Game) -> bool:
    """Whether a move has been undone or corrected, so that what was being said may be untrue."""
    return tuple(after.events)[: len(before.events)] != tuple(before.events)


def news(before: Game, after: Game, voice: Voice) -> str:
    """What a change of a game is worth saying: how a turn ended, or the totals that were mended."""
    if is_rewritten(before, after):
        totals = enumerate(zip(before.totals, after.totals, strict=False))
        lines = [_total(after, seat, voice) for seat, (old, new) in totals if old != new]
    else:
        lines = _turn_ended(after, voice) if after.turns > before.turns else []
    if lines or (before.seat, before.over) != (after.seat, after.over):
        lines.append(voice.result(after) if after.over else who_is_up(after, voice))
    return " ".join(filter(None, lines))


def _total(game: Game, seat: int, voice: Voice) -> str:
    return voice.of(seat, "spoken.total", total=game.totals[seat])


def _turn_ended(game: Game, voice: Voice) -> list[str]:
    end = game.last_turn
    if end and end.banked and not voice.teams.is_team(end.seat):
        return [voice.of(end.seat, "spoken.banked", points=end.points, total=game.totals[end.seat])]
    return [
        narration.last_turn(game, voice),
        _total(game, end.seat, voice) if end and (end.banked or end.penalty) else "",
    ]
