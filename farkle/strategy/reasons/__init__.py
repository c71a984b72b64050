"""Why the best choice beats another, as a kind of reason and the figures that decide it."""

from collections.abc import Sequence
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.strategy.advice import Advice
from farkle.strategy.choice import Choice
from farkle.strategy.grades import ERRORS
from farkle.strategy.habits import leaves_better_dice, scores_more
from farkle.strategy.reasons.telling import tell
from farkle.strategy.review import Decision, find
from farkle.strategy.scoreboard import bank_closes, bank_wins, lead_if_banked, looming_penalty

_Figures = dict[str, int | float]
_Why = tuple[str, _Figures]

_NEAR_TARGET = 1_000
"""The distance to the target within which one turn may well reach it."""


class Reason(NamedTuple):
    """Why `best` beats `rival`. In `figures`, each float is a chance from 0 to 1."""

    kind: str
    figures: _Figures
    best: Advice
    rival: Advice | None
    """The choice that was played, or else the most tempting. None if there is no other."""
    game: Game
    """The position in which the choice is made."""

    @property
    def text(self) -> str:
        """The reason in English, as it is told to the player who is up."""
        return self.about(())

    def about(self, names: Sequence[str]) -> str:
        """The reason in English, with each seat called by its name."""
        from farkle.strategy.reasons.english import say

        return tell(self, say, names)


def reason(game: Game, ranking: Sequence[Advice], played: Choice | None = None) -> Reason:
    """Why the first of `advise(game)` beats `played`, or else the choice that tempts most."""
    best = ranking[0]
    rival: Advice | None = find(ranking, played.as_listed(game)) if played else best
    if rival is best:
        rival = tempting(game, ranking)
    return Reason(*_why(game, ranking, rival), best, rival, game)


def tempting(game: Game, ranking: Sequence[Advice]) -> Advice | None:
    """The most tempting choice other than the best.

    That is to keep every point if the best does not, and else to bank where it throws or the
    reverse.
    """
    best, *others = ranking
    greedy = [each for each in ranking if _keeps_most(game, each)]
    if greedy and best not in greedy:
        return min(greedy, key=lambda each: each.bank != best.bank)
    return min(others, key=lambda each: each.bank == best.bank, default=None)


def _keeps_most(game: Game, choice: Choice) -> bool:
    """Whether a choice keeps the faces, and gains the points, of the best selection."""
    if not game.dice or choice.keep != game.selections[0].faces:
        return False
    return choice.held(game).turn_points == game.turn_points + game.selections[0].points


def _why(game: Game, ranking: Sequence[Advice], rival: Advice | None) -> _Why:
    best = ranking[0]
    mine = best.held(game)
    if best.bank and bank_wins(mine):
        return "wins" if game.seats > 1 else "finishes", {}
    if rival is None:
        return "only", {}
    other = rival.held(game)
    if rival.bank and not best.bank and game.is_last_turn and lead_if_banked(other) < 0:
        return "last_chance", {"gap": -lead_if_banked(other)}
    if Decision(rival, ranking).grade == "best":
        return "close", {}
    if best.carry != rival.carry:
        offer = mine if best.carry else other
        figures = {"points": offer.turn_points, "risk": offer.farkle_chance}
        return "carry" if best.carry else "fresh", figures
    gives_up_points = scores_more(game, rival, best)
    must_chase = rival.bank and not best.bank and mine.farkle_chance > 0 and _is_threatened(game)
    why = _by_scoreboard(game, best, rival) if gives_up_points or must_chase else None
    # If a choice scores less and is still clearly better, only the totals can explain it.
    by_totals = must_chase or (gives_up_points and Decision(rival, ranking).grade in ERRORS)
    if not why and not (by_totals and game.seats > 1):
        why = _by_dice(game, best, rival)
    return why or ("totals" if game.seats > 1 else "average", {})


def _is_threatened(game: Game) -> bool:
    """Whether another seat has reached the target, or may well do so in its next turn."""
    rules = game.rules
    near = min(_NEAR_TARGET, rules.target // 4)
    return game.seats > 1 and rules.ending != "rounds" and rules.target - game.best_rival <= near


def _by_scoreboard(game: Game, best: Advice, rival: Advice) -> _Why | None:
    """Why a choice is the better one, from the totals or a penalty."""
    mine, other = best.held(game), rival.held(game)
    if best.bank and not rival.bank and looming_penalty(game) and other.farkle_chance:
        return "penalty", {"penalty": looming_penalty(game), "risk": other.farkle_chance}
    lands_elsewhere = best.bank == rival.bank and mine.room != other.room
    if lands_elsewhere and mine.room and mine.room <= _NEAR_TARGET:
        return "exact", {"room": mine.room}
    if rival.bank and not best.bank:
        lead = lead_if_banked(other)
        if lead < 0:
            return "behind", {"gap": -lead, "risk": mine.farkle_chance}
        ends_soon = game.is_last_turn or bank_closes(other)
        if lead > 0 and ends_soon and not rival.apply(game).over:
            return "thin_lead", {"lead": lead}
    if best.bank and not rival.bank and lead_if_banked(mine) > 0 and other.farkle_chance:
        return "ahead", {"lead": lead_if_banked(mine), "risk": other.farkle_chance}
    return None


def _by_dice(game: Game, best: Advice, rival: Advice) -> _Why | None:
    """Why a choice is the better one, from the points and the risk of each."""
    mine, other = best.held(game), rival.held(game)
    risk, other_risk = mine.farkle_chance, other.farkle_chance
    extra = mine.turn_points - other.turn_points
    if best.bank and rival.bank:
        return ("bank_more", {"extra": extra}) if extra > 0 else None
    if best.bank:
        figures = {"points": other.turn_points, "count": other.dice_left, "risk": other_risk}
        return ("bank", figures) if other_risk else None
    if rival.bank:
        return ("roll", {"points": mine.turn_points, "risk": risk}) if risk else ("safe", {})
    if mine.hot_dice and not other.hot_dice:
        return "hot_dice", {"count": mine.dice_left}
    if leaves_better_dice(game, best, rival):
        return "which_dice", {}
    if extra > 0 and risk <= other_risk:
        return "free", {"extra": extra}
    if round(risk, 2) == round(other_risk, 2):
        return None
    risks = {"low": min(risk, other_risk), "high": max(risk, other_risk)}
    if extra > 0:
        return "more", {"extra": extra, **risks}
    if risk > other_risk or len(rival.keep) <= len(best.keep):
        return None
    if extra == 0:
        return "no_gain", risks
    if face := _spare_face(game, best, rival):
        return "spare", {"face": face, "extra": -extra, **risks}
    return "fewer", {"extra": -extra, **risks}


def _spare_face(game: Game, best: Choice, rival: Choice) -> int | None:
    """The face of the one die that `rival` keeps besides those of `best`, unless it is wild."""
    for face in set(rival.keep) - set(best.keep):
        others = [game.shown[at] for at in rival.places if at not in best.places]
        if tuple(sorted((*best.keep, face))) == rival.keep and others in ([], [face]):
            return face
    return None
