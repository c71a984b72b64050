"""The animal's part in a result: its parting word, and the stars that have been won from it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from farkle.engine.game import Game
from farkle.engine.record import LEVELS
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.portraits import portrait
from farkle.ui.text import say, say_all
from farkle.ui.text.phrases import Voice

if TYPE_CHECKING:
    from farkle.play.stats.ladder import Rung
    from farkle.play.stats.rivalry import Chapter

_STARS = ("win", "strong", "three")
"""The names of `Rung.stars`."""


class Climb(NamedTuple):
    """The ladder without a game, and with it."""

    before: Sequence[Rung]
    after: Sequence[Rung]

    def new_stars(self, level: str) -> list[int]:
        """The places of the stars that the game has won from an animal."""
        had, has = (rungs[LEVELS.index(level)].stars for rungs in self)
        return [place for place, earned in enumerate(has) if earned and not had[place]]

    @property
    def gained(self) -> int:
        """How many stars the game has won in all."""
        return sum(len(self.new_stars(level)) for level in LEVELS)

    @property
    def is_completed(self) -> bool:
        """Whether the game has won the last star of all."""
        return self.gained > 0 and all(all(rung.stars) for rung in self.after)


def speaker(game: Game, voice: Voice) -> int | None:
    """The seat of the animal that has the last word: the winner, or else the strongest."""
    winners = voice.placings(game).winners
    animals = [
        (seat in winners, LEVELS.index(player.level), seat)
        for seat, player in enumerate(voice.seats)
        if player.level
    ]
    return max(animals)[-1] if animals else None


def parting_word(game: Game, voice: Voice, seat: int, chapter: Chapter | None) -> str:
    """A line in the animal's own manner, and what it remembers of its games with the player."""
    winners, said = voice.placings(game).winners, []
    if len(winners) == 1:
        moment = "won" if seat in winners else "lost"
        lines = say_all(f"remarks.{voice.seats[seat].level}.{moment}")
        said.append(lines[len(game.events) % len(lines)])
    if chapter:
        said.append(say(f"result.chapter.{chapter.name}", games=chapter.games))
    return " ".join(said)


def stars(climb: Climb, level: str) -> Node:
    """An animal's three stars. Those that are new fall into place."""
    earned, new = climb.after[LEVELS.index(level)].stars, climb.new_stars(level)
    slots = (
        h("i", data_earned=has, data_new=place in new, style={"place": place})
        for place, has in enumerate(earned)
    )
    label = say("result.stars", count=sum(earned))
    return h("span.star-slots", *slots, role="img", aria_label=label)


def _caption(climb: Climb, level: str) -> str:
    """What the new star is for, or else how to win the next."""
    rung, new = climb.after[LEVELS.index(level)], climb.new_stars(level)
    if new:
        return say(f"result.star.new.{_STARS[new[0]] if len(new) == 1 else 'both'}")
    if all(rung.stars):
        return say("result.star.all")
    missing = [name for name, has in zip(_STARS, rung.stars, strict=True) if not has]
    if missing[0] != "win" and "three" in missing:
        return say("result.star.next.three", count=rung.wins_to_go)
    return say(f"result.star.next.{missing[0]}")


def parting(level: str, mood: str, words: str, climb: Climb | None) -> Node:
    """The animal with its words and, if the game counts for the ladder, its stars."""
    if climb and climb.is_completed:
        return _ending(climb)
    caption = _caption(climb, level) if climb else ""
    return h(
        "div",
        portrait(level, mood),
        h("p.speech", words),
        stars(climb, level) if climb else None,
        h("p.star-caption", caption, key=caption),
    )


def _ending(climb: Climb) -> Node:
    """All six animals come to cheer, each with its stars."""
    cheering = (
        h("li", portrait(level, "happy"), stars(climb, level), style={"n": n})
        for n, level in enumerate(LEVELS)
    )
    words = h("h3", say("result.champion.title")), h("p", say("result.champion.text"))
    return h("section.champion", h("ol", *cheering), *words)
