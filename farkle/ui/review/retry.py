"""Try again: the player's worst decisions, with each answer hidden until they have chosen."""

from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.record import Record
from farkle.play.match import places_of
from farkle.play.standing import your_seat
from farkle.strategy.choice import Choice
from farkle.strategy.grades import ERRORS
from farkle.strategy.review import Decision, Review, find
from farkle.ui.advice.words import choice_words, ranking_table
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.parts.dice import still_dice
from farkle.ui.result.links import review_link
from farkle.ui.review.decisions import grade_tag, totals_row
from farkle.ui.review.loading import ReviewLoader, own_seats
from farkle.ui.table.pieces import action_button, live_dice, strip
from farkle.ui.table.scene import Scene, choice_for_key, still, waiting
from farkle.ui.text import narration, say
from farkle.ui.text.phrases import Voice

_MOST_PUZZLES = 5


def open_screen(services: Services, game_id: str) -> ReviewLoader:
    """The errors of a stored game, as puzzles."""
    return ReviewLoader(services, say("review.try_again"), game_id, Retry)


class RetryState(NamedTuple):
    """Which puzzle is on show, and what the player has done with it."""

    puzzle: int = 0
    solved: int = 0
    selected: frozenset[int] = frozenset()
    answer: Decision | None = None


class Retry(Screen[RetryState]):
    """One decision at a time, the worst first."""

    def __init__(self, services: Services, record: Record, review: Review) -> None:
        super().__init__(services, RetryState())
        self.title = say("review.try_again")
        self._record = record
        self._voice = Voice(record.seats, your_seat(record))
        errors = review.errors(own_seats(record))[:_MOST_PUZZLES]
        self._puzzles = [(moment.game, decision) for moment, decision in errors]

    @property
    def _is_finished(self) -> bool:
        return self.state.puzzle == len(self._puzzles)

    def _scene(self) -> Scene:
        game, _ = self._puzzles[self.state.puzzle]
        return waiting(game, self._voice, self.state.selected, mine=True)

    def key_pressed(self, key: str) -> None:
        if self._is_finished or self.state.answer:
            return
        scene = self._scene()
        places = {str(place + 1): place for place in range(len(scene.dice))}
        if scene.live and key in places:
            self._toggle(places[key])
        elif choice := choice_for_key(scene, key):
            self._answer(choice)

    def _toggle(self, place: int) -> None:
        self.state = self.state._replace(selected=self.state.selected ^ {place})

    def _answer(self, choice: Choice) -> None:
        _, in_game = self._puzzles[self.state.puzzle]
        answer = Decision(find(in_game.ranking, choice), in_game.ranking)
        solved = self.state.solved + (answer.grade not in ERRORS)
        self.state = self.state._replace(answer=answer, solved=solved)
        self.services.browser.focus("#retry-first")
        self.services.browser.guard_taps(until_quiet=True)

    def _next(self) -> None:
        self.state = RetryState(self.state.puzzle + 1, self.state.solved)
        self.services.browser.guard_taps(until_quiet=self._is_finished)

    def view(self) -> Node:
        count = len(self._puzzles)
        if self._is_finished:
            score = say("review.score", solved=self.state.solved, of=count)
            link = h("div.thumb", review_link(self._record))
            return self._layout(score if count else say("review.no_errors"), [], "", [link])
        heading = say("review.puzzle", number=self.state.puzzle + 1, of=count)
        if self.state.answer:
            return self._answer_view(heading, self.state.answer)
        return self._question_view(heading)

    def _question_view(self, heading: str) -> Node:
        game, _ = self._puzzles[self.state.puzzle]
        scene = self._scene()
        dice = live_dice(scene, self._toggle) if game.dice else still_dice((), empty=game.dice_left)
        buttons = h(
            "div.thumb",
            action_button("primary", "retry-first", scene.roll, self._answer),
            action_button("ivory", "retry-second", scene.bank, self._answer),
        )
        return self._layout(
            heading, _table(game, scene, dice), f"{scene.news} {scene.prompt}", [buttons]
        )

    def _answer_view(self, heading: str, answer: Decision) -> Node:
        game, in_game = self._puzzles[self.state.puzzle]
        best = answer.ranking[0]
        if answer.grade in ERRORS:
            status = say("review.missed", choice=choice_words(game, best))
        else:
            status = say("review.solved", choice=choice_words(game, in_game.played))
        empty = 0 if game.dice else game.dice_left
        dice = still_dice(game.dice, places_of(best.keep, game.dice), empty)
        controls = [
            h("p", grade_tag(answer)),
            h("div.thumb", button("primary", say("review.onward"), self._next, id="retry-first")),
            ranking_table(game, answer.ranking, answer.played),
        ]
        return self._layout(heading, _table(game, still(game, self._voice), dice), status, controls)

    def _layout(self, heading: str, table: list[Node], status: str, controls: list[Node]) -> Node:
        parts = (
            h("h2", heading),
            h("div.stack.tight", *table),
            h("p.status", status, role="status"),
            h("div.stack.tight", *controls),
        )
        return self.page("narrow", h("section.card.entry.retry", *parts))


def _table(game: Game, scene: Scene, dice: Node) -> list[Node]:
    ribbon = scene.ribbon or narration.standing_line(game)
    return [totals_row(scene), h("p.ribbon", ribbon), strip(dice, scene)]
