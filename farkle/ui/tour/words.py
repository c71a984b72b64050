"""A Tour in words."""

from collections import Counter

from farkle.engine.dice import Die
from farkle.engine.scoring import FACES
from farkle.play.tour.hosts import Stop
from farkle.play.tour.run import TABLES, Run
from farkle.play.tour.weeks import monday_of
from farkle.ui.daily.days import day_words
from farkle.ui.parts.looks import die_name
from farkle.ui.text import capitalised, listed, say, say_all
from farkle.ui.text.names import animal
from farkle.ui.text.phrases import alike_words

_TRIPLETS = dict(
    zip(
        (f"three_{name}" for name in ("ones", "twos", "threes", "fours", "fives", "sixes")),
        FACES,
        strict=True,
    )
)
_OFTEN = 0.25


def tour_name(run: Run) -> str:
    """Which Tour a run is of: a week's, or the first to the fifth."""
    monday = monday_of(run.seed)
    return say("tour.week_of", date=day_words(monday)) if monday else level_name(run.level)


def level_name(level: int) -> str:
    """Such as "Second Tour"."""
    return say_all("tour.levels")[level - 1]


def house_rule(stop: Stop) -> str:
    """A host's rule, short enough for the top of the felt."""
    value = getattr(stop.rules, stop.option)
    if face := _TRIPLETS.get(stop.option):
        key = "tour.rule.triplet" if _is_raised(stop) else "tour.rule.poor_triplet"
        return capitalised(say(key, dice=alike_words(face, 3), value=value))
    return say(f"tour.rule.{stop.option}", value=value)


def _is_raised(stop: Stop) -> bool:
    usual = stop.rules.preset(stop.rules.base)
    return bool(getattr(stop.rules, stop.option) > getattr(usual, stop.option))


def whereabouts(run: Run) -> str:
    """Where a run stands, or how it ended."""
    if run.is_finished:
        return say("tour.beat_all", count=run.lives)
    if run.is_over:
        return say("tour.beat_some", count=run.wins, all=TABLES)
    where = say("tour.table_of", number=run.place + 1, all=TABLES, name=animal(run.stop.host))
    return f"{where} · {say('tour.lives', count=run.lives)}"


def dice_names(dice: tuple[Die, ...]) -> str:
    """Such as "Sun and 2 × Ivy"."""
    return listed(
        [
            say("bags.so_many", count=count, name=name) if count > 1 else name
            for name, count in Counter(die_name(die, {}) for die in dice).items()
        ]
    )


def recommendation(run: Run, die: Die) -> str:
    """What speaks for a die on offer, beyond its odds: a rule to come, or a die that is held."""
    if run.is_finished:
        return ""
    often = {face for face in FACES if die.chance(face) >= _OFTEN and face != die.wild}
    for stop in run.stops[run.wins :]:
        if _TRIPLETS.get(stop.option) in often and _is_raised(stop):
            return say("tour.suits", name=animal(stop.host))
    for held in run.prizes:
        if any(held.chance(face) >= _OFTEN for face in often):
            return say("tour.goes_with", name=die_name(held, {}))
    return ""
