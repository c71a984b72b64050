"""Posing positions one at a time. The answer stays hidden until it is found or asked for."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.engine.game import Game
from farkle.play.positions import position_to_text
from farkle.play.table.selecting import Picks, best_keep, only_keep, places_kept
from farkle.strategy.advice import Advice
from farkle.strategy.choice import Choice
from farkle.strategy.grades import ERRORS
from farkle.strategy.review import Decision, find
from farkle.ui.advice.reasons import reason_words
from farkle.ui.advice.warning import warning_words
from farkle.ui.advice.words import ranking_table
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.parts.dice import still_dice
from farkle.ui.table import sheets
from farkle.ui.table.pieces import action_button, live_dice, score_card, strip
from farkle.ui.table.scene import Scene, choice_for_key, waiting
from farkle.ui.text import narration, say
from farkle.ui.text.phrases import Voice

ROUND = 5
"""The most positions that are posed at a time."""


class Puzzle(NamedTuple):
    """A position with its choices ranked, and a line that says where it comes from."""

    game: Game
    ranking: Sequence[Advice]
    voice: Voice
    source: str


class PuzzleState(NamedTuple):
    """The puzzle on show, if one is ready, and what the player has done with it."""

    results: tuple[bool, ...] = ()
    """For each puzzle that has been tried, whether the first try solved it."""
    done: int = 0
    puzzle: Puzzle | None = None
    picks: Picks = Picks()
    tried: Decision | None = None
    objection: str = ""
    """Why the last try was wrong, until the selection changes."""
    revealed: bool = False


class Puzzles(Screen[PuzzleState]):
    """A round of `length` puzzles. A subclass supplies them, and says where the round leads."""

    def __init__(self, services: Services, length: int) -> None:
        super().__init__(services, PuzzleState())
        self.length = length

    @abstractmethod
    def find_puzzle(self) -> None:
        """Have `pose` called with the next puzzle, now or soon."""

    @abstractmethod
    def endings(self) -> Sequence[Node]:
        """The buttons under the round's score."""

    def first_tried(self, *, solved: bool) -> None:
        """Note how the first try at the puzzle on show went."""

    def pose(self, puzzle: Puzzle) -> None:
        """Show a puzzle."""
        selected = only_keep(puzzle.game) if self._shortcuts else frozenset()
        self.state = PuzzleState(self.state.results, self.state.done, puzzle, Picks(selected))
        if self.state.done:
            self.services.browser.guard_taps()
            self.services.browser.focus("#puzzle-heading")

    # What the player does

    @property
    def _shortcuts(self) -> bool:
        return self.services.settings.get("shortcuts", True)

    def key_pressed(self, key: str) -> None:
        puzzle = self.state.puzzle
        if puzzle is None or self.state.revealed:
            return
        places = {str(place + 1): place for place in range(len(puzzle.game.dice))}
        if key in places:
            self._toggle(puzzle.game, places[key])
        elif key == "a":
            self._take_all(puzzle.game)
        elif choice := choice_for_key(self._scene(puzzle), key):
            self._try(puzzle, choice)

    def _toggle(self, game: Game, place: int) -> None:
        self._select(self.state.picks.after_tap(game, place, quick=self._shortcuts))

    def _take_all(self, game: Game) -> None:
        self._select(Picks(best_keep(game)))

    def _select(self, picks: Picks) -> None:
        self.state = self.state._replace(picks=picks, objection="")

    def _try(self, puzzle: Puzzle, choice: Choice) -> None:
        tried = Decision(find(puzzle.ranking, choice.as_listed(puzzle.game)), puzzle.ranking)
        self.state = self.state._replace(tried=tried)
        if tried.grade not in ERRORS:
            self._reveal(solved=True)
            return
        self._score(solved=False)
        objection = say("practice.wrong", warning=warning_words(puzzle.game, tried))
        self.state = self.state._replace(objection=objection)
        self.services.browser.guard_taps()

    def _reveal(self, *, solved: bool = False) -> None:
        self._score(solved=solved)
        self.state = self.state._replace(revealed=True)
        self.services.browser.focus("#puzzle-first")
        self.services.browser.guard_taps(until_quiet=True)

    def _score(self, *, solved: bool) -> None:
        if len(self.state.results) == self.state.done:
            self.state = self.state._replace(results=(*self.state.results, solved))
            self.first_tried(solved=solved)

    def _next(self) -> None:
        self.state = PuzzleState(self.state.results, self.state.done + 1)
        if self.state.done < self.length:
            self.find_puzzle()
        else:
            self.services.browser.guard_taps(until_quiet=True)
            self.services.browser.focus("#puzzle-heading")

    # The view

    def _scene(self, puzzle: Puzzle) -> Scene:
        game, (selected, tapped) = puzzle.game, self.state.picks
        if self.state.revealed:
            selected = places_kept(game, puzzle.ranking[0])
        return waiting(game, puzzle.voice, selected, mine=True)._replace(tapped=tapped)

    def toolbar(self) -> Sequence[Child]:
        if self.state.puzzle is None:
            return ()
        game, voice = self.state.puzzle.game, self.state.puzzle.voice
        show = partial(sheets.show_game_rules, self.services, game, voice)
        return [button("bare.chip", say("table.scoring"), show)]

    def view(self) -> Node:
        state = self.state
        if state.done == self.length:
            score = say("practice.score", solved=sum(state.results), of=self.length)
            heading = score if self.length else say("practice.no_errors")
            # They take the place of the totals, where no tap that was meant for an answer lands.
            return self._layout(heading, [h("div.thumb", *self.endings())], "", [])
        heading = say("practice.puzzle", number=state.done + 1, of=self.length)
        if state.puzzle is None:
            return self._layout(heading, [], say("practice.working"), [])
        show = self._answer_view if state.revealed else self._question_view
        return show(heading, state.puzzle, self._scene(state.puzzle))

    def _question_view(self, heading: str, puzzle: Puzzle, scene: Scene) -> Node:
        game, play = puzzle.game, partial(self._try, puzzle)
        dice = still_dice((), empty=game.dice_left)
        if game.dice:
            dice = live_dice(scene, partial(self._toggle, game))
        take_all = button("small", say("table.take_all"), partial(self._take_all, game))
        controls = [
            h(
                "div.thumb",
                action_button("primary", "puzzle-first", scene.roll, play),
                action_button("ivory", "puzzle-second", scene.bank, play),
            ),
            h(
                "div.puzzle-extras",
                take_all if self._shortcuts and len(game.selections) > 1 else None,
                button("small", say("practice.reveal"), self._reveal, key="reveal"),
            ),
        ]
        status = self.state.objection or f"{scene.news} {scene.prompt}"
        return self._layout(heading, _table(puzzle, scene, dice), status, controls)

    def _answer_view(self, heading: str, puzzle: Puzzle, scene: Scene) -> Node:
        game, tried = puzzle.game, self.state.tried
        played = tried.played if tried else None
        status = reason_words(game, puzzle.ranking, played, puzzle.voice)
        if tried and tried.grade not in ERRORS:
            key = "practice.right" if tried.grade == "best" else "practice.near"
            status = say(key, reason=status)
        dice = still_dice(
            game.dice, scene.selected, 0 if game.dice else game.dice_left, scene.looks
        )
        table = ranking_table(game, puzzle.ranking, played)
        controls = [
            h("div.thumb", button("primary", say("practice.next"), self._next, id="puzzle-first")),
            table,
            _board_link(game),
        ]
        return self._layout(heading, _table(puzzle, scene, dice), status, controls)

    def _layout(
        self, heading: str, table: list[Node], status: str, controls: Sequence[Child]
    ) -> Node:
        results = self.state.results
        marks = (
            h("span", data_solved=str(results[place]).lower() if place < len(results) else None)
            for place in range(self.length)
        )
        parts = (
            h(
                "header",
                h("h2", heading, id="puzzle-heading", tabindex=-1),
                h("div.puzzle-marks", *marks, aria_hidden=True),
            ),
            h("div.stack.tight", *table),
            h("p.status", status, role="status"),
            h("div.stack.tight", *controls),
        )
        over = ".over" if self.state.done == self.length else ""
        return self.page("narrow", h(f"section.card.entry.puzzle{over}", *parts))


def _table(puzzle: Puzzle, scene: Scene, dice: Node) -> list[Node]:
    ribbon = scene.ribbon or narration.goal(puzzle.game)
    return [
        h("ol.totals.compact", *map(score_card, scene.scores)),
        strip(dice, scene),
        h("p.puzzle-source", h("span", puzzle.source), " ", h("strong", ribbon)),
    ]


def _board_link(game: Game) -> Child:
    try:
        route = f"position/{position_to_text(game)}"
    except FarkleError:
        return None
    return h("div.puzzle-extras", link_button("small", say("practice.board"), route))
