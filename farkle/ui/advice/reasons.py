"""The coach's reasons in plain sentences."""

from collections.abc import Sequence

from farkle.engine.game import Game
from farkle.engine.scoring import WILD
from farkle.strategy.advice import Advice
from farkle.strategy.choice import Choice
from farkle.strategy.reasons import Reason, reason
from farkle.strategy.reasons.telling import tell
from farkle.ui.advice.words import keeps_best
from farkle.ui.text import percent, say
from farkle.ui.text.phrases import Voice, selection_words


def reason_words(
    game: Game, ranking: Sequence[Advice], played: Choice | None = None, voice: Voice | None = None
) -> str:
    """The best choice, and why it beats `played` or else the choice that tempts."""
    found = reason(game, ranking, played)
    return say("coach.reason", choice=_instruction(game, found), why=why_words(found, voice))


def why_words(found: Reason, voice: Voice | None = None) -> str:
    """A reason alone. Without a voice, it is told to the player who is up."""
    if voice is None:
        return tell(found, _say_with_chances)
    return tell(found, _say_with_chances, [seat.name for seat in voice.seats], voice.you)


def _say_with_chances(key: str, /, **blanks: object) -> str:
    return say(key, **{name: percent(n) if type(n) is float else n for name, n in blanks.items()})


def habit_name(habit: str) -> str:
    """One of HABITS as a heading: "Keeping too much"."""
    return say(f"coach.habit.{habit}")


def _instruction(game: Game, found: Reason) -> str:
    """The best choice in as few words as tell it from the others."""
    best = found.best
    if game.offer:
        return say("coach.do.carry" if best.carry else "coach.do.fresh")
    if len(game.selections) < 2 or game.rules.must_keep_all:
        points = best.held(game).turn_points
        return say("coach.do.bank", points=points) if best.bank else say("coach.do.roll")
    if keeps_best(game, best):
        return say("coach.do.all_bank" if best.bank else "coach.do.all_roll")
    if len(best.keep) == 1 == game.dice.count(best.keep[0]) and WILD not in game.shown:
        dice = say("coach.the_die", face=best.keep[0])
    else:
        dice = selection_words(
            next(
                each
                for each in game.selections
                if (each.faces, each.places) == (best.keep, best.places)
            )
        )
    if found.kind in ("spare", "fewer", "no_gain"):  # These go on to speak of the roll.
        return say("coach.do.some", dice=dice)
    return say("coach.do.some_bank" if best.bank else "coach.do.some_roll", dice=dice)
