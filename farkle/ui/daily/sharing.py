"""What a player shares of a day's dice: a few lines that give no dice away."""

from datetime import date

from farkle.play.daily.marks import Marks
from farkle.ui.daily.days import day_name
from farkle.ui.text import say

_SQUARES = {"best": "✅", "near": "🟨", "mistake": "❌"}
"""They differ in shape as well as colour. The page draws its own."""


def share_text(day: date, total: int, marks: Marks, streak: int, *, counts: bool) -> str:
    """The day's number, the total, the squares, the best choices made and any streak."""
    heading = "daily.share.heading" if counts else "daily.share.practice"
    lines = (
        say(heading, day=day_name(day), total=total),
        "".join(_SQUARES[mark] for mark in marks.turns),
        say("daily.share.choices", best=marks.best_choices, of=marks.choices),
        say("daily.share.streak", count=streak) if counts and streak else "",
    )
    return "\n".join(filter(None, lines))
