"""The line under the table: what has just happened, and what the rules ask for next."""

from farkle.engine.game import FARKLES_TO_PENALTY, Game
from farkle.engine.odds import farkle_chance
from farkle.engine.scoring import STEP
from farkle.ui.text import percent, say
from farkle.ui.text.phrases import Voice

_THROWS_WORTH_COUNTING = 30


def risk(game: Game) -> str:
    """The chance that the next throw is a farkle."""
    return percent(farkle_chance(game.rules.scoring, game.dice_left, game.room))


def points_to_pass(game: Game) -> int:
    """The points that the turn still lacks to take the lead."""
    return game.best_rival + STEP - game.totals[game.seat] - game.turn_points


def last_turn(game: Game, voice: Voice) -> str:
    """How the previous turn ended."""
    end = game.last_turn
    if end is None:
        return ""
    if end.banked:
        return voice.of(end.seat, "turn.banked", points=end.points)
    text = voice.of(end.seat, "turn.lost" if end.points else "turn.farkled", points=end.points)
    return f"{text} {say('turn.penalty', points=end.penalty)}" if end.penalty else text


def why_banked(before: Game, after: Game, voice: Voice) -> str:
    """A bank, with the plainest reason for it."""
    if after.totals[before.seat] >= before.rules.target and before.closer is None:
        key = "turn.banked_target"
    elif before.closer is not None and points_to_pass(before) <= 0:
        key = "turn.banked_lead"
    elif not before.entered[before.seat]:
        key = "turn.banked_entry"
    else:
        key = "turn.banked_risk"
    name = voice.seats[before.seat].name
    return say(key, name=name, points=before.turn_points, count=before.dice_left)


def opening(game: Game, voice: Voice) -> str:
    """Whose turn it is, with the one rule that matters most as it begins."""
    seat, rules = game.seat, game.rules
    if game.offer:
        return voice.of(seat, "turn.offer", points=game.offer.points, count=game.offer.dice)
    if game.closer is not None:
        return voice.of(seat, "turn.chase", points=points_to_pass(game))
    if game.farkles[seat] == FARKLES_TO_PENALTY - 1:
        return voice.of(seat, "turn.looming", points=rules.farkle_penalty)
    if not game.entered[seat]:
        return voice.of(seat, "turn.entry", points=game.least_bank)
    if game.room is not None and game.room <= rules.target // 5:
        return voice.of(seat, "turn.exactly", points=game.room)
    return voice.of(seat, "turn.up")


def bank_rule(kept: Game) -> str:
    """What the rules have to say about banking, once the selected dice are set aside."""
    if kept.room == 0:
        return say("turn.landed")
    if kept.can_bank:
        return say("turn.hot_dice") if kept.hot_dice else ""
    if kept.hot_dice and kept.rules.must_roll_hot_dice:
        return say("turn.must_roll")
    key = "turn.min_bank" if kept.least_bank == kept.rules.min_bank else "turn.below_entry"
    return say(key, points=kept.least_bank)


def ribbon(game: Game) -> str:
    """The line at the top of the felt: the last round, or the throw cap drawing near."""
    if game.over:
        return ""
    if game.closer is not None:
        lacking = points_to_pass(game)
        return say(
            "turn.last_round_behind" if lacking > 0 else "turn.last_round_ahead", points=lacking
        )
    left = game.rules.roll_cap - game.throws
    return say("turn.throws_left", count=left) if 0 < left <= _THROWS_WORTH_COUNTING else ""
