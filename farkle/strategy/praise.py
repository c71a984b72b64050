"""A decision worth praise: the best choice, found where a rule of thumb goes wrong."""

from typing import NamedTuple

from farkle.strategy.bots.badger import Badger
from farkle.strategy.bots.magpie import Magpie
from farkle.strategy.grades import ERRORS
from farkle.strategy.reasons import Reason, reason
from farkle.strategy.review import Decision, Moment, Review, find


class Praise(NamedTuple):
    """A moment at which the best choice was made, and why it beats the usual one."""

    moment: Moment
    reason: Reason


def praise(review: Review, seat: int) -> Praise | None:
    """The seat's right decision on which Medium would have lost most, or else Easy. Or None."""
    found = [
        (moment, moment.decision.ranking)
        for moment in review.moments
        if moment.game.seat == seat
        and moment.decision
        and moment.decision.played is moment.decision.ranking[0]
    ]
    for bot in (Badger(), Magpie()):
        usual = [(moment, Decision(find(each, bot(moment.game)), each)) for moment, each in found]
        if errors := [pair for pair in usual if pair[1].grade in ERRORS]:
            moment, error = max(errors, key=lambda pair: (pair[1].lost, pair[1].lost_points))
            return Praise(moment, reason(moment.game, error.ranking, error.played))
    return None
