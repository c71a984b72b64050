"""The result on the table. It shows at once, and what is slow fills the room left for it."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from farkle.engine.game import Game
from farkle.engine.record import Record
from farkle.play.games.modes import LESSON, GameMode
from farkle.play.games.placings import stand_ins
from farkle.play.games.turns import PlayedTurn, extend
from farkle.ui.advice.loading import load_advisor
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import AFTER_A_FRAME, Tasks, import_in_slices, in_slices
from farkle.ui.parts.avatars import avatar
from farkle.ui.parts.portraits import portrait
from farkle.ui.result.badges import new_badges
from farkle.ui.result.card import heading, standings
from farkle.ui.result.layout import Parts, full_result
from farkle.ui.result.parting import Climb, parting, parting_word, speaker, stars
from farkle.ui.result.race import Race, race_chart, race_of
from farkle.ui.result.sharing import picture_content, share_button, to_a_friend
from farkle.ui.result.story import banked, deciding_turn, verdict
from farkle.ui.text import say
from farkle.ui.text.phrases import Voice

if TYPE_CHECKING:
    from farkle.play.stats.history import History
    from farkle.play.stats.rivalry import Chapter
    from farkle.strategy.review import Review

_HISTORY_MODULES = (
    "farkle.play.stats.summary",
    "farkle.play.stats.history",
    "farkle.play.stats.ladder",
    "farkle.play.stats.rating",
)


class _GameFindings(NamedTuple):
    """What has been worked out so far."""

    best_turns: tuple[str, ...]
    race: Race | None = None
    is_first: bool = True
    """Whether it is the player's first result, which has no chart, series or rating."""
    words: str | None = None
    """The animal's, once the history has been read."""
    climb: Climb | None = None
    series: tuple[str, str] | None = None
    rating: tuple[str, str] | None = None
    deciding: int | None = None
    verdict: str = ""
    badges: Node | None = None
    picture: object | None = None
    done: bool = False


class Result:
    """A part of the table. It works in the table's `tasks`, and so stops when that closes."""

    def __init__(
        self, services: Services, tasks: Tasks, record: Record, voice: Voice, mode: GameMode
    ) -> None:
        self._services, self._record, self._voice, self._mode = services, record, voice, mode
        self._known = _GameFindings(best_turns=("",) * record.game.seats)
        self._speaker = speaker(record.game, voice)
        tasks.spawn(self._work())

    def view(self, endings: Sequence[Node], *, celebrate: bool) -> Node:
        """The card with these buttons, under confetti if `celebrate`."""
        game, voice, known = self._record.game, self._voice, self._known
        seats = range(game.seats)
        faces, notes = [*map(self._face, seats)], [*map(self._note, seats)]
        chart = None
        is_ending = bool(known.climb and known.climb.is_completed)
        if known.race and not known.is_first and not is_ending:
            chart = h("div.race", h("div.race-room", race_chart(known.race, known.deciding)))
        parts = Parts(
            scores=[heading(game, voice), standings(game, voice, faces, notes)],
            extras=h("div.extras", self._parting(), self._badges(first=False), chart),
            facts=self._facts(),
            endings=endings,
            last_words=[h("p.decided", known.verdict, role="status")],
        )
        return full_result(f"players-{game.seats}", parts, celebrate=celebrate, done=known.done)

    def _mood(self, seat: int) -> str:
        return "happy" if seat in self._voice.placings(self._record.game).winners else "sad"

    def _face(self, seat: int) -> Node:
        player = self._voice.seats[seat]
        if player.level:
            return portrait(player.level, self._mood(seat))
        return avatar(self._voice.avatars[seat], player.name)

    def _note(self, seat: int) -> Node:
        """A player's best turn, and the stars of an animal that does not have the last word."""
        known, level = self._known, self._voice.seats[seat].level
        return h(
            "small",
            None if known.is_first else h(f"span.legend-line.runner-{seat}"),
            known.best_turns[seat],
            stars(known.climb, level) if known.climb and level and seat != self._speaker else None,
        )

    def _parting(self) -> Node | None:
        if self._speaker is None:
            return None
        level, known = self._voice.seats[self._speaker].level or "", self._known
        # The standings show that it lost. Here it is a good sport.
        mood = "happy" if self._mood(self._speaker) == "happy" else "calm"
        said = None if known.words is None else parting(level, mood, known.words, known.climb)
        return h("div.parting", said, role="status")

    def _badges(self, *, first: bool) -> Node | None:
        """They take the room of the series and the rating, or else some of the chart's."""
        known = self._known
        return h("div.won", known.badges, role="status") if first == known.is_first else None

    def _facts(self) -> list[Node]:
        if self._mode is LESSON:
            return [h("p.graduated", say("lesson.done"))]
        known = self._known
        facts = (
            h(f"p.fact.{name}", *((h("strong", fact[0]), " ", h("small", fact[1])) if fact else ()))
            for name, fact in (("series", known.series), ("rating", known.rating))
        )
        share = share_button(self._services, self._record.game, self._voice, known.picture)
        return [badges, share] if (badges := self._badges(first=True)) else [*facts, share]

    def _learn(self, **found: Any) -> None:
        self._known = self._known._replace(**found)
        self._services.browser.redraw()

    async def _work(self) -> None:
        game = self._record.game
        turns: list[PlayedTurn] = []
        await asyncio.sleep(AFTER_A_FRAME)
        await in_slices(_replaying(game, turns))
        turns = [turn for turn in turns if turn.end]
        best = (
            max((banked(t) for t in turns if t.seat == s), default=0) for s in range(game.seats)
        )
        words = (say("result.best_turn", points=p) if p else say("result.no_bank") for p in best)
        self._learn(race=race_of(game, turns), best_turns=tuple(words))
        if self._mode is LESSON:
            self._say_goodbye(None)
            await self._judge(turns)
        else:
            await self._look_back(turns)
        self._learn(done=True)

    async def _judge(self, turns: Sequence[PlayedTurn]) -> Review:
        review = await (await load_advisor(self._services)).review(self._record.game)
        review = review.without_stand_ins(stand_ins(self._record))
        deciding = None if self._voice.left else deciding_turn(review, turns)
        self._learn(deciding=deciding, verdict=verdict(review, turns, deciding, self._voice))
        return review

    async def _look_back(self, turns: Sequence[PlayedTurn]) -> None:
        """Set the game among the stored ones. What needs no review comes first."""
        await import_in_slices(*_HISTORY_MODULES)
        from farkle.play.stats.history import History
        from farkle.play.stats.rivalry import latest_chapter
        from farkle.play.stats.series import series_wins
        from farkle.ui.result.facts import games_until, is_first, rating_fact, series_fact

        await self._paint()
        history = History(self._services.store)
        await in_slices(history.reading())
        await in_slices(history.catching_up())
        history.save()
        entries = games_until(history.entries, self._record)
        games = [entry.summary for entry in entries]
        # An online game has its own count of the series, which is the same on every device.
        wins = [int(n) for n in self._record.notes.get("Series", "").split("/") if n.isdecimal()]
        self._learn(is_first=is_first(games) and sum(wins) < 2)
        level = None if self._speaker is None else self._voice.seats[self._speaker].level
        on_ladder = level and games and games[-1].result and level in games[-1].players
        self._say_goodbye(latest_chapter(games, level) if level and on_ladder else None)
        if on_ladder:
            self._count_stars(history)
        review = await self._judge(turns)
        await self._paint(verdict(review, turns, self._known.deciding, to_a_friend(self._voice)))
        if on_ladder:
            await self._grade_wins(history, review)
        if games and self._record.game.seats > 1 and not self._known.is_first:
            self._learn(series=series_fact(wins or series_wins(games), self._voice))
            self._learn(rating=await rating_fact(self._services, entries))
        history.save()
        self._learn(badges=await new_badges(self._services, self._record, review))

    def _say_goodbye(self, chapter: Chapter | None) -> None:
        words = ""
        if self._speaker is not None and self._services.settings.get("remarks", True):
            words = parting_word(self._record.game, self._voice, self._speaker, chapter)
        self._learn(words=words)

    def _count_stars(self, history: History) -> None:
        from farkle.play.stats.ladder import ladder

        entries, shown = history.entries, self._known.climb
        others = [entry for entry in entries if entry.summary.id != self._record.notes["Id"]]
        climb = Climb(ladder(others), ladder(entries))
        self._learn(climb=climb)
        if climb.gained > (shown.gained if shown else 0) and self._services.settings.get(
            "sound", True
        ):
            self._services.browser.play_sound("champion" if climb.is_completed else "star")

    async def _grade_wins(self, history: History, review: Review) -> None:
        """Add the stars for strong play. Whether one is new depends on the other wins' reviews."""
        from farkle.play.stats.form import note_review
        from farkle.play.stats.ladder import worth_reviewing

        own = history.entry(self._record.notes["Id"])
        for entry in worth_reviewing([each for each in history.entries if each is not own]):
            if record := self._services.store.finished(entry.summary.id):
                note_review(entry, await (await load_advisor(self._services)).review(record.game))
                history.save()
        if own and not own.summary.assisted:
            note_review(own, review)
        self._count_stars(history)

    async def _paint(self, words: str = "") -> None:
        """Have the picture ready, because WebKit shares only from within a tap."""
        services, known = self._services, self._known
        if known.race and services.browser.can_share:
            told = known.race, known.best_turns, known.deciding, words
            content = picture_content(services, self._record.game, self._voice, *told)
            self._learn(picture=await services.browser.paint_result(content))


def _replaying(game: Game, turns: list[PlayedTurn]) -> Iterator[None]:
    for step in game.replay():
        extend(turns, *step)
        yield
