"""The line under the table: what has just happened, and what the rules ask for next."""

from farkle.engine.game import Game
from farkle.engine.scoring import STEP
from farkle.engine.stakes import FARKLES_TO_PENALTY
from farkle.ui.text import percent, say
from farkle.ui.text.phrases import Voice

_THROWS_WORTH_COUNTING = 30


def risk(game: Game) -> str:
    """The chance that the next throw is a farkle."""
    return percent(game.farkle_chance)


def points_to_pass(game: Game) -> int:
    """The points that the turn still lacks to take the lead."""
    return game.best_rival + STEP - game.totals[game.seat] - game.turn_points


def standing_line(game: Game) -> str:
    """The ribbon, or else the round, for a screen that has no room for the target."""
    return ribbon(game) or (goal(game) if game.rules.ending == "rounds" and not game.over else "")


def last_turn(game: Game, voice: Voice) -> str:
    """How the previous turn ended."""
    end = game.last_turn
    if end is None:
        return ""
    if end.skipped:
        return say("pad.skipped_turn", name=voice.last_thrower(game))
    if end.banked:
        return voice.of_last_thrower(game, "turn.banked", points=end.points)
    text = voice.of_last_thrower(
        game, "turn.lost" if end.points else "turn.farkled", points=end.points
    )
    return f"{text} {say('turn.penalty', points=end.penalty)}" if end.penalty else text


def why_banked(before: Game, after: Game, voice: Voice) -> str:
    """A bank, with the plainest reason for it."""
    if before.rules.closes(after.totals[before.seat]) and before.closer is None:
        key = "turn.banked_target"
    elif before.is_last_turn and -before.turn_points < points_to_pass(before) <= 0:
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
        return voice.of_thrower(game, "turn.offer", points=game.offer.points, count=game.offer.dice)
    if game.play_off:
        return voice.of_thrower(game, "turn.play_off")
    if game.is_last_turn:
        lacking = points_to_pass(game) if game.seats > 1 else 0
        return voice.of_thrower(game, "turn.chase" if lacking > 0 else "turn.last", points=lacking)
    if game.farkles[seat] == FARKLES_TO_PENALTY - 1:
        return voice.of_thrower(game, "turn.looming", points=rules.farkle_penalty)
    if not game.entered[seat]:
        return voice.of_thrower(game, "turn.entry", points=game.least_bank)
    if game.room is not None and game.room <= rules.target // 5:
        return voice.of_thrower(game, "turn.exactly", points=game.room)
    return voice.of_thrower(game, "turn.up")


def bank_rule(kept: Game) -> str:
    """What the rules have to say about banking, once the selected dice are set aside."""
    if kept.room == 0:
        return say("turn.landed" if kept.seats > 1 else "turn.landed_alone")
    if kept.can_bank:
        return say("turn.hot_dice") if kept.hot_dice else ""
    if kept.hot_dice and kept.rules.must_roll_hot_dice:
        return say("turn.must_roll")
    if kept.unconfirmed:
        return say("turn.must_confirm")
    key = "turn.min_bank" if kept.least_bank == kept.rules.min_bank else "turn.below_entry"
    return say(key, points=kept.least_bank)


def goal(game: Game) -> str:
    """The line at the top of the felt while nothing is urgent: the target, or the round."""
    rules = game.rules
    if rules.ending == "rounds":
        return say("table.round", round=game.round_number, rounds=rules.rounds)
    key = "table.target" if game.seats > 1 else "table.target_alone"
    return say(key, target=rules.target, turn=game.round_number)


def ribbon(game: Game) -> str:
    """What takes the goal's place: the last round, a play-off, or the throw cap drawing near."""
    if game.over:
        return ""
    if game.is_last_turn and game.seats > 1:
        lacking, stage = points_to_pass(game), "play_off" if game.play_off else "last_round"
        return say(f"turn.{stage}_{'behind' if lacking > 0 else 'ahead'}", points=lacking)
    left = game.rules.roll_cap - game.throws
    return say("turn.throws_left", count=left) if 0 < left <= _THROWS_WORTH_COUNTING else ""
