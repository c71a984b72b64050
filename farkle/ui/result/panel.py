"""The result on the table. It shows at once, and what is slow fills the room left for it."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from farkle.engine.game import Game
from farkle.engine.record import Record
from farkle.play.games.modes import LESSON, GameMode
from farkle.play.games.turns import PlayedTurn, extend
from farkle.ui.advice.loading import load_advisor
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import AFTER_A_FRAME, Tasks, import_in_slices, in_slices
from farkle.ui.parts.portraits import portrait
from farkle.ui.result.badges import new_badges
from farkle.ui.result.card import heading, standings
from farkle.ui.result.layout import Parts, full_result
from farkle.ui.result.race import Race, race_chart, race_of
from farkle.ui.result.sharing import picture_content, share_button, to_a_friend
from farkle.ui.result.story import banked, deciding_turn, verdict
from farkle.ui.text import say
from farkle.ui.text.phrases import Voice

_HISTORY_MODULES = (
    "farkle.play.stats.summary",
    "farkle.play.stats.history",
    "farkle.play.stats.rating",
)


class _GameFindings(NamedTuple):
    """What has been worked out so far."""

    best_turns: tuple[str, ...]
    race: Race | None = None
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
        tasks.spawn(self._work())

    def view(self, endings: Sequence[Node], *, celebrate: bool) -> Node:
        """The card with these buttons, under confetti if `celebrate`."""
        game, voice, known = self._record.game, self._voice, self._known
        notes = [
            h("small", h(f"span.legend-line.runner-{seat}"), words)
            for seat, words in enumerate(known.best_turns)
        ]
        chart = known.race and race_chart(known.race, known.deciding)
        faces = [self._face(seat) for seat in range(game.seats)]
        parts = Parts(
            scores=[heading(game, voice), standings(game, voice, faces, notes)],
            extras=h("div.race", h("div", known.badges, role="status"), h("div.race-room", chart)),
            facts=self._facts(),
            endings=endings,
            last_words=[h("p.decided", known.verdict, role="status")],
        )
        return full_result(f"players-{game.seats}", parts, celebrate=celebrate, done=known.done)

    def _face(self, seat: int) -> Node:
        player = self._voice.seats[seat]
        if player.level:
            won = seat in self._voice.placings(self._record.game).winners
            return portrait(player.level, "happy" if won else "sad")
        return h("span.initial", player.name[:1].upper(), aria_hidden=True)

    def _facts(self) -> list[Node]:
        if self._mode is LESSON:
            return [h("p.graduated", say("lesson.done"))]
        known = self._known
        facts = (
            h(f"p.fact.{name}", *((h("strong", fact[0]), " ", h("small", fact[1])) if fact else ()))
            for name, fact in (("series", known.series), ("rating", known.rating))
        )
        share = share_button(self._services, self._record.game, self._voice, known.picture)
        return [*facts, share]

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
        if self._mode is not LESSON:
            await self._paint()
        review = await (await load_advisor(self._services)).review(game)
        deciding = None if self._voice.left else deciding_turn(review, turns)
        self._learn(deciding=deciding, verdict=verdict(review, turns, deciding, self._voice))
        if self._mode is not LESSON:
            await self._paint(verdict(review, turns, deciding, to_a_friend(self._voice)))
            if game.seats > 1:
                await self._look_back()
            self._learn(badges=await new_badges(self._services, self._record, review))
        self._learn(done=True)

    async def _look_back(self) -> None:
        """Find the series and the rating among the stored games."""
        await import_in_slices(*_HISTORY_MODULES)
        from farkle.play.stats.history import History
        from farkle.play.stats.series import series_wins
        from farkle.ui.result.facts import rating_fact, series_fact

        history = History(self._services.store)
        await in_slices(history.reading())
        await in_slices(history.catching_up())
        entries = history.entries
        ids = [entry.summary.id for entry in entries]
        if self._record.notes.get("Id") in ids:
            entries = entries[: ids.index(self._record.notes["Id"]) + 1]
            # An online game's own count is the same on every device.
            noted = self._record.notes.get("Series", "").split("/")
            wins = [int(count) for count in noted if count.isdecimal()]
            wins = wins or series_wins([entry.summary for entry in entries])
            self._learn(series=series_fact(wins, self._voice))
            self._learn(rating=await rating_fact(self._services, entries))
        history.save()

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
