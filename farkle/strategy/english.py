"""Reasons in English, for Python and the command line. The page words them from its catalogue."""

from collections.abc import Mapping

SENTENCES = {
    "wins": "That wins the game.",
    "finishes": "That reaches the target.",
    "only": "There is no other choice.",
    "close": "It is a close call: another choice is about as good.",
    "last_chance": "This is your last turn, and banking leaves you {gap} behind.",
    "carry": "A start of {points} is worth the {risk} risk of a farkle.",
    "fresh": "The {points} on offer is not worth the {risk} risk of a farkle.",
    "penalty": "The risk of a farkle is {risk}, and this one has a penalty of {penalty}.",
    "exact": "That leaves exactly {room} to go, which is a better place to finish from.",
    "behind": "Banking leaves you {gap} behind, so the {risk} risk of a farkle is worth it.",
    "thin_lead": "Banking leaves a lead of only {lead} to beat in the last round.",
    "ahead": "That puts you {lead} ahead, with no need for the {risk} risk of a farkle.",
    "bank_more": "That banks {extra} more.",
    "bank.one": "Rolling risks {points}, and 1 die farkles {risk} of the time.",
    "bank.other": "Rolling risks {points}, and {count} dice farkle {risk} of the time.",
    "roll": "The risk of a farkle is {risk}, which is worth taking with {points} at stake.",
    "safe": "Your next roll cannot farkle.",
    "hot_dice": "That is hot dice, so you get all {count} back.",
    "free": "That scores {extra} more, for no more risk.",
    "more": "The extra {extra} is worth lifting your farkle risk from {low} to {high}.",
    "no_gain": "Keeping more adds nothing, and lifts your farkle risk from {low} to {high}.",
    "spare": "The {face} adds only {extra}, and lifts your farkle risk from {low} to {high}.",
    "fewer": "Keeping more adds only {extra}, and lifts your farkle risk from {low} to {high}.",
    "totals": "With these totals, that gives you the best chance to win.",
    "average": "That makes the most points on average.",
}


def sentence(kind: str, figures: Mapping[str, int | float]) -> str:
    """The sentence for a kind of reason, with its figures filled in."""
    form = "one" if figures.get("count") == 1 else "other"
    text = SENTENCES.get(kind) or SENTENCES[f"{kind}.{form}"]
    return text.format_map({name: _written(figure) for name, figure in figures.items()})


def _written(figure: int | float) -> str:
    if isinstance(figure, int):
        return f"{figure:,}"
    return "<1%" if 0 < figure < 0.005 else ">99%" if 0.995 < figure < 1 else f"{figure:.0%}"
